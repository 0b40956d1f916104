// The ways to answer without the board: a field or slider, choices, and the buttons that move a game on.
import { el } from "../dom.js";
import { runsCell } from "../keyboard.js";
import { actionButton, onChange } from "../widgets.js";
import { sign } from "./words.js";

const AS_TYPED = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/** @typedef {import("./types.js").View} View */

/**
 * @param {import("./types.js").Field} field
 * @param {import("./types.js").Send} send
 */
function buildForm({ label, button, numeric, min, max, step, value }, send) {
  const input = step
    ? el("input", { type: "range", min, max, step, value })
    : el("input", { type: "text", inputmode: numeric ? "decimal" : "text", ...AS_TYPED });
  const shown = el("span", { class: "value", "aria-hidden": true, hidden: !step }, value);
  input.addEventListener("input", () => (shown.textContent = input.value));
  input.addEventListener(step ? "change" : "input", () => send({ op: "type", text: input.value }));
  const submit = () => send({ op: "answer", text: input.value });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && !runsCell(event)) submit();
  });
  const check = actionButton("answer", button, submit, { class: "primary" });
  return {
    parts: [el("label", {}, el("span", {}, label), input, shown), check],
    /** @param {string} draft */
    fill(draft) {
      const text = draft || (step ? String(value) : "");
      if (input.value !== text) input.value = shown.textContent = text;
    },
  };
}

/** @param {import("./types.js").Send} send */
export function createAnswers(send) {
  const form = el("div", { class: "form" });
  const choices = el("div", { class: "choices", role: "group", "aria-label": "Choices" });
  const actions = el("div", { class: "row actions" });
  const element = el("div", { class: "answers" }, form, choices);

  /** @type {ReturnType<typeof buildForm> | null} */
  let built = null;
  const showField = onChange((/** @type {View["field"]} */ field) => {
    built = field && buildForm(field, send);
    form.replaceChildren(...(built?.parts ?? []));
  });
  // Only a new draft is written, so that a view cannot pull back a slider that is being dragged.
  const showDraft = onChange((/** @type {[View["field"], string]} */ [, draft]) => built?.fill(draft));
  const showChoices = onChange((/** @type {View["choices"]} */ all) => {
    const buttons = (all ?? []).map(({ text, detail, node, tone, closed }, index) => {
      const point = (/** @type {number} */ value) => () => node >= 0 && send({ op: "point", value });
      const onclick = () => send({ op: "choose", value: index });
      // Keyup, and not focus, which also moves while a view is being shown.
      const pointing = { onpointermove: point(node), onkeyup: point(node), onpointerleave: point(-1) };
      const attributes = { type: "button", "data-tone": tone, disabled: closed, onclick, ...pointing };
      return el("button", attributes, el("span", {}, sign(tone), text), detail && el("b", {}, detail));
    });
    choices.replaceChildren(...buttons);
  });
  const showActions = onChange((/** @type {View["actions"]} */ all) =>
    actions.replaceChildren(
      ...(all ?? []).map(({ op, label, primary }) =>
        actionButton(op, label, () => send({ op }), { class: primary ? "primary" : null }),
      ),
    ),
  );

  return {
    element,
    actions,
    /**
     * @param {Element} gone a control that is no longer there
     * @returns {HTMLElement | null} the one that the next move most likely needs
     */
    after: (gone) =>
      actions.querySelector(`[data-action="${gone.getAttribute("data-action")}"]`) ??
      element.querySelector("input, button:enabled"),
    /** @param {View} view */
    show(view) {
      showField(view.field);
      showDraft([view.field, view.draft]);
      showChoices(view.choices);
      showActions(view.actions);
    },
  };
}
