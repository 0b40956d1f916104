// Finds the veils of Jupyter's open notebooks. It reads their models, since a cell off the screen may not be drawn.
import { readWork, writeWork } from "./cell-work.js";
import { draw, followGames, hold, isLifted } from "./veil.js";

/**
 * The rule is that of Notebook.Asker in internal/notebook.
 * @param {any[]} cells JupyterLab's Cell widgets
 */
function veilsOf(cells) {
  /** @type {import("./veil.js").Veil[]} */
  const veils = [];
  for (const { node, model } of cells) {
    const cell = model.sharedModel;
    const tags = cell.getMetadata("tags");
    if (Array.isArray(tags) && tags.includes("reveal")) {
      veils.at(-1)?.waiting.push(node);
    } else if (model.type === "code" && /\bgame\.[A-Z]/.test(cell.getSource())) {
      const write = (/** @type {any[]} */ entries) => (writeWork(cell, entries), "");
      veils.push({ asker: node, waiting: [], shelf: { read: () => readWork(cell), write }, place: "0" });
    }
  }
  return veils.filter(({ waiting }) => waiting.length > 0);
}

/** @param {any} app JupyterLab or Notebook 7 */
export function veilNotebooks(app) {
  const styles = new CSSStyleSheet();
  styles.replaceSync(LAB_CSS);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];

  /** @returns {any[]} */
  const notebooks = () => [...app.shell.widgets("main")].map(({ content }) => content).filter((c) => c?.model?.cells);

  /** The notebooks that have changed since the last frame. @type {Set<any>} */
  const stale = new Set();
  /** @param {any} notebook */
  function refreshSoon(notebook) {
    if (stale.has(notebook)) return;
    stale.add(notebook);
    requestAnimationFrame(() => stale.delete(notebook) && !notebook.isDisposed && refresh(notebook));
  }
  /** @param {any} notebook */
  function refresh(notebook) {
    notebook.modelContentChanged.connect(refreshSoon); // Connecting twice does nothing.
    const veils = veilsOf(notebook.widgets);
    const waiting = new Set(veils.flatMap((veil) => veil.waiting));
    for (const { node } of notebook.widgets) if (!waiting.has(node)) hold(node, null);
    for (const veil of veils) draw(veil, isLifted(veil));
  }

  app.shell.currentChanged.connect(() => notebooks().forEach(refreshSoon));
  followGames(() => notebooks().flatMap((notebook) => veilsOf(notebook.widgets)));
  notebooks().forEach(refresh);
}
