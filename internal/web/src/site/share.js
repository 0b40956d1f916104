// Sharing a drawing as a link. One that is opened gets a figure of its own, so the reader's drawing is never touched.
import { el } from "../dom.js";
import { messageOf } from "../message.js";
import { control } from "./controls.js";
import { onWork, settled, workIn } from "./figures.js";
import { decodeDrawing, encodeDrawing, holdsDrawing } from "./link.js";
import { dismiss, warn } from "./notices.js";
import { hash } from "./records.js";
import { settings } from "./settings.js";

/** @typedef {import("../machine.js").OpenWork} OpenWork */

/** A frame of a slider is left out, since a link could not say which. */
const isDrawing = (/** @type {OpenWork} */ { kind, place }) => kind === "player" && !place.includes("/");

/** @param {Element} figure */
const cellOf = (figure) => figure.closest(".cell")?.getAttribute("data-id") ?? "";

/** @param {HTMLElement} main */
async function shippedDrawings(main) {
  const figures = [...main.querySelectorAll(".shipped pathlab-figure")];
  await Promise.all(figures.map(settled));
  return figures.filter((figure) => workIn(figure).some(isDrawing));
}

/**
 * @param {HTMLElement} main
 * @param {HTMLElement} figure
 * @param {OpenWork} work
 */
function addShareButton(main, figure, work) {
  const said = el("span", { role: "status" });
  const field = el("input", { readonly: true, hidden: true, "aria-label": "The link to this drawing" });
  async function share() {
    const state = work.state();
    field.hidden = true;
    if (!state) return said.replaceChildren("Draw something first.");
    try {
      const page = (await shippedDrawings(main)).length > 0 ? location.pathname : (settings.sandbox ?? "");
      const fragment = await encodeDrawing({ figure: work.figure, cell: cellOf(figure), state });
      field.value = new URL(page + fragment, location.href).href;
    } catch (error) {
      return said.replaceChildren(messageOf(error));
    }
    field.hidden = false;
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      said.replaceChildren("Copied: ");
    } catch {
      said.replaceChildren("Copy this link: ");
    }
  }
  // The link is to the drawing as it was.
  for (const type of ["pointerup", "keyup"]) {
    figure.addEventListener(type, () => {
      field.hidden = true;
      said.replaceChildren();
    });
  }
  figure.after(el("div", { class: "row share" }, said, field, control("share", "link", "Share this drawing", share)));
}

/** @param {HTMLElement} main */
async function openLink(main) {
  const fragment = location.hash;
  if (!holdsDrawing(fragment)) return;
  const shared = await decodeDrawing(fragment);
  const drawings = await shippedDrawings(main);
  const alike = drawings.filter((figure) => workIn(figure).some((work) => work.figure === shared.figure));
  const inItsCell = (/** @type {Element} */ figure) => cellOf(figure) === shared.cell;
  const original = alike.find(inItsCell) ?? alike[0] ?? drawings.find(inItsCell) ?? drawings[0];
  if (!original) throw new Error("This link holds a drawing, but the page has no figure that could show it.");
  if (location.hash !== fragment) return;

  const close = control("close-shared", "close", "Close", () => {
    box.remove();
    history.replaceState(null, "", location.pathname + location.search);
  });
  const about = el("span", {}, el("strong", {}, "A shared drawing."), " Draw on it freely: your own stays as it is.");
  const heading = el("div", { class: "row" }, about, close);
  const attributes = { class: "shared", "data-own-output": `link-${hash(fragment)}`, tabindex: -1 };
  const copy = /** @type {Element} */ (original.cloneNode(true));
  copy.removeAttribute("data-state");
  const box = el("div", attributes, heading, copy);
  onWork(box, (_, work) => {
    try {
      if (!work.state()) work.show(shared.state);
    } catch (error) {
      box.remove();
      warn("link", `The drawing in this link cannot be shown: ${messageOf(error)}.`);
    }
  });
  main.querySelector(":scope > .shared")?.remove();
  original.closest(".cell")?.before(box);
  await settled(copy);
  box.focus({ preventScroll: true });
  box.scrollIntoView();
}

/** @param {HTMLElement} main */
export function offerSharing(main) {
  if (settings.sandbox) {
    onWork(main, (figure, work) => {
      if (figure.nextElementSibling?.matches(".share")) figure.nextElementSibling.remove();
      if (isDrawing(work)) addShareButton(main, figure, work);
    });
  }
  function open() {
    dismiss("link");
    openLink(main).catch((error) => warn("link", messageOf(error)));
  }
  addEventListener("hashchange", open);
  open();
}
