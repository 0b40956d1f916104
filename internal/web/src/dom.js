/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Builds an element: `el("button", { class: "primary", onclick: play }, "Play")`.
 * A function listens for the event that its key names; false and null attributes
 * and children are left out. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * Builds an SVG element, as `el` builds an HTML one.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Scrolls just far enough to show what a figure has said in answer to the learner, who would otherwise miss it.
 * @param {Element | null} element
 */
export function bringIntoView(element) {
  if (element?.textContent) element.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * Hands a file to the browser's downloads.
 * @param {string} name
 * @param {BlobPart} content
 */
export function saveAs(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // The browser may first ask where to save it.
}

/**
 * Where the pointer is in an element's own pixels. Full screen magnifies it, and a narrow page shrinks a chart.
 * @param {HTMLElement} element
 * @param {MouseEvent} event
 */
export function pointIn(element, { clientX, clientY }) {
  const box = element.getBoundingClientRect();
  const scale = box.width / element.offsetWidth || 1;
  return { x: (clientX - box.left) / scale, y: (clientY - box.top) / scale };
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else if (value != null) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) {
    if (child !== false && child != null) element.append(child instanceof Node ? child : String(child));
  }
  return element;
}
