// The bar at the foot of the window: what is running, and Stop.
const { make, button, setText } = globalThis.kbExercises;

export class StatusBar {
  constructor({ stop, resume }) {
    this.bar = make("div", document.querySelector("article"), { className: "kb-status mathjax_ignore" });
    this.words = make("p", this.bar, { role: "status", tabIndex: -1 });
    this.link = make("a", this.bar, { hidden: true });
    this.stop = button(this.bar, "Stop", stop);
    // It appears where Stop was, so it ignores the second half of a double click.
    this.again = button(this.bar, "Run again", ({ detail }) => detail > 1 || resume());
  }

  /** `goTo` is a part of the page, to link to. */
  say(words, { busy = false, again = false, trouble = false, goTo } = {}) {
    const focused = document.activeElement;
    setText(this.words, words);
    this.bar.dataset.state = busy ? "busy" : trouble ? "trouble" : "idle";
    [this.stop.hidden, this.again.hidden, this.link.hidden] = [!busy, !again, !goTo];
    if (goTo) Object.assign(this.link, { href: `#${goTo.element.closest("section").id}`, textContent: `Go to step ${goTo.step}` });
    if (this.bar.contains(focused) && focused.hidden) this.words.focus({ preventScroll: true });
  }
}
