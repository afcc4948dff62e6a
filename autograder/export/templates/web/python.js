// The page's end of the worker that runs Python. It is asked one thing at a time.
export class Python {
  #worker = null;
  #waiting = null;

  start() {
    this.#worker = new Worker("worker.js", { type: "module" });
    this.#worker.onmessage = ({ data }) => {
      if (data.crash) this.stop(`Python crashed: ${data.crash}`);
      else if (data.error) this.#waiting.reject(new Error(data.error));
      else this.#waiting.resolve(data.value);
    };
    this.#worker.onerror = () => this.stop("Python could not start. Reload the page.");
  }

  /** Call a method of `Page` in autograder/export/browser.py. */
  ask(method, ...values) {
    if (!this.#worker) this.start();
    this.#worker.postMessage({ method, values });
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
  }

  /** The next question starts a new worker. */
  stop(reason) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#waiting?.reject(new Error(reason));
  }
}
