// The charts that follow a figure's controls. The cell built them; here only their data changes.
import { drawWithExtras } from "../chart-extras.js";
import { el } from "../dom.js";
import { onChange } from "../widgets.js";

/**
 * @param {import("./types.js").PlotView} view
 * @param {import("./types.js").Chart} built
 */
function update({ x, labels, series, markers }, { option }) {
  const known = (/** @type {string} */ prefix) =>
    option.series.filter((/** @type {any} */ s) => s.id?.startsWith(prefix));
  if (!markers) {
    const bars = known("bars-");
    const values = series.flatMap((s) => s.y.map((y) => y ?? 0));
    return {
      xAxis: { max: Math.max(1, ...values) },
      yAxis: { data: labels },
      series: bars.map((/** @type {any} */ { id, name }, /** @type {number} */ i) => ({
        id,
        name: bars.length > 1 ? (series[i]?.name ?? name) : name,
        data: series[i]?.y ?? [],
      })),
    };
  }
  const curves = known("curve-").map((/** @type {any} */ { id, name }, /** @type {number} */ i) => ({
    id,
    name: series[i]?.name ?? name,
    data: series[i]?.y.map((y, k) => [x?.[k], y]) ?? [],
  }));
  const lines = markers.map((marker) => ({
    name: marker.label,
    xAxis: marker.x,
    lineStyle: { type: marker === markers.at(-1) ? "solid" : "dashed" },
  }));
  const legend = { data: series.map((s) => s.name) };
  return { legend, series: [...curves, { id: "markers", markLine: { data: lines } }] };
}

/**
 * @param {HTMLElement} container
 * @param {import("./types.js").Chart[]} charts
 * @param {import("../host.js").Host} host
 */
export async function createPlots(container, charts, host) {
  const boxes = charts.map(({ height, alt }) =>
    el("div", { role: "img", "aria-label": alt, style: `height: ${height}px` }),
  );
  for (const [i, { title }] of charts.entries()) {
    container.append(el("div", {}, title && el("div", { class: "pane-name" }, title), boxes[i]));
  }
  const shows = await Promise.all(
    charts.map(async (built, i) => {
      const chart = await host.chart(boxes[i]);
      const zoom = drawWithExtras(chart, { ...built.option, animation: false });
      if (zoom) boxes[i].after(zoom.buttons);
      return onChange((/** @type {import("./types.js").PlotView} */ view) => {
        chart.setOption(update(view, built));
        zoom?.refit();
        boxes[i].dataset.plot = JSON.stringify(view);
      });
    }),
  );
  // The board is painted first, and the charts catch up with the latest view just after.
  let timer = 0;
  host.onDispose(() => clearTimeout(timer));
  return (/** @type {import("./types.js").View} */ view) => {
    if (!view.plots) return;
    clearTimeout(timer);
    timer = setTimeout(() => view.plots?.forEach((plot, i) => shows[i](plot)));
  };
}
