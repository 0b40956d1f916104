// Bundles src/ into dist/. Run it through `go generate`, which writes dist/palette.json first.
import { copyFileSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

// esbuild rewrites newer syntax for these, but adds no API that they lack. What sets each version is in docs/deploy.md.
const OLDEST_BROWSERS = ["chrome111", "edge111", "firefox122", "safari16.4", "ios16.4"];

/** Scripts that need nothing but bundling, by their name in dist/. A Worker's script is one of these. */
const PLAIN_SCRIPTS = {
  "loader.js": { entry: "src/loader.js" },
  "lab-extension.js": { entry: "src/lab-extension.js" },
  "go.js": { entry: "src/go/go.js", format: "esm" },
  "go-worker.js": { entry: "src/go/worker.js" },
  "lecture.js": { entry: "src/lecture/main.js", loader: { ".css": "text" } },
  "site.js": { entry: "src/site/main.js" },
  "editor.js": { entry: "src/site/editor.js" },
  "math.js": { entry: "src/site/math.js", loader: { ".css": "text" } },
};

const read = (path) => readFileSync(path, "utf8");

function write(name, text) {
  // Any of these may end up inside a <script> element.
  if (name.endsWith(".js") && /<\/script|<!--/i.test(text)) throw new Error(`${name} would end its <script> early`);
  writeFileSync(`dist/.${name}.${process.pid}`, text);
  renameSync(`dist/.${name}.${process.pid}`, `dist/${name}`);
}

const bundledPackages = new Set();

async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: OLDEST_BROWSERS,
    legalComments: "none",
    outdir: "dist",
    write: false,
    metafile: true,
    ...options,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const [, name] = input.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/) ?? [];
    if (name) bundledPackages.add(name);
  }
  const output = (suffix) => outputFiles.find((file) => file.path.endsWith(suffix))?.text;
  return { js: output(".js"), css: output(".css") };
}

const { light, dark } = JSON.parse(read("dist/palette.json"));
const variables = (theme) => Object.entries(theme).map(([name, color]) => `--pl-${name}:${color}`).join(";");
write("palette.css", `:root{${variables(light)}}\n@media (prefers-color-scheme:dark){:root{${variables(dark)}}}\n`);

// Figures adopt their styles into a shadow root, so the CSS travels inside the script.
const { css } = await bundle("src/main.js");
const styles = `:host{${variables(light)}}:host([data-dark]){${variables(dark)}}${css}`;
const define = { BUNDLED_CSS: JSON.stringify(styles), LAB_CSS: JSON.stringify((await bundle("src/lab.css")).css) };
write("pathlab.js", (await bundle("src/main.js", { define })).js);

for (const [name, { entry, ...options }] of Object.entries(PLAIN_SCRIPTS)) {
  write(name, (await bundle(entry, options)).js.trim());
}

// Every browser that the site supports takes the first format that KaTeX's styles offer.
const FONTS = "node_modules/katex/dist/fonts";
mkdirSync("dist/fonts", { recursive: true });
for (const font of readdirSync(FONTS).filter((name) => name.endsWith(".woff2"))) {
  copyFileSync(`${FONTS}/${font}`, `dist/fonts/${font}`);
}

const banner = { js: "/*! Apache ECharts, (c) The Apache Software Foundation, Apache-2.0; ZRender, (c) Baidu Inc., BSD-3-Clause. */" };
write("echarts.js", (await bundle("src/echarts.js", { banner, define: { "process.env.NODE_ENV": '"production"' } })).js);

function noticesOf(name) {
  const files = readdirSync(`node_modules/${name}`).filter((file) => /^(LICENSE|NOTICE)/.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file`);
  return files.sort().map((file) => `${name}/${file}`);
}

const notices = [...[...bundledPackages].sort().flatMap(noticesOf), "echarts/licenses/LICENSE-d3"];
const section = (file) => `==== ${file} ====\n\n${read(`node_modules/${file}`).replaceAll("\r", "")}`;
write("LICENSES.txt", notices.map(section).join("\n"));
