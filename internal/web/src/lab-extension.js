// pathlab's extension of JupyterLab and Notebook 7. The runtime comes only with a live figure, but a notebook
// holds work even when it is untrusted or its outputs are cleared, so merges are followed from here.
import { followMerges } from "./merges.js";

const plugin = {
  id: "pathlab:merges",
  autoStart: true,
  /** @param {any} app */
  activate(app) {
    /** @type {(panel: unknown, context: any) => void} */
    const createNew = (_, context) => followMerges(context.model.sharedModel);
    app.docRegistry.addWidgetExtension("Notebook", { createNew });
  },
};

// Jupyter expects a container of webpack's module federation. This one shares nothing, and holds one module.
const container = { init() {}, get: async () => () => ({ __esModule: true, default: plugin }) };
Object.assign(globalThis, { _JUPYTERLAB: { ...Reflect.get(globalThis, "_JUPYTERLAB"), pathlab: container } });
