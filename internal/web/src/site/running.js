// Runs cells in Go's Worker, one at a time, as a kernel does.
import { messageOf } from "../message.js";
import { filesFor, keepWritten } from "./files.js";
import { hasServer, loadGo } from "./load.js";

/**
 * @typedef {object} Watcher
 * @property {AbortSignal} signal
 * @property {(words: string) => void} onStatus
 * @property {(output: import("../go/types.js").Output) => void} onOutput
 */

/** @typedef {{ ran: boolean, report: string, reached?: string }} Outcome */

const NO_SERVER = "Running needs a web server, and this page was opened as a file.";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Waits for a promise, but no longer than until Stop.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
function unlessStopped(promise, signal) {
  signal.throwIfAborted();
  return Promise.race([promise, new Promise((_, reject) => signal.addEventListener("abort", reject))]);
}

/**
 * @param {string[]} cells
 * @param {number} index
 * @param {Watcher} watcher
 * @returns {Promise<Outcome>}
 */
export async function runCell(cells, index, { signal, onStatus, onOutput }) {
  if (!hasServer) return { ran: false, report: NO_SERVER };
  const earlier = queue;
  let finish = () => {};
  queue = Promise.all([earlier, new Promise((resolve) => (finish = () => resolve(null)))]).then(() => {});
  try {
    onStatus("Waiting for another cell…");
    await unlessStopped(earlier, signal);
    onStatus("Waiting for Go…");
    const [go, files] = await unlessStopped(Promise.all([loadGo(), filesFor(cells.slice(0, index + 1))]), signal);
    onStatus("Running…");
    const began = performance.now();
    const onProgress = (/** @type {import("../go/types.js").Progress} */ { loaded, total }) =>
      onStatus(loaded < total ? `Fetching packages, ${Math.round((100 * loaded) / total)}%…` : "Running…");
    const { ok, written, reached } = await go.runCell({ cells, index, files, signal, onOutput, onProgress });
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    const ending = signal.aborted ? "Stopped" : ok ? `Ran in ${seconds} s` : "Failed";
    const names = await keepWritten(written);
    const wrote = names.length > 2 ? `${names.length} files` : names.join(" and ");
    return { ran: true, reached, report: wrote ? `${ending}. It wrote ${wrote}: see Files.` : ending };
  } catch (error) {
    return { ran: false, report: signal.aborted ? "Stopped before it ran" : `Not run. ${messageOf(error)}` };
  } finally {
    finish();
  }
}
