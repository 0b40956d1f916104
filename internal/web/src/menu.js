// The button of a figure's menu. All that is behind it is in lecture/, which is loaded at the first press.
import { el } from "./dom.js";
import { magnify, paintingOf } from "./paint.js";
import { loadLecture } from "./parts.js";
import { iconButton } from "./widgets.js";

/**
 * What the lecture part, which is a bundle of its own, is handed of a figure and of the runtime.
 * @typedef {object} Figure
 * @property {HTMLElement} card
 * @property {HTMLElement} button
 * @property {import("./host.js").Host} host
 * @property {typeof magnify} magnify
 * @property {typeof paintingOf} paintingOf
 */

/**
 * @param {HTMLElement} card
 * @param {import("./host.js").Host} host
 */
export function addMenu(card, host) {
  /** @type {(() => void) | undefined} */
  let toggle;
  const failure = el("p", { class: "note", role: "alert" }, "The menu could not be loaded. Press its button again.");
  const button = iconButton("menu", "Full screen, or save a picture", async () => {
    try {
      const createMenu = await loadLecture();
      failure.remove();
      toggle ??= createMenu({ card, button, host, magnify, paintingOf });
      toggle();
    } catch (error) {
      console.error(error);
      card.prepend(failure);
    }
  });
  button.ariaExpanded = "false";
  card.append(button);
}
