// Bundles every script, and prints them as JSON with the npm packages that they contain.

import { readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build } from "esbuild";
import { slimPyodide } from "./slim.js";
import { isStock } from "./variant.js";

const withoutSources = {
  name: "without PyScript's sources",
  setup(build) {
    const path = resolve("runtime/patches/speed/no-sources.js");
    build.onResolve({ filter: /^\.\/stdlib\/pyscript\.js$/ }, () => ({ path }));
  },
};

const COMMON = {
  bundle: true,
  write: false,
  metafile: true,
  outdir: "out",
  entryNames: "[name]",
  minify: true,
  target: "es2022",
  logLevel: "error",
  plugins: isStock ? [] : [slimPyodide, withoutSources],
  define: { "import.meta.url": "location.href", IS_STOCK: String(isStock) },
  // Never loaded: what only Node needs, and the parts of PyScript that the page switches off.
  external: [
    "node:*",
    "ws",
    ...["deprecations-manager", "donkey", "py-editor", "py-game", "py-terminal"].map(
      (plugin) => `*/plugins/${plugin}.js`,
    ),
    "*/3rd-party/toml.js",
    "*/3rd-party/zip.js",
    "*/pyodide_graph.js",
  ],
};

const results = await Promise.all(
  [
    // Old browsers must be able to read the inline scripts, if only to be told that they are old.
    { entryPoints: ["runtime/boot/early.js", "runtime/boot/boot.js"], target: "es2017" },
    { entryPoints: ["runtime/sandbox/worker.js", "runtime/offline/service-worker.js"] },
    {
      entryPoints: ["runtime/boot/pyscript.js"],
      format: "esm",
      alias: {
        "@webreflection/idb-map": "./runtime/patches/no-database.js",
        "@webreflection/idb-map/sync": "./runtime/patches/no-database.js",
      },
      external: [...COMMON.external, "../3rd-party/codemirror*"],
    },
    {
      entryPoints: readdirSync("js")
        .filter((name) => name.endsWith(".js") && name !== "words.js")
        .sort()
        .map((name) => `js/${name}`),
      format: "esm",
    },
  ].map((options) => build({ ...COMMON, ...options })),
);

const files = results.flatMap((result) => result.outputFiles);
const inputs = results.flatMap((result) => Object.keys(result.metafile.inputs));
const packages = inputs.flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
process.stdout.write(
  JSON.stringify({
    files: Object.fromEntries(files.map((file) => [basename(file.path), file.text])),
    packages: [...new Set(packages)].sort(),
  }),
);
