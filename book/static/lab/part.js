// One part of the page: its controls, and below them its result or its refusal.
import { Controls } from "./controls.js";

const { make, button, keepSteady } = globalThis.kbExercises;

export class Part {
  stale = false; // whether it must be run again
  blocks = false; // whether it was refused, so that nothing can follow it
  refusal = "";
  headline = "";

  constructor(element, { choose, download }) {
    Object.assign(this, { element, name: element.dataset.part, step: element.dataset.step, doing: element.dataset.doing });
    element.id = `part-${this.name}`;
    // A reader's $x$ is no formula.
    const body = make("div", element, { className: "kb-part-body tex2jax_ignore mathjax_ignore" });
    this.choose = (...change) => choose(this, ...change);
    this.controls = new Controls(make("div", body, { className: "kb-controls" }), this.choose);
    this.trouble = make("div", body, { className: "kb-trouble" });
    this.result = make("div", body, { className: "kb-result" });
    if ("resultFirst" in element.dataset) body.prepend(this.result);
    this.downloads = [...element.querySelectorAll("[data-download]")];
    for (const each of this.downloads) each.onclick = () => download(each.dataset.download);
    keepSteady(element);
  }

  /** Shows one of Python's replies. `html` is a report, in which Python has escaped all text. */
  show({ html = "", controls = [], refusal = "", question, blocks = false, headline = "" }) {
    Object.assign(this, { blocks, headline });
    this.element.hidden = !html && !refusal && !controls.length && !this.downloads.length;
    this.controls.show(controls);
    this.complain(refusal, question);
    this.result.innerHTML = html;
    this.#mark(false);
  }

  complain(refusal = "", question = undefined) {
    if (this.trouble.contains(document.activeElement)) this.#keepFocus();
    this.refusal = refusal;
    this.trouble.replaceChildren();
    if (refusal) make("p", this.trouble, { textContent: refusal });
    if (!question) return;
    const answers = make("div", this.trouble, { className: "kb-buttons" });
    for (const [value, meaning] of question.answers) {
      button(answers, meaning, () => this.choose({ [question.option]: value }));
    }
  }

  /** The old result keeps its room, so that the page does not jump, but it is faded and out of reach. */
  outdate() {
    this.blocks = false;
    this.#mark(true);
  }

  /** Nothing is running now, so an old result has no room to keep. */
  halt() {
    if (!this.stale) return;
    this.result.replaceChildren();
    this.complain();
  }

  clear() {
    this.show({});
    this.element.hidden = true;
    this.#mark(true);
  }

  #mark(stale) {
    this.stale = stale;
    this.element.classList.toggle("kb-stale", stale);
    this.result.inert = stale;
    for (const each of this.downloads) each.disabled = stale;
  }

  #keepFocus() {
    this.element.tabIndex = -1;
    this.element.focus({ preventScroll: true });
  }
}
