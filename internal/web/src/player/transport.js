// Play, pause, step, scrub and speed: the one clock of all panes.
import { el } from "../dom.js";
import { icon, iconButton, setText } from "../widgets.js";

const FRAME = 1000 / 60;

/** Steps a frame. */
const SPEEDS = new Map([
  ["1 a second", 1 / 60],
  ["3 a second", 3 / 60],
  ["12 a second", 12 / 60],
  ["1 a frame", 1],
  ["3 a frame", 3],
  ["10 a frame", 10],
  ["100 a frame", 100],
  ["1000 a frame", 1000],
  ["instant", Infinity],
]);

/**
 * The slowest speed that gets through a search in a quarter of a minute.
 * @param {number} steps
 */
const comfortable = (steps) =>
  [...SPEEDS].slice(1, -1).find(([, speed]) => steps / speed <= 15 * 60)?.[0] ?? "1000 a frame";

/**
 * @param {HTMLElement} root the player
 * @param {import("./types.js").Send} send
 * @param {import("../host.js").Host} host
 * @param {boolean} instant whether to begin at that speed
 */
export function createTransport(root, send, host, instant) {
  let [step, last, position, frame, before] = [0, -1, 0, 0, 0];
  let [playing, visible] = [false, false];

  /** @param {number} value */
  const seek = (value) => send({ op: "seek", value });
  /** @param {number} value */
  const stopAt = (value) => {
    setPlaying(false);
    seek(value);
  };
  const speed = () => SPEEDS.get(speeds.value) ?? 1;

  /** @param {number} now */
  function tick(now) {
    // Asked to play at instant speed, it still shows the search happening.
    const rate = speed() < Infinity ? speed() : (SPEEDS.get(comfortable(last)) ?? 1);
    position += rate * (before ? Math.min(100, now - before) / FRAME : 1);
    before = now;
    frame = requestAnimationFrame(tick);
    if (position >= last) stopAt(last);
    else if (Math.floor(position) !== step) seek(Math.floor(position));
  }

  /** The clock runs only while playing and in view. */
  function schedule() {
    cancelAnimationFrame(frame);
    before = 0;
    if (playing && visible) frame = requestAnimationFrame(tick);
  }

  /** @param {boolean} on */
  function setPlaying(on) {
    const changed = on !== playing;
    playing = on;
    if (changed) root.querySelectorAll("[data-action=play]").forEach(labelPlay);
    schedule();
  }

  function toggle() {
    if (!playing && step >= last) seek(0);
    position = step;
    setPlaying(!playing);
  }

  /** @param {Element} button */
  const labelPlay = (button) => button.replaceChildren(icon(playing ? "pause" : "play"), playing ? "Pause" : "Play");

  /** Makes a set of the buttons, for anywhere in the root. */
  function buttons() {
    const play = el("button", { class: "primary", type: "button", "data-action": "play", onclick: toggle });
    labelPlay(play);
    return [
      iconButton("reset", "Back to the beginning", () => stopAt(0)),
      iconButton("back", "Step back", () => stopAt(step - 1)),
      play,
      iconButton("forward", "Step forward", () => stopAt(step + 1)),
    ];
  }

  const scrubber = el("input", { type: "range", min: 0, "aria-label": "Step", "data-action": "scrub" });
  scrubber.addEventListener("input", () => stopAt(scrubber.valueAsNumber));
  const counter = el("span", { class: "counter" });
  const speeds = el("select", { "aria-label": "Speed, in nodes settled", "data-action": "speed" });
  speeds.append(...[...SPEEDS.keys()].map((name) => el("option", {}, name)));
  speeds.addEventListener("change", () => playing && speed() === Infinity && stopAt(last));
  const group = el("span", { class: "group" }, buttons());
  const element = el("div", { class: "row transport" }, group, scrubber, counter, speeds);
  host.onVisible((now) => {
    visible = now;
    schedule();
  });
  host.onDispose(() => setPlaying(false));

  return {
    element,
    buttons,
    toggle,
    stopAt,
    /** @param {number} steps */
    move: (steps) => stopAt(step + steps),
    pause: () => setPlaying(false),
    isPlaying: () => playing,
    /** Whether a changed search should be seen to run again, rather than appear finished. */
    replays: () => speed() < Infinity && !host.reducedMotion,
    /** @param {boolean} again whether the changed search now stands at its first step */
    changed(again) {
      position = 0;
      setPlaying(again);
    },
    /** @param {import("./types.js").View} view */
    show(view) {
      if (last < 0) speeds.value = instant ? "instant" : comfortable(view.last);
      ({ step, last } = view);
      scrubber.max = String(last);
      scrubber.value = String(step);
      setText(counter, `step ${step} of ${last}`);
      counter.style.minWidth = `${7 + 2 * String(last).length}ch`;
    },
  };
}
