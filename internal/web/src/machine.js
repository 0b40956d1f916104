// The way to a figure's Go half, which runs as WebAssembly; see wasm/main.go.
import { bringIntoView, el } from "./dom.js";
import { setText } from "./widgets.js";
import { entryOf, keepWork } from "./work.js";

/**
 * @template Command, View
 * @typedef {(...commands: Command[]) => View} Send
 */

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {(view: any) => import("./paint.js").Drawing[]} drawingsOf those with bitmaps, in the machine's order
 * @property {() => void} restored called when another tab or view has changed the figure's work
 */

/**
 * What a figure that keeps work tells its page, in a "pathlab-work" event. An exported site shares and downloads it.
 * @typedef {object} OpenWork
 * @property {string} kind
 * @property {string} figure
 * @property {string} place
 * @property {() => any} state null if there is no work
 * @property {() => object | undefined} unkept the work as an entry, if the last try to keep it failed
 * @property {(state: unknown) => void} show shows other work without keeping it, and throws if that is damaged
 */

/**
 * Opens a machine that closes with the figure, and keeps its work. The bitmaps of a
 * view are good only until any machine is sent more commands, so paint them at once.
 * @param {import("./host.js").Host} host
 * @param {unknown} spec
 * @param {Kind} kind
 * @returns {Promise<{ send: Send<any, any>, question: () => any, warning: HTMLElement }>} The question is
 *   for a learner's code; see src/live. The warning speaks up when work cannot be kept.
 */
export async function openMachine(host, spec, { name, drawingsOf, restored }) {
  const engine = await host.engine();
  const { id, key } = checked(engine.open(name, JSON.stringify(spec)));
  host.onDispose(() => engine.close(id));

  const warning = el("p", { class: "warning", role: "alert" });
  let shown = false;
  /** @type {unknown} */
  let latest = null;
  /** @param {unknown} state */
  function restore(state) {
    checked(engine.restore(id, JSON.stringify(state)));
    latest = state;
    if (shown) restored();
  }
  const place = key && (await host.seat.place(key));
  const keep = key && keepWork(host, { figure: key, place }, restore, (text) => setText(warning, text));
  if (key) {
    const unkept = () => (latest && warning.textContent ? entryOf({ figure: key, place }, latest) : undefined);
    /** @type {OpenWork} */
    const detail = { kind: name, figure: key, place, state: () => latest, unkept, show: restore };
    host.seat.element.dispatchEvent(new CustomEvent("pathlab-work", { bubbles: true, detail }));
  }

  /** @param {string} work */
  function save(work) {
    const said = warning.textContent;
    latest = JSON.parse(work);
    keep(latest);
    if (warning.textContent !== said) bringIntoView(warning);
  }

  /** @type {Send<any, any>} */
  function send(...commands) {
    const answer = checked(engine.send(id, JSON.stringify(commands)));
    shown = true;
    // Keeping work may wake another view of this figure, which would paint over the pixels.
    if (answer.work) queueMicrotask(() => save(answer.work));
    const view = JSON.parse(answer.view);
    let offset = 0;
    for (const { bitmap } of drawingsOf(view)) {
      if (bitmap) bitmap.pixels = answer.pixels.subarray(offset, (offset += 4 * bitmap.columns * bitmap.rows));
    }
    return view;
  }
  return { send, question: () => JSON.parse(checked(engine.question(id)).question), warning };
}

/** @param {any} answer */
function checked(answer) {
  if (answer.error) throw new Error(answer.error);
  return answer;
}
