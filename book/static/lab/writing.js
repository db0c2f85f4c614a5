// The reader's own words for the report. They live only in this page, so it asks before they are lost.
const { make } = globalThis.kbExercises;

export class Writing {
  #fields = new Map();
  #saved = { words: "{}", names: "{}" };

  /** `names` gives all the names that the reader has typed for clusters. */
  constructor(names) {
    this.names = names;
    this.panel = document.querySelector(".kb-writing");
    this.note = make("p", this.panel, { className: "kb-note" });
    addEventListener("beforeunload", (event) => {
      const unsaved = Object.entries(this.typed()).some(([what, typed]) => typed !== "{}" && typed !== this.#saved[what]);
      if (unsaved) event.preventDefault();
    });
  }

  /** Makes a box for each prompt. The boxes then stay, whatever happens to the steps above them. */
  offer(prompts) {
    if (this.#fields.size) return;
    for (const [field, prompt] of Object.entries(prompts)) {
      const label = make("label", this.panel, { className: "kb-field" });
      make("span", label, { textContent: prompt });
      // Some browsers send text away to check its spelling, and most keep it to fill the form in again.
      const properties = { rows: field === "author" ? 1 : 3, spellcheck: false, autocomplete: "off" };
      this.#fields.set(field, make("textarea", label, properties));
    }
    this.panel.oninput = () => this.note.replaceChildren();
  }

  words() {
    return Object.fromEntries([...this.#fields].map(([field, box]) => [field, box.value]).filter(([, words]) => words));
  }

  noteNewFile() {
    const { author, ...aboutTheFile } = this.words();
    if (Object.keys(aboutTheFile).length) this.note.textContent = "You wrote these words for an earlier file. Check that they still fit.";
  }

  /** `typed` is what there was when the download began. A CSV file holds only the names. */
  noteSaved(kind, { words, names }) {
    Object.assign(this.#saved, kind === "csv" ? { names } : { words, names });
  }

  typed() {
    const names = Object.entries(this.names() ?? {}).filter(([, each]) => each.some(Boolean));
    return { words: JSON.stringify(this.words()), names: JSON.stringify(Object.fromEntries(names)) };
  }
}
