// Plays the searches that follow an answer, and lets them be watched again.
import { el } from "../dom.js";
import { iconButton } from "../widgets.js";

/**
 * @param {import("./types.js").Send} send
 * @param {import("../host.js").Host} host
 */
export function createReplay(send, host) {
  let [last, frame] = [0, 0];
  /** @type {number | undefined} */
  let showing;
  const stop = () => cancelAnimationFrame(frame);
  host.onDispose(stop);

  function play() {
    stop();
    const duration = Math.min(2400, 400 + 120 * last);
    /** @type {number | undefined} */
    let began;
    frame = requestAnimationFrame(function advance(now) {
      const share = Math.min(1, (now - (began ??= now)) / duration);
      if (share < 1) frame = requestAnimationFrame(advance);
      send({ op: "seek", value: Math.floor(share * last) });
    });
  }
  function scrub() {
    stop();
    send({ op: "seek", value: slider.valueAsNumber });
  }

  const slider = el("input", { type: "range", min: 0, "aria-label": "Step of the search", oninput: scrub });
  const element = el("div", { class: "replay" }, iconButton("play", "Watch again", play), slider);
  return {
    element,
    /** @param {import("./types.js").View} view */
    show(view) {
      last = view.last;
      element.hidden = !last;
      slider.max = String(last);
      slider.value = String(view.step);
      showing ??= view.showing; // The searches of kept work have been watched before.
      if (view.showing === showing) return;
      showing = view.showing;
      stop();
      if (last && !host.reducedMotion) play();
    },
  };
}
