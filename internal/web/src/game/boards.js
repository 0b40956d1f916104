// A game's boards. The first may take moves, by pointer or by keys.
import { el, pointIn } from "../dom.js";
import { isChord, runsCell } from "../keyboard.js";
import { paint } from "../paint.js";
import { setText } from "../widgets.js";

/** @type {Record<string, import("./types.js").Command>} */
const KEYS = {
  ArrowUp: { op: "arrow", y: -1 },
  ArrowDown: { op: "arrow", y: 1 },
  ArrowLeft: { op: "arrow", x: -1 },
  ArrowRight: { op: "arrow", x: 1 },
  Enter: { op: "enter" },
  " ": { op: "enter" },
};

function createPane() {
  const [name, summary, canvas] = [el("strong"), el("span", { class: "summary" }), el("canvas", { class: "board" })];
  const rulers = ["columns", "rows"].map((side) => el("canvas", { class: side, "aria-hidden": true }));
  const head = el("div", { class: "head" }, name, summary);
  return { name, summary, canvas, rulers, head, element: el("div", { class: "pane" }, head, rulers, canvas) };
}

/**
 * @param {import("./types.js").Send} send
 * @param {import("../host.js").Host} host
 */
export function createBoards(send, host) {
  const panes = [createPane()];
  const { canvas } = panes[0];
  const grid = el("div", { class: "panes" }, panes[0].element);
  const cursor = el("p", { class: "visually-hidden", "aria-live": "polite" });
  let pickable = false;

  /** @param {string} op */
  const at = (op) => (/** @type {MouseEvent} */ event) => {
    if (pickable) send({ op, ...pointIn(canvas, event) });
  };
  canvas.addEventListener("click", at("press")); // A finger that scrolls the page makes no click.
  canvas.addEventListener("pointermove", at("hover"));
  canvas.addEventListener("pointerleave", () => pickable && send({ op: "point", value: -1 }));
  // The focus also moves while a view is being shown, so the next one has to wait.
  canvas.addEventListener("blur", () => queueMicrotask(() => pickable && send({ op: "point", value: -1 })));
  canvas.addEventListener("keydown", (event) => {
    if (!pickable || !(event.key in KEYS) || isChord(event) || runsCell(event)) return;
    event.preventDefault();
    send(KEYS[event.key]);
  });

  return {
    element: el("div", {}, grid, cursor),
    first: () => (pickable ? canvas : null),
    /** @param {import("./types.js").View} view */
    show(view) {
      const wanted = view.panes ?? [];
      while (panes.length > Math.max(1, wanted.length)) panes.pop()?.element.remove();
      while (panes.length < wanted.length) grid.append(panes[panes.push(createPane()) - 1].element);
      grid.style.setProperty("--columns", String(view.columns));
      pickable = view.pickable;
      wanted.forEach(({ name, summary, drawing, rulers }, i) => {
        const [pane, takesMoves] = [panes[i], pickable && i === 0];
        paint(pane.canvas, drawing, host);
        pane.rulers.forEach((ruler, side) => {
          ruler.hidden = !rulers;
          if (rulers) paint(ruler, rulers[side], host);
        });
        setText(pane.name, name);
        setText(pane.summary, summary);
        pane.head.hidden = !name;
        pane.canvas.tabIndex = takesMoves ? 0 : -1;
        pane.canvas.role = takesMoves ? "application" : "img";
        pane.canvas.ariaLabel = takesMoves
          ? "The board. Arrow keys move between the places that you can pick, and Enter picks one."
          : `The map. ${name}`;
      });
      canvas.classList.toggle("aimed", Boolean(view.cursor));
      setText(cursor, view.cursor);
    },
  };
}
