// Times things that a reader does, from the event until the canvas holds the finished picture.
/* global deep */
const actions = {
  scrub(i) {
    const scrubber = deep("[data-action=scrub]");
    scrubber.value = Math.floor(((i * 0.618) % 1) * scrubber.max);
    scrubber.dispatchEvent(new Event("input"));
  },
  play(i) {
    const scrubber = deep("[data-action=scrub]");
    scrubber.value = Math.floor(scrubber.max / 2 + (i * scrubber.max) / 900);
    scrubber.dispatchEvent(new Event("input"));
  },
  slide(i) {
    const slider = deep("[data-control=w] input");
    slider.value = (i * 0.35) % 5;
    slider.dispatchEvent(new Event("input"));
  },
  seed(i) {
    const slider = deep("[data-control=seed] input");
    slider.value = (i + 1) % 50;
    slider.dispatchEvent(new Event("input"));
  },
  edit(i, canvas) {
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key: i % 2 ? "ArrowDown" : "ArrowRight", bubbles: true }));
    return () => canvas.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
  },
  zoom(i, canvas) {
    const { left, top } = canvas.getBoundingClientRect();
    const wheel = { ctrlKey: true, deltaY: i % 20 < 10 ? -50 : 50, clientX: left + 150, clientY: top + 120, cancelable: true };
    canvas.dispatchEvent(new WheelEvent("wheel", wheel));
  },
};

globalThis.timeAction = async (name, i) => {
  const canvas = deep(".board canvas");
  const probe = new OffscreenCanvas(1, 1).getContext("2d");
  // Reading a pixel back makes the browser really paint what it has only queued.
  const finish = () => (probe.drawImage(canvas, 0, 0), probe.getImageData(0, 0, 1, 1), canvas.offsetTop);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  let began = performance.now();
  const afterPreparing = actions[name](i, canvas);
  if (afterPreparing) {
    finish();
    began = performance.now();
    afterPreparing();
  }
  finish();
  return performance.now() - began;
};
