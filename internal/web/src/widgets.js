// Small things that players, games and the site share.
import { el, svg } from "./dom.js";

const ICONS = {
  reset: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M10.5 2.5 12 4 8 8l4 4-1.5 1.5L5 8z",
  play: "M4 2.5v11L13.5 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  forward: "M5.5 2.5 4 4l4 4-4 4 1.5 1.5L11 8z",
  in: "M7 3h2v4h4v2H9v4H7V9H3V7h4z",
  out: "M3 7h10v2H3z",
  close: "M4.5 3 3 4.5 6.5 8 3 11.5 4.5 13 8 9.5l3.5 3.5 1.5-1.5L9.5 8 13 4.5 11.5 3 8 6.5z",
  menu: "M1 6.5h3v3H1zM6.5 6.5h3v3h-3zM12 6.5h3v3h-3z",
  fit: "M2 2h5v2H4v3H2zM9 2h5v5h-2V4H9zM2 9h2v3h3v2H2zM12 9h2v5H9v-2h3z",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  svg("svg", { viewBox: "0 0 16 16", width: 16, height: 16, "aria-hidden": true }, svg("path", { d: ICONS[name] }));

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => void} onclick
 */
export const iconButton = (name, label, onclick) =>
  actionButton(name, icon(name), onclick, { class: "icon", title: label, "aria-label": label });

/**
 * Sets an element's text only if it differs, so that screen readers do not repeat it.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Returns a function that calls back only when given something new.
 * @template T
 * @param {(value: T) => void} changed
 */
export function onChange(changed) {
  /** @type {string | undefined} */
  let last;
  return (/** @type {T} */ value) => {
    const now = JSON.stringify(value ?? null);
    if (now !== last) changed(value);
    last = now;
  };
}

/**
 * @param {string} action its name, by which tests and keys find it
 * @param {string | Node} content
 * @param {() => void} onclick
 * @param {import("./dom.js").Attributes} [attributes]
 */
export const actionButton = (action, content, onclick, attributes) =>
  el("button", { type: "button", "data-action": action, onclick, ...attributes }, content);

/**
 * Makes the items of a <dl>. Each value has an attribute that holds its label.
 * @param {{ label: string, value: string }[] | null | undefined} all
 * @param {string} attribute
 */
export const terms = (all, attribute) =>
  (all ?? []).map(({ label, value }) => el("div", {}, el("dt", {}, label), el("dd", { [attribute]: label }, value)));
