// The Worker that holds the tools and the packages, and turns source into a WebAssembly module.
// No learner's code runs in it, so Stop never costs its warmth.
import { byRow } from "./columns.js";
import { Downloads } from "./download.js";
import { Disk } from "./fs.js";
import { Tool } from "./tool.js";

/**
 * @typedef {import("./download.js").OnProgress} OnProgress
 * @typedef {{ module: WebAssembly.Module } | { errors: string } | { missing: string }} Built
 */

/** So many programs are remembered, which spares a live figure or an unchanged cell its build. */
const REMEMBERED = 4;

const CODE = "/code/";
const WARM_UPS = 3;
const PRACTICE = `package main
import "github.com/pathlab-go/pathlab/charts"
import "github.com/pathlab-go/pathlab/pathkit"
func main() { charts.Heat(pathkit.Maze(9, 9), pathkit.BFS()) }`;

const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);
const typesOf = (/** @type {string} */ path) => `/pkg/${path}.a`;
const codeOf = (/** @type {string} */ path) => `${CODE}${path}.a`;

export class Builder {
  #disk = new Disk("/build");
  /** @type {Record<string, Tool>} */
  #tools = {};
  /** The archives that are on the disk. @type {Set<string>} */
  #present = new Set();
  /** @type {Map<string, Built>} */
  #recent = new Map();
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #queued = 0;
  #wanted = false;

  /** @param {string} folder @param {import("./download.js").Manifest} manifest */
  constructor(folder, manifest) {
    this.manifest = manifest;
    this.downloads = new Downloads(folder);
    for (const [name, fileOf] of Object.entries({ types: typesOf, code: codeOf })) {
      const lines = Object.keys(manifest.packages).map((path) => `packagefile ${path}=${fileOf(path)}\n`);
      this.#disk.put(name, encode(lines.join("")));
    }
  }

  /** @param {unknown} _request @param {OnProgress} onProgress */
  async load(_request, onProgress) {
    const { tools, packages, usual } = this.manifest;
    const names = /** @type {const} */ (["compile", "link", "cells"]);
    const [docs, ...programs] = await this.#fetch(usual, onProgress, [tools.docs, ...names.map((name) => tools[name])]);
    this.#disk.put("/pkg/docs.txt", docs);
    onProgress({ phase: "starting", loaded: 0, total: 0 });
    for (const [i, name] of names.entries()) this.#tools[name] = await Tool.load(name, programs[i]);
    const parts = [...Object.values(tools), ...Object.values(packages).flatMap(({ types, code }) => [types, code])];
    await this.downloads.cache.keepOnly(new Set(parts.map(({ file }) => file)));
    void this.#warmUp();
  }

  /** A browser optimises only code that has run, so the tools practise until they are wanted. */
  async #warmUp() {
    for (let round = 0; round < WARM_UPS; round++) {
      await new Promise((resolve) => setTimeout(resolve, 300));
      await this.#last;
      if (this.#wanted) return;
      await this.#buildAnew(PRACTICE, () => {}).catch(() => {}); // A real build will report the same fault.
    }
  }

  /** Puts a question to internal/cells/wasm. @param {object} request */
  cells(request) {
    return this.#inTurn(async () => {
      const { ok, output } = await this.#tools.cells.run(this.#disk, [], encode(JSON.stringify(request)));
      if (!ok) throw new Error(`The cell could not be read: ${output}`);
      return JSON.parse(output);
    });
  }

  /** Asks for completions, and again if that lacked a package. @param {object} at */
  async complete(at) {
    const { missing, ...found } = await this.cells({ op: "complete", ...at });
    if (!missing?.some((/** @type {string} */ path) => Object.hasOwn(this.manifest.packages, path))) return found;
    await this.#fetch(missing, () => {});
    const { from, options } = await this.cells({ op: "complete", ...at });
    return { from, options };
  }

  /** @param {string} source @param {OnProgress} onProgress @returns {Promise<Built>} */
  async build(source, onProgress) {
    this.#wanted = true;
    const built = this.#recent.get(source) ?? (await this.#buildAnew(source, onProgress));
    this.#recent.delete(source);
    this.#recent = new Map([...this.#recent].slice(1 - REMEMBERED)).set(source, built);
    return built;
  }

  /** @param {string} source @param {OnProgress} onProgress @returns {Promise<Built>} */
  async #buildAnew(source, onProgress) {
    /** @type {{ source: string, imports: string[] }} */
    const yielding = await this.cells({ op: "yielding", source });
    const imports = (yielding.imports ?? []).filter((path) => path !== "unsafe");
    const missing = imports.find((path) => !Object.hasOwn(this.manifest.packages, path));
    if (missing !== undefined) return { missing };
    await this.#fetch(imports, onProgress);
    return this.#inTurn(async () => {
      const compiled = await this.#compile(yielding.source);
      // Only the source as it was written has the right columns.
      if (!compiled.ok) return { errors: (await this.#compile(source)).output || compiled.output };
      const flags = ["-s", "-w", `-X=runtime.godebugDefault=${this.manifest.godebug}`, "-importcfg=code"];
      const linked = await this.#tools.link.run(this.#disk, [...flags, "-o=main.wasm", "main.a"]);
      if (!linked.ok) return { errors: linked.output };
      const program = /** @type {Uint8Array<ArrayBuffer>} */ (this.#disk.take("main.wasm"));
      return { module: await WebAssembly.compile(program) };
    });
  }

  /** @param {string} source */
  #compile(source) {
    this.#disk.put("main.go", encode(source));
    const flags = ["-p=main", `-lang=${this.manifest.language}`, "-complete", "-dwarf=false", "-nolocalimports"];
    const files = ["-trimpath=/build", "-importcfg=types", "-pack", "-o=main.a", "main.go"];
    return this.#tools.compile.run(this.#disk, [...flags, ...files]);
  }

  /**
   * Puts packages on the disk, with all that they import. It returns the other parts, which share their progress bar.
   * @param {string[]} paths @param {OnProgress} onProgress @param {import("./download.js").Part[]} others
   */
  async #fetch(paths, onProgress, others = []) {
    const { packages } = this.manifest;
    const needed = new Set(paths);
    for (const path of needed) packages[path]?.imports?.forEach((imported) => needed.add(imported));
    const absent = [
      ...paths.map((path) => ({ file: typesOf(path), part: packages[path]?.types })),
      ...[...needed].map((path) => ({ file: codeOf(path), part: packages[path]?.code })),
    ].filter(({ file, part }) => part && !this.#present.has(file));
    const contents = await this.downloads.all([...others, ...absent.map(({ part }) => part)], onProgress);
    absent.forEach(({ file }, i) => {
      const content = contents[others.length + i];
      this.#disk.put(file, file.startsWith(CODE) ? byRow(content) : content);
      this.#present.add(file);
    });
    return contents.slice(0, others.length);
  }

  /** Runs work once no other tool is running. @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    this.#queued++;
    const result = this.#last.then(work).finally(() => {
      this.#queued--;
      setTimeout(() => this.#queued === 0 && Object.values(this.#tools).forEach((tool) => tool.wipe()), 200);
    });
    this.#last = result.catch(() => {}); // Its caller hears of that.
    return result;
  }
}
