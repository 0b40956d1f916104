// Gives the learner the page as a notebook, with their code, outputs, drawings and answers in it.
import { saveAs } from "../dom.js";
import { firstOfEachName } from "../cell-work.js";
import { pageShelf } from "../shelf.js";
import { control } from "./controls.js";
import { settled, workIn } from "./figures.js";
import { loadRuntime, loadScript } from "./load.js";
import { dismiss, warn } from "./notices.js";
import { hash } from "./records.js";
import { settings } from "./settings.js";

/** @typedef {import("./cell.js").Cell} Cell */

const FAILED = "The notebook could not be downloaded. Check your connection, or reload the page.";

/**
 * Returns the work in one cell's figures. A page counts a figure's place among all that it has, and a notebook
 * among those of the cell, so places change on the way.
 * @param {Element[]} figures
 * @param {any[]} entries the page's
 * @param {Set<any>} claimed takes the entries that were used
 */
function workOf(figures, entries, claimed) {
  const identities = figures.map((figure) => figure.getAttribute("data-identity"));
  return figures.flatMap((figure, i) => {
    const [identity, onPage] = [identities[i], figure.getAttribute("data-place")];
    const inCell = identities.slice(0, i).filter((other) => other === identity).length;
    const isIts = (/** @type {any} */ entry) =>
      identity === "slider"
        ? String(entry?.place).startsWith(`${onPage}/`)
        : entry?.figure === identity && entry.place === onPage;
    const its = onPage === null ? [] : entries.filter(isIts);
    for (const entry of its) claimed.add(entry);
    return its.map((entry) => ({ ...entry, place: inCell + entry.place.slice(String(onPage).length) }));
  });
}

/** @param {import("../go/types.js").Output} output */
const asSaved = (output) => ({ ...output, display_id: undefined });

/**
 * @param {Cell} cell
 * @param {any} saved the notebook's cell, which this changes
 * @param {any[]} work
 */
function fillIn(cell, saved, work) {
  // A notebook cannot say that an output came from other code, so such outputs stay behind.
  if (cell.record.source !== undefined) Object.assign(saved, { source: cell.source, outputs: [] });
  if (cell.currentRun) saved.outputs = cell.outputs.map(asSaved);
  if (work.length > 0) saved.metadata.pathlab = { ...saved.metadata.pathlab, work };
}

/**
 * A model answer in a code cell would get the learner the mark, so one that they never ran goes as text.
 * @param {any} saved
 * @param {string} source
 */
function makeProse(saved, source) {
  const text = ["```go", source, "```"].join("\n");
  Object.assign(saved, { cell_type: "markdown", source: text, outputs: undefined, execution_count: undefined });
}

/** @param {Cell[]} cells */
function notebookOf(cells) {
  const notebook = structuredClone(globalThis.pathlabNotebook);
  const shipped = [...notebook.cells];
  // What the figures hold comes first, since the browser may have refused to keep it.
  const open = cells.flatMap((cell) => cell.figures.flat()).flatMap(workIn).flatMap((work) => work.unkept() ?? []);
  const entries = firstOfEachName([...open, ...pageShelf(location).read()]);
  const claimed = new Set();
  /** @type {any} */
  let previous;
  cells.forEach((cell, index) => {
    const saved = cell.shipped ? shipped[Number(cell.element.dataset.index)] : { cell_type: "code", metadata: {} };
    if (!cell.shipped) {
      if (notebook.nbformat_minor >= 5) saved.id = `own-${hash(cell.key)}`;
      const follows = cell.element.matches(".after-lesson ~ *") ? notebook.cells.at(-1) : previous;
      notebook.cells.splice(notebook.cells.indexOf(follows) + 1, 0, saved);
    }
    fillIn(cell, saved, firstOfEachName(cell.figures.flatMap((figures) => workOf(figures, entries, claimed))));
    // Here a cell has the declarations of those above it, as if the notebook had been run from the top.
    const hasRun = cell.currentRun || (cell.record.source === undefined && saved.execution_count);
    saved.execution_count = hasRun ? index + 1 : null;
    previous = saved;
  });
  // Work for a figure that is not on show still names its question, and `pathlab check` looks in every cell.
  const rest = entries.filter((entry) => !claimed.has(entry));
  if (rest.length > 0) {
    const { pathlab = {} } = previous.metadata;
    previous.metadata.pathlab = { ...pathlab, work: [...(pathlab.work ?? []), ...rest] };
  }
  for (const cell of cells.filter((cell) => cell.isSolution && cell.record.source === undefined && !cell.lastRun)) {
    makeProse(shipped[Number(cell.element.dataset.index)], cell.source);
  }
  return notebook;
}

/**
 * @param {Cell[]} cells
 * @returns {Promise<void>}
 */
export async function downloadNotebook(cells) {
  try {
    if (!globalThis.pathlabNotebook) await loadScript(settings.notebook);
  } catch {
    return warn("download", FAILED, control("retry", "back", "Try again", () => downloadNotebook(cells)));
  }
  dismiss("download");
  await Promise.all(cells.map(({ shown }) => shown));
  const figures = cells.flatMap((cell) => cell.figures.flat());
  // A figure knows which work is its own once it has opened. If none can, the work goes along as it was kept.
  if (figures.length > 0) await loadRuntime().then(() => Promise.all(figures.map(settled)), () => {});
  saveAs(settings.name ?? "", `${JSON.stringify(notebookOf(cells), null, 1)}\n`);
}
