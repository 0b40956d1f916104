// A notebook's page: the lesson's cells and the learner's own, in step with what the browser keeps.
import { el } from "../dom.js";
import { setText } from "../widgets.js";
import { Cell, keptOutputs, ownCellElement } from "./cell.js";
import { control } from "./controls.js";
import { downloadNotebook } from "./download.js";
import { openFiles } from "./files-dialog.js";
import { hasServer, loadGo } from "./load.js";
import { locatorOf, match } from "./match.js";
import { warn } from "./notices.js";
import { tally } from "./progress.js";
import { hash, newKey, readRecords, watchRecords, writeRecord } from "./records.js";
import { runCell } from "./running.js";
import { settings } from "./settings.js";

/** @typedef {import("./types.js").CellRecord} CellRecord */
/** @typedef {import("./types.js").Shipped} Shipped */
/** @typedef {{ key: string, record: CellRecord }} Kept */

const UNREADABLE = "Some work kept for this page is damaged, or is a newer pathlab's. It has been left as it is.";
const ORPHAN = "Your edit of a cell that this lesson no longer has";

export class Lesson {
  /**
   * All the code cells, down the page.
   * @type {Cell[]}
   */
  cells = [];

  #main;
  /** @type {Cell[]} */
  #shippedCells;
  /** Cells that follow none of the lesson's come after this. */
  #end = el("div", { class: "after-lesson" });
  #progress = el("span", { class: "hint" });
  /**
   * Model answers that have been run since an exercise was.
   * @type {Set<Cell>}
   */
  #solutionsInForce = new Set();

  /** @param {HTMLElement} main */
  constructor(main) {
    this.#main = main;
    const elements = /** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll(":scope > .cell"));
    this.#shippedCells = [...elements].map((element) => new Cell(element, this));
  }

  get #shipped() {
    return this.#shippedCells.map((cell) => /** @type {Shipped} */ (cell.shipped));
  }

  start() {
    const tools = () => [
      ...(settings.go ? [control("files", "folder", "Files", openFiles)] : []),
      control("download", "download", "Download notebook", () => downloadNotebook(this.cells)),
    ];
    const add = settings.go ? control("add-last", "add", "Add a cell", () => this.#addLast()) : null;
    this.#main.querySelector(":scope > .page-tools")?.append(this.#progress, ...tools());
    const last = el("div", { class: "page-tools last" }, add, tools());
    this.#main.querySelector(":scope > .turn")?.before(this.#end, last);
    this.#load();
    this.#review();
    watchRecords(() => this.#load());
  }

  /** Gives each record to its cell, and makes cells for those that have none. */
  #load() {
    const records = readRecords();
    const kept = [...records].flatMap(([key, record]) => (record ? [{ key, record }] : []));
    if (kept.length < records.size) warn("unreadable", UNREADABLE);
    const shipped = this.#shipped;
    const edits = kept.filter(({ record }) => record.rank === undefined);
    const places = match(edits.flatMap(({ record }) => record.cell ?? []), shipped);
    const placeOf = (/** @type {Kept} */ { record }) => record.cell && places.get(record.cell);

    const own = kept.filter(({ record }) => record.rank !== undefined);
    own.sort((a, b) => Number(a.record.rank) - Number(b.record.rank));
    const anchors = own.map(({ record: { cell } }) => cell && match([cell], shipped).get(cell));
    const following = (/** @type {number | undefined} */ index) => own.filter((_, i) => anchors[i] === index);
    const orphans = edits.filter((edit) => placeOf(edit) === undefined && edit.record.source !== undefined);

    const before = this.cells;
    const cells = this.#shippedCells.flatMap((cell, index) => {
      const found = edits.find((edit) => placeOf(edit) === index);
      // Two tabs must choose the same key for a cell, and never one that holds something else.
      let key = `${index}-${hash(shipped[index].id + shipped[index].source)}`;
      while (records.has(key)) key += "+";
      cell.adopt(found?.key ?? key, found?.record ?? { version: 1 });
      return [cell, ...this.#showOwn(following(index), cell.element)];
    });
    this.cells = [...cells, ...this.#showOwn([...following(undefined), ...orphans], this.#end)];
    this.cells.forEach((cell, index) => cell.setNumber(index + 1));
    for (const cell of before.filter((old) => !this.cells.includes(old))) {
      cell.abandonRun();
      cell.element.remove();
    }
    this.#showProgress();
  }

  /**
   * @param {Kept[]} kept
   * @param {HTMLElement} previous the element that they follow
   */
  #showOwn(kept, previous) {
    return kept.map(({ key, record }) => {
      const known = this.cells.find((cell) => cell.key === key && !cell.shipped);
      const cell = known ?? new Cell(ownCellElement(record.rank === undefined ? ORPHAN : "Your cell"), this);
      if (!known) previous.after(cell.element);
      cell.adopt(key, record);
      previous = cell.element;
      return cell;
    });
  }

  #showProgress() {
    const exercises = this.#shipped.flatMap(({ exercise }) => exercise ?? []);
    const { solved, words } = tally(exercises, this.cells.map((cell) => cell.verdict));
    const hint = settings.go ? "Click any code to edit it. Shift+Enter runs it." : "";
    setText(this.#progress, solved > 0 ? words : hint);
    this.#progress.className = solved > 0 && solved === exercises.length ? "complete" : "hint";
  }

  /** @param {Shipped} shipped */
  locate(shipped) {
    return locatorOf(shipped, this.#shipped);
  }

  /** @param {Cell} cell */
  save({ key, record }) {
    const isEmpty = record.source === undefined && !record.run && !record.undo;
    writeRecord(key, isEmpty ? null : record);
    this.#showProgress();
    this.#review();
  }

  /** The tab in which code changes reviews the verdicts, and the others follow its records. */
  #review() {
    for (const cell of this.cells) cell.review();
  }

  /**
   * The code on which a cell's verdict may rest. A model answer is no part of that.
   * @param {Cell} cell
   */
  codeDownTo(cell) {
    const cells = this.cells.slice(0, this.cells.indexOf(cell) + 1);
    return cells.map((other) => (other.isSolution && other !== cell ? "" : other.source));
  }

  /**
   * @param {import("./types.js").Locator | undefined} cell that the new one follows
   * @param {number} rank
   */
  #add(cell, rank) {
    const key = newKey();
    writeRecord(key, { version: 1, cell, rank, source: "%%\n" });
    this.#load();
    const added = this.cells.find((other) => other.key === key);
    added?.element.scrollIntoView({ block: "nearest" });
    added?.edit(added.source.length);
  }

  #addLast() {
    this.#add(undefined, Math.max(0, ...this.cells.map(({ record }) => record.rank ?? 0)) + 1);
  }

  /** @param {Cell} cell */
  addAfter(cell) {
    const next = this.cells[this.cells.indexOf(cell) + 1]?.record.rank;
    const { rank, cell: anchor } = cell.record;
    if (cell.shipped) this.#add(this.locate(cell.shipped), (next ?? 1) - 1);
    else if (rank === undefined) this.#addLast();
    else this.#add(anchor, next !== undefined && next > rank ? (rank + next) / 2 : rank + 1);
  }

  /** @param {Cell} cell one that the lesson does not have */
  remove({ key, record, element, outputs }) {
    const undo = control("undo", "back", "Undo", async () => {
      if (record.run) await keptOutputs.put(record.run.id, outputs);
      writeRecord(key, record);
      stub.remove();
      this.#load();
      this.#review();
      this.cells.find((cell) => cell.key === key)?.element.querySelector("button")?.focus();
    });
    const stub = el("div", { class: "removed row" }, "Your cell was removed.", undo);
    element.before(stub);
    undo.focus();
    writeRecord(key, null);
    if (record.run) keptOutputs.delete(record.run.id);
    this.#load();
    this.#review();
  }

  /**
   * A cell of the learner's own may answer an exercise too, by calling its check.
   * @param {string} title
   */
  exerciseTitled(title) {
    return this.#shippedCells.find((cell) => cell.shipped?.exercise && cell.checkTitle === title)?.shipped?.exercise;
  }

  /**
   * The code that a cell builds on. A model answer declares nothing until the learner runs it.
   * @param {Cell} cell
   */
  #codeFor(cell) {
    const counts = (/** @type {Cell} */ other) =>
      other === cell || !other.isSolution || this.#solutionsInForce.has(other);
    return this.cells.map((other) => (counts(other) ? other.source : ""));
  }

  /**
   * @param {Cell} cell
   * @param {import("./running.js").Watcher} watcher
   */
  run(cell, watcher) {
    if (cell.isSolution) this.#solutionsInForce.add(cell);
    if (cell.shipped?.exercise !== undefined) this.#solutionsInForce.clear();
    return runCell(this.#codeFor(cell), this.cells.indexOf(cell), watcher);
  }

  /**
   * @param {Cell} cell
   * @param {number} offset
   * @returns {Promise<import("./types.js").Completion | null>}
   */
  async complete(cell, offset) {
    if (!hasServer) return null;
    const at = { cells: this.#codeFor(cell), index: this.cells.indexOf(cell), offset };
    return loadGo().then((go) => go.complete(at)).catch(() => null); // If Go is not there, a notice says so.
  }
}
