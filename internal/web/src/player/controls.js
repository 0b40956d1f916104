// The sliders, menus and tick boxes that the cell declared.
import { el } from "../dom.js";
import { setText } from "../widgets.js";

/**
 * Calls back when a slider is let go. A key that is held down changes it many times in one gesture.
 * @param {HTMLInputElement} slider
 * @param {() => void} released
 */
function onRelease(slider, released) {
  let held = false;
  slider.addEventListener("keydown", () => (held = true));
  slider.addEventListener("change", () => held || released());
  for (const type of ["keyup", "blur"]) {
    slider.addEventListener(type, () => {
      held = false;
      released();
    });
  }
}

/**
 * @param {import("./types.js").Control} control
 * @param {(value: number) => void} set
 * @param {() => void} release ends a slider's gesture
 * @returns {{ parts: (Node | string)[], input: HTMLInputElement | HTMLSelectElement, show: (value: number) => void }}
 */
function build({ label, min, max, step, choices }, set, release) {
  if (choices) {
    const options = choices.map((choice) => el("option", {}, choice));
    const input = el("select", { onchange: (event) => set(event.target.selectedIndex) }, options);
    return { parts: [label, input], input, show: (value) => (input.selectedIndex = value) };
  }
  if (step) {
    const input = el("input", { type: "range", min: min ?? 0, max: max ?? 0, step });
    input.addEventListener("input", () => set(input.valueAsNumber));
    onRelease(input, release);
    const output = el("span", { class: "value", "aria-hidden": true });
    /** @param {number} value */
    const show = (value) => {
      input.valueAsNumber = value;
      setText(output, String(value));
    };
    return { parts: [label, input, output], input, show };
  }
  const input = el("input", { type: "checkbox", onchange: (event) => set(Number(event.target.checked)) });
  return { parts: [input, label], input, show: (value) => (input.checked = value === 1) };
}

/**
 * @param {import("./types.js").Control[]} controls
 * @param {import("./types.js").Send} send
 */
export function createControls(controls, send) {
  const release = () => send({ op: "release" });
  const built = controls.map((control, index) => build(control, (value) => send({ op: "set", index, value }), release));
  const labels = built.map(({ parts }, i) => el("label", { "data-control": controls[i].label }, parts));
  return {
    element: el("div", { class: `row panel controls ${controls.length <= 2 ? "few" : ""}` }, labels),
    /** @param {import("./types.js").View} view */
    show(view) {
      view.controls?.forEach(({ value, matters }, i) => {
        built[i].show(value);
        built[i].input.disabled = !matters;
      });
    },
  };
}
