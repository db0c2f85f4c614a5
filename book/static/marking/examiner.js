// The worker that runs one student's answers. Each begins with Python's memory as it was before any had run.
const { loadPython } = await import("../load-python.js");

let wasm;
let examine;
let untouched;

export const jobs = {
  async start([numpy]) {
    const pyodide = await loadPython([numpy], ["kmeansbook.zip"]);
    // Only strings cross to JavaScript after this, so nothing out here points into memory that is put back.
    examine = pyodide.runPython("from kmeansbook.teach.exercises.examining import examine, prepare; prepare(); examine");
    wasm = pyodide._module; // not public: see that the tests still pass when Pyodide's pin moves
    untouched = wasm.HEAPU8.slice();
  },

  mark(code, name) {
    wasm.HEAPU8.set(untouched);
    return JSON.parse(examine(code, name));
  },
};
