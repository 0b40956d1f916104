// Shows the outputs of a cell that ran here, as outputHTML in internal/cmd/export shows those that were saved.
import { el } from "../dom.js";
import { messageOf } from "../message.js";
import { control } from "./controls.js";
import { loadRuntime } from "./load.js";
import { dismiss, warn } from "./notices.js";

/** @typedef {import("../go/types.js").Output} Output */

/**
 * Returns the list with one more output in it. Outputs that stay as they were are the same objects.
 * @param {Output[]} outputs
 * @param {Output} next
 * @returns {Output[]}
 */
export function withOutput(outputs, next) {
  const last = outputs.at(-1);
  if (next.output_type === "stream" && last?.output_type === "stream" && last.name === next.name) {
    return outputs.with(-1, { ...last, text: last.text + next.text });
  }
  if (next.output_type !== "update_display_data") return [...outputs, next];
  const index = outputs.findIndex((output) => "data" in output && output.display_id === next.display_id);
  /** @type {Output} */
  const display = { ...next, output_type: "display_data" };
  return index < 0 ? [...outputs, display] : outputs.with(index, display);
}

/**
 * Text as a terminal would leave it: without colours, or lines that were written over.
 * @param {string} text
 */
function asPrinted(text) {
  // eslint-disable-next-line no-control-regex
  const plain = text.replace(/\x1b\[[0-9;]*[A-Za-z]/g, "").trimEnd();
  if (!plain.includes("\r")) return plain;
  return plain.split("\n").map((line) => line.split("\r").findLast(Boolean) ?? "").join("\n");
}

/** How much is shown of each end of a print. Laying out a flood of lines would freeze the page, Stop included. */
const [END_LINES, END_CHARACTERS] = [1000, 100_000];

/** @param {string} text */
function abridged(text) {
  const head = text.slice(0, END_CHARACTERS).split("\n", END_LINES).join("\n");
  const tail = text.slice(-END_CHARACTERS).split("\n").slice(-END_LINES).join("\n");
  if (head.length + tail.length + 1 >= text.length) return text;
  return `${head}\n\n[The middle is too long to show. Download notebook has all of it.]\n\n${tail}`;
}

/**
 * @param {string} text
 * @param {boolean} failed
 */
function printed(text, failed) {
  const shown = abridged(asPrinted(text));
  return shown && el("pre", { class: failed ? "printed failed" : "printed", tabindex: 0 }, el("samp", {}, shown));
}

/** @param {string} html */
function parse(html) {
  const { body } = new DOMParser().parseFromString(`<body>${html}`, "text/html");
  for (const element of body.querySelectorAll("script, link, meta, base, iframe, object, embed")) element.remove();
  return body;
}

/** @param {Output} output */
function errorText(output) {
  if (output.output_type === "error") return output.traceback.join("\n") || output.evalue;
  return output.output_type === "stream" && output.name === "stderr" ? output.text : undefined;
}

/**
 * @param {Output} output
 * @returns {Node[] | Node | string}
 */
function contentOf(output) {
  const error = errorText(output);
  if (error !== undefined) return printed(error, true);
  if (!("data" in output)) return printed("text" in output ? output.text : "", false);
  const { data } = output;
  if (data["text/html"]) return [...parse(data["text/html"]).childNodes];
  const picture = ["image/svg+xml", "image/png", "image/jpeg"].find((mime) => data[mime]);
  if (!picture) return printed(data["text/markdown"] ?? data["text/plain"] ?? "", false);
  const encoded = picture === "image/svg+xml" ? `,${encodeURIComponent(data[picture])}` : `;base64,${data[picture]}`;
  return el("img", { src: `data:${picture}${encoded}`, alt: data["text/plain"] ?? "" });
}

function makeFiguresLive() {
  loadRuntime().then(
    () => dismiss("figures"),
    (error) => warn("figures", messageOf(error), control("retry", "back", "Try again", makeFiguresLive)),
  );
}

/** @type {WeakMap<Element, Output>} */
const shown = new WeakMap();

/**
 * Makes a container show these outputs, and leaves alone those that it shows already.
 * @param {HTMLElement} container
 * @param {Output[]} outputs
 */
export function showOutputs(container, outputs) {
  while (container.children.length > outputs.length) container.lastElementChild?.remove();
  outputs.forEach((output, i) => {
    const old = container.children[i];
    if (old && shown.get(old) === output) return;
    const content = contentOf(output);
    const element = el("div", { class: "output", hidden: !content }, content);
    shown.set(element, output);
    if (old) old.replaceWith(element);
    else container.append(element);
    if (element.querySelector("pathlab-figure")) makeFiguresLive();
  });
}

/**
 * Reads the checks' cards in some outputs. All must pass, and the title names the exercise.
 * @param {ParentNode} container
 */
export function verdictIn(container) {
  const cards = [...container.querySelectorAll(".pathlab-verdict[data-status]")];
  const failed = cards.find((card) => card.getAttribute("data-status") !== "solved");
  const card = failed ?? cards.at(-1);
  const text = (/** @type {string} */ selector) => card?.querySelector(selector)?.textContent ?? "";
  return card && { solved: !failed, words: text("strong"), title: text("small") };
}

/** How internal/cells names a line of the cell that ran: over a compiler's message, in a panic, and after a limit. */
const OWN_LINE = /^Line (\d+)\b|(?:^\s+|^It was at )line (\d+)$/gm;

/**
 * Returns the lines of a cell that its errors point at.
 * @param {Output[]} outputs
 */
export function failedLines(outputs) {
  const text = outputs.map((output) => asPrinted(errorText(output) ?? "")).join("\n");
  return [...text.matchAll(OWN_LINE)].map(([, heading, frame]) => Number(heading ?? frame));
}
