// Fetches the files that package browsergo writes.
import { PartCache } from "./part-cache.js";

/**
 * @typedef {{ file: string, size: number }} Part
 * @typedef {object} Manifest
 * @property {Record<"compile" | "link" | "cells" | "worker" | "docs", Part>} tools
 * @property {Record<string, { types: Part, code: Part, imports?: string[] }>} packages
 * @property {string[]} usual
 * @property {string} language
 * @property {string} godebug
 * @typedef {(progress: import("./types.js").Progress) => void} OnProgress
 */

/** A download from which nothing has come for this long has failed. */
const STALL_MS = 60_000;
const AT_ONCE = 6;
/** In any other mode, JupyterHub wants its XSRF token. @type {RequestInit} */
const PLAINLY = { cache: "no-store", mode: "no-cors" };

/** @param {unknown} cause */
function failure(cause) {
  // A part is named by its content, so one that is missing belongs to an export that has been replaced.
  const advice = cause instanceof Response && cause.status === 404 ? "Reload the page" : "Check the connection";
  const why = cause instanceof Response ? `the server answered ${cause.status}` : "the download broke off";
  return new Error(`Go could not be fetched, because ${why}. ${advice}, and try again.`, { cause });
}

/**
 * Returns the manifest, waiting for it if the toolchain is still being built.
 * @param {string} folder @param {OnProgress} onProgress @returns {Promise<Manifest>}
 */
export async function fetchManifest(folder, onProgress) {
  for (;;) {
    const manifest = await fetch(`${folder}manifest.json`, { ...PLAINLY, signal: AbortSignal.timeout(STALL_MS) })
      .then((response) => (response.ok ? response.json() : Promise.reject(response)))
      .catch((cause) => Promise.reject(failure(cause)));
    if (manifest.failed) throw new Error(`Go cannot run in the browser: ${manifest.failed}.`);
    if (!manifest.building) return manifest;
    onProgress({ phase: "building", loaded: 0, total: 0 });
    await new Promise((resolve) => setTimeout(resolve, 2000));
  }
}

/** It fails if the bytes are cut short or damaged. @param {ArrayBuffer} packed */
async function unpack(packed) {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export class Downloads {
  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
    this.cache = new PartCache(folder);
  }

  /**
   * Returns the parts, unpacked. Those that arrive whole are kept, so a second try fetches only the rest.
   * @param {Part[]} parts @param {OnProgress} onProgress
   */
  async all(parts, onProgress) {
    const total = parts.reduce((sum, { size }) => sum + size, 0);
    const failed = new AbortController();
    let [loaded, told] = [0, 0];
    const advance = (/** @type {number} */ bytes) => {
      loaded += bytes;
      if (failed.signal.aborted || (loaded < total && loaded - told < total / 200)) return;
      told = loaded;
      onProgress({ phase: "fetching", loaded: Math.min(loaded, total), total });
    };
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const contents = [];
    const queue = parts.entries();
    const work = async () => {
      for (const [i, part] of queue) contents[i] = await this.#one(part, advance, failed.signal);
    };
    try {
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    } catch (cause) {
      failed.abort();
      throw failure(cause);
    }
    return contents;
  }

  /** @param {Part} part @param {(bytes: number) => void} advance @param {AbortSignal} signal */
  async #one(part, advance, signal) {
    const kept = await this.cache.get(part.file);
    const content = kept && (await unpack(kept).catch(() => undefined));
    if (content) {
      advance(part.size);
      return content;
    }
    const packed = await this.#fetch(part, advance, signal);
    const fetched = await unpack(packed);
    await this.cache.put(part.file, packed);
    return fetched;
  }

  /** @param {Part} part @param {(bytes: number) => void} advance @param {AbortSignal} signal */
  async #fetch(part, advance, signal) {
    signal.throwIfAborted();
    const request = new AbortController();
    const abort = () => request.abort();
    let stall = setTimeout(abort, STALL_MS);
    signal.addEventListener("abort", abort);
    try {
      // The browser's own cache would hold a second copy, or hand a damaged one to every retry.
      const response = await fetch(this.folder + part.file, { ...PLAINLY, signal: request.signal });
      if (!response.ok) throw response;
      const counter = new TransformStream({
        transform(chunk, out) {
          clearTimeout(stall);
          stall = setTimeout(abort, STALL_MS);
          advance(chunk.length);
          out.enqueue(chunk);
        },
      });
      return await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    } finally {
      clearTimeout(stall);
      signal.removeEventListener("abort", abort);
    }
  }
}
