// One search: its board, its numbers, what it just did, and its lists.
import { el } from "../dom.js";
import { paint } from "../paint.js";
import { createHistory } from "./history.js";
import { listenToPointer, zoomMiddle } from "./input.js";
import { actionButton, iconButton, onChange, setText, terms } from "../widgets.js";

const KEYS =
  "Arrow keys inspect nodes, H shows the history of one, comma and full stop step, P plays, " +
  "plus and minus zoom, Escape leaves.";

/** @param {import("./types.js").List} list */
function buildList({ label, hint, chips }) {
  const items = (chips ?? []).map(({ text, value, role }) =>
    el("li", { class: `chip-${role}` }, text, value && el("small", {}, value)),
  );
  return el(
    "div",
    { class: "list", "data-list": label },
    el("span", { class: "list-label" }, label, el("small", {}, hint)),
    el("ol", { "aria-label": `${label}, ${hint}` }, items.length ? items : el("li", { class: "chip-note" }, "empty")),
  );
}

/**
 * @param {number} index
 * @param {import("./input.js").Player} player
 * @param {import("../host.js").Host} host
 */
export function createPane(index, player, host) {
  const canvas = el("canvas", { tabindex: 0, role: "application" });
  listenToPointer(canvas, index, player);
  /** @param {number} factor */
  const zoom = (factor) => () => player.send(zoomMiddle(canvas, index, factor));
  const zooms = el("span", { class: "group zooms" });
  zooms.append(iconButton("in", "Zoom in", zoom(2)), iconButton("out", "Zoom out", zoom(0.5)));
  zooms.append(iconButton("fit", "Show the whole map", zoom(0)));

  // A sticky bar would not stick inside a notebook's output, so each later row of panes has buttons of its own.
  const nearby = el("div", { class: "group nearby" }, index > 0 ? player.transport.buttons() : []);
  const name = el("span", { class: "pane-name" });
  const form = actionButton("switch", "", () => player.send({ op: "switch", pane: index }));
  const head = el("div", { class: "pane-head" }, name, zooms, form);
  const rulers = ["top", "left"].map((side) => el("canvas", { class: `ruler ${side}`, "aria-hidden": true }));
  const board = el("div", { class: "board" }, canvas, rulers);
  const tip = board.appendChild(el("div", { class: "tip", role: "status" }));
  const dockedTip = el("p", { class: "docked-tip", role: "status" });
  const readouts = el("dl", { class: "readouts" });
  const [line, verdict] = [el("span", { class: "line" }), el("span")];
  const words = el("p", { class: "words" }, line, " ", verdict);
  const said = el("div", { class: "said" }, words, dockedTip);
  const remark = el("p", { class: "remark muted" });
  const focus = () => canvas.focus({ preventScroll: true });
  const history = createHistory(index, player, focus);
  const flag = el("p", { class: "flag bad" });
  const lists = el("div", { class: "lists" });

  const showReadouts = onChange((/** @type {import("./types.js").PaneView["readouts"]} */ all) =>
    readouts.replaceChildren(...terms(all, "data-readout")),
  );
  const showRulers = onChange((/** @type {import("../paint.js").Drawing[] | null} */ drawings) => {
    board.classList.toggle("ruled", Boolean(drawings));
    drawings?.forEach((drawing, i) => paint(rulers[i], drawing, host));
  });
  const showLists = onChange((/** @type {import("./types.js").List[] | null} */ all) =>
    lists.replaceChildren(...(all ?? []).map(buildList)),
  );
  const showFlag = onChange((/** @type {import("./types.js").PaneView["flag"]} */ wrong) => {
    flag.hidden = !wrong;
    if (!wrong) return;
    const jump = actionButton("flag", `Step ${wrong.step}`, () => player.transport.stopAt(wrong.step));
    flag.replaceChildren(jump, " ", wrong.text);
  });

  /** @param {import("./types.js").PaneView} view */
  function showTip({ tip: wanted, drawing }) {
    tip.hidden = dockedTip.hidden = !wanted;
    said.hidden = words.hidden && !wanted;
    if (!wanted) return;
    for (const element of [tip, dockedTip]) setText(element, wanted.lines.join("\n"));
    // It slides along its own width as the node nears an edge, and so stays over the board.
    const [across, above] = [Math.max(0, Math.min(1, wanted.x / drawing.width)), wanted.y > 100];
    tip.style.left = `${across * drawing.width}px`;
    tip.style.top = `${wanted.y + (above ? -26 : 26)}px`;
    tip.style.transform = `translate(${-100 * across}%, ${above ? -100 : 0}%)`;
  }

  return {
    element: el("div", { class: "pane" }, nearby, head, board, remark, history.element, readouts, said, flag, lists),
    focus,
    /**
     * @param {import("./types.js").PaneView} view
     * @param {import("./types.js").View} whole
     */
    show(view, whole) {
      paint(canvas, view.drawing, host);
      canvas.setAttribute("aria-label", `${view.name || "Map"}. ${KEYS}`);
      canvas.dataset.grip = player.brush(index) ? "draw" : view.zoomed ? "pan" : "";
      nearby.hidden = index < whole.columns;
      nearby.style.visibility = index % whole.columns === 0 ? "" : "hidden";
      zooms.hidden = !view.crowded && !view.zoomed;
      form.hidden = !view.canSwitch;
      setText(form, view.isTree ? "Map" : "Tree");
      form.title = view.isTree ? "Show the search on its map" : "Show the search tree";
      remark.hidden = !view.remark;
      setText(remark, view.remark ?? "");
      head.hidden = words.hidden = !view.name;
      readouts.hidden = !view.readouts?.length;
      head.hidden &&= zooms.hidden;
      setText(name, view.name);
      words.setAttribute("aria-live", player.transport.isPlaying() ? "off" : "polite");
      setText(line, view.line);
      setText(verdict, view.verdict);
      verdict.className = `verdict ${view.bad ? "bad" : "good"}`;
      showRulers(view.rulers);
      showReadouts(view.readouts);
      showLists(view.lists);
      showFlag(view.flag);
      showTip(view);
      if (view.line && !view.history && !player.brush(index)) tip.dataset.hint = "Click for its history";
      else delete tip.dataset.hint;
      history.show(view.history);
    },
  };
}
