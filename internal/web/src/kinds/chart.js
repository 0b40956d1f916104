// One ECharts chart, from an option built by the cell, and perhaps a table under it.
import { drawWithExtras } from "../chart-extras.js";
import { withFunctions } from "../chart-script.js";
import { drawOwnChart } from "../chart.js";
import { el } from "../dom.js";
import { paint } from "../paint.js";
import { loadECharts } from "../parts.js";
import { setText } from "../widgets.js";
import { buildTable } from "../table.js";
import "./chart.css";

/**
 * A chart, and the room that it takes.
 * @typedef {object} Layout
 * @property {any} option
 * @property {number} height in pixels, to which ratio times the width is added
 * @property {number} [ratio]
 * @property {number} [minWidth] below which the chart shrinks like a picture
 * @property {number} [maxWidth]
 * @property {import("../paint.js").Drawing} [scenery] which goes behind the chart
 */

/**
 * @typedef {object} Details
 * @property {string} alt
 * @property {Layout} [narrow] for less room than minWidth
 * @property {boolean} [scripted] whether the option may hold the learner's own functions
 * @property {boolean} [own] whether the whole chart is the learner's
 * @property {boolean} [dark] whether such a chart has ECharts' dark theme
 * @property {import("../table.js").Table} [table]
 */

/**
 * @param {HTMLElement} root
 * @param {Layout & Details} data
 * @param {import("../host.js").Host} host
 */
export async function mount(root, data, host) {
  root.classList.toggle("own", data.own ?? false);
  const canvas = el("div", { class: "chart-canvas", role: "img", "aria-label": data.alt });
  const frame = root.appendChild(el("div", { class: "chart-frame" }, canvas));
  const scenery = data.scenery && el("canvas", { class: "chart-scenery" });
  if (scenery) frame.prepend(scenery);
  let room = 720;
  /** @type {Layout | undefined} */
  let layout;
  let redraw = () => {};
  const fit = () => {
    room = root.clientWidth || room; // A hidden figure has no width.
    const before = layout;
    layout = data.narrow && room < (data.minWidth ?? 0) ? data.narrow : data;
    const width = Math.max(layout.minWidth ?? 0, Math.min(room, layout.maxWidth ?? room));
    const height = Math.round(layout.height + (layout.ratio ?? 0) * width);
    const scale = Math.min(1, room / width);
    const transform = scale < 1 ? `scale(${scale})` : "";
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px`, transform });
    frame.style.height = `${height * scale}px`;
    if (scenery && layout.scenery) {
      paint(scenery, layout.scenery, host);
      Object.assign(scenery.style, { width: `${width * scale}px`, height: `${height * scale}px` });
    }
    if (layout !== before) redraw();
  };
  fit();
  // Watching an element that fit never resizes keeps the observer from looping.
  const observer = new ResizeObserver(fit);
  observer.observe(root.appendChild(el("div")));
  host.onDispose(() => observer.disconnect());

  if (data.table) root.append(buildTable(data.table));
  const warning = data.scripted && root.appendChild(el("p", { class: "warning", role: "alert" }));
  await loadECharts();
  const option = () => {
    const stored = layout?.option;
    return warning ? withFunctions(stored, (mistake) => setText(warning, mistake)) : stored;
  };
  if (data.own) return drawOwnChart(canvas, host, option(), data.dark ?? false);
  // Spare pixels keep text legible when the chart shrinks.
  const pixels = data.minWidth ? { devicePixelRatio: Math.max(2, devicePixelRatio) } : {};
  const chart = await host.chart(canvas, { ...pixels, customized: data.scripted });
  const zoom = drawWithExtras(chart, option());
  redraw = () => {
    chart.clear();
    drawWithExtras(chart, option());
  };
  if (zoom) frame.after(zoom.buttons);
}
