// Fetches what a reader does without: the editor, Go, and the runtime on a page that had no figure.
import { el } from "../dom.js";
import { importGo } from "../go/import.js";
import { messageOf } from "../message.js";
import { once } from "../once.js";
import { setText } from "../widgets.js";
import { control, sizeOf } from "./controls.js";
import { dismiss, notify, warn } from "./notices.js";
import { settings } from "./settings.js";

/**
 * Unlike fetch and import, this works from file:// too.
 * @param {string | undefined} src
 * @returns {Promise<unknown>}
 */
export function loadScript(src) {
  const script = el("script", { src });
  return new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error("Part of this site could not be downloaded."));
    document.head.append(script);
  }).finally(() => script.remove());
}

export const loadEditor = once(async () => {
  await loadScript(settings.editor);
  return globalThis.pathlabEditor;
});

const pageScriptsRan = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

export const loadRuntime = once(async () => {
  await pageScriptsRan;
  if (!customElements.get("pathlab-figure")) await loadScript(settings.runtime);
});

export const hasServer = location.protocol !== "file:";

/** Resolves to Go, and shows how far it has come. A failure gets a notice, from which to try again. */
export const loadGo = once(async () => {
  const [words, bar] = [el("span", { "aria-hidden": true }), el("progress", { "aria-label": "Getting Go ready" })];
  notify("go", "status", el("span", {}, "Getting Go ready"), bar, words);
  try {
    const go = await importGo(new URL(settings.go ?? "", location.href), ({ phase, loaded, total }) => {
      if (phase !== "fetching" || total === 0) return;
      bar.value = loaded / total;
      setText(words, `${(loaded / 1e6).toFixed(1)} of ${sizeOf(total)}`);
    });
    dismiss("go");
    return go;
  } catch (error) {
    warn("go", messageOf(error), control("retry", "back", "Try again", prepareGo));
    throw error;
  }
});

/** Begins to load Go, so that it is there by the first run. */
export function prepareGo() {
  if (hasServer) loadGo().catch(() => {}); // Its notice says why.
}
