// Waits for a player and a chart, steps the player, and says what they show.
/* global deep, deepAll */
(async () => {
  /** @param {() => unknown} condition */
  const until = async (condition) => {
    for (const deadline = Date.now() + 120_000; !condition(); ) {
      if (Date.now() > deadline) throw new Error(`still false: ${condition}`);
      await new Promise((done) => setTimeout(done, 50));
    }
  };
  /** @param {HTMLCanvasElement} canvas */
  const colours = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  };
  const figures = deepAll("pathlab-figure");
  await until(() => figures.every((figure) => ["live", "still"].includes(figure.dataset.state)));
  const still = figures.find((figure) => figure.dataset.state === "still");
  if (still) throw new Error(still.shadowRoot.querySelector(".note").textContent);
  await until(() => figures.every((figure) => colours(figure.shadowRoot.querySelector("canvas")) > 3));

  const settled = () => deep("[data-readout=settled]").textContent;
  const before = settled();
  deep("[data-action=forward]").click();
  await until(() => settled() !== before);
  return { before, after: settled(), boardDisplay: getComputedStyle(deep(".board canvas")).display };
})()
