// The brushes and buttons of a figure that can be drawn on.
import { bringIntoView, el } from "../dom.js";
import { actionButton, setText } from "../widgets.js";

const TOOLS = { wall: "Wall", marsh: "Marsh", road: "Road", start: "Start", goal: "Goal", inspect: "Inspect" };

const COPY = "Copy as Go";

/** To scroll any sooner would put the board under the second half of a double click. */
const DOUBLE_CLICK_MS = 500;

const HINT = "Drag to draw, or begin on a wall to rub out. Drag S and G to move them.";
const INSPECT = " With Inspect, a click draws nothing, and shows what a search did there.";
const KEYS =
  " Keys: 1 to 6 choose a tool, arrows move, Space draws, Shift with arrows draws a line, " +
  "S and G place the ends, H shows the history, Z undoes, Y redoes, Esc leaves.";

/**
 * @param {import("./types.js").Send} send
 * @param {HTMLElement} reset the button
 */
export function createTools(send, reset) {
  let tool = "wall";
  /** @param {string} name */
  const choose = (name) => {
    tool = name;
    for (const button of brushes) button.setAttribute("aria-pressed", String(button.dataset.tool === name));
  };
  const brushes = Object.entries(TOOLS).map(([name, label], i) =>
    el(
      "button",
      { type: "button", "data-tool": name, "aria-keyshortcuts": i + 1, onclick: () => choose(name) },
      name !== "inspect" && el("span", { class: `dab ${name}` }),
      label,
      el("kbd", { class: "for-keys", "aria-hidden": true }, i + 1),
    ),
  );
  choose(tool);

  /**
   * @param {string} op
   * @param {string} label
   */
  const action = (op, label) => actionButton(op, label, () => send({ op }));
  const [undo, redo] = [action("undo", "Undo"), action("redo", "Redo")];
  const copyButton = action("code", COPY);
  const note = el("p", { class: "muted", role: "status" });
  const code = el("textarea", { readonly: true, rows: 6, wrap: "off", spellcheck: "false" });
  code.setAttribute("aria-label", "This map and its settings, as a Go cell");
  const copied = el("div", { class: "copied", hidden: true }, note, code);

  /** @param {string} text */
  async function copy(text) {
    code.value = text;
    note.textContent = "";
    copied.hidden = false;
    try {
      await navigator.clipboard.writeText(text);
      note.textContent = "Copied. Paste it into a new cell to get this map.";
      // The note is far below. The button keeps its width, or the row could wrap afresh and move the board.
      copyButton.style.minWidth = `${copyButton.getBoundingClientRect().width}px`;
      copyButton.textContent = "✓ Copied";
    } catch {
      note.textContent = "Copy this into a new cell to get the map.";
      code.select();
      setTimeout(() => bringIntoView(copied), DOUBLE_CLICK_MS);
    }
  }

  const fullHint = el("span", {}, INSPECT, el("span", { class: "for-keys" }, KEYS));
  let changes = 0;
  return {
    element: el(
      "div",
      { class: "row tools" },
      el("span", { class: "group", role: "group", "aria-label": "Brush" }, brushes),
      el("span", { class: "group" }, undo, redo, action("clear", "Clear"), reset, copyButton),
    ),
    footer: el("div", {}, el("p", { class: "caption" }, HINT, fullHint), copied),
    keys: Object.fromEntries(brushes.map((button, i) => [i + 1, () => button.click()])),
    brush: () => (tool === "inspect" ? undefined : tool),
    /** @param {import("./types.js").View} view */
    show(view) {
      fullHint.hidden = view.more === "more";
      undo.disabled = !view.canUndo;
      redo.disabled = !view.canRedo;
      if (view.changes !== changes) copied.hidden = true; // The code is of a map that has gone.
      if (copied.hidden) setText(copyButton, COPY);
      changes = view.changes;
      if (view.code) copy(view.code);
    },
  };
}
