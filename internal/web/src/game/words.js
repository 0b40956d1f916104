// What a game says: its scores, its reply to a move, and its hints or list of tries.
import { el } from "../dom.js";
import { onChange, terms } from "../widgets.js";

/** @typedef {import("./types.js").View} View */

/**
 * A tick or a cross, so that no verdict rests on colour.
 * @param {import("./types.js").Tone} tone
 */
export const sign = (tone) =>
  tone && el("span", { class: "sign", role: "img", "aria-label": tone }, tone === "right" ? "✓" : "✗");

export function createScores() {
  const element = el("dl", { class: "scores" });
  const show = onChange((/** @type {View["scores"]} */ scores) => {
    element.hidden = !scores;
    element.replaceChildren(...terms(scores, "data-score"));
  });
  return { element, show: (/** @type {View} */ view) => show(view.scores) };
}

export function createReply() {
  const element = el("div", { class: "reply", role: "status", tabindex: -1 });
  const show = onChange((/** @type {View["reply"]} */ { lead, text, tone }) => {
    const heading = lead && el("strong", {}, sign(tone), lead);
    element.replaceChildren(text && el("p", { "data-tone": tone }, heading, " ", text));
  });
  return { element, show: (/** @type {View} */ view) => show(view.reply) };
}

export function createNotes() {
  const element = el("ol", { class: "notes", "aria-live": "polite" });
  /** @type {string[]} */
  let shown = [];
  // Notes that are the same stay put, so that a screen reader reads just the new one.
  const show = (/** @type {View} */ view) => {
    const notes = view.notes ?? [];
    const wanted = notes.map((note) => JSON.stringify(note));
    if (shown.some((note, i) => note !== wanted[i])) element.replaceChildren();
    for (const { lead, text, tone } of notes.slice(element.children.length)) {
      element.append(el("li", { "data-tone": tone }, el("strong", {}, sign(tone), lead), el("span", {}, text)));
    }
    shown = wanted;
  };
  return { element, show };
}
