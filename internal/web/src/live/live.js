// Takes a player's questions to its learner's code, and says how that is going. Go's side of this is scene.Live.
import { el } from "../dom.js";
import { setText } from "../widgets.js";
import { Program } from "./program.js";
import { findToolchain } from "./toolchain.js";
import { gettingReady, IDLE, NO_SOURCE, notLive, notYet, SEARCHING, whyNotStarted } from "./words.js";

/**
 * @typedef {import("../player/types.js").View} View
 * @typedef {import("../player/types.js").Command} Command
 * @typedef {{ send: import("../player/types.js").Send, question: () => unknown[] | null }} Player
 */

/** A search may take this long, or twice as long as the program's start, which held the cell's own search. */
const LEAST_SECONDS = 5;
/** A search of a map that has gone is broken off after this long, plus the cost of starting afresh. */
const PATIENCE_MS = 1000;

export class Live {
  element = el("p", { class: "live", role: "status" });

  #spec;
  #player;
  #toolchain;
  #closed = new AbortController();
  /** @type {Program | undefined} */
  #program;
  /** @type {View | undefined} */
  #view;
  #busy = false;
  #visible = false;
  #status = gettingReady();
  /** Why the code cannot run, and the view's changes at the time if another try may go better. */
  #problem = /** @type {{ text: string, at?: number } | undefined} */ (undefined);
  /** How many milliseconds the latest answer took. */
  #took = Infinity;

  /**
   * @param {import("../player/types.js").Live} spec
   * @param {HTMLElement} root
   * @param {import("../host.js").Host} host
   * @param {Player} player
   */
  constructor(spec, root, host, player) {
    this.#spec = spec;
    this.#player = player;
    const toolchain = spec.source ? findToolchain(host.seat.element) : NO_SOURCE;
    if (typeof toolchain === "string") this.#problem = { text: notLive(toolchain) };
    else this.#toolchain = toolchain;
    if (this.#toolchain?.near) {
      for (const type of ["pointermove", "focusin"]) root.addEventListener(type, () => this.#pursue());
    }
    host.onVisible((visible) => {
      this.#visible = visible;
      if (visible && this.#view?.live?.waiting) this.#pursue();
    });
    host.onDispose(() => {
      this.#closed.abort();
      this.#program?.end();
    });
  }

  /** How long an answer can be expected to take, in milliseconds. */
  get delay() {
    return this.#program?.running && this.#view?.live?.ready ? this.#took : Infinity;
  }

  /** Asks for whatever a new view lacks. @param {View} view */
  follow(view) {
    this.#view = view;
    if (view.live?.refusal) this.#problem = { text: notLive(view.live.refusal) };
    if (this.#problem?.at !== undefined && this.#problem.at !== view.changes) this.#problem = undefined;
    if (view.live?.waiting && this.#visible) this.#pursue();
  }

  /** Says how things stand: in each pane that has no search, or else under the boards. @param {View} view */
  show(view) {
    const ready = this.delay < Infinity;
    const waiting = view.panes.filter((pane) => pane.waiting);
    const problem = this.#problem?.text;
    for (const pane of waiting) {
      if (problem) [pane.verdict, pane.bad] = [problem, true];
      else pane.line = ready ? SEARCHING : this.#status;
    }
    const preparing = this.#busy && !ready;
    setText(this.element, problem ?? (preparing ? this.#status : (view.live?.note ?? IDLE)));
    this.element.style.visibility = waiting.length > 0 && (problem || !ready) ? "hidden" : "";
    this.element.className = `live ${view.live?.note && !problem && !preparing ? "warning" : "muted"}`;
    const states = { off: problem, preparing, asking: view.live?.waiting, ready, idle: true };
    this.element.dataset.live = Object.entries(states).find(([, holds]) => holds)?.[0];
  }

  async #pursue() {
    if (this.#busy || this.#problem || this.#closed.signal.aborted) return;
    if (this.#program?.running && !this.#view?.live?.waiting) return;
    this.#busy = true;
    await null; // The view that led here has yet to be painted.
    try {
      if (!this.#program?.running) await this.#start();
      await this.#askAll();
    } catch (caught) {
      const error = /** @type {import("../go/types.js").Failure} */ (caught);
      if (error.kind) this.#problem = { text: notLive(whyNotStarted(error)) };
      else this.#problem = { text: notYet(error), at: this.#view?.changes };
    }
    this.#busy = false;
    if (this.#problem) this.#program?.end();
    if (!this.#program?.running) this.#player.send();
    else if (this.#player.question()) this.#pursue(); // An edit has come since the last question.
  }

  async #start() {
    /** @param {import("../go/types.js").Progress} [progress] */
    const onProgress = (progress) => {
      const said = this.#status;
      this.#status = gettingReady(progress);
      if (!progress || said !== this.#status) this.#player.send();
    };
    onProgress();
    const { load, files, lookUp } = /** @type {import("./toolchain.js").Toolchain} */ (this.#toolchain);
    const [go, found] = await Promise.all([load(onProgress), files?.(this.#spec.source ?? "")]);
    onProgress();
    const job = { files: found, lookUp, signal: this.#closed.signal, onProgress };
    this.#program = await Program.start(go, this.#spec, job);
    if (this.#closed.signal.aborted) this.#program.end();
    this.#player.send({ op: "restart" });
  }

  /** Each question is fetched only when the program is free, so it is always about the newest map. */
  async #askAll() {
    while (this.#program?.running) {
      const asks = this.#player.question();
      if (!asks) return;
      const answers = await this.#ask(this.#program, asks);
      if (answers) this.#player.send({ op: "answer", answers });
    }
  }

  /** @param {Program} program @param {unknown[]} asks */
  async #ask(program, asks) {
    const { changes, live } = /** @type {View} */ (this.#view);
    const [began, stale, { startedIn }] = [performance.now(), new AbortController(), program.process];
    const breakOff = () => live?.ready && this.#view?.changes !== changes && stale.abort();
    const watch = setInterval(breakOff, PATIENCE_MS + 2 * startedIn);
    const seconds = Math.max(LEAST_SECONDS, Math.ceil((2 * startedIn) / 1000));
    const answers = await program.ask(asks, { signal: stale.signal, seconds: live?.ready ? seconds : undefined });
    clearInterval(watch);
    this.#took = (performance.now() - began) / asks.length;
    return answers;
  }
}
