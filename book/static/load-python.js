// Starts Pyodide in a worker, for the exercises, the lab and marking.

const folder = new URL("vendor/python/", import.meta.url).href;

/** Python with these wheels installed and these archives unpacked. A failure's `cause` is the missing file, if known. */
export function loadPython(wheels, archives) {
  const plainFetch = fetch;
  return new Promise((resolve, reject) => {
    const missing = (file) => reject(new Error(`${file} could not be downloaded`, { cause: String(file) }));

    // Pyodide only logs some of its failed downloads, and then waits for ever. So every download is watched here.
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

    async function start() {
      const { loadPyodide } = await import("./vendor/python/pyodide.mjs"); // not at the top: see keepToThisSite
      const packages = wheels.map((name) => folder + name);
      const [pyodide, ...contents] = await Promise.all([
        loadPyodide({ indexURL: folder, packageBaseUrl: folder, packages }),
        ...archives.map(async (name) => (await fetch(folder + name, { cache: "no-cache" })).arrayBuffer()),
      ]);
      if (Object.keys(pyodide.loadedPackages).length < wheels.length) return missing(wheels);
      for (const content of contents) pyodide.unpackArchive(content, "zip");
      self.fetch = plainFetch;
      resolve(pyodide);
    }
    start().catch(reject);
  });
}
