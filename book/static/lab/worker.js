// Runs the lab's Python away from the page, so that the page stays alive and Stop can end it.
import { UNREADABLE } from "../bringing.js";
import { loadPython } from "../load-python.js";

let pyodide;
let lab; // the module in_page.py
let visit;

export const jobs = {
  async start(wheels) {
    pyodide = await loadPython(wheels, ["kmeansbook.zip", "lab.zip"]);
    lab = pyodide.pyimport("kmeansbook.teach.lab.in_page");
    return {};
  },

  /** Takes the name of a sample, or a File. One that is too large is never read. */
  async take(given) {
    visit?.destroy();
    visit = undefined;
    if (typeof given === "string") {
      visit = lab.Visit.to_sample(given);
      return {};
    }
    const refusal = lab.size_refusal(given.size);
    if (refusal) return { refusal };
    const content = await given.arrayBuffer().catch(() => undefined);
    if (!content) return { refusal: `${UNREADABLE} Choose it again.` };
    const bytes = pyodide.toPy(new Uint8Array(content));
    visit = lab.Visit(given.name, bytes);
    bytes.destroy();
    return {};
  },

  show: (part, choices) => JSON.parse(visit.show(part, JSON.stringify(choices))),

  export(kind, choices) {
    const made = visit.export(kind, JSON.stringify(choices));
    const reply = made.toJs({ dict_converter: Object.fromEntries });
    made.destroy();
    return reply;
  },
};
