// Bundles scripts and pages into dist/. All are classic scripts, since file:// refuses modules.

import { basename, join } from "node:path";
import { build } from "vite";
import { root } from "./shell.mjs";
import { solverPlugin } from "./solver-plugin.mjs";

/** @typedef {import("./wasm.mjs").Flavour} Flavour */

export const dist = join(root, "dist");

/**
 * What every bundle shares.
 * @param {Flavour} flavour
 * @param {import("vite").BuildOptions} options
 * @param {import("vite").Plugin[]} plugins
 */
export async function bundle(flavour, options, plugins = []) {
  await build({
    root,
    base: "./",
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    plugins: [solverPlugin(flavour), ...plugins],
    worker: { plugins: () => [solverPlugin(flavour)] },
    build: {
      outDir: dist,
      emptyOutDir: false,
      target: "es2022",
      // The first with light-dark(). Its stand-in for older ones has no colours on a host's page.
      cssTarget: ["chrome123", "firefox120", "safari17.5"],
      modulePreload: false,
      cssCodeSplit: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      ...options,
    },
  });
}

/**
 * A host page may not be in UTF-8, and a classic script is read in its page's encoding. A byte-order
 * mark overrides that, for three bytes where escaping every Chinese character would cost thousands.
 * @type {import("vite").Plugin}
 */
const byteOrderMark = {
  name: "byte-order-mark",
  enforce: "post",
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if (file.type === "chunk") file.code = `\uFEFF${file.code}`;
    }
  },
};

/**
 * Minifiers leave templates alone. None of ours holds text whose indentation matters.
 * @type {import("vite").Plugin}
 */
const tightTemplates = {
  name: "tight-templates",
  transform(code, id) {
    if (!id.endsWith(".ts")) return undefined;
    const tighten = (/** @type {string} */ css) =>
      css
        .replace(/\/\*.*?\*\//gs, "")
        .replace(/\s*([{};,])\s*|(:)\s+/g, "$1$2")
        .replaceAll(";}", "}");
    return code.replace(/\bcss`[^`$]*`/g, tighten).replace(/^[ \t]+/gm, "");
  },
};

/** @type {import("vite").Plugin} */
const classicTags = {
  name: "classic-tags",
  transformIndexHtml: {
    order: "post",
    handler: (html) => html.replaceAll('type="module"', "defer").replaceAll(" crossorigin", ""),
  },
};

/**
 * @param {string} input
 * @param {string} name
 * @returns {import("vite").BuildOptions}
 */
function classic(input, name) {
  const styles = (/** @type {{names: string[]}} */ asset) =>
    asset.names[0]?.endsWith(".css") ? `${name}.css` : "assets/[name][extname]";
  return {
    rolldownOptions: {
      input: join(root, input),
      // Packing the WebAssembly is meant to take seconds.
      checks: { bundlerTimings: false },
      output: { format: "iife", entryFileNames: `${name}.js`, assetFileNames: styles },
    },
  };
}

/**
 * Bundles a module into dist/NAME.js, and the style sheets that it imports into dist/NAME.css.
 * @param {string} entry
 * @param {string} name
 * @param {Flavour} flavour
 */
export function script(entry, name = basename(entry, ".ts"), flavour = "embed") {
  return bundle(flavour, classic(entry, name), [tightTemplates, byteOrderMark]);
}

/**
 * Writes a page to the same path in dist/, with its module scripts as dist/NAME.js and its style
 * sheets as dist/NAME.css.
 * @param {string} html
 * @param {string} name
 * @param {Flavour} flavour
 */
export function page(html, name = basename(html, ".html"), flavour = "embed") {
  return bundle(flavour, classic(html, name), [classicTags]);
}
