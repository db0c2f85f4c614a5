// A plot's handles: real buttons that lie over the picture, so that fingers, keys and screen readers all find them.
import { element } from "./stage.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const EDGE = 10; // a handle stays this many pixels inside the plot
const SLIP = 5; // a press that moves fewer pixels than this is no drag

/**
 * A handle's options:
 *   move(to, by)    it was dragged or nudged to this place, which is this far from the last one
 *   drop()          a drag has ended
 *   press(place)    a click or a tap at this place; or Enter or Space, with no place
 *   step            how far an arrow key moves it; by default, about six pixels
 *   nudge([x, y])   takes over the arrow keys. x and y are 0, ±1, or ±5 with Shift
 *   label           what a screen reader calls it just now, if that is more than its name
 *   quiet           it has no ring round it, until it is pointed at
 * A handle whose place is null covers the whole plot, under the others.
 */
export class Handles {
  all = new Map();
  seen = new Set();
  held = null;

  constructor(plot, redraw) {
    Object.assign(this, { plot, redraw });
    const { frame } = plot;
    frame.handles = this;
    frame.classList.toggle("kb-pressable", Boolean(plot.press));
    frame.onpointerdown = (event) => this.#take(event);
    frame.onmousedown = (event) => this.held?.handle && event.preventDefault(); // or it would move the focus
    frame.onpointermove = (event) => this.#follow(event);
    frame.onpointerup = (event) => this.#release(event);
    frame.onpointercancel = frame.onpointerup;
  }

  put(name, place, options) {
    const handle = this.all.get(name) ?? this.#make(name);
    Object.assign(handle, { place, options });
    this.seen.add(name);
    const { button } = handle;
    button.ariaLabel = options.label ?? name;
    button.className = `kb-handle${place ? "" : " kb-everywhere"}${options.quiet ? " kb-quiet" : ""}`;
    button.classList.toggle("kb-movable", Boolean(options.move));
    if (!place) return;
    const [x, y] = this.plot.toScreen(this.#inView(place));
    button.style.translate = `${x}px ${y}px`;
  }

  /** Remove the handles that this drawing did not put. If one has the focus, another takes it over. */
  end() {
    for (const [name, { button }] of this.all) {
      if (this.seen.has(name)) continue;
      if (button === document.activeElement) {
        const heir = this.all.get([...this.seen][0])?.button ?? button.closest(".kb-body").querySelector(".kb-tools > *");
        heir?.focus({ preventScroll: true });
      }
      button.remove();
      this.all.delete(name);
    }
    this.seen.clear();
  }

  #make(name) {
    const handle = { button: Object.assign(element("button", "", this.plot.frame), { type: "button" }) };
    handle.button.onkeydown = (event) => this.#key(event, handle);
    handle.button.onclick = (event) => {
      if (event.detail || event.pointerType) return; // a pointer's press is dealt with when it lets go
      handle.options.press?.();
      this.redraw();
    };
    this.all.set(name, handle);
    return handle;
  }

  #inView(place) {
    const { view, scale } = this.plot;
    return place.map((at, axis) =>
      Math.min(Math.max(at, view[2 * axis] + EDGE / scale[axis]), view[2 * axis + 1] - EDGE / scale[axis]),
    );
  }

  /** Where a pointer is, in the plot's pixels. */
  pixel(event) {
    const { x, y } = this.plot.frame.getBoundingClientRect();
    return [event.clientX - x, event.clientY - y];
  }

  #take(event) {
    if (event.button || !event.isPrimary) return;
    const from = this.pixel(event);
    const gap = ({ place }) => (place ? Math.hypot(...this.plot.toScreen(place).map((at, i) => at - from[i])) : Infinity);
    let handle = [...this.all.values()].find(({ button }) => button === event.target);
    // Where handles overlap, the reader means the nearest.
    if (handle?.place) for (const other of this.all.values()) if (gap(other) < gap(handle)) handle = other;
    this.held = { handle, from, last: from, start: handle?.place && this.plot.toScreen(handle.place), moved: false };
    this.plot.frame.setPointerCapture(event.pointerId);
    if (!handle) return;
    event.preventDefault();
    handle.button.focus({ preventScroll: true, focusVisible: false });
  }

  #follow(event) {
    if (!this.held || !event.isPrimary) return;
    const { held, plot } = this;
    const now = this.pixel(event);
    const { move, press } = held.handle?.options ?? {};
    held.moved ||= (move && !press) || Math.hypot(now[0] - held.from[0], now[1] - held.from[1]) > SLIP;
    if (!held.moved || !move) return;
    const to = plot.toData(held.start?.map((at, axis) => at + now[axis] - held.from[axis]) ?? now);
    const last = plot.toData(held.last);
    move(this.#inView(to), plot.toData(now).map((at, axis) => at - last[axis]));
    held.last = now;
    this.redraw();
  }

  #release(event) {
    if (!this.held || !event.isPrimary) return;
    const { handle, moved } = this.held;
    this.held = null;
    const place = this.#inView(this.plot.toData(this.pixel(event)));
    if (moved) handle?.options.drop?.();
    else if (event.type === "pointerup") (handle?.options ?? this.plot).press?.(place);
    this.redraw();
  }

  #key(event, { place, options: { move, nudge, step } }) {
    if (!ARROWS[event.key] || event.altKey || event.ctrlKey || event.metaKey || !(move || nudge)) return;
    event.preventDefault();
    event.stopPropagation(); // the site's own arrow keys turn the page
    const way = ARROWS[event.key].map((sign) => sign * (event.shiftKey ? 5 : 1));
    const by = way.map((count, axis) => count * (step ?? 6 / this.plot.scale[axis]));
    if (nudge) nudge(way);
    else move(place && this.#inView(place.map((at, axis) => at + by[axis])), by);
    this.redraw();
  }
}
