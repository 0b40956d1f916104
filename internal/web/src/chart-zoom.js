// Zooming for heat maps and curves, worked as the player's is. ECharts' own dataZoom would keep
// the wheel from scrolling the page, and could not hold a heat map's two pairs of axes together.
import { pointsOf } from "./chart-tips.js";
import { el, pointIn } from "./dom.js";
import { iconButton } from "./widgets.js";

/** @typedef {{ x: number, y: number, size: number }} View the part that is shown, in shares of the whole */

/**
 * @typedef {object} Lens how one kind of chart shows a view
 * @property {number} smallest the least size of a view
 * @property {(view: View) => any} show returns the change to the chart's option
 * @property {(change: any) => number[]} area the left, top, right and bottom of the plot, after that change
 */

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * Shows whole squares, on the axes that count them and on those that measure the route.
 * @param {import("echarts/core").ECharts} chart
 * @param {any} option
 * @returns {Lens}
 */
export function heatLens(chart, { xAxis, yAxis, series }) {
  const [columns, rows] = [xAxis[0].data.length, yAxis[0].data.length];
  /** @type {(squares: number, from: number, size: number) => any[]} */
  const axes = (squares, from, size) => {
    const count = Math.max(1, Math.round(squares * size));
    const min = Math.min(Math.round(squares * from), squares - count);
    return [{ min, max: min + count - 1 }, { min, max: min + count }];
  };
  return {
    smallest: Math.min(1, 12 / Math.max(columns, rows)),
    show: ({ x, y, size }) => ({
      xAxis: axes(columns, x, size),
      yAxis: axes(rows, y, size),
      // S and G may overhang the whole map only.
      series: series.map((/** @type {any} */ s) => (s.clip === false ? { clip: size < 1 } : {})),
    }),
    area: ({ xAxis: [, x], yAxis: [, y] }) =>
      [[x.min, y.min], [x.max, y.max]]
        .flatMap((corner) => chart.convertToPixel({ xAxisIndex: 1, yAxisIndex: 1 }, corner)),
  };
}

/**
 * Shows a stretch of x, and fits the y axis to what the curves do there.
 * @param {import("echarts/core").ECharts} chart
 * @param {any} option
 * @returns {Lens}
 */
export function curvesLens(chart, { xAxis: [x], yAxis: [y] }) {
  /** @type {(share: number) => number} */
  const at = (share) => (x.type === "log" ? x.min * (x.max / x.min) ** share : x.min + (x.max - x.min) * share);
  /** @type {(axis: any, min: unknown, max: unknown, whole: boolean) => any[]} */
  const between = (axis, min, max, whole) => {
    const labels = whole ? (axis.axisLabel ?? {}) : { showMinLabel: false, showMaxLabel: false };
    const { showMinLabel = null, showMaxLabel = null } = labels;
    return [{ min, max, axisLabel: { showMinLabel, showMaxLabel } }]; // The ends of a view are not round numbers.
  };
  return {
    smallest: x.min < x.max ? 1 / 256 : 1,
    show({ x: from, size }) {
      if (size === 1) {
        return { xAxis: between(x, x.min, x.max, true), yAxis: between(y, y.min ?? null, y.max ?? null, true) };
      }
      const [min, max] = [at(from), at(from + size)];
      const [low, high] = heights(/** @type {any} */ (chart.getOption()).series, min, max);
      const margin = y.type === "log" ? 0 : (high - low) / 20;
      const [bottom, top] = low < high ? [low - margin, high + margin] : [null, null];
      return { xAxis: between(x, min, max, false), yAxis: between(y, bottom, top, bottom === null) };
    },
    area({ xAxis: [{ min, max }] }) {
      const [left, right] = [min, max].map((value) => chart.convertToPixel({ xAxisIndex: 0 }, value));
      return [left, 0, right, chart.getHeight()];
    },
  };
}

/**
 * The lowest and highest y of the points between two x, and of the next point out along each line.
 * @param {any[]} series
 * @param {number} min
 * @param {number} max
 */
function heights(series, min, max) {
  let [low, high] = [Infinity, -Infinity];
  for (const points of series.map(pointsOf)) {
    points.forEach(([x, y], i) => {
      const around = [points[i - 1]?.[0] ?? x, x, points[i + 1]?.[0] ?? x];
      if (typeof y !== "number" || Math.max(...around) <= min || Math.min(...around) >= max) return;
      [low, high] = [Math.min(low, y), Math.max(high, y)];
    });
  }
  return [low, high];
}

/**
 * Lets the reader zoom a chart with Ctrl and the wheel or with buttons, and then drag it or move it by the arrow keys.
 * @param {import("echarts/core").ECharts} chart
 * @param {Lens} lens
 * @returns {{ buttons: HTMLElement, refit: () => void }} refit is for after a change of data
 */
export function addZoom(chart, lens) {
  const canvas = chart.getDom();
  let view = { x: 0, y: 0, size: 1 };
  let shown = lens.show(view);
  let frame = 0;

  /** @param {View} wanted */
  function look({ x, y, size }) {
    view = { x: clamp(x, 0, 1 - size), y: clamp(y, 0, 1 - size), size };
    canvas.toggleAttribute("data-zoomed", size < 1);
    cancelAnimationFrame(frame); // A wheel turns faster than a large chart is drawn.
    frame = requestAnimationFrame(() => {
      if (chart.isDisposed()) return;
      shown = lens.show(view);
      chart.setOption({ ...shown, animation: false });
    });
  }

  /** @type {(factor: number, about?: number[]) => void} */
  function zoom(factor, [across, down] = [0.5, 0.5]) {
    const size = clamp(view.size / factor, lens.smallest, 1);
    look({ x: view.x + across * (view.size - size), y: view.y + down * (view.size - size), size });
  }

  /** @type {(across: number, down: number) => void} */
  const pan = (across, down) => look({ x: view.x + across * view.size, y: view.y + down * view.size, size: view.size });

  /**
   * Where the pointer is, in shares of the plot's width and height.
   * @param {MouseEvent} event
   */
  function pointer(event) {
    const [left, top, right, bottom] = lens.area(shown);
    const { x, y } = pointIn(canvas, event);
    return [(x - left) / (right - left), (y - top) / (bottom - top)];
  }

  canvas.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey && !event.metaKey) return; // A plain wheel scrolls the page.
      event.preventDefault();
      zoom(2 ** clamp(-event.deltaY / 100, -0.5, 0.5), pointer(event).map((share) => clamp(share, 0, 1)));
    },
    { passive: false },
  );
  /** @type {number[] | undefined} */
  let held;
  canvas.addEventListener("pointerdown", (event) => (held = view.size < 1 ? pointer(event) : undefined));
  canvas.addEventListener("pointermove", (event) => {
    if (event.buttons !== 1) held = undefined;
    if (!held) return;
    canvas.setPointerCapture(event.pointerId); // Only now, so that a click still reaches the legend.
    const now = pointer(event);
    pan(held[0] - now[0], held[1] - now[1]);
    held = now;
  });

  /** @type {Record<string, number[]>} */
  const arrows = { ArrowLeft: [-0.25, 0], ArrowRight: [0.25, 0], ArrowUp: [0, -0.25], ArrowDown: [0, 0.25] };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (!arrows[event.key] || view.size === 1) return;
    event.preventDefault();
    pan(arrows[event.key][0], arrows[event.key][1]);
  };
  const buttons = el("div", { class: "chart-zooms", hidden: lens.smallest === 1, onkeydown }, [
    iconButton("in", "Zoom the chart in (or Ctrl with the wheel)", () => zoom(2)),
    iconButton("out", "Zoom the chart out", () => zoom(0.5)),
    iconButton("fit", "Show the whole chart", () => zoom(0)),
  ]);
  return { buttons, refit: () => void (view.size < 1 && look(view)) };
}
