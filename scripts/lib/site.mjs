// What dist/ holds.

import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { root, say } from "./shell.mjs";
import { ensurePackages } from "./tools.mjs";
import { buildWasm } from "./wasm.mjs";

/** The most that dist/impartial.js may weigh gzipped, in bytes. */
export const EMBED_BUDGET = 300_000;

export function embedSize() {
  return gzipSync(readFileSync(join(root, "dist", "impartial.js"))).length;
}

export async function buildSite(quick = false) {
  ensurePackages();
  buildWasm(["embed", "playground"], quick);

  say("Bundling the site into dist/");
  // Vite may have been installed a moment ago, so it cannot be imported any earlier.
  const { dist, page, script } = await import("./bundle.mjs");
  const has = (/** @type {string} */ file) => existsSync(join(root, file));
  rmSync(dist, { recursive: true, force: true });
  if (has("index.html")) await page("index.html", "playground", "playground");
  if (has("scripts/lib/course.mjs")) {
    await (await import(pathToFileURL(join(root, "scripts/lib/course.mjs")).href)).buildCourse();
  }
  if (!has("www/element/index.ts")) return;
  await script("www/element/index.ts", "impartial");

  const limit = quick ? "in this quick build" : `of at most ${EMBED_BUDGET / 1000} KB`;
  say(`dist/impartial.js is ${(embedSize() / 1000).toFixed(1)} KB gzipped, ${limit}`);
}
