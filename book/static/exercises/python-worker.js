// Runs readers' code under Pyodide, away from the page, so that an endless loop can be ended.
import { loadPython } from "../load-python.js";

let run;

async function start(numpy) {
  try {
    const pyodide = await loadPython([numpy], ["kmeansbook.zip"]);
    run = pyodide.runPython("from kmeansbook.teach.exercises.in_page import run; run");
    postMessage({ ready: true });
  } catch ({ cause }) {
    postMessage({ missing: String(cause).endsWith(".whl") ? "NumPy" : "Python" });
  }
}

self.onmessage = ({ data: { numpy, source, name } }) => {
  if (numpy) return start(numpy);
  try {
    postMessage({ verdict: JSON.parse(run(source, name, (printed) => postMessage({ printed }))) });
  } catch {
    postMessage({ crashed: true });
  }
};
