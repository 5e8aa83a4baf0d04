// Compiles crates/wasm into pkg/.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { prune } from "./prune.mjs";
import { output, root, run, say } from "./shell.mjs";
import { ensureWasmTarget, WASM_TARGET, wasmBindgen, wasmOpt, wasmPack } from "./tools.mjs";

/** @typedef {"embed" | "playground"} Flavour The embed's leaves out what only the playground asks. */

/** What rustc emits for this target, and .cargo/config.toml adds. */
const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types"];

export const pkg = (/** @type {Flavour} */ flavour, file = "") => join(root, "pkg", flavour, file);

/** Cargo's target folder, which a setting may have moved. */
export function targetFolder() {
  const metadata = output("cargo", ["metadata", "--no-deps", "--format-version=1"]);
  return String(JSON.parse(metadata ?? "{}").target_directory);
}

/** A digest of everything that decides the wasm. */
function fingerprint() {
  const sources = ["crates/core", "crates/wasm"].flatMap((crate) => [
    `${crate}/Cargo.toml`,
    ...readdirSync(join(root, crate, "src"), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.\w+$/.test(file))
      .map((file) => `${crate}/src/${file}`),
  ]);
  const settings = [
    "Cargo.toml",
    "Cargo.lock",
    ".cargo/config.toml",
    "scripts/lib/wasm.mjs",
    "scripts/lib/prune.mjs",
  ];
  const hash = createHash("sha256").update(output("rustc", ["--version"]) ?? "");
  for (const file of [...settings, ...sources.sort()]) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/**
 * Fills a flavour's folder with `make`, unless it already holds this kind of build of these sources.
 * @param {Flavour} flavour
 * @param {"quick" | "release"} kind
 * @param {() => void} make
 */
function refresh(flavour, kind, make) {
  const stampFile = pkg(flavour, "stamp");
  const stamp = `${kind} ${fingerprint()}`;
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  rmSync(stampFile, { force: true });
  make();
  writeFileSync(stampFile, stamp);
}

const RECIPES = {
  playground: { features: [], passes: ["-Os"] },
  embed: {
    features: ["--no-default-features"],
    // Alignment is only a hint, and compresses badly. Like functions compress better side by side.
    passes: [
      "--low-memory-unused",
      "-Oz",
      "--gufa",
      "-Oz",
      "-Oz",
      "--dealign",
      "--reorder-functions-by-name",
    ],
  },
};

function buildRelease(/** @type {Flavour} */ flavour) {
  const [pack, bindgen, opt] = [wasmPack(), wasmBindgen(), wasmOpt()];
  const { features, passes } = RECIPES[flavour];
  say(`Compiling the ${flavour}'s WebAssembly`);
  const place = [
    "--out-dir",
    pkg(flavour),
    "--out-name",
    "impartial",
    "--no-pack",
    "--no-gitignore",
  ];
  const how = ["--mode", "no-install", "--target", "web", "--profile", flavour, "--no-opt"];
  run(pack, ["--log-level", "error", "build", "crates/wasm", ...place, ...how, "--", ...features], {
    env: { ...process.env, PATH: `${dirname(bindgen)}${delimiter}${process.env.PATH}` },
  });
  say(`Shrinking the ${flavour}'s WebAssembly`);
  const file = pkg(flavour, "impartial_bg.wasm");
  if (flavour === "embed") prune(file);
  const enabled = FEATURES.map((feature) => `--enable-${feature}`);
  run(opt, [file, "-o", file, ...passes, "--strip-debug", "--strip-producers", ...enabled]);
}

function buildQuick() {
  const bindgen = wasmBindgen();
  say("Compiling the WebAssembly, barely optimised");
  const linker = `-Clinker=${join(root, "scripts/lib/link-whole.sh")}`;
  const flags = process.platform === "win32" ? [] : [linker, "-Clinker-flavor=wasm-ld"];
  run("cargo", ["rustc", "--package", "impartial-wasm", "--target", WASM_TARGET, "--", ...flags]);
  const file = join(targetFolder(), WASM_TARGET, "debug", "impartial_wasm.wasm");
  run(bindgen, [file, "--target=web", "--out-name=impartial", "--out-dir", pkg("playground")]);
}

/**
 * Brings these flavours up to date. A quick build is one incremental compile that serves for both.
 * @param {Flavour[]} flavours
 */
export function buildWasm(flavours, quick = false) {
  ensureWasmTarget();
  if (quick) {
    refresh("playground", "quick", buildQuick);
    cpSync(pkg("playground"), pkg("embed"), { recursive: true });
  } else {
    for (const flavour of flavours) refresh(flavour, "release", () => buildRelease(flavour));
  }
}
