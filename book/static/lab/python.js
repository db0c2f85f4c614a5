// The page's line to its worker.

/** One run of Python, from its start until it is ended or breaks down. It does one job at a time. */
export class Python {
  ready = false;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #waiting;

  constructor(wheels) {
    this.#worker.onmessage = ({ data }) => ("error" in data ? this.end(data.error) : this.#waiting.resolve(data.reply));
    this.#worker.onerror = () => this.end("the worker stopped");
    this.started = this.ask("start", wheels).then(() => {
      this.ready = true;
    });
  }

  /** The reply to one of worker.js's jobs. */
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
