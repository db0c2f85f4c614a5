// The playground: drag centroids, draw points, and step through the loop.
import { OPENINGS, judgeGoal } from "./goals.js";
import { GOALS, LIMITS, STARTS, fromLink, toLink } from "./link.js";
import { bestOfTen, halfSteps, makeStart, squared } from "./loop.js";
import { INK, Stage, boundsOf, element, formatNumber } from "../drawing/stage.js";
import { showSizes, showTrace } from "../drawing/trace.js";

const FRESH = { k: 3, start: "sample", seed: 2, step: 0, goal: "", placed: null, drawn: [] };

const LAYOUT = `
<div class="kb-board">
  <canvas role="img"></canvas><div class="kb-grips"></div>
  <div data-is="notice" hidden><p role="alert" data-is="alert"></p><input data-is="link" aria-label="Link to this situation" readonly></div>
</div>
<div class="kb-panel">
  <div class="kb-buttons">
    <button data-is="back">◀ Back</button><button data-is="play">Play</button><button data-is="next">Next ▶</button>
  </div>
  <div role="status">
    <p data-is="caption"></p><p data-is="total"></p><p data-is="sizes"></p><p data-is="verdict" hidden></p>
  </div>
  <svg data-is="trace"></svg>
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
 * Build a playground in `root`. Returns {open(link), close()}.
 *   link                        the state to open
 *   share(link)                 {text, words}: what Copy link copies, and what it then says
 *   onChange(link, isNewScene)  hears of each settled change. Any change but one of step makes a new scene
 *   keys                        where the keys that step are heard
 */
export function mount(root, { sets, colours, link, share, onChange, keys = root }) {
  root.classList.add("kb-playground");
  root.innerHTML = LAYOUT;
  const ui = Object.fromEntries([...root.querySelectorAll("[data-is]")].map((part) => [part.dataset.is, part]));
  const [canvas, grips] = [root.querySelector("canvas"), root.querySelector(".kb-grips")];
  const stage = new Stage(canvas, colours);
  const titles = Object.fromEntries(Object.entries(sets).map(([name, set]) => [name, set.title]));
  for (const [select, options] of [[ui.start, STARTS], [ui.data, titles], [ui.goal, { "": "none", ...GOALS }]]) {
    for (const [value, text] of Object.entries(options)) select.add(new Option(text, value));
  }
  ui.start.add(Object.assign(new Option("by hand", "placed"), { hidden: true, disabled: true }));

  let state, told, scene, view, points, distinct, best, run, frames, player, painting;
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
    if (differs("data") || state.drawn.length < old.drawn?.length) view = undefined;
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

  const sceneOf = () => toLink({ ...state, step: 0 });

  function commit(changes = {}) {
    set(changes);
    if (ui.link.matches(":focus")) root.focus({ preventScroll: true });
    ui.notice.hidden = true;
    if (toLink(state) === told) return; // a browser stops heeding a page that writes to its history too often
    const before = scene;
    [told, scene] = [toLink(state), sceneOf()];
    onChange(told, scene !== before);
  }

  /**
   * The data's own frame, widened to hold what a reader added in a window of another shape. Every later centroid is a
   * mean of points. Nothing can be put outside the picture, so the view stays still until that changes its size.
   */
  function fitView() {
    const [left, right, low, high] = sets[state.data].bounds;
    const added = [...state.drawn, ...(state.placed ?? [])];
    const [x0, x1, y0, y1] = boundsOf([added], 0.05 * Math.max(right - left, high - low));
    return [Math.min(left, x0), Math.max(right, x1), Math.min(low, y0), Math.max(high, y1)];
  }

  function paint() {
    painting = undefined;
    const began = performance.now();
    const [frame, seen] = [frames[state.step], frames.slice(0, state.step + 1)];
    view ??= fitView();
    const centroids = frame?.centroids ?? [];
    stage.fontSize = Math.max(13, Math.min(canvas.clientWidth, 1.4 * canvas.clientHeight) / 52);
    stage.begin(view, sets[state.data].axes);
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
    for (const name of ["k", "seed", "data", "goal"]) put(ui[name], "value", state[name]);
    put(ui.start, "value", state.placed ? "placed" : state.start);
    put(ui.kShown, "textContent", state.k);
    put(ui.seedShown, "textContent", state.seed);
    ui.back.setAttribute("aria-disabled", state.step === 0);
    ui.next.setAttribute("aria-disabled", !frame || frame.kind === "end");
    root.shown = { points, frame, corners: stage.corners, drawMs: performance.now() - began }; // for tests and the benchmark
  }

  /** A pointer's place in the data's coordinates, kept inside the picture and rounded for the link. */
  function inPicture(point) {
    const [low, , high] = stage.corners;
    const digits = Math.max(0, Math.min(100, 3 - Math.floor(Math.log10(high[0] - low[0]))));
    const edge = (stage.fontSize * (high[0] - low[0])) / stage.width; // room for a whole marker
    return point.map((value, axis) => +Math.max(low[axis] + edge, Math.min(high[axis] - edge, value)).toFixed(digits));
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

  /** Grips are larger than their markers, so the one on top may not be the one that was meant. */
  function nearestGrip(event) {
    const gaps = frames[state.step].centroids.map((centroid) => squared(centroid, pointerAt(event)));
    return grips.children[gaps.indexOf(Math.min(...gaps))];
  }

  function newGrip(cluster) {
    const grip = element("button", "kb-grip", grips);
    grip.onpointerdown = (event) => nearestGrip(event).setPointerCapture(event.pointerId);
    grip.onpointermove = (event) => grip.hasPointerCapture(event.pointerId) && moveCentroid(cluster, pointerAt(event));
    grip.onlostpointercapture = () => {
      root.focus({ preventScroll: true }); // so that a clicker's arrow keys step
      commit();
    };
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
    set({ drawn: [...state.drawn, point], step: 0 });
  }
  canvas.onpointerdown = (event) => {
    if (!drawing || event.button) return;
    pause();
    canvas.setPointerCapture(event.pointerId);
    addPoint(event, 0);
  };
  canvas.onpointermove = (event) => {
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    if (Math.hypot(event.clientX - lastDrawn.clientX, event.clientY - lastDrawn.clientY) > 6) addPoint(event, 28);
  };
  canvas.onlostpointercapture = () => drawing && commit();

  function setDrawing(on) {
    drawing = on;
    ui.draw.setAttribute("aria-pressed", on);
    root.classList.toggle("kb-drawing", on);
  }

  let fading;
  function say(words, text = "") {
    clearTimeout(fading);
    ui.notice.hidden = false;
    ui.alert.textContent = words;
    Object.assign(ui.link, { hidden: !text, value: text });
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
  ui.restart.onclick = paused(() => commit({ placed: null, step: 0 }));
  ui.draw.onclick = () => setDrawing(!drawing);
  ui.full.onclick = () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.());
  ui.copy.onclick = () => {
    const { text, words } = share(toLink(state));
    say("Copy this:", text);
    ui.link.focus();
    ui.link.select();
    // The clipboard API is missing on a plain-HTTP classroom server; the older command works there.
    if (!document.execCommand("copy")) return;
    say(words, text);
    fading = setTimeout(() => put(ui.notice, "hidden", true), 5000);
    ui.copy.focus({ preventScroll: true });
  };
  for (const name of ["k", "seed"]) {
    ui[name].oninput = paused(() => set({ [name]: +ui[name].value, placed: null, step: 0 }));
    ui[name].onchange = () => commit();
  }
  ui.start.onchange = paused(() => commit({ start: ui.start.value, placed: null, step: 0 }));
  ui.data.onchange = paused(() => {
    const data = ui.data.value;
    setDrawing(!sets[data].points.length);
    commit({ data, k: sets[data].k, drawn: [], placed: null, step: 0 });
  });
  ui.goal.onchange = paused(() => {
    const goal = ui.goal.value;
    // Points that the reader drew or brought are kept, and the challenge is played on them.
    const theirs = state.drawn.length || state.data === "yours";
    commit(goal && !theirs ? { ...FRESH, seed: 1, ...OPENINGS[goal], goal } : { goal });
  });
  root.tabIndex = -1;
  keys.onkeydown = (event) => {
    const count = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 }[event.key];
    if (!count || event.altKey || (event.key.startsWith("Arrow") && event.target.matches("input, select"))) return;
    event.preventDefault();
    if (keys !== root) root.scrollIntoView();
    pause();
    stepBy(count);
  };

  function open(text) {
    pause();
    ui.notice.hidden = true;
    const data = Object.keys(sets)[0];
    let wanted = { ...FRESH, data, k: sets[data].k };
    try {
      if (text) wanted = fromLink(text, sets);
    } catch (error) {
      say(`This link is damaged: ${error.message}. Ask for it again. This is the usual opening, not the one in the link.`);
    }
    const goesOnDrawing = drawing && wanted.data === state.data;
    set(wanted);
    [told, scene, view] = [toLink(state), sceneOf(), undefined];
    setDrawing(goesOnDrawing || !points.length);
  }

  root.pose = () => set({ step: Infinity }); // the printed book shows the run's end
  open(link);
  const watcher = new ResizeObserver(() => {
    view = undefined;
    set({});
  });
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
    // A notebook does not know the site's address, so it shares the call that opens the same situation.
    const share = (link) => ({
      text: `Playground(${link.startsWith("data=yours&") ? "X, " : ""}link="${link}")`,
      words: "Copied. Paste it into a cell, here or in anyone's copy of this notebook.",
    });
    return mount(el, { ...model.get("content"), link: model.get("link"), share, onChange }).close;
  },
};
