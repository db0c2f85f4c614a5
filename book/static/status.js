// The bar at the foot of the window: what is running, and Stop.
const { make, button, setText } = globalThis.kbExercises;

export class StatusBar {
  constructor({ stop, resume }) {
    this.bar = make("div", document.querySelector("article"), { className: "kb-status mathjax_ignore" });
    this.words = make("p", this.bar, { role: "status", tabIndex: -1 });
    this.meter = make("progress", this.bar, { ariaLabel: "Progress" });
    this.links = make("span", this.bar);
    this.stop = button(this.bar, "Stop", stop);
    // It appears where Stop was, so it ignores the second half of a double click.
    this.again = button(this.bar, "Run again", ({ detail }) => detail > 1 || resume());
  }

  /** `share` is how much is done, from 0 to 1. `goTo` has the words of each link, and the part that it leads to. */
  say(words, { busy = false, again = false, trouble = false, share, goTo = {} } = {}) {
    const focused = this.bar.contains(document.activeElement) && document.activeElement;
    setText(this.words, words);
    this.bar.dataset.state = busy ? "busy" : trouble ? "trouble" : "idle";
    [this.stop.hidden, this.again.hidden] = [!busy, !again];
    Object.assign(this.meter, { hidden: share === undefined, value: share ?? 0 });
    this.links.replaceChildren();
    for (const [textContent, { element }] of Object.entries(goTo)) {
      make("a", this.links, { textContent, href: `#${element.id}` });
    }
    if (focused && (focused.hidden || !focused.isConnected)) this.words.focus({ preventScroll: true });
  }
}
