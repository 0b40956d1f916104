// The large parts of the runtime, each loaded once a page when a figure first needs it.
import { once } from "./once.js";

const parts = globalThis.pathlabParts;
const home = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

/**
 * @param {string} base64
 * @param {CompressionFormat} format
 */
export function inflate(base64, format) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return decompress(new Blob([bytes]), format);
}

/**
 * @param {Blob} blob
 * @param {CompressionFormat} format
 */
function decompress(blob, format) {
  return new Response(blob.stream().pipeThrough(new DecompressionStream(format)));
}

/** @param {string} name */
async function read(name) {
  const place = parts[name];
  if (place.startsWith("base64,")) return inflate(place.slice("base64,".length), "gzip");
  // In any other mode, JupyterHub wants its XSRF token.
  const response = await fetch(new URL(place, home), { mode: "no-cors" });
  if (!response.ok) throw new Error(`Jupyter answered ${response.status} for ${name}`);
  return decompress(await response.blob(), "gzip");
}

/** @param {string} name */
async function execute(name) {
  new Function(await (await read(name)).text())();
}

export const loadECharts = once(async () => {
  await execute("echarts.js.gz");
  return globalThis.pathlabECharts;
});

export const loadLecture = once(async () => {
  await execute("lecture.js.gz");
  return globalThis.pathlabLecture;
});

export const loadEngine = once(async () => {
  const [binary] = await Promise.all([read("engine.wasm.gz"), execute("wasm_exec.js.gz")]);
  const go = new Go();
  // Collecting stops the page, so let garbage gather for longer between edits.
  go.env = { GOGC: "300", GOMEMLIMIT: "1GiB" };
  const { instance } = await WebAssembly.instantiate(await binary.arrayBuffer(), go.importObject);
  go.run(instance); // Returns when main blocks, by which time it has set the global.
  if (!globalThis.pathlabEngine) throw new Error("the search engine did not start");
  return globalThis.pathlabEngine;
});
