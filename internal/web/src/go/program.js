// The Worker that runs one of a learner's programs. Go's side of this is package internal/figure/host.
import { Disk } from "./fs.js";
import { MOST_FIGURES } from "./limits.js";
import { Printer } from "./printer.js";

/**
 * @typedef {{ seconds: number, memory: number, output: number }} Limits Memory and output are in bytes.
 * @typedef {object} Launch
 * @property {WebAssembly.Module} module
 * @property {Record<string, string>} env
 * @property {import("./types.js").Files} files
 * @property {Limits} limits
 * @property {string[]} [absent] If given, the program stops on asking for any other file that it lacks.
 * @typedef {object} Ending
 * @property {"exit" | "time" | "memory" | "stack" | "output" | "figures" | "stopped"} kind
 * @property {number} [status]
 * @property {string} [place]
 * @property {string} [missing] The file that it stopped for, by its path from the notebook's folder.
 * @property {string} [crash] The runtime's report of a panic.
 * @property {boolean} [complained]
 * @property {boolean} [readInput]
 * @property {import("./types.js").Files} [written]
 * @typedef {{ output?: import("./types.js").Output, checking?: true, serving?: true, answer?: Uint8Array,
 *   written?: import("./types.js").Files, ending?: Ending }} News
 */

const FOLDER = "/course/notebooks";
const MOST_FILE_BYTES = 256 << 20;
/** The answers to host.due. */
const [CARRY_ON, LET_OTHERS_RUN, LET_WORKER_RUN, STOP] = [0, 1, 2, 3];
/** A goroutine gives way when it has run this long, or its stack has grown by this many bytes. */
const [SLICE_MS, SLICE_STACK] = [2, 4096];
/** Written files are sent to the page at most this often, and at most this fast. */
const [FILES_MS, FILE_BYTES_PER_MS] = [100, 100_000];
/** Even so, a file is sent as soon as it is closed, until that has cost this long at that pace. */
const CLOSED_FILES_MS = 10_000;
/** In the report of a deadlock, the goroutine that the Worker itself started to have it reported. */
const OUR_GOROUTINE = /\ngoroutine .*\nsyscall\/js\.handleEvent\(\)\n.*\n/;
/** A figure looks at each panic, in case it is exercise.ToDo. That is no part of what went wrong. */
const REPANICKED = " [recovered, repanicked]";

export class Program {
  #go = /** @type {any} */ (new Go());
  #disk = new Disk(FOLDER, MOST_FILE_BYTES);
  /** @type {any} */
  #exports;
  #slice = { began: 0, stack: 0 };
  /** The address of the count that runs down to the next pause. */
  #pointsAt = 0;
  #deadline = Infinity;
  /** The milliseconds that Go had run for when it was last entered, and when that was. */
  #busy = { before: 0, since: 0 };
  /** Set while the program serves. @type {((question: Uint8Array) => void) | undefined} */
  #listener;
  #figures = 0;
  #filesDueAt = 0;
  #closedFilesMs = 0;
  #readInput = false;
  #ended = false;

  /** @param {(news: News) => void} tell @param {Limits} limits */
  constructor(tell, limits) {
    this.tell = tell;
    this.limits = limits;
    this.printer = new Printer((output) => this.#ended || tell({ output }), limits.output);
  }

  /** @param {Launch} launch */
  async run({ module, env, files, absent }) {
    const [go, printer] = [this.#go, this.printer];
    for (const [path, bytes] of Object.entries(files)) this.#disk.put(path, bytes);
    this.#disk.onMiss = (name) => {
      const path = name.startsWith(`${FOLDER}/`) ? name.slice(FOLDER.length + 1) : name;
      if (absent && !absent.includes(path) && !path.startsWith("/")) this.#end({ kind: "stopped", missing: path });
    };
    this.#disk.onSaved = () => this.#sendClosedFile(performance.now());
    this.#disk.mount({
      read: () => {
        this.#readInput = true;
        return 0;
      },
      write: (fd, bytes) => printer.write(fd, bytes),
      report: (bytes) => printer.report(bytes),
    });
    Object.assign(globalThis, { pathlabHost: this.#host() });
    Object.assign(go, { argv: ["cell"], env, exit: (/** @type {number} */ status) => this.#exit(status) });

    const { gojs } = go.importObject;
    const memoryGrew = gojs["runtime.resetMemoryDataView"];
    gojs["runtime.resetMemoryDataView"] = (/** @type {number} */ sp) => {
      memoryGrew(sp);
      if (this.#pointsAt) go.mem.setInt32(this.#pointsAt, 0, true);
      // Short of this, the next pause ends the program, and can say where it was.
      if (go.mem.byteLength > 1.5 * this.limits.memory) this.#halt({ kind: "memory" });
    };
    // A browser's clock moves in steps of up to a millisecond, and code that times itself must not get zero.
    let nanoseconds = 0;
    gojs["runtime.nanotime1"] = (/** @type {number} */ sp) => {
      nanoseconds = Math.max(Math.round(1e6 * performance.now()), nanoseconds + 100);
      go.mem.setBigInt64((sp >>> 0) + 8, BigInt(nanoseconds), true);
    };
    const resume = go._resume.bind(go);
    go._resume = () => this.#enter(resume);

    const instance = await WebAssembly.instantiate(module, { gojs, pathlab: { due: this.#due.bind(this) } });
    this.#exports = instance.exports;
    this.#deadline = performance.now() + 1000 * this.limits.seconds;
    setInterval(() => this.#sendFiles(performance.now()), FILES_MS); // For a program that rests.
    this.#enter(() => go.run(instance).catch((/** @type {unknown} */ error) => this.#trap(error)));
  }

  /** @param {Uint8Array} question @param {number} seconds */
  ask(question, seconds) {
    this.#deadline = performance.now() + 1000 * seconds;
    this.printer.room = this.limits.output;
    this.#listener?.(question);
  }

  #host() {
    const printer = this.printer;
    return {
      display: (/** @type {string} */ id, /** @type {Record<string, string>} */ data) => {
        if (!id && !this.#listener && ++this.#figures > MOST_FIGURES) this.#halt({ kind: "figures" });
        printer.flush();
        printer.send({ output_type: "display_data", data, metadata: {}, ...(id && { display_id: id }) });
      },
      busy: () => this.#busy.before + performance.now() - this.#busy.since,
      calling: () => this.#disk.waiting > 0,
      capture: () => printer.capture(true),
      captured: () => printer.captured ?? "",
      release: () => printer.capture(false),
      stop: (/** @type {string} */ place) => this.#halt({ kind: this.#overLimit(performance.now()) ?? "time", place }),
      serve: (/** @type {(question: Uint8Array) => void} */ listener) => {
        [this.#listener, this.#deadline] = [listener, Infinity];
        this.tell({ serving: true });
      },
      answer: (/** @type {Uint8Array} */ answer) => {
        this.#deadline = Infinity;
        this.tell({ answer });
      },
    };
  }

  /** Runs Go until all its goroutines rest. @param {() => void} run */
  #enter(run) {
    if (this.#disk.waiting > 0) return run(); // Go called out, and is only being answered.
    this.#busy.since = performance.now();
    try {
      run();
    } catch (error) {
      this.#trap(error);
    }
    this.#busy.before += performance.now() - this.#busy.since;
    // A trap in go.run is heard of a moment later, and must not be taken for a deadlock.
    setTimeout(() => this.#rested());
  }

  #rested() {
    if (this.#ended) return;
    this.printer.flush();
    if (this.#go._scheduledTimeouts.size > 0 || this.#deadline === Infinity) return;
    // Nothing will ever wake the program. This event has Go report the deadlock, as it does under Node.
    this.#go._pendingEvent = { id: 0 };
    this.#go._resume();
  }

  /** @param {number} pointsAt */
  #due(pointsAt) {
    this.#pointsAt = pointsAt;
    const [now, stack] = [performance.now(), this.#exports.getsp()];
    if (this.printer.captured !== undefined) this.#allowForCheck(now);
    if (this.#overLimit(now)) return STOP;
    if (now - this.#slice.began < SLICE_MS && Math.abs(stack - this.#slice.stack) < SLICE_STACK) return CARRY_ON;
    this.#slice = { began: now, stack };
    this.printer.flushIfDue(now);
    this.#sendFiles(now);
    return this.#disk.waiting > 0 ? LET_WORKER_RUN : LET_OTHERS_RUN;
  }

  /**
   * Stop ends the Worker without warning, so the page must have the files beforehand.
   * @param {number} now
   */
  #sendFiles(now) {
    if (!this.#disk.touched || now < this.#filesDueAt) return;
    this.#disk.touched = false;
    const written = this.#disk.changed(FOLDER);
    const bytes = Object.values(written).reduce((sum, file) => sum + file.length, 0);
    this.tell({ written });
    this.#filesDueAt = now + Math.max(FILES_MS, bytes / FILE_BYTES_PER_MS);
  }

  /**
   * What comes next may be a long call into a package, which has no pauses in which to send it.
   * @param {number} now
   */
  #sendClosedFile(now) {
    if (this.#closedFilesMs > CLOSED_FILES_MS) return;
    this.#filesDueAt = now;
    this.#sendFiles(now);
    this.#closedFilesMs += this.#filesDueAt - now;
  }

  /**
   * A check has limits of its own, which allow for a slow machine, so the cell's time starts afresh.
   * @param {number} now
   */
  #allowForCheck(now) {
    const deadline = now + 1000 * this.limits.seconds;
    if (deadline - this.#deadline < 500) return;
    this.#deadline = deadline;
    this.tell({ checking: true });
  }

  /** @param {number} now */
  #overLimit(now) {
    if (this.printer.room < 0) return "output";
    if (this.#go.mem.byteLength > this.limits.memory) return "memory";
    return now > this.#deadline ? "time" : undefined;
  }

  /** @param {number} status */
  #exit(status) {
    const { crash, room } = this.printer;
    if (room < 0) this.#end({ kind: "output" });
    else if (crash.startsWith("runtime: out of memory")) this.#end({ kind: "memory" });
    else if (crash.startsWith("runtime: goroutine stack exceeds")) this.#end({ kind: "stack", place: placeIn(crash) });
    else this.#end({ kind: "exit", status, crash: crash.replace(OUR_GOROUTINE, "").replace(REPANICKED, "") });
  }

  /** Takes what the browser threw out of Go's code. @param {unknown} error */
  #trap(error) {
    const overflow = /call stack|recursion/i.test(String(error)); // Browsers agree on no type for it.
    this.#end(overflow ? { kind: "stack" } : { kind: "exit", status: 2, crash: `${this.printer.crash}${error}\n` });
  }

  /** Ends the program from within one of its calls. @param {Ending} ending */
  #halt(ending) {
    this.#end(ending);
    throw new Error("the program was stopped");
  }

  /** @param {Ending} ending */
  #end(ending) {
    if (this.#ended) return;
    this.printer.flush();
    this.#ended = true;
    const [complained, readInput] = [this.printer.complained, this.#readInput];
    this.tell({ ending: { ...ending, complained, readInput, written: this.#disk.changed(FOLDER) } });
  }
}

/** Returns the first place in package main of a stack trace. @param {string} trace */
function placeIn(trace) {
  return /^main\..*\n\t(.+:\d+)/m.exec(trace)?.[1];
}
