// The page's side of the Workers.

/**
 * @typedef {import("./download.js").OnProgress} OnProgress
 * @typedef {import("./program.js").Ending} Ending
 * @typedef {import("./program.js").News} News
 */

/** A program stops itself at its time limit, and says where it was. One that has not after this long is ended. */
const GRACE_SECONDS = 3;
/** The longest that a timer can wait. */
const MOST_MS = 2 ** 31 - 1;

export class Workers {
  /** @type {Map<number, { resolve: Function, reject: Function, onProgress?: OnProgress }>} */
  #calls = new Map();
  #lastCall = 0;
  #script;
  #builder;
  /** The next program's Worker, which has had time to start. @type {Worker | undefined} */
  #spare;

  /**
   * @param {Uint8Array<ArrayBuffer>} script @param {string} folder
   * @param {import("./download.js").Manifest} manifest
   */
  constructor(script, folder, manifest) {
    this.#script = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#spare = new Worker(this.#script);
    this.#builder = new Worker(this.#script);
    this.#builder.postMessage({ toolchain: { folder, manifest } });
    this.#builder.onmessage = ({ data: { id, progress, result, error } }) => {
      const call = this.#calls.get(id);
      if (progress) return call?.onProgress?.(progress);
      this.#calls.delete(id);
      return error === undefined ? call?.resolve(result) : call?.reject(new Error(error));
    };
    this.#builder.onerror = (event) => {
      event.preventDefault();
      const error = new Error(`Go's compiler failed in this browser (${event.message ?? "its Worker did not start"}).`);
      this.#calls.forEach(({ reject }) => reject(error));
      this.#calls.clear();
    };
  }

  /**
   * Calls a method of the Builder. Aborting only stops the waiting, since a build is short.
   * @param {"load" | "cells" | "complete" | "build"} method @param {unknown} request
   * @param {{ signal?: AbortSignal, onProgress?: OnProgress }} job @returns {Promise<any>}
   */
  call(method, request, { signal, onProgress } = {}) {
    const id = ++this.#lastCall;
    const abort = () => this.#calls.get(id)?.reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      this.#calls.set(id, { resolve, reject, onProgress });
      this.#builder.postMessage({ id, method, request });
    }).finally(() => {
      this.#calls.delete(id);
      signal?.removeEventListener("abort", abort);
    });
  }

  /** @param {import("./program.js").Launch} launch @param {(output: import("./types.js").Output) => void} onOutput */
  launch(launch, onOutput) {
    const worker = this.#spare ?? new Worker(this.#script);
    const running = new Running(worker, onOutput);
    worker.postMessage({ launch });
    this.#spare = undefined;
    setTimeout(() => (this.#spare ??= new Worker(this.#script)), 500); // By then most programs have ended.
    return running;
  }

  close() {
    this.#builder.terminate();
    this.#spare?.terminate();
    URL.revokeObjectURL(this.#script);
  }
}

/** A program in a Worker of its own. */
export class Running {
  /** @type {Ending | undefined} */
  #ending;
  /** @type {(news: News) => void} */
  #hear = () => {};
  /** The files that it had written when it last said. @type {News["written"]} */
  #written;

  /** @param {Worker} worker @param {(output: import("./types.js").Output) => void} onOutput */
  constructor(worker, onOutput) {
    this.worker = worker;
    worker.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
      if (this.#ending) return;
      if (data.output) onOutput(data.output);
      else if (data.written) this.#written = data.written;
      else if (data.ending) this.end(data.ending);
      else this.#hear(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.end({ kind: "exit", status: 2, crash: `${event.message}\n` });
    };
  }

  /**
   * Waits until the program serves, answers or ends. It is ended if that takes too long, or on abort.
   * @param {number} seconds @param {AbortSignal} [signal] @returns {Promise<News>}
   */
  async next(seconds, signal) {
    const stop = () => this.end({ kind: "stopped" });
    if (signal?.aborted) stop();
    if (this.#ending) return { ending: this.#ending };
    const timer = setTimeout(() => this.end({ kind: "time" }), Math.min(MOST_MS, 1000 * (seconds + GRACE_SECONDS)));
    signal?.addEventListener("abort", stop);
    const news = await new Promise((resolve) => (this.#hear = resolve));
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
    return news.checking ? this.next(seconds, signal) : news;
  }

  /** @param {Ending} ending */
  end(ending) {
    this.worker.terminate();
    this.#ending ??= { written: this.#written, ...ending };
    this.#hear({ ending: this.#ending });
  }
}
