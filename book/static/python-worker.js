// Runs readers' code under Pyodide, away from the page, so that an endless loop can be ended.
import { loadPyodide } from "./vendor/python/pyodide.mjs";

const folder = new URL("vendor/python/", import.meta.url).href;
let started;

async function start(numpy) {
  const library = fetch(`${folder}kmeansbook.zip`, { cache: "no-cache" }).then((reply) => reply.arrayBuffer());
  const pyodide = await loadPyodide({ indexURL: folder, packageBaseUrl: folder, packages: [folder + numpy] });
  pyodide.unpackArchive(await library, "zip");
  pyodide.runPython("from kmeansbook.teach.exercises import in_page");
  return pyodide.runPython("in_page.run");
}

self.onmessage = async ({ data: { numpy, source, name } }) => {
  try {
    started ??= start(numpy);
    const run = await started;
    postMessage({ running: true });
    postMessage({ verdict: JSON.parse(run(source, name)) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
