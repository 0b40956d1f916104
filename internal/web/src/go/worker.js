// The script of both kinds of Worker. Its first message says which this one is.
import { messageOf } from "../message.js";
import { Builder } from "./builder.js";
import { Program } from "./program.js";

/**
 * @param {Builder} builder
 * @param {{ id: number, method: "load" | "cells" | "complete" | "build", request: any }} call
 */
async function answer(builder, { id, method, request }) {
  try {
    /** @type {import("./download.js").OnProgress} */
    const onProgress = (progress) => postMessage({ id, progress });
    postMessage({ id, result: await /** @type {Function} */ (builder[method])(request, onProgress) });
  } catch (error) {
    postMessage({ id, error: messageOf(error) });
  }
}

/** A program has no use for the network or the page's storage, so a learner's files cannot leave by accident. */
function closeDoors() {
  const doors = ["fetch", "XMLHttpRequest", "WebSocket", "WebTransport", "EventSource", "importScripts", "Worker",
    "BroadcastChannel", "indexedDB", "caches", "navigator"];
  for (let scope = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
    for (const door of doors) Reflect.deleteProperty(scope, door);
  }
}

onmessage = ({ data: { toolchain, launch } }) => {
  if (toolchain) {
    const builder = new Builder(toolchain.folder, toolchain.manifest);
    onmessage = ({ data }) => answer(builder, data);
    return;
  }
  closeDoors();
  const program = new Program((news) => postMessage(news), launch.limits);
  onmessage = ({ data }) => program.ask(data.question, data.seconds);
  program.run(launch).catch(reportError);
};
