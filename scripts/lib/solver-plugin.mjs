// Hands wasm-pack's output to www/solver, as the two modules that www/solver/virtual.d.ts declares.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { compress } from "./lzma-encoder.mjs";
import { Stop } from "./shell.mjs";
import { pkg } from "./wasm.mjs";
import { dataStart } from "./wasm-file.mjs";

/** @typedef {import("./wasm.mjs").Flavour} Flavour */

/** Smaller than deflate by a quarter, and slower to pack and unpack, so it is for the embed alone. */
async function squeeze(/** @type {Buffer} */ wasm) {
  const { tsImport } = await import("tsx/esm/api");
  const { separate } = await tsImport("../../www/solver/streams.ts", import.meta.url);
  return Buffer.from(compress(separate(wasm, dataStart(wasm)), 9));
}

/** Base64 of raw wasm gzips badly, while base64 of compressed wasm gzips back to the compressed size. */
async function packedWasm(/** @type {Flavour} */ flavour) {
  const wasm = readFileSync(pkg(flavour, "impartial_bg.wasm"));
  const quick = readFileSync(pkg(flavour, "stamp"), "utf8").startsWith("quick");
  const isTight = flavour === "embed" && !quick;
  const bytes = isTight ? await squeeze(wasm) : deflateSync(wasm, { level: quick ? 1 : 9 });
  const packed = bytes.toString("base64");
  const digest = createHash("sha256").update(wasm).digest("hex").slice(0, 12);
  return `export const packed = "${packed}", digest = "${digest}";`;
}

/**
 * wasm-bindgen's glue holds one instance for ever. Inside a function, an instance that has trapped
 * can be replaced, and one that is no longer needed can be collected. Its own loader is
 * passed over, so that the bundler drops all that fetches.
 */
function bindings(/** @type {Flavour} */ flavour) {
  const glue = readFileSync(pkg(flavour, "impartial.js"), "utf8")
    .replace(/^export \{.*$/gm, "")
    .replace(/^export /gm, "")
    // The default URL would make Vite inline the wasm a second time.
    .replace(/new URL\(.*import\.meta\.url\)/, "undefined");
  const used = ["__wbg_get_imports", "__wbg_finalize_init"];
  if (!used.every((name) => glue.includes(`function ${name}(`)) || /^import /m.test(glue)) {
    throw new Stop(
      "wasm-bindgen's glue has a form that scripts/lib/solver-plugin.mjs cannot wrap.",
    );
  }
  return `export async function instantiate(bytes) {
    ${glue}
    __wbg_finalize_init((await WebAssembly.instantiate(bytes, __wbg_get_imports())).instance);
    return new Engine();
  }`;
}

/**
 * @param {Flavour} flavour
 * @returns {import("vite").Plugin}
 */
export function solverPlugin(flavour) {
  /** @type {Record<string, (flavour: Flavour) => string | Promise<string>>} */
  const modules = { "\0virtual:wasm": packedWasm, "\0virtual:bindings": bindings };
  return {
    name: "impartial-solver",
    resolveId: (id) => (`\0${id}` in modules ? `\0${id}` : undefined),
    load: (id) => modules[id]?.(flavour),
  };
}
