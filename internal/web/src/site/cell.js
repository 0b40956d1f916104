// One code cell: its code, its buttons, and either the lesson's outputs or the learner's.
import { el } from "../dom.js";
import { setText } from "../widgets.js";
import { control, relabel } from "./controls.js";
import { Store } from "./database.js";
import { failedLines, showOutputs, verdictIn, withOutput } from "./outputs.js";
import { hash, newKey } from "./records.js";
import { settings } from "./settings.js";
import { Source } from "./source.js";
import { hashOfCells, hashOfProgram, needsReview, reviewed } from "./verdicts.js";

/** @typedef {import("./types.js").CellRecord} CellRecord */
/** @typedef {import("./types.js").Attempt} Attempt */
/** @typedef {import("../go/types.js").Output} Output */

const USES_CHANGED_CODE = "Code that this cell uses has changed. Run it again.";

/** @type {Store<Output[]>} */
export const keptOutputs = new Store("outputs");

/**
 * Makes the elements of a cell that the lesson does not have, as the export makes the others.
 * @param {string} note
 */
export function ownCellElement(note) {
  const code = [el("p", { class: "own-note" }, note), el("pre", { tabindex: 0 }), el("div", { class: "bar" })];
  return el("div", { class: "cell", "data-own": true }, el("div", { class: "code" }, code));
}

export class Cell {
  /** Names the record. */
  key = "";
  /** @type {CellRecord} */
  record = { version: 1 };
  /** @type {import("./types.js").Shipped | undefined} */
  shipped;
  /**
   * Those of the run that is on show, if that is the learner's.
   * @type {Output[]}
   */
  outputs = [];
  /** Settles once those have been read from storage. */
  shown = Promise.resolve();

  #lesson;
  #code;
  #shippedOutput;
  #ownOutput = el("div", { class: "own-output" });
  #status = el("span", { class: "status", role: "status" });
  #verdict = el("span", { class: "verdict" });
  #numberLabel = el("span", { class: "cell-number", title: "Error messages call the cell by this number" });
  #buttons;
  /** The id of the run whose outputs are in the page. */
  #onShow = "";
  /** What the bar says of the last try at a run, until the code changes. */
  #report = "";
  /** @type {AbortController | undefined} */
  #running;
  #reviewing = false;

  /**
   * @param {HTMLElement} element
   * @param {import("./lesson.js").Lesson} lesson
   */
  constructor(element, lesson) {
    this.element = element;
    this.#lesson = lesson;
    const part = (/** @type {string} */ selector) => element.querySelector(selector);
    const pre = /** @type {HTMLElement} */ (part(".code pre"));
    const { id = "", exercise, own } = element.dataset;
    if (own === undefined) this.shipped = { id, source: pre.textContent, exercise };
    this.#shippedOutput = /** @type {HTMLElement} */ (part(":scope > .shipped") ?? el("div"));
    this.#code = new Source(pre, {
      label: this.shipped ? (exercise === undefined ? "Go code" : "Go code of an exercise") : "Your Go code",
      onChange: (text) => this.#save({ source: text, run: this.record.run }),
      onRun: () => {
        part(".bar")?.scrollIntoView({ block: "nearest" }); // With Stop, and the top of the output.
        this.run();
      },
      complete: (offset) => lesson.complete(this, offset),
    });
    this.#buttons = {
      run: control("run", "run", "Run", () => (this.#running ? this.#running.abort() : this.run())),
      reset: control("reset", "back", "Reset", () => this.#reset()),
      undo: control("undo", "back", "Undo reset", () => this.#undoReset()),
      remove: control("remove", "remove", "Remove", () => lesson.remove(this)),
    };
    const { run, reset, undo, remove } = this.#buttons;
    const edit = control("edit", "edit", "Edit", () => this.edit());
    const add = control("add", "add", "Add a cell", () => lesson.addAfter(this));
    const back = this.shipped ? [reset, undo] : [remove];
    const all = [run, this.#status, edit, add, ...back, this.#numberLabel];
    part(".bar")?.append(...(settings.go ? all : [this.#status, ...back]));
    part(".exercise-note")?.append(this.#verdict);
    element.append(this.#ownOutput);
  }

  get source() {
    return this.record.source ?? this.shipped?.source ?? "";
  }

  get isSolution() {
    return this.element.dataset.solution !== undefined;
  }

  /** The learner's last run, unless the lesson's own output fits the code better. */
  get lastRun() {
    return this.record.source === undefined ? this.currentRun : this.record.run;
  }

  /** The learner's run of the code as it stands. */
  get currentRun() {
    const { run } = this.record;
    return run?.of === hash(this.source) ? run : undefined;
  }

  /** What its check said, unless code that it uses is known to have changed since. */
  get verdict() {
    return this.#usesChangedCode ? undefined : this.currentRun?.verdict;
  }

  get #usesChangedCode() {
    return this.currentRun?.verdict?.doubt === "changed";
  }

  /** The title on the card of the lesson's own check, if the cell has one. */
  get checkTitle() {
    return verdictIn(this.#shippedOutput)?.title;
  }

  /** The figures of the learner's outputs, and those of the lesson's. */
  get figures() {
    return [this.#ownOutput, this.#shippedOutput].map((box) => [...box.querySelectorAll("pathlab-figure")]);
  }

  /**
   * Shows what was kept, on loading or after a change in another tab.
   * @param {string} key
   * @param {CellRecord} record
   */
  adopt(key, record) {
    if (key === this.key && JSON.stringify(record) === JSON.stringify(this.record)) return;
    [this.key, this.record] = [key, record];
    this.#ownOutput.dataset.ownOutput = hash(key);
    if (!this.#running) this.#report = "";
    // Nobody has seen this code replace the lesson's, so the lesson's output would pass for its own.
    if (record.source !== undefined) this.#shippedOutput.hidden = true;
    this.#refresh();
  }

  /** @param {number} number its place among the code cells, from 1, which is how error messages name it */
  setNumber(number) {
    setText(this.#numberLabel, `[${number}]`);
  }

  /** @param {number} [offset] where the caret goes */
  edit(offset) {
    this.#code.edit(offset);
  }

  /** @param {Attempt & { undo?: Attempt }} attempt */
  #save({ source, run, undo }) {
    const before = this.record;
    if (source !== before.source && !this.#running) this.#report = "";
    const cell = this.shipped ? this.#lesson.locate(this.shipped) : before.cell;
    this.record = { ...before, cell, source: source === this.shipped?.source ? undefined : source, run, undo };
    this.#lesson.save(this);
    for (const old of [before.run, before.undo?.run]) {
      if (old && old.id !== run?.id && old.id !== undo?.run?.id) keptOutputs.delete(old.id);
    }
    this.#refresh();
  }

  /** @param {import("./types.js").Verdict} verdict */
  #keepVerdict(verdict) {
    const { run } = this.record;
    this.#save({ ...this.record, run: run && { ...run, verdict } });
  }

  /** Takes a verdict away if code that it rests on has changed, and gives it back if that change is undone. */
  async review() {
    const run = this.currentRun;
    const cells = run?.verdict ? this.#lesson.codeDownTo(this) : [];
    if (!run?.verdict || !needsReview(run.verdict, cells)) return;
    // This is kept at once, since the learner may leave before Go answers. Keeping it calls this again.
    if (!run.verdict.doubt) return this.#keepVerdict({ ...run.verdict, doubt: "unchecked" });
    if (this.#reviewing) return;
    this.#reviewing = true;
    const verdict = await reviewed(run.verdict, cells).catch(() => undefined); // A notice says why Go is not there.
    this.#reviewing = false;
    if (!verdict || !this.element.isConnected) return;
    if (this.currentRun?.id === run.id) this.#keepVerdict(verdict);
    else this.review();
  }

  #reset() {
    this.abandonRun();
    const { source, run } = this.record;
    this.#save({ undo: { source, run } });
    this.#buttons.undo.focus();
  }

  #undoReset() {
    this.abandonRun();
    this.#save(this.record.undo ?? {});
    this.#buttons.reset.focus();
  }

  /** Ends any run, and keeps nothing of it. */
  abandonRun() {
    this.#running?.abort();
    this.#running = undefined;
    this.#report = "";
    this.#code.markLines([]);
  }

  /** Runs the code as it stands, in place of any run that has not ended. */
  async run() {
    this.abandonRun();
    const running = (this.#running = new AbortController());
    const [id, source] = [newKey(), this.source];
    const cells = hashOfCells(this.#lesson.codeDownTo(this));
    /** @type {Output[]} */
    let outputs = [];
    let frame = 0;
    const show = () => {
      cancelAnimationFrame(frame);
      frame = 0;
      if (this.#running === running) this.#showOwn(id, outputs);
    };
    const { ran, report, reached = "" } = await this.#lesson.run(this, {
      signal: running.signal,
      onStatus: (words) => {
        if (this.#running !== running) return;
        this.#report = words;
        this.#refresh();
      },
      // The last outputs stay until there are new ones, so that the page does not close up and open again.
      onOutput: (output) => {
        outputs = withOutput(outputs, output);
        frame ||= requestAnimationFrame(show);
      },
    });
    if (ran && this.#running === running) {
      show();
      await keptOutputs.put(id, outputs);
    }
    if (this.#running !== running) return keptOutputs.delete(id);
    this.#running = undefined;
    this.#report = source === this.source ? report : "";
    if (!ran) return this.#refresh();
    if (source === this.source) this.#code.markLines(failedLines(outputs));
    const card = verdictIn(this.#ownOutput);
    const exercise = card && (this.shipped ? this.shipped.exercise : this.#lesson.exerciseTitled(card.title));
    const basis = { program: hashOfProgram(reached), cells };
    const verdict =
      card && exercise !== undefined ? { solved: card.solved, words: card.words, exercise, ...basis } : undefined;
    this.#save({ ...this.record, run: { id, of: hash(source), verdict } });
  }

  /**
   * @param {string} id
   * @param {Output[]} outputs
   */
  #showOwn(id, outputs) {
    [this.#onShow, this.outputs] = [id, outputs];
    this.#shippedOutput.hidden = true;
    showOutputs(this.#ownOutput, outputs);
  }

  async #showOutputs() {
    const run = this.lastRun;
    if (!run) {
      showOutputs(this.#ownOutput, (this.outputs = []));
      this.#onShow = "";
      if (this.record.source !== undefined || !this.#shippedOutput.hidden) return;
      this.#shippedOutput.hidden = false;
      // Its figures have missed what was drawn and answered in those that stood in for them.
      dispatchEvent(new StorageEvent("storage", { key: "" }));
    } else if (run.id !== this.#onShow) {
      this.#showOwn(run.id, []);
      const outputs = await keptOutputs.get(run.id);
      if (this.#onShow !== run.id) return;
      this.#showOwn(run.id, outputs ?? []);
      if (outputs) return;
      this.#report = "Its output was not kept. Run it again to see that.";
      this.#refresh();
    }
  }

  #refresh() {
    this.#code.setText(this.source);
    if (!this.#running) this.shown = Promise.all([this.shown, this.#showOutputs()]).then(() => {});
    const { source, undo } = this.record;
    const run = this.lastRun;
    const stale = source !== undefined && source.trim() !== "" && !this.currentRun;
    this.element.toggleAttribute("data-busy", Boolean(this.#running));
    this.element.toggleAttribute("data-stale", stale || this.#usesChangedCode);
    relabel(this.#buttons.run, this.#running ? "stop" : "run", this.#running ? "Stop" : "Run");
    this.#buttons.reset.hidden = source === undefined && (!run || Boolean(undo));
    this.#buttons.undo.hidden = !undo;
    const outdated = this.#usesChangedCode && !this.#running;
    setText(this.#status, outdated ? USES_CHANGED_CODE : this.#report || this.#standing(stale));
    const { verdict } = this;
    setText(this.#verdict, verdict?.solved ? verdict.words : "");
  }

  /** @param {boolean} stale */
  #standing(stale) {
    const { source, cell, undo } = this.record;
    if (this.shipped && source !== undefined && cell?.source !== this.shipped.source) {
      return "This is your edit of an older version. Reset shows the new one.";
    }
    if (!stale) return this.shipped && source !== undefined ? "Your version" : undo ? "The lesson's version" : "";
    if (this.lastRun) return "Edited since it last ran";
    const showsLesson = !this.#shippedOutput.hidden && this.#shippedOutput.hasChildNodes();
    if (showsLesson) return "Edited. The output is from the lesson's code.";
    return this.shipped ? "Your version, not run yet" : "Not run yet";
  }
}
