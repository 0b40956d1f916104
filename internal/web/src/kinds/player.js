// The step player, which with controls is a live figure and with editing is the sandbox.
import { el } from "../dom.js";
import { Live } from "../live/live.js";
import { Pace } from "../live/pace.js";
import { openMachine } from "../machine.js";
import { messageOf } from "../message.js";
import { createLegend } from "../paint.js";
import { createControls } from "../player/controls.js";
import { listenToKeys } from "../player/keys.js";
import { createPane } from "../player/pane.js";
import { createPlots } from "../player/plots.js";
import { createTools } from "../player/tools.js";
import { createTransport } from "../player/transport.js";
import { actionButton, setText } from "../widgets.js";
import "../player/player.css";
import "../player/poster.css";

/** @typedef {import("../player/types.js").View} View */

/**
 * @param {HTMLElement} root
 * @param {{ spec: import("../player/types.js").Spec, charts?: import("../player/types.js").Chart[] }} data
 * @param {import("../host.js").Host} host
 */
export async function mount(root, { spec, charts }, host) {
  const machine = await openMachine(host, spec, {
    name: "player",
    drawingsOf: (/** @type {View} */ view) => view.panes.map((pane) => pane.drawing),
    restored: send,
  });
  /** @type {View | undefined} */
  let shown;
  let open = true;
  host.onDispose(() => (open = false));
  const live = spec.live && new Live(spec.live, root, host, { send, question: machine.question });
  const pace = new Pace(send);

  /** @type {import("../player/types.js").Send} */
  function send(...commands) {
    if (!open || pace.holds(commands)) return;
    try {
      /** @type {View} */
      let view = machine.send(...commands);
      if (shown && view.changes !== shown.changes) {
        const again = transport.replays();
        if (again) view = machine.send({ op: "seek", value: 0 });
        transport.changed(again);
      }
      problem.hidden = true;
      shown = view;
      live?.follow(view);
      if (live && pace.skips(view, live.delay)) return;
      live?.show(view);
      show(view);
    } catch (error) {
      if (!shown) throw error;
      problem.hidden = false;
      problem.textContent = `That cannot be done: ${messageOf(error)}.`;
      controls.show(shown);
    }
  }

  const controls = createControls(spec.controls ?? [], send);
  const reset = actionButton("reset-figure", "Reset", () => send({ op: "reset" }));
  const tools = spec.edit ? createTools(send, reset) : undefined;
  if (!tools) controls.element.append(reset);
  const transport = createTransport(root, send, host, Boolean(spec.edit || spec.controls));
  /** @type {import("../player/input.js").Player} */
  const player = {
    send,
    transport,
    brush: (pane) => (shown?.panes[pane]?.isTree ? undefined : tools?.brush()),
    zoomed: (pane) => shown?.panes[pane]?.zoomed ?? false,
  };
  listenToKeys(root, player, tools);
  // A finger never leaves a board as a mouse does, so a touch elsewhere puts the tooltip away.
  root.addEventListener("pointerdown", ({ pointerType, target }) => {
    if (pointerType === "touch" && !(target instanceof HTMLCanvasElement)) send({ op: "leave" });
  });
  /** @type {ReturnType<typeof createPane>[]} */
  const panes = [];
  const legend = createLegend(host);
  const [boards, plots] = [el("div", { class: "panes" }), el("div", { class: "plots" })];
  const problem = el("p", { class: "bad", role: "alert", hidden: true });
  const credit = el("p", { class: "credit muted" });
  const more = actionButton("more", "", () => send({ op: "more" }));
  const key = el("div", { class: "key" }, legend.element, more);
  const stage = el("div", { class: "stage" }, boards, key, charts && plots);
  const above = [spec.controls && controls.element, tools?.element, spec.searches && transport.element, problem];
  const parts = [...above, stage, live?.element, machine.warning, tools?.footer, credit];
  root.append(el("div", { class: "stack" }, parts.filter((part) => part instanceof Node)));
  const showPlots = await createPlots(plots, charts ?? [], host);

  /** @param {View} view */
  function show(view) {
    const focused = root.querySelector(":focus");
    while (panes.length > view.panes.length) panes.pop()?.element.remove();
    while (panes.length < view.panes.length) {
      panes.push(createPane(panes.length, player, host));
      boards.append(panes[panes.length - 1].element);
    }
    stage.classList.toggle("beside", view.beside);
    boards.style.setProperty("--columns", String(view.columns));
    tools?.show(view);
    view.panes.forEach((pane, i) => panes[i].show(pane, view));
    controls.show(view);
    transport.show(view);
    legend.show(view.legend);
    more.hidden = !view.more;
    setText(more, view.more === "less" ? "Show less" : "Show more");
    setText(credit, view.credit ?? "");
    credit.hidden = !view.credit;
    showPlots(view);
    reset.disabled = !view.canReset;
    // A control that is switched off or taken away would drop the focus, and the figure's keys with it.
    if (focused && (!focused.isConnected || focused.matches(":disabled, [hidden], [hidden] *"))) panes[0].focus();
  }

  host.onRoom(root, (value, dark) => send({ op: "size", value, dark }));

  let autoplay = spec.autoplay && !host.reducedMotion;
  host.onVisible((visible) => {
    if (!visible || !autoplay) return;
    autoplay = false;
    transport.toggle();
  });
}
