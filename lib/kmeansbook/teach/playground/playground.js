// The playground: drag centroids, draw points, and step through the loop.
import { OPENINGS, judgeGoal } from "./goals.js";
import { GOALS, LIMITS, STARTS, fromLink, toLink } from "./link.js";
import { bestOfTen, halfSteps, makeStart } from "./loop.js";
import { INK, Stage, element, formatNumber } from "../drawing/stage.js";
import { showSizes, showTrace } from "../drawing/trace.js";

const FRESH = { k: 3, start: "sample", seed: 2, step: 0, goal: "", placed: null, drawn: [] };

const LAYOUT = `
<div class="kb-board"><canvas role="img"></canvas><div class="kb-grips"></div></div>
<div class="kb-panel">
  <p role="alert" data-is="alert" hidden></p>
  <div class="kb-buttons">
    <button data-is="back">◀ Back</button><button data-is="play">Play</button><button data-is="next">Next ▶</button>
  </div>
  <div role="status">
    <p data-is="caption"></p><p data-is="total"></p><p data-is="sizes"></p><p data-is="verdict" hidden></p>
  </div>
  <div class="kb-fields">
    <label><span>K</span><input data-is="k" type="range" min="1" max="${LIMITS.k}" aria-label="K"><b data-is="kShown"></b></label>
    <label><span>seed</span><input data-is="seed" type="range" min="0" max="${LIMITS.seed}" aria-label="seed"><b data-is="seedShown"></b></label>
    <label><span>start</span><select data-is="start" aria-label="start"></select></label>
    <label><span>data</span><select data-is="data" aria-label="data"></select></label>
    <label><span>goal</span><select data-is="goal" aria-label="goal"></select></label>
  </div>
  <div class="kb-buttons kb-minor">
    <button data-is="restart">Restart</button><button data-is="draw" aria-pressed="false">Draw points</button>
    <button data-is="copy">Copy link</button><button data-is="full">Full screen</button>
  </div>
  <input data-is="link" aria-label="Link to this situation" readonly hidden>
  <svg data-is="trace"></svg>
</div>`;

/** Set a property only if it differs, so that a drag does not lay out the whole panel again. */
function put(part, property, value) {
  if (part[property] !== String(value)) part[property] = value;
}

function captionOf({ kind, round, changed, sizes }) {
  const empty = sizes?.includes(0);
  if (kind === "start") return "Start. Drag a centroid, or press Next.";
  if (kind === "end") return "Finished: no point changes cluster.";
  if (kind === "update") return `Round ${round}, update: centroids move to the means.${empty ? " An idle one jumps." : ""}`;
  const what = round === 1 ? "points join the nearest centroid" : `${changed} changed cluster`;
  return `Round ${round}, assign: ${what}.${empty ? " A cluster is empty." : ""}`;
}

/**
 * Build a playground in `root`. `link` is the state to open, `address` the page that links lead to,
 * and `onChange(link, isNewScene)` hears of each settled change. Returns {open(link), close()}.
 */
export function mount(root, { sets, colours, link, address, onChange }) {
  root.classList.add("kb-playground");
  root.innerHTML = LAYOUT;
  const ui = Object.fromEntries([...root.querySelectorAll("[data-is]")].map((part) => [part.dataset.is, part]));
  const [canvas, grips] = [root.querySelector("canvas"), root.querySelector(".kb-grips")];
  const stage = new Stage(canvas, colours);
  const titles = Object.fromEntries(Object.entries(sets).map(([name, set]) => [name, set.title]));
  for (const [select, options] of [[ui.start, STARTS], [ui.data, titles], [ui.goal, { "": "none", ...GOALS }]]) {
    for (const [value, text] of Object.entries(options)) select.add(new Option(text, value));
  }

  let state, points, distinct, best, run, frames, player, painting;
  let drawing = false;

  /** Change the state. Half-steps are computed only as far as they are shown. */
  function set(changes) {
    const old = state ?? {};
    state = { ...state, ...changes };
    const differs = (...names) => names.some((name) => state[name] !== old[name]);
    if (differs("data", "drawn")) {
      points = [...sets[state.data].points, ...state.drawn];
      distinct = new Set(points.map(String)).size;
    }
    if (differs("data", "drawn", "k")) best = undefined;
    if (differs("data", "drawn", "k", "start", "seed", "placed")) {
      run = distinct < state.k ? [].values() : halfSteps(points, state.placed ?? makeStart(points, state.k, state.start, state.seed));
      frames = [];
    }
    while (frames.length <= state.step) {
      const { value } = run.next();
      if (!value) break;
      frames.push(value);
    }
    state.step = Math.max(0, Math.min(state.step, frames.length - 1));
    if (!painting) painting = requestAnimationFrame(paint);
  }

  function commit(changes = {}, isNewScene = false) {
    set(changes);
    ui.alert.hidden = ui.link.hidden = true;
    onChange(toLink(state), isNewScene);
  }

  function paint() {
    painting = undefined;
    const began = performance.now();
    const [frame, seen, { bounds, axes }] = [frames[state.step], frames.slice(0, state.step + 1), sets[state.data]];
    const centroids = frame?.centroids ?? [];
    stage.fontSize = Math.max(13, Math.min(canvas.clientWidth, 1.4 * canvas.clientHeight) / 52);
    stage.begin(bounds, axes);
    stage.cells(centroids);
    stage.points(points, frame?.labels);
    stage.paths(centroids.map((_, i) => seen.map((past) => past.centroids[i])), { stroke: `${INK}88`, width: 1.5 });
    stage.centroids(centroids);
    placeGrips(centroids);

    const caption = frame ? captionOf(frame) : `Draw at least ${state.k} points, or lower K.`;
    canvas.setAttribute("aria-label", `${points.length} points and ${centroids.length} centroids. ${caption}`);
    put(ui.caption, "textContent", caption);
    ui.total.textContent = `SSE: ${frame?.labels ? formatNumber(frame.sse) : "none yet"}`;
    showSizes(ui.sizes, frame?.sizes, colours);
    showTrace(ui.trace, seen.length ? seen.map(({ sse }, i) => [i, sse]) : [[0, null]], state.step, "half-step", "SSE");
    ui.verdict.hidden = !(state.goal && frame);
    if (!ui.verdict.hidden) {
      const { met, words } = judgeGoal(state.goal, seen, () => (best ??= bestOfTen(points, state.k)));
      ui.verdict.textContent = `${met ? "✓ " : ""}${words}`;
      ui.verdict.classList.toggle("kb-met", met);
    }
    for (const name of ["k", "seed", "start", "data", "goal"]) put(ui[name], "value", state[name]);
    put(ui.kShown, "textContent", state.k);
    put(ui.seedShown, "textContent", state.seed);
    ui.back.setAttribute("aria-disabled", state.step === 0);
    ui.next.setAttribute("aria-disabled", !frame || frame.kind === "end");
    root.shown = { points, frame, drawMs: performance.now() - began }; // for tests and the benchmark
  }

  /** A pointer's place in the data's coordinates, kept inside the picture and rounded for the link. */
  function inPicture(point) {
    const [low, , high] = stage.corners;
    const digits = Math.max(0, Math.min(100, 3 - Math.floor(Math.log10(high[0] - low[0]))));
    return point.map((value, axis) => +Math.max(low[axis], Math.min(high[axis], value)).toFixed(digits));
  }
  function pointerAt({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    return inPicture(stage.toData([clientX - box.left, clientY - box.top]));
  }

  // A moved centroid begins a new run, shown after its first assignment.
  function moveCentroid(cluster, to) {
    pause();
    set({ placed: frames[state.step].centroids.with(cluster, to), step: 1 });
  }

  function placeGrips(centroids) {
    while (grips.children.length > centroids.length) grips.lastChild.remove();
    centroids.forEach((centroid, cluster) => {
      const grip = grips.children[cluster] ?? newGrip(cluster);
      const [x, y] = stage.toScreen(inPicture(centroid));
      grip.style.transform = `translate(${x}px, ${y}px)`;
      grip.setAttribute("aria-label", `Centroid ${cluster}, at ${centroid.map(formatNumber).join(", ")}. Arrow keys move it.`);
    });
  }

  function newGrip(cluster) {
    const grip = element("button", "kb-grip", grips);
    grip.onpointerdown = (event) => grip.setPointerCapture(event.pointerId);
    grip.onpointermove = (event) => grip.hasPointerCapture(event.pointerId) && moveCentroid(cluster, pointerAt(event));
    grip.onlostpointercapture = () => commit({}, true);
    grip.onkeydown = (event) => {
      const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
      if (!way) return;
      event.preventDefault();
      event.stopPropagation();
      const stride = (stage.corners[2][0] - stage.corners[0][0]) / (event.shiftKey ? 15 : 80);
      moveCentroid(cluster, inPicture(frames[state.step].centroids[cluster].map((value, axis) => value + stride * way[axis])));
    };
    grip.onkeyup = (event) => event.key.startsWith("Arrow") && commit();
    return grip;
  }

  let lastDrawn;
  function addPoint(event, scatter) {
    if (points.length >= LIMITS.points) return say(`The playground holds at most ${LIMITS.points} points.`);
    lastDrawn = event;
    const near = (pixel) => pixel + scatter * (Math.random() - Math.random());
    const point = pointerAt({ clientX: near(event.clientX), clientY: near(event.clientY) });
    set({ drawn: [...state.drawn, point], placed: frames[0]?.centroids ?? null, step: 0 });
  }
  canvas.onpointerdown = (event) => {
    if (!drawing) return;
    pause();
    canvas.setPointerCapture(event.pointerId);
    addPoint(event, 0);
  };
  canvas.onpointermove = (event) => {
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    if (Math.hypot(event.clientX - lastDrawn.clientX, event.clientY - lastDrawn.clientY) > 6) addPoint(event, 28);
  };
  canvas.onlostpointercapture = () => drawing && commit({}, true);

  function setDrawing(on) {
    drawing = on;
    ui.draw.setAttribute("aria-pressed", on);
    root.classList.toggle("kb-drawing", on);
  }

  function say(words) {
    Object.assign(ui.alert, { hidden: false, textContent: words });
  }

  function pause() {
    player = clearInterval(player);
    ui.play.textContent = "Play";
  }
  const stepBy = (count) => commit({ step: Math.max(0, state.step + count) });
  const paused = (action) => (event) => {
    pause();
    action(event);
  };
  ui.play.onclick = () => {
    if (player) return pause();
    const ended = () => (frames[state.step]?.kind ?? "end") === "end";
    const tick = () => {
      stepBy(1);
      if (ended()) pause();
    };
    player = setInterval(tick, 700);
    ui.play.textContent = "Pause";
    if (ended()) commit({ step: 0 });
    else tick();
  };
  ui.back.onclick = paused(() => stepBy(-1));
  ui.next.onclick = paused(() => stepBy(1));
  ui.restart.onclick = paused(() => commit({ placed: null, step: 0 }, true));
  ui.draw.onclick = () => setDrawing(!drawing);
  ui.full.onclick = () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.());
  ui.copy.onclick = () => {
    Object.assign(ui.link, { hidden: false, value: `${address}#${toLink(state)}` }).select();
    // The clipboard API is missing on a plain-HTTP classroom server; the older command works there.
    say(document.execCommand("copy") ? "The link is copied." : "Copy the link from the box below.");
  };
  for (const name of ["k", "seed"]) {
    ui[name].oninput = paused(() => set({ [name]: +ui[name].value, placed: null, step: 0 }));
    ui[name].onchange = () => commit();
  }
  ui.start.onchange = paused(() => commit({ start: ui.start.value, placed: null, step: 0 }));
  ui.data.onchange = paused(() => {
    const data = ui.data.value;
    setDrawing(!sets[data].points.length);
    commit({ data, k: sets[data].k, drawn: [], placed: null, step: 0 }, true);
  });
  ui.goal.onchange = paused(() => {
    const goal = ui.goal.value;
    // Points that the reader drew or brought are kept, and the challenge is played on them.
    const theirs = state.drawn.length || state.data === "yours";
    commit(goal && !theirs ? { ...FRESH, seed: 1, ...OPENINGS[goal], goal } : { goal }, true);
  });
  root.tabIndex = -1;
  root.onkeydown = (event) => {
    const count = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 }[event.key];
    if (!count || event.altKey || (event.key.startsWith("Arrow") && event.target.matches("input, select"))) return;
    event.preventDefault();
    pause();
    stepBy(count);
  };

  function open(text) {
    pause();
    ui.alert.hidden = true;
    const data = Object.keys(sets)[0];
    let wanted = { ...FRESH, data, k: sets[data].k };
    try {
      if (text) wanted = fromLink(text, sets);
    } catch (error) {
      say(`This link is damaged: ${error.message}. Ask for it again. This is the usual opening, not the one in the link.`);
    }
    set(wanted);
    setDrawing(!points.length);
  }

  open(link);
  const watcher = new ResizeObserver(() => set({}));
  watcher.observe(canvas);
  function close() {
    pause();
    watcher.disconnect();
  }
  return { open, close };
}

// As a widget in JupyterLab.
export default {
  render({ model, el }) {
    el.dataset.lmSuppressShortcuts = true;
    const onChange = (link) => {
      model.set("link", link);
      model.save_changes();
    };
    return mount(el, { ...model.get("content"), link: model.get("link"), address: "playground.html", onChange }).close;
  },
};
