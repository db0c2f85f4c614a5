// Runs one check at a time in a worker, which starts at the first Check, and again after it has been ended.
(() => {
  const { src, dataset: { numpy } } = document.currentScript;
  const INSTEAD = "Or do the exercise in JupyterLab: run `kmeansbook lab`, and open this chapter.";
  const GRACE = 500; // milliseconds for old code to end by itself, which saves starting Python again

  /** Why no code can be checked on this page, or "". */
  function findObstacle() {
    if (!numpy) {
      return `This copy of the book was built without in-page Python. Compare your answer with the solution. ${INSTEAD}`;
    }
    if (location.protocol !== "file:") return "";
    return "A page opened from a file cannot run Python. Run `python -m http.server --bind 127.0.0.1` " +
      `in the book's folder, and open the address that it prints. ${INSTEAD}`;
  }

  let worker;
  let ready = false;
  let wanted; // the job whose verdict the reader is waiting for
  let running; // the job that Python has, which may no longer be wanted

  function finish(verdict) {
    const job = wanted;
    wanted = undefined;
    job?.onEnd(verdict);
  }

  function endWorker() {
    worker?.terminate();
    [worker, ready, running] = [undefined, false, undefined];
  }

  function fail(message) {
    endWorker();
    finish({ outcome: "failed", message });
  }

  const notLoaded = (part) =>
    fail(`${part} could not be downloaded. Look at your connection, then press Check again. ${INSTEAD}`);

  function hear({ data }) {
    const mine = running !== undefined && running === wanted;
    if (data.missing) notLoaded(data.missing);
    else if (data.crashed && mine) fail("Python broke down while it ran your code. Press Check to start it afresh.");
    else if (data.crashed) endWorker();
    else if (data.ready) ready = true;
    else if (data.verdict) {
      running = undefined;
      if (mine) finish(data.verdict);
    } else if (mine) wanted.onPrint(data.printed);
    advance();
  }

  function advance() {
    if (!wanted || running) return;
    if (!worker) {
      worker = new Worker(new URL("python-worker.js", src), { type: "module" });
      worker.onerror = () => notLoaded("Python");
      worker.onmessage = hear;
      worker.postMessage({ numpy });
    }
    if (!ready) return wanted.onWait();
    running = wanted;
    worker.postMessage({ source: running.source, name: running.name });
    running.onRun();
  }

  /** A job is { source, name, onBegin, onWait, onRun, onPrint, onEnd }. It takes the place of any other. */
  function run(job) {
    finish({ outcome: "stopped", message: "Stopped, because you checked another exercise." });
    wanted = job;
    job.onBegin();
    const old = running;
    if (!old) return advance();
    setTimeout(() => {
      if (running !== old) return;
      endWorker();
      advance();
    }, GRACE);
  }

  function stop() {
    const message = running ? "Stopped. Look for a loop that never ends." : "Stopped before your code began.";
    endWorker();
    finish({ outcome: "stopped", message });
  }

  globalThis.kbExercises.runner = { obstacle: findObstacle(), run, stop };
})();
