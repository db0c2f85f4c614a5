// The worker that runs one student's answers. Each begins with Python's memory as it was before any had run.
import { loadPython } from "../load-python.js";

const TAMPERED = {
  outcome: "error",
  message: "✗ This code changes the check itself: after it has run, the check passes nonsense.",
  kind: "The code changes the check.",
};
let wasm;
let run;
let untouched;

export const jobs = {
  async start([numpy]) {
    const pyodide = await loadPython([numpy], ["kmeansbook.zip"]);
    // Only strings cross to JavaScript after this, so nothing out here points into memory that is put back.
    run = pyodide.runPython(`
      import gc, numpy.random
      from kmeansbook.teach.exercises import MODULE_OF, exercise
      from kmeansbook.teach.exercises.in_page import run

      for name in MODULE_OF:
          exercise(name)
      gc.collect()
      run
    `);
    wasm = pyodide._module; // not public: see that the tests still pass when Pyodide's pin moves
    untouched = wasm.HEAPU8.slice();
  },

  mark(code, name) {
    wasm.HEAPU8.set(untouched);
    const verdict = JSON.parse(run(code, name));
    const passesNonsense = () => JSON.parse(run(`${name} = lambda *given: "nonsense"`, name)).outcome === "correct";
    return verdict.outcome === "correct" && passesNonsense() ? TAMPERED : verdict;
  },
};
