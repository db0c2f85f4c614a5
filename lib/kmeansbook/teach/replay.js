// The explorer's screen. It replays the runs that replay.py packed, as its sliders choose.
import { INK, Stage, boundsOf, element, formatNumber, svgElement } from "./drawing/stage.js";
import { showSizes, showTrace } from "./drawing/trace.js";

// An add-on script may set any of these. Each gets the scene {view, points, frame, labels, run, step}.
//   load(view)              async set-up, once
//   picture(stage, scene)   draws in place of the whole picture
//   points(stage, scene)    draws in place of the points
//   over(stage, scene)      draws on top
//   colours(scene)          the clusters' colours in the readout
//   below(element, scene)   fills a panel under the picture
export const addon = {};

function unpack(bytes) {
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** ipywidgets gives its slider handles and play buttons no names for a screen reader. */
function nameControls(root) {
  for (const slider of root?.querySelectorAll(".widget-slider") ?? []) {
    slider.querySelector("[role=slider]")?.setAttribute("aria-label", slider.querySelector("label").textContent);
  }
  root?.querySelectorAll(".widget-play button").forEach((button, i) => {
    button.title = ["Play or pause", "Back to the start", "Repeat"][i];
    button.setAttribute("aria-label", button.title);
  });
}

/** A press on a slider's track moves its handle, but leaves the focus elsewhere and the arrow keys dead. */
function focusHandle({ target }) {
  const handle = target.closest(".noUi-target")?.querySelector("[role=slider]");
  // After the browser, and JupyterLab, have given the focus to whatever holds the slider.
  if (handle) addEventListener("pointerup", () => handle.focus({ preventScroll: true }), { once: true });
}

function drawPicture(stage, scene, bounds) {
  const { view, points, frame, labels, run, step } = scene;
  stage.begin(bounds, view.axes);
  stage.paths(view.areas, { fill: "#ece8df" });
  stage.paths(view.lines, { stroke: "#b9b4a8", width: 0.8 });
  if (view.cells) stage.cells(frame.centroids);
  if (addon.points) addon.points(stage, scene);
  else stage.points(points, labels);
  stage.rings(frame.ringed.map((row) => points[row]), stage.pointRadius(points.length) + 3);
  if (view.trails) {
    const trails = frame.centroids.map((_, i) => run.frames.slice(0, step + 1).map((past) => past.centroids[i]));
    stage.paths(trails, { stroke: `${INK}88`, width: 1.2 });
  }
  addon.over?.(stage, scene);
  stage.centroids(frame.centroids, Math.min(1, Math.sqrt(12 / frame.centroids.length))); // many must not hide the points
}

async function render({ model, el }) {
  const { view, colours, sliders, tables, runs } = await unpack(model.get("runs"));
  await addon.load?.(view);
  const screen = element("div", "kb-screen tex2jax_ignore", el);
  const stage = new Stage(element("canvas", "", screen), colours);
  stage.canvas.setAttribute("role", "img");
  if (view.shape) {
    screen.classList.add("kb-wide");
    stage.canvas.style.aspectRatio = view.shape;
  }
  const side = element("div", "kb-side", screen);
  const readout = element("div", "kb-readout", side);
  readout.setAttribute("aria-live", "polite");
  const [caption, total, sizes, notes] = ["caption", "total", "sizes", "notes"].map((name) => element("div", `kb-${name}`, readout));
  const trace = svgElement("svg", { class: "kb-trace" }, side);
  const below = addon.below && element("div", "kb-below", screen);

  const drawnIn = (run) => [tables[run.table], ...run.frames.map((frame) => frame.centroids)];
  const whole = view.bounds ?? boundsOf(runs.flatMap(drawnIn));
  const stepping = runs.some((run) => run.frames.length > 1);
  const positions = () => sliders.map(({ first }, i) => model.get(`slider_${i}`) - first);
  const runAt = (at) => runs[sliders.reduce((index, { values }, i) => index * values.length + at[i], 0)];

  function draw() {
    const began = performance.now();
    const at = positions();
    const run = runAt(at);
    const step = Math.min(model.get("step"), run.frames.length - 1);
    const frame = run.frames[step];
    const labels = frame.labels && Array.from(frame.labels, (letter) => letter.codePointAt(0) - 65);
    const scene = { view, points: tables[run.table], frame, labels, run, step, colours };
    if (addon.picture) addon.picture(stage, scene);
    else drawPicture(stage, scene, view.refit ? boundsOf([scene.points]) : whole);

    caption.textContent = frame.caption;
    total.textContent = `${view.measure}: ${frame.sse === null ? "none yet" : formatNumber(frame.sse)}`;
    showSizes(sizes, frame.sizes, addon.colours?.(scene) ?? colours);
    notes.textContent = frame.notes.join("\n");
    if (stepping) {
      showTrace(trace, run.frames.map(({ sse }, i) => [i, sse]), step, view.step, view.measure);
    } else {
      const k = sliders.findIndex(({ name }) => name === "K");
      const curve = sliders[k].values.map((value, i) => [value, runAt(at.with(k, i)).frames[0].sse]);
      showTrace(trace, curve, sliders[k].values[at[k]], "K", view.measure);
    }
    addon.below?.(below, scene);
    const setting = sliders.map(({ name, values }, i) => `${name} ${values[at[i]]}`);
    stage.canvas.setAttribute("aria-label", `${view.alt} ${setting.join(", ")}. ${frame.caption}`);
    screen.dataset.setting = [...setting, ...(stepping ? [`step ${step}`] : [])].join(" · ");
    screen.dataset.drawMs = performance.now() - began;
  }

  // A reader who was looking at the end of one run sees the end of the next.
  function changeRun() {
    const last = runAt(positions()).frames.length - 1;
    const step = model.get("step") >= model.get("last_step") ? last : Math.min(model.get("step"), last);
    // The step must never pass its slider's end, or a live kernel would push it back.
    if (last > model.get("last_step")) model.set("last_step", last);
    model.set("step", step);
    model.set("last_step", last);
    model.save_changes();
    redraw();
  }

  // The slider's own End key goes to the end of the run that it began with.
  function endOfRun(event) {
    if (event.key !== "End" || event.target.ariaLabel !== "step") return;
    event.preventDefault();
    event.stopPropagation();
    model.set("step", model.get("last_step"));
    model.save_changes();
  }

  let waiting = false;
  function redraw() {
    if (waiting) return;
    waiting = true;
    queueMicrotask(() => {
      waiting = false;
      draw();
    });
  }

  // Takes the setting that is printed.
  screen.pose = () => sliders.forEach(({ name, first, values }, i) => {
    if (name in (view.on_paper ?? {})) model.set(`slider_${i}`, first + values.indexOf(view.on_paper[name]));
  });

  for (const i of sliders.keys()) model.on(`change:slider_${i}`, changeRun);
  model.on("change:step", redraw);
  const watcher = new ResizeObserver(() => {
    const explorer = el.closest(".kb-explorer");
    nameControls(explorer);
    explorer?.addEventListener("pointerdown", focusHandle, true);
    explorer?.addEventListener("keydown", endOfRun, true);
    redraw();
  });
  watcher.observe(stage.canvas);
  return () => watcher.disconnect();
}

export default { render };
