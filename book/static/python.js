// A page's line to Python in a worker, for the lab and for marking.

/** The worker's whole script. It answers each request from the `jobs` that a module exports. */
function serve(module) {
  self.onmessage = async ({ data: [job, ...details] }) => {
    try {
      postMessage({ reply: await (await import(module)).jobs[job](...details) });
    } catch (error) {
      console.error(error);
      postMessage({ error: String(error.message).trim().split("\n").at(-1) });
    }
  };
}

/** One run of Python, from its start until it is ended or breaks down. It does one job at a time. */
export class Python {
  ready = false;
  #worker;
  #waiting;

  /** A worker that is made from a blob is bound by the page's security policy. One from a file is not. */
  constructor(module, wheels) {
    const script = URL.createObjectURL(new Blob([`(${serve})(${JSON.stringify(module)})`], { type: "text/javascript" }));
    this.#worker = new Worker(script, { type: "module" });
    this.#worker.onmessage = ({ data }) => (data?.error === undefined ? this.#waiting.resolve(data?.reply) : this.end(data.error));
    this.#worker.onerror = () => this.end("the worker stopped");
    this.started = this.ask("start", wheels)
      .then(() => {
        this.ready = true;
      })
      .finally(() => URL.revokeObjectURL(script));
  }

  /** The reply to one of the module's jobs. */
  ask(...job) {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#worker.postMessage(job);
    });
  }

  end(reason) {
    this.#worker.terminate();
    this.#waiting.reject(new Error(reason));
  }
}
