// Finds each tool that the build needs on the PATH or in the cache, and installs it if it is missing.
// This runs before `npm ci`, so it imports no package.

import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, output, root, Stop, say, which } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** Where tools are installed: outside the checkout, so that every clone shares them. */
export const cache =
  process.env.IMPARTIAL_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "impartial");

const read = (/** @type {string} */ file) => readFileSync(join(root, file), "utf8");

/** Whether a dotted version is at least another. */
function atLeast(/** @type {string} */ version, /** @type {string} */ least) {
  return version.localeCompare(least, "en", { numeric: true }) >= 0;
}

function versionOf(/** @type {string} */ program) {
  return output(program, ["--version"])?.match(/\s(\d+(?:\.\d+)*)/)?.[1];
}

/**
 * @param {string} name The program.
 * @param {(version: string) => boolean} fits
 * @param {[string, ...string[]]} install The command that puts it in the cache.
 */
function tool(name, fits, [installer, ...args]) {
  const folders = [join(cache, "bin"), join(cache, "node_modules", ".bin")];
  const find = () =>
    [which(name), which(name, folders)].find((path) => {
      const version = path && versionOf(path);
      return version && fits(version);
    });
  const found = find();
  if (found) return found;
  say(`Installing ${name} into ${cache}. This happens once, and may take a few minutes.`);
  const installed = attempt(installer, args) && find();
  if (installed) return installed;
  throw new Stop(`Could not install ${name}. Tried: ${installer} ${args.join(" ")}`);
}

/**
 * The command that installs a crate. Unoptimised, since these tools take minutes to compile and
 * seconds to run.
 * @param {string[]} args
 * @returns {[string, ...string[]]}
 */
const cargoInstall = (...args) => [
  "cargo",
  "install",
  ...args,
  "--debug",
  "--force",
  "--root",
  cache,
];

export function wasmPack() {
  const install = cargoInstall("wasm-pack@0.15.1", "--locked");
  return tool("wasm-pack", (version) => atLeast(version, "0.14"), install);
}

/** The command must be of exactly the crate's version. */
export function wasmBindgen() {
  const locked = read("Cargo.lock").match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1];
  const install = cargoInstall(`wasm-bindgen-cli@${locked}`, "--bin", "wasm-bindgen");
  return tool("wasm-bindgen", (version) => version === locked, install);
}

export function wasmOpt() {
  const fits = (/** @type {string} */ version) => atLeast(version, "121");
  return tool("wasm-opt", fits, ["npm", "install", "--prefix", cache, "binaryen@132.0.0"]);
}

export function ensureRust() {
  const least = read("Cargo.toml").match(/rust-version = "(.+)"/)?.[1] ?? "1";
  const version = versionOf("cargo");
  if (!version) throw new Stop("Rust is missing: there is no cargo on the PATH. See rustup.rs.");
  if (!atLeast(version, least)) {
    throw new Stop(`Rust ${least} or later is needed, and this is ${version}. Run: rustup update`);
  }
}

function rustupAdd(/** @type {"target" | "component"} */ kind, /** @type {string} */ name) {
  say(`Installing Rust's ${name} ${kind}`);
  if (!attempt("rustup", [kind, "add", name])) {
    throw new Stop(`Could not install Rust's ${name} ${kind}. Tried: rustup ${kind} add ${name}`);
  }
}

export function ensureWasmTarget() {
  ensureRust();
  const folder = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (!folder || !existsSync(folder)) rustupAdd("target", WASM_TARGET);
}

export function ensureRustLinters() {
  if (!output("cargo", ["fmt", "--version"])) rustupAdd("component", "rustfmt");
  if (!output("cargo", ["clippy", "--version"])) rustupAdd("component", "clippy");
}

/** The folder of an npm package, wherever Node would find it. */
export function packageFolder(/** @type {string} */ name) {
  return createRequire(join(root, "package.json"))
    .resolve.paths(name)
    ?.map((folder) => join(folder, name))
    .find((folder) => existsSync(join(folder, "package.json")));
}

export function ensurePackages() {
  const least = JSON.parse(read("package.json")).engines.node.replace(">=", "");
  if (!atLeast(process.versions.node, least)) {
    throw new Stop(`Node ${least} or later is needed, and this is ${process.versions.node}.`);
  }
  const { packages } = JSON.parse(read("package-lock.json"));
  const stale = Object.keys(packages[""].devDependencies).filter((name) => {
    const folder = packageFolder(name);
    const installed = folder && JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return installed?.version !== packages[`node_modules/${name}`].version;
  });
  if (stale.length === 0) return;
  say("Installing npm packages");
  if (!attempt("npm", ["ci", "--include=dev", "--ignore-scripts"])) {
    throw new Stop(`Could not install the npm packages ${stale.join(", ")}. Tried: npm ci`);
  }
}
