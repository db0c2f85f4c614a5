// Runs readers' code under Pyodide, away from the page, so that an endless loop can be ended.
import { loadPyodide } from "../vendor/python/pyodide.mjs";

const folder = new URL("../vendor/python/", import.meta.url).href;
let run;

// Pyodide only logs some of its failed downloads, and then waits for ever. So every download is watched here.
const plainFetch = fetch;
const missing = (address) => postMessage({ missing: String(address).endsWith(".whl") ? "NumPy" : "Python" });
self.fetch = async (address, options) => {
  try {
    const reply = await plainFetch(address, options);
    if (!reply.ok) throw new Error(`${address}: ${reply.status}`);
    reply.clone().arrayBuffer().catch(() => missing(address)); // it may yet be cut short
    return reply;
  } catch (error) {
    missing(address);
    throw error;
  }
};

async function start(numpy) {
  const library = fetch(`${folder}kmeansbook.zip`, { cache: "no-cache" }).then((reply) => reply.arrayBuffer());
  const pyodide = await loadPyodide({ indexURL: folder, packageBaseUrl: folder, packages: [folder + numpy] });
  if (!pyodide.loadedPackages.numpy) return missing(numpy);
  pyodide.unpackArchive(await library, "zip");
  run = pyodide.runPython("from kmeansbook.teach.exercises.in_page import run; run");
  self.fetch = plainFetch;
  postMessage({ ready: true });
}

self.onmessage = ({ data: { numpy, source, name } }) => {
  if (numpy) return start(numpy).catch(() => missing(""));
  try {
    postMessage({ verdict: JSON.parse(run(source, name, (printed) => postMessage({ printed }))) });
  } catch {
    postMessage({ crashed: true });
  }
};
