// ECharts instances that follow the figure's size, theme and life.
import { chartTheme } from "./chart-theme.js";
import { loadECharts } from "./parts.js";
import { colors } from "./theme.js";

/**
 * ECharts' own settings, and whether Customize has had the chart.
 * @typedef {import("echarts/core").EChartsInitOpts & { customized?: boolean }} Settings
 */

/**
 * Makes a chart for our own options, whose colours are the light palette's and whose labels are rounded.
 * @param {HTMLElement} element
 * @param {import("./host.js").Host} host
 * @param {Settings} [settings]
 */
export async function createChart(element, host, { customized = false, ...settings } = {}) {
  const formatters = labelFormatters(customized);
  const echarts = await loadECharts();
  const chart = follow(echarts.init(element, chartTheme(host.dark), settings), host);
  const setOption = chart.setOption.bind(chart);
  /** @type {(option: any, ...rest: any[]) => void} */
  chart.setOption = (option, ...rest) => {
    const adapted = adapt(option, translation(false, host.dark), formatters);
    if (host.reducedMotion) adapted.animation = false;
    setOption(adapted, ...rest);
  };

  host.onTheme((dark) => {
    const option = !chart.isDisposed() && chart.getOption();
    if (!option) return;
    chart.setTheme(chartTheme(dark));
    setOption(adapt(option, translation(!dark, dark), formatters), { notMerge: true });
  });
  return chart;
}

/**
 * Draws a learner's option as it is. Only what it leaves unsaid takes the course's
 * colours, which suit the chart's own background if it has one, and otherwise the page.
 * @param {HTMLElement} element
 * @param {import("./host.js").Host} host
 * @param {any} option
 * @param {boolean} darkTheme whether it asks for ECharts' dark theme
 */
export async function drawOwnChart(element, host, option, darkTheme) {
  const echarts = await loadECharts();
  const theme = () => {
    if (darkTheme) return "dark";
    const background = typeof option.backgroundColor === "string" ? option.backgroundColor : "transparent";
    return chartTheme(echarts.color.lum(background, host.dark ? 0 : 1) < 0.5);
  };
  const chart = follow(echarts.init(element, theme()), host);
  chart.setOption(host.reducedMotion ? { ...option, animation: false } : option);
  host.onTheme(() => chart.setTheme(theme()));
}

/**
 * Makes a chart follow its element's size, and end with its figure.
 * @param {import("echarts/core").ECharts} chart
 * @param {import("./host.js").Host} host
 */
function follow(chart, host) {
  const element = chart.getDom();
  const observer = new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = element;
    if (chart.isDisposed() || width === 0) return;
    if (width !== chart.getWidth() || height !== chart.getHeight()) chart.resize();
  });
  observer.observe(element);
  host.onDispose(() => {
    observer.disconnect();
    if (!chart.isDisposed()) chart.dispose();
  });
  return chart;
}

/**
 * Maps each palette colour of one theme to the same role in another.
 * @param {boolean} fromDark
 * @param {boolean} toDark
 */
function translation(fromDark, toDark) {
  return new Map(Object.entries(colors(fromDark)).map(([name, color]) => [color, colors(toDark)[name]]));
}

/** @param {unknown} value */
function readable(value) {
  if (typeof value !== "number") return String(value);
  const digits = Math.abs(value) < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 };
  return value.toLocaleString("en", digits);
}

/** @typedef {(item: any) => string} Formatter */

/**
 * The label templates of our own charts, as functions. ECharts would expand braces
 * again inside the names that it fills in, and would not round the numbers.
 * @param {boolean} customized
 * @returns {Map<string, Formatter>}
 */
function labelFormatters(customized) {
  /** @type {[string, Formatter][]} */
  const numbers = [
    ["{c}", (item) => readable(item.value)],
    ["{c} · {a}", (item) => `${readable(item.value)} · ${item.seriesName}`],
    ["{@[2]}", (item) => readable(item.value[2])],
  ];
  /** @type {Map<string, Formatter>} */
  const formatters = new Map([
    ["{a}", (item) => item.seriesName],
    ["{b}", (item) => item.name],
    ["\u2060{year}", String],
  ]);
  for (const [template, format] of numbers) {
    formatters.set(`\u2060${template}`, format); // as plot.rounded marks it
    // Without the mark it is the learner's, or else from a figure that the first release saved.
    if (!customized) formatters.set(template, format);
  }
  return formatters;
}

/**
 * Copies an option with its colours translated and its names safe from templates.
 * @param {any} value
 * @param {Map<string, string>} recolor
 * @param {Map<string, Formatter>} formatters
 * @param {string} key under which the value lies
 * @param {string} parent the key above that
 * @returns {any}
 */
function adapt(value, recolor, formatters, key = "", parent = "") {
  if (typeof value === "string") {
    if (key === "formatter" && /label$/i.test(parent)) return formatters.get(value) ?? value;
    return (/color$/i.test(key) && recolor.get(value)) || value;
  }
  if (Array.isArray(value)) return value.map((item) => adapt(item, recolor, formatters, key, parent));
  if (value?.constructor !== Object) return value;
  const fields = Object.entries(value).map(([name, item]) => [name, adapt(item, recolor, formatters, name, key)]);
  return Object.fromEntries(fields);
}
