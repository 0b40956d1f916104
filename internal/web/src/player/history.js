// The history of one node. Its list scrolls over all the entries, but holds only the few that Go has sent.
import { el } from "../dom.js";
import { iconButton, onChange, setText } from "../widgets.js";

/** @typedef {import("./types.js").History} History */

/** The height of an entry, in pixels, and how many show at once. */
const ROW = matchMedia("(pointer: coarse)").matches ? 36 : 26;
const SHOWN = 6;

/** @type {Record<string, number>} */
const MOVES = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -(2 ** 30), End: 2 ** 30 };

/**
 * @param {number} pane
 * @param {import("./input.js").Player} player
 * @param {() => void} closed
 */
export function createHistory(pane, { send, transport }, closed) {
  /** @type {History | undefined} */
  let shown;
  /** @param {number} index */
  function jump(index) {
    transport.pause();
    send({ op: "seekEntry", pane, index });
  }

  const [title, summary] = [el("b"), el("span", { class: "muted" })];
  const close = iconButton("close", "Close the history", () => {
    send({ op: "deselect" });
    closed();
  });
  const rows = el("div", { class: "entries" });
  const list = el("div", { class: "history-list", role: "listbox", tabindex: 0, "aria-label": "History" }, rows);
  list.style.setProperty("--row", `${ROW}px`);
  list.style.maxHeight = `${SHOWN * ROW}px`;
  const head = el("div", { class: "history-head" }, el("p", { role: "status" }, title, " ", summary), close);
  const element = el("div", { class: "history", hidden: true }, head, list);

  list.addEventListener("keydown", (event) => {
    if (!shown || !(event.key in MOVES)) return;
    event.preventDefault();
    jump(shown.current + MOVES[event.key]);
  });
  list.addEventListener("scroll", () => {
    if (!shown) return;
    const top = Math.floor(list.scrollTop / ROW);
    const held = top >= shown.first && Math.min(shown.count, top + SHOWN + 1) <= shown.first + shown.entries.length;
    if (!held) send({ op: "scrollHistory", pane, index: top + SHOWN / 2 });
  });

  /**
   * @param {History["entries"][number]} entry
   * @param {number} index
   * @param {number} current
   */
  function buildEntry({ step, what, role, detail }, index, current) {
    const row = el(
      "div",
      { role: "option", id: `entry-${pane}-${index}`, "aria-selected": index === current, onclick: () => jump(index) },
      el("span", { class: "entry-step" }, `step ${step}`),
      el("span", { class: `entry-what chip-${role}` }, what),
      el("span", { class: "entry-detail", title: detail }, detail),
    );
    row.classList.toggle("to-come", index > current);
    row.style.top = `${index * ROW}px`;
    return row;
  }

  /** @param {History | undefined} history */
  function show(history) {
    const before = shown;
    shown = history;
    element.hidden = !history;
    if (!history) return;
    const { count, current, first, entries } = history;
    setText(title, `History of ${history.title}:`);
    setText(summary, history.summary);
    list.hidden = count === 0;
    list.setAttribute("aria-activedescendant", `entry-${pane}-${current}`);
    rows.style.height = `${count * ROW}px`;
    rows.replaceChildren(...entries.map((entry, i) => buildEntry(entry, first + i, current)));
    const moved = before?.title !== history.title || before.current !== current;
    const inView = current * ROW >= list.scrollTop && (current + 1) * ROW <= list.scrollTop + SHOWN * ROW;
    if (moved && !inView) list.scrollTop = (current - SHOWN / 2) * ROW;
    // Under a tall board it could open unseen. To scroll any further would move the board from under the pointer.
    if (!before && pane === 0 && head.getBoundingClientRect().top > innerHeight) {
      head.scrollIntoView({ block: "nearest" });
    }
  }

  return { element, show: onChange(show) };
}
