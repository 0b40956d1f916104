// Small parts that the page's controls share.
import { el, svg } from "../dom.js";
import { setText } from "../widgets.js";

const ICONS = {
  run: "M4 2.5v11l9-5.5z",
  stop: "M3.5 3.5h9v9h-9z",
  edit: "M2.5 13.5l.8-3.3 7.7-7.7 2.5 2.5-7.7 7.7z",
  add: "M8 2.5v11M2.5 8h11",
  back: "M2.5 2.5v4h4M2.8 6.5a5.5 5.5 0 1 1-.1 2.8",
  remove: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
  download: "M8 2v8M4.5 7L8 10.5 11.5 7M2.5 13.5h11",
  folder: "M1.5 3.5h4.5l1.5 2h7v8h-13z",
  link: "M6.5 9.5l3-3M7 4.5l1.3-1.3a3.2 3.2 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.3 1.3a3.2 3.2 0 0 1-4.5-4.5L4.5 7",
  close: "M3.5 3.5l9 9M12.5 3.5l-9 9",
};

/** @typedef {keyof typeof ICONS} Icon */

/**
 * @param {string} action names it for styles and tests
 * @param {Icon} icon
 * @param {string} label
 * @param {() => unknown} act
 */
export function control(action, icon, label, act) {
  const picture = svg("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, svg("path"));
  // Run turns into Stop and Reset into its undoing, so the second half of a double click would take back the first.
  const onclick = (/** @type {MouseEvent} */ event) => event.detail <= 1 && act();
  const attributes = { type: "button", class: "control", "data-action": action, onclick };
  const button = el("button", attributes, picture, el("span"));
  relabel(button, icon, label);
  return button;
}

/**
 * @param {HTMLElement} button
 * @param {Icon} icon
 * @param {string} label
 */
export function relabel(button, icon, label) {
  button.querySelector("path")?.setAttribute("d", ICONS[icon]);
  setText(/** @type {HTMLElement} */ (button.lastElementChild), label);
}

/** @param {number} bytes */
export function sizeOf(bytes) {
  if (bytes < 1000) return `${bytes} bytes`;
  return bytes < 1e6 ? `${Math.round(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
