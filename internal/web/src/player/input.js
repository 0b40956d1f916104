// Turns mouse and touch on a board into commands.
import { pointIn } from "../dom.js";

/**
 * @typedef {object} Player what a board's input acts on
 * @property {import("./types.js").Send} send
 * @property {(pane: number) => string | undefined} brush what a press on a pane draws with, if it draws
 * @property {(pane: number) => boolean} zoomed
 * @property {ReturnType<typeof import("./transport.js").createTransport>} transport
 */

/** How many pixels from the middle of S or G a press still picks it up. On a large grid a cell is too small to hit. */
const REACH = { finger: 22, other: 5 };

/** A press that moves fewer pixels than this is a click. */
const SLOP = 6;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} pane
 * @param {Player} player
 */
export function listenToPointer(canvas, pane, { send, brush, zoomed }) {
  /** @type {Map<number, { x: number, y: number }>} */
  const pressed = new Map();
  let drawing = false;
  /** @type {{ x: number, y: number } | undefined} where a press began, while it may yet be a click */
  let click;
  /** @param {MouseEvent} event */
  const at = (event) => pointIn(canvas, event);
  /** @param {"release" | "cancel"} op */
  const endStroke = (op) => {
    if (drawing) send({ op });
    drawing = false;
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, at(event));
    click = undefined;
    if (pressed.size > 1) return endStroke("cancel"); // It is a pinch, which draws nothing.
    drawing = event.button === 0 && !event.altKey && brush(pane) !== undefined;
    if (event.button === 0 && !drawing) click = at(event);
    const reach = event.pointerType === "touch" ? REACH.finger : REACH.other;
    send({ op: drawing ? "press" : "hover", pane, tool: brush(pane), reach, ...at(event) });
  });
  canvas.addEventListener("pointermove", (event) => {
    const [was, now] = [pressed.get(event.pointerId), at(event)];
    if (!was) return send({ op: "hover", pane, ...now });
    pressed.set(event.pointerId, now);
    if (click && Math.hypot(now.x - click.x, now.y - click.y) > SLOP) click = undefined;
    const other = [...pressed.values()].find((point) => point !== now);
    if (drawing) {
      const moves = event.getCoalescedEvents?.() ?? [];
      send(...(moves.length ? moves : [event]).map((move) => ({ op: "drag", pane, ...at(move) })));
    } else if (other) {
      const [before, after] = [was, now].map((point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y)));
      send({ op: "zoom", pane, value: after / before, ...other });
    } else {
      send(zoomed(pane) ? { op: "pan", pane, x: now.x - was.x, y: now.y - was.y } : { op: "hover", pane, ...now });
    }
  });
  canvas.addEventListener("pointerup", () => {
    if (click) send({ op: "hover", pane, ...click }, { op: "select" });
    click = undefined;
  });
  // Capture brings a release outside the board here too.
  canvas.addEventListener("lostpointercapture", (event) => {
    pressed.delete(event.pointerId);
    // A finger does not hover, so the cell where its stroke ends is not being inspected.
    if (drawing && event.pointerType === "touch") send({ op: "leave" });
    endStroke("release");
  });
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "touch" || send({ op: "leave" }));
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey && !event.metaKey) return; // A plain wheel scrolls the page.
      event.preventDefault();
      send({ op: "zoom", pane, value: 2 ** Math.max(-0.5, Math.min(0.5, -event.deltaY / 100)), ...at(event) });
    },
    { passive: false },
  );
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} pane
 * @param {number} value the factor
 * @returns {import("./types.js").Command}
 */
export function zoomMiddle(canvas, pane, value) {
  return { op: "zoom", pane, value, x: canvas.clientWidth / 2, y: canvas.clientHeight / 2 };
}
