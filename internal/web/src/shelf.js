// Where work is kept: in the metadata of the figure's cell or, on a page that is no notebook, in the browser.
import { asList, readWork, writeWork } from "./cell-work.js";
import { once } from "./once.js";

const NO_CELL = "What you do here is not kept. Use the figure in its notebook's own cell.";

/**
 * @typedef {object} Shelf
 * @property {unknown} owner the same for all figures that share the shelf
 * @property {() => string} [path] of the notebook, in Jupyter
 * @property {() => any[]} read
 * @property {(entries: any[]) => string} write returns "", or a sentence on why the work will not last
 * @property {(changed: () => void) => () => void} watch calls back until the returned function is called
 */

/**
 * @param {HTMLElement} figure
 * @returns {Shelf}
 */
export function shelfOf(figure) {
  if (!document.getElementById("jupyter-config-data")) return pageShelf(location);
  if (!globalThis.jupyterapp) {
    return noShelf("This Jupyter does not let a figure keep your work. Start it with pathlab, or with pathlab exec.");
  }
  /** @type {any[]} */
  const panels = [...globalThis.jupyterapp.shell.widgets("main")];
  /** @type {(panel: any) => any[]} */
  const partsOf = (panel) => panel.content?.widgets ?? [];
  // The figure is in a cell, or in a tab that Create New View for Cell Output has made of the cell's outputs.
  const shown = panels.flatMap(partsOf).find((part) => part.node.contains(figure))?.model;
  for (const panel of panels.filter(({ context }) => shown && context?.model.cells)) {
    const cell = partsOf(panel).find(({ model }) => model === shown || model.outputs === shown);
    if (cell) return cellShelf(cell.model, panel.context);
  }
  return noShelf(NO_CELL);
}

/**
 * @param {string} why
 * @returns {Shelf}
 */
const noShelf = (why) => ({ owner: null, read: () => [], write: () => why, watch: () => () => {} });

/**
 * @param {any} model JupyterLab's ICellModel
 * @param {any} context its notebook's DocumentRegistry.IContext
 * @returns {Shelf}
 */
function cellShelf(model, context) {
  return {
    owner: model,
    path: () => context.localPath,
    read: () => (model.isDisposed ? [] : readWork(model.sharedModel)),
    write(entries) {
      if (model.isDisposed) return NO_CELL; // A view of the outputs stays open when its cell is moved or deleted.
      writeWork(model.sharedModel, entries);
      const readOnly = context.contentsModel?.writable === false;
      return readOnly ? "This notebook is read-only. To keep your work, use Save Notebook As in the File menu." : "";
    },
    watch(changed) {
      model.metadataChanged.connect(changed);
      return () => model.metadataChanged.disconnect(changed);
    },
  };
}

/** @param {unknown} error that the browser's storage threw */
export const storageFault = (error) =>
  error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";

/** Asks the browser not to clear this site's storage when it runs short of room. It may refuse, or ask the reader. */
export const askToPersist = once(async () => navigator.storage?.persist?.().catch(() => false));

/**
 * @param {{ pathname: string }} page
 * @returns {Shelf}
 */
export function pageShelf({ pathname }) {
  // Many hosts serve a page both with its ending and without.
  const key = `pathlab:${pathname.replace(/(index)?\.html$/, "")}`;
  return {
    owner: key,
    read() {
      let text = null;
      try {
        text = localStorage.getItem(key);
        return asList(JSON.parse(text ?? "[]"));
      } catch {
        return asList(text); // The storage is blocked, which write reports, or holds something other than JSON.
      }
    },
    write(entries) {
      try {
        if (entries.length > 0) localStorage.setItem(key, JSON.stringify(entries));
        else localStorage.removeItem(key);
        askToPersist();
        return "";
      } catch (error) {
        const cause = storageFault(error);
        return `This browser's storage is ${cause}, so what you do here will be lost when you leave the page.`;
      }
    },
    watch(changed) {
      // A page that comes back from the browser's history has missed the events of the time between.
      for (const type of ["storage", "pageshow"]) addEventListener(type, changed);
      return () => ["storage", "pageshow"].forEach((type) => removeEventListener(type, changed));
    },
  };
}
