/** Every stylesheet that the bundle imports; build.js fills it in. */
declare const BUNDLED_CSS: string;
/** lab.css, likewise. */
declare const LAB_CSS: string;

/** Where each part of the runtime is; package web writes it ahead of the bundle. */
declare var pathlabParts: Record<string, string>;
/** Set by the first loader on a page. */
declare var pathlabLoading: boolean | undefined;
/** Set by src/echarts.js. */
declare var pathlabECharts: Pick<
  typeof import("echarts/core"),
  "color" | "format" | "getInstanceByDom" | "graphic" | "init"
>;
/** Set by src/lecture/main.js. */
declare var pathlabLecture: typeof import("./lecture/menu.js").createMenu;
/** Set by the Go program in wasm/. */
declare var pathlabEngine: any;
/** Set by an exported page: the address of its go.js, or "" if it has none, and the files that a source may read. */
declare var pathlabSite: { go: string; files: (source: string) => Promise<Record<string, Uint8Array>> } | undefined;
/** How often go.js could not be fetched. Every bundle on the page counts here. */
declare var pathlabGoFailures: number | undefined;
/** JupyterLab or Notebook 7, which the course's settings expose. */
declare var jupyterapp: any;

/** From Go's wasm_exec.js. */
declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare module "*.css";
declare module "gifenc/src/index.js";
