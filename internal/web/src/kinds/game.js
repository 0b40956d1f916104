// A game or an answer box. Its rules are in internal/figure/quiz.
import { bringIntoView, el } from "../dom.js";
import { createAnswers } from "../game/answers.js";
import { createBoards } from "../game/boards.js";
import { createReplay } from "../game/replay.js";
import { createNotes, createReply, createScores } from "../game/words.js";
import { openMachine } from "../machine.js";
import { createLegend } from "../paint.js";
import { onChange, setText } from "../widgets.js";
import "../game/game.css";

/** @typedef {import("../game/types.js").View} View */

/**
 * A move changes what lies under the pointer or has the focus. So the second half
 * of a double click, or a key that is held down, would make a move that nobody chose.
 * @param {HTMLElement} root
 */
function ignoreRepeats(root) {
  /** @param {Event} event */
  const ignore = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of /** @type {const} */ (["mousedown", "click"])) {
    root.addEventListener(type, (event) => event.detail > 1 && isIn(event, "button, canvas") && ignore(event), true);
  }
  const presses = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Enter" || (event.key === " " && !isIn(event, "input"));
  root.addEventListener("keydown", (event) => event.repeat && presses(event) && ignore(event), true);
}

/**
 * @param {Event} event
 * @param {string} selector
 */
const isIn = (event, selector) => event.target instanceof Element && event.target.closest(selector) !== null;

/**
 * @param {HTMLElement} root
 * @param {{ spec: unknown }} data
 * @param {import("../host.js").Host} host
 */
export async function mount(root, { spec }, host) {
  const machine = await openMachine(host, spec, {
    name: "game",
    drawingsOf: (/** @type {View} */ view) => (view.panes ?? []).map((pane) => pane.drawing),
    restored: send,
  });
  let open = true;
  host.onDispose(() => (open = false));

  /** @type {import("../game/types.js").Send} */
  function send(...commands) {
    if (!open) return;
    /** @type {View} */
    const view = machine.send(...commands);
    const hadFocus = focused();
    const [hadNotes, hadReply] = [notes.element.children.length, reply.element.textContent];
    setText(prompt, view.prompt);
    layout.classList.toggle("beside", view.beside);
    map.hidden = !view.panes;
    legend.show(view.legend);
    for (const part of [boards, scores, answers, reply, notes, replay]) part.show(view);
    // A move can take away the very control that made it. With nothing left to answer the
    // focus goes to the reply, and not to a button that a second Enter would press unread.
    if (hadFocus && (!focused() || hadFocus.matches("canvas[tabindex='-1']"))) {
      (answers.after(hadFocus) ?? boards.first() ?? reply.element).focus({ preventScroll: true });
    }
    tell({ over: view.over, reset: Boolean(view.actions?.some(({ op }) => op === "undo")) });
    // Work that is restored, on opening or from another view, answers nothing that was just done here.
    if (commands.every(({ op }) => op === "size")) return;
    if (notes.element.children.length > hadNotes) bringIntoView(notes.element.lastElementChild);
    if (reply.element.textContent !== hadReply) bringIntoView(reply.element);
  }
  // Cells below may be waiting for the answer; see veil.js. A new round leaves them as they are.
  const tell = onChange((/** @type {{ over: boolean, reset: boolean }} */ { over, reset }) => {
    const event = new CustomEvent("pathlab-answered", { bubbles: true, detail: over });
    if (over || reset) host.seat.element.dispatchEvent(event);
  });
  const focused = () => /** @type {ShadowRoot} */ (root.getRootNode()).activeElement;

  const prompt = el("p", { class: "prompt" });
  const [boards, answers, replay] = [createBoards(send, host), createAnswers(send), createReplay(send, host)];
  const [legend, scores, reply, notes] = [createLegend(host), createScores(), createReply(), createNotes()];
  const map = el("div", { class: "map" }, boards.element, replay.element, legend.element);
  const desk = el("div", { class: "desk" });
  desk.append(scores.element, answers.element, reply.element, answers.actions, notes.element);
  const layout = el("div", { class: "layout" }, map, desk);
  root.append(prompt, layout, machine.warning);

  ignoreRepeats(root);
  host.onRoom(root, (value, dark) => send({ op: "size", value, dark }));
}
