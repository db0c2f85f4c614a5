// The frame of a figure to handle: its plots, its controls, and its state in words. live.py makes the HTML.
import { Plot } from "./plot.js";
import { element } from "./stage.js";

/** A number as the book prints it, with a true minus sign and never "−0". */
export const fixed = (value, digits = 2) =>
  value
    .toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay: "negative" })
    .replace("-", "−");

export const pair = (place, digits) => `(${place.map((at) => fixed(at, digits)).join(", ")})`;
export const letter = (row) => String.fromCharCode(65 + row);

/** The options for a handle that slides sideways, and rests only at `stops`. `state.stop` says at which. */
export function amongStops(state, stops) {
  return {
    move([x]) {
      const gaps = stops.map((stop) => Math.abs(stop - x));
      state.stop = gaps.indexOf(Math.min(...gaps));
    },
    nudge([x, y]) {
      state.stop = Math.min(Math.max(state.stop + x + y, 0), stops.length - 1);
    },
  };
}

class Figure {
  #plots = [];
  #controls = [];
  #waiting = false;

  constructor(root, setUp) {
    root.replaceChildren();
    this.root = root;
    this.panels = element("div", "kb-panels", root);
    Object.assign(this.panels, { role: "group", ariaLabel: root.dataset.alt });
    this.bar = element("div", "kb-tools", root);
    this.words = element("p", "kb-words", root);
    this.words.role = "status";
    this.draw = setUp(this, JSON.parse(root.dataset.given));
    if (this.startAgain) this.button("Start again", this.startAgain);
    root.pose = () => this.#pose();
    this.#paint();
    this.#nameKeys();
    new ResizeObserver(() => {
      if (this.width === root.clientWidth) return;
      this.width = root.clientWidth;
      this.words.style.minHeight = "";
      this.redraw();
    }).observe(this.panels);
  }

  /**
   * All that the reader can change, as plain data. The button "Start again" puts it back. `onPaper` is what differs in
   * the printed book, whose reader cannot move anything.
   */
  state(first, onPaper = {}) {
    this.onPaper = onPaper;
    this.root.state = structuredClone(first);
    this.startAgain = () => Object.assign(this.root.state, structuredClone(first));
    return this.root.state;
  }

  /** Take the state that is printed. */
  #pose() {
    Object.assign(this.root.state ?? {}, this.onPaper);
    this.redraw();
  }

  /** A new plot; plot.js lists the options. Each has a panel of its own, unless it is given one to share. */
  plot(options, panel = this.panel(options)) {
    const plot = new Plot(panel, () => this.redraw(), { alt: this.root.dataset.alt, ...options });
    this.#plots.push(plot);
    return plot;
  }

  /** An empty panel. Panels stand side by side where there is room, but a `wide` one has a row to itself. */
  panel({ title, wide } = {}) {
    const panel = element("div", wide ? "kb-panel kb-whole-row" : "kb-panel", this.panels);
    if (title) element("div", "kb-panel-title", panel, title);
    return panel;
  }

  /** `label` may be a function. While `ready()` is false the button rests, but keeps its place and its focus. */
  button(label, press, ready = () => true) {
    const button = element("button", "", this.bar);
    button.type = "button";
    button.onclick = () => {
      if (ready()) press();
      this.redraw();
    };
    this.#controls.push(() => {
      const text = typeof label === "function" ? label() : label;
      if (button.textContent !== text) button.textContent = text;
      button.ariaDisabled = String(!ready());
    });
    return button;
  }

  /** A slider for the number `state[key]`. `show` puts its value into words. */
  slider(label, key, { min, max, step = 1, show = String }) {
    const row = element("label", "kb-slider", this.bar);
    element("b", "", row, label);
    const input = Object.assign(element("input", "", row), { type: "range", min, max, step, ariaLabel: label });
    const shown = element("span", "", row);
    input.oninput = () => {
      this.root.state[key] = input.valueAsNumber;
      this.redraw();
    };
    this.#controls.push(() => {
      input.value = this.root.state[key];
      shown.textContent = show(this.root.state[key]);
      input.ariaValueText = shown.textContent;
    });
    return input;
  }

  /** The state in words. Parts between **stars** are bold. `mood` may be "right" or "wrong". */
  say(text, mood = "") {
    this.words.dataset.mood = mood;
    if (text === this.said) return;
    this.said = text;
    this.words.replaceChildren(...text.split("**").map((part, i) => (i % 2 ? element("b", "", null, part) : part)));
  }

  /** Draw again, once, as soon as the present event has been dealt with. */
  redraw() {
    if (this.#waiting) return;
    this.#waiting = true;
    queueMicrotask(() => {
      this.#waiting = false;
      this.#paint();
    });
  }

  #nameKeys() {
    const handles = this.#plots.flatMap((plot) => [...plot.handles.all.values()].map(({ options }) => options));
    if (!handles.length) return;
    const [moves, presses] = [handles.some(({ move, nudge }) => move ?? nudge), handles.some(({ press }) => press)];
    const keys = moves ? `use the arrow keys${presses ? " and Enter" : ". Shift takes longer steps"}` : "press Enter";
    element("p", "kb-keys", this.root, `By keyboard: Tab to a handle, then ${keys}.`);
  }

  #paint() {
    const began = performance.now();
    // The words never give room back, or the page below would jump as they change.
    this.words.style.minHeight = `${this.words.offsetHeight}px`;
    for (const plot of this.#plots) plot.measure();
    for (const plot of this.#plots) plot.begin();
    this.draw();
    for (const plot of this.#plots) plot.end();
    for (const update of this.#controls) update();
    // A screen reader waits for the end of a drag.
    this.words.ariaBusy = String(this.#plots.some((plot) => plot.handles.held));
    this.root.dataset.drawMs = performance.now() - began;
  }
}

/**
 * A figure's script calls this once. `setUp(figure, given)` makes the plots and the controls, and returns a
 * function that draws everything from the state. That function runs again after each thing that the reader does.
 */
export function live(setUp) {
  if (customElements.get(globalThis.kbLiveTag)) return;
  customElements.define(
    globalThis.kbLiveTag,
    class extends HTMLElement {
      connectedCallback() {
        this.figure ??= new Figure(this, setUp);
      }
    },
  );
}
