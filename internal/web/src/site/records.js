// Keeps edits and verdicts in localStorage, which takes a keystroke before the page can close and tells other tabs.
// Each cell has an item to itself, so two tabs never write over each other's cells.
import { askToPersist, storageFault } from "../shelf.js";
import { dismiss, warn } from "./notices.js";
import { thisPage } from "./settings.js";

/** @typedef {import("./types.js").CellRecord} CellRecord */

const PREFIX = "pathlab-cell:";
const VERSION = 1;

/**
 * What the browser refused, by item, with null for a removal. The page goes on as if it had been kept.
 * @type {Map<string, string | null>}
 */
const refused = new Map();

addEventListener("beforeunload", (event) => refused.size > 0 && event.preventDefault());

/** @returns {[string, string][]} */
function items() {
  /** @type {Map<string, string | null>} */
  let all = new Map();
  try {
    all = new Map(Object.keys(localStorage).filter((item) => item.startsWith(PREFIX)).map(withText));
  } catch {
    // Blocked storage holds nothing, and the first write says so.
  }
  for (const [item, text] of refused) all.set(item, text);
  return [...all].flatMap(([item, text]) => (text === null ? [] : [/** @type {[string, string]} */ ([item, text])]));
}

/** @type {(item: string) => [string, string | null]} */
const withText = (item) => [item, localStorage.getItem(item)];

/**
 * @param {string} text
 * @returns {CellRecord | null} null if it is damaged, or a newer pathlab's
 */
function decode(text) {
  try {
    const record = JSON.parse(text);
    const { version, cell, source = "" } = record;
    const locates = !cell || (typeof cell.source === "string" && Array.isArray(cell.others));
    return version === VERSION && typeof source === "string" && locates ? record : null;
  } catch {
    return null;
  }
}

/**
 * Returns every page's records by their keys.
 * @returns {Map<string, Map<string, CellRecord | null>>}
 */
export function recordsByPage() {
  const pages = new Map();
  for (const [item, text] of items().sort()) {
    const split = item.lastIndexOf("#");
    const page = item.slice(PREFIX.length, split);
    pages.set(page, (pages.get(page) ?? new Map()).set(item.slice(split + 1), decode(text)));
  }
  return pages;
}

/** @returns {Map<string, CellRecord | null>} */
export const readRecords = () => recordsByPage().get(thisPage) ?? new Map();

/**
 * @param {string} key
 * @param {CellRecord | null} record
 */
export function writeRecord(key, record) {
  refused.set(`${PREFIX}${thisPage}#${key}`, record && JSON.stringify(record));
  let fault = "";
  for (const [item, text] of refused) {
    try {
      if (text === null) localStorage.removeItem(item);
      else localStorage.setItem(item, text);
      refused.delete(item);
    } catch (error) {
      fault = storageFault(error);
    }
  }
  if (record?.source !== undefined) askToPersist();
  if (!fault) return dismiss("edits");
  const lost = "so your edits will be lost when you leave the page. Use Download notebook to keep them.";
  warn("edits", `This browser's storage is ${fault}, ${lost}`);
}

/**
 * Calls back when another tab may have changed the records.
 * @param {() => void} changed
 */
export function watchRecords(changed) {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && changed());
  // A page that comes back from the browser's history has missed the events of the time between.
  addEventListener("pageshow", ({ persisted }) => persisted && changed());
}

/** Returns a name that nothing else has. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * FNV-1a. Records hold these hashes, so it must never change.
 * @param {string} text
 */
export function hash(text) {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return (sum >>> 0).toString(36);
}

/**
 * Returns a record's verdict, unless its code, or code that it uses, may have changed since.
 * @param {CellRecord | null} record
 */
export function standingVerdict(record) {
  const source = record?.source ?? record?.cell?.source ?? "";
  return record?.run?.of === hash(source) && !record.run.verdict?.doubt ? record.run.verdict : undefined;
}
