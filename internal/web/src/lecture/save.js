// Saves a figure's snapshot as SVG or PNG, and a run of them as a GIF.
import { GIFEncoder, applyPalette, quantize } from "gifenc/src/index.js";
import { el, saveAs } from "../dom.js";
import { takeSnapshot } from "./snapshot.js";
import { searchIn } from "./steps.js";

/** @typedef {import("../menu.js").Figure} Figure */
/** @typedef {import("./snapshot.js").Snapshot} Snapshot */

/** The widths of the files, in pixels: a PNG fills a slide, and a GIF must stay small. */
const [PNG_WIDTH, GIF_WIDTH] = [2400, 1280];

/** What a canvas may have in every browser. */
const [LONGEST_SIDE, MOST_PIXELS] = [16_000, 16_000_000];

/** A longer search is shown at this many of its steps, evenly spread, after step 0. */
const MOST_FRAMES = 60;

/** How long a GIF shows each step at most, all the steps at most, and its end, in milliseconds. */
const [STEP_MS, SEARCH_MS, END_MS] = [900, 9000, 2500];

/** The place in a GIF's palette that means "as in the frame before". */
const UNCHANGED = 255;

/**
 * @param {HTMLElement} card
 * @param {string} ending
 * @param {Blob} content
 */
function download(card, ending, content) {
  const searches = [...card.querySelectorAll(".pane .pane-name")].map((name) => name.textContent);
  const title = card.querySelector(".title")?.textContent || searches.join(" ");
  const words = title.toLowerCase().replaceAll("a*", "a star").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["figure"];
  saveAs([...words.join("-")].slice(0, 50).join("") + ending, content);
}

/** @param {HTMLElement} card */
function stepEnding(card) {
  const search = searchIn(card);
  return search && search.now < search.last ? `-step-${search.now}` : "";
}

/** @param {Snapshot} snapshot */
const blobOf = ({ text }) => new Blob([text], { type: "image/svg+xml" });

/**
 * Returns a function that paints snapshots, each in turn, on one canvas that has room for any of them.
 * @param {Snapshot[]} snapshots
 * @param {number} wanted the canvas's width in pixels, if it can be had
 */
function easelFor(snapshots, wanted) {
  const [width, height] = [Math.max(...snapshots.map((s) => s.width)), Math.max(...snapshots.map((s) => s.height))];
  const scale = Math.min(wanted / width, LONGEST_SIDE / height, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = el("canvas", { width: Math.round(scale * width), height: Math.round(scale * height) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  /** @param {Snapshot} snapshot */
  return async (snapshot) => {
    const image = el("img", { src: URL.createObjectURL(blobOf(snapshot)) });
    await image.decode().finally(() => URL.revokeObjectURL(image.src));
    context.fillStyle = snapshot.paper;
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, scale * snapshot.width, scale * snapshot.height);
    return context;
  };
}

/** @param {Figure} figure */
export async function saveSVG(figure) {
  download(figure.card, `${stepEnding(figure.card)}.svg`, blobOf(takeSnapshot(figure)));
}

/** @param {Figure} figure */
export async function savePNG(figure) {
  const [snapshot, ending] = [takeSnapshot(figure), `${stepEnding(figure.card)}.png`];
  const { canvas } = await easelFor([snapshot], PNG_WIDTH)(snapshot);
  const content = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!content) throw new Error("the picture is too large for this browser");
  download(figure.card, ending, content);
}

/**
 * Takes a search through its steps, and puts it back where it stood.
 * @param {Figure} figure
 * @param {(progress: string) => void} report
 */
async function film(figure, report) {
  const search = searchIn(figure.card);
  if (!search) throw new Error("the figure shows no search");
  const frames = Math.min(search.last, MOST_FRAMES);
  const root = /** @type {HTMLElement} */ (figure.card.querySelector(".root"));
  const snapshots = [];
  root.inert = true; // A wall drawn meanwhile would make it a film of two searches.
  try {
    for (let frame = 0; frame <= frames; frame++) {
      search.go(Math.round((frame * search.last) / frames));
      snapshots.push(takeSnapshot(figure));
      report(`Drawing ${frame} of ${frames}…`);
      await new Promise((resolve) => setTimeout(resolve));
      if (!figure.card.isConnected) throw new Error("the figure left the page");
    }
  } finally {
    root.inert = false;
    search.go(search.now);
  }
  return snapshots;
}

/**
 * @param {Figure} figure
 * @param {(progress: string) => void} report
 */
export async function saveGIF(figure, report) {
  const snapshots = await film(figure, report);
  const last = snapshots.length - 1;
  const paint = easelFor(snapshots, GIF_WIDTH);
  /** @param {number} frame */
  const imageOf = async (frame) => {
    const context = await paint(snapshots[frame]);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };
  // One palette keeps the colours from flickering. A search has shown them all by its middle or its end.
  const [middle, end] = [await imageOf(last >> 1), await imageOf(last)];
  const sample = new Uint8Array(2 * end.data.length);
  sample.set(middle.data);
  sample.set(end.data, end.data.length);
  const colors = quantize(sample, UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, i) => colors[i] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  /** @type {Uint32Array | undefined} */
  let before;
  for (let frame = 0; frame <= last; frame++) {
    report(`Saving ${frame} of ${last}…`);
    const { data, width, height } = await imageOf(frame);
    const [pixels, indexes] = [new Uint32Array(data.buffer), applyPalette(data, colors)];
    for (let i = 0; before && i < pixels.length; i++) if (pixels[i] === before[i]) indexes[i] = UNCHANGED;
    const delay = frame === last ? END_MS : Math.min(STEP_MS, SEARCH_MS / last);
    const over = before ? { transparent: true, transparentIndex: UNCHANGED } : { palette };
    gif.writeFrame(indexes, width, height, { ...over, delay, dispose: 1 }); // 1 leaves a frame under the next.
    before = pixels;
  }
  gif.finish();
  download(figure.card, ".gif", new Blob([gif.bytesView()], { type: "image/gif" }));
}
