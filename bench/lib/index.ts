// What the benchmarks share. Tables go to standard output, and everything else to standard error.

import { spawnSync } from "node:child_process";
import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { serve } from "../../scripts/lib/server.mjs";
import { output, root, run, say, which } from "../../scripts/lib/shell.mjs";
import { buildSite } from "../../scripts/lib/site.mjs";
import { cache } from "../../scripts/lib/tools.mjs";
import { targetFolder } from "../../scripts/lib/wasm.mjs";

export { root, say };

/** The value of `--NAME=VALUE` among the benchmark's options. */
export const option = (name: string): string | undefined =>
  process.argv.find((it) => it.startsWith(`--${name}=`))?.slice(name.length + 3);

/** The path of a peer's command, compiled for this very processor if it is not installed yet. */
export function peer(crate: string, version: string): string {
  const folder = join(cache, "peers", `${crate}-${version}`);
  const find = () => which(crate, [join(folder, "bin")]);
  if (!find()) {
    say(`Installing ${crate} ${version} into ${folder}`);
    const env = { ...process.env, RUSTFLAGS: "-C target-cpu=native" };
    run("cargo", ["install", `${crate}@${version}`, "--root", folder], { env });
  }
  return find() ?? crate;
}

/** The path of the release build of `impartial`, brought up to date. */
export function command(): string {
  say("Compiling the command");
  run("cargo", ["build", "--release", "--quiet"]);
  return join(targetFolder(), "release", "impartial");
}

export interface Timing {
  /** Seconds on the clock. */
  wall: number;
  /** Seconds of user and system time, over all threads. */
  cpu: number;
  /** The most memory resident at once, in bytes. */
  peak: number;
  status: number;
  stdout: string;
}

/** Node cannot read a child's resource use, so bench/lib/measure.rs does. */
function measurer(): string {
  const program = join(targetFolder(), "measure");
  run("rustc", ["-O", "--edition=2024", "bench/lib/measure.rs", "-o", program]);
  return program;
}
let measure: string | undefined;

/** Runs a program `runs` times, and gives the run that took the least time on the clock. */
export function time(
  program: string,
  args: string[],
  {
    runs = 1,
    input = "",
    env = {},
  }: { runs?: number; input?: string; env?: NodeJS.ProcessEnv } = {},
): Timing {
  measure ??= measurer();
  const timings: Timing[] = [];
  while (timings.length < runs) {
    const { stdout, stderr } = spawnSync(measure, [program, ...args], {
      input,
      env: { ...process.env, ...env },
      encoding: "utf8",
      maxBuffer: 1 << 29,
    });
    const report = stderr.match(/\{"wall".*\}\s*$/);
    if (!report) throw new Error(`Could not time ${program}: ${stderr}`);
    timings.push({ ...JSON.parse(report[0]), stdout });
  }
  return timings.reduce((best, timing) => (timing.wall < best.wall ? timing : best));
}

/**
 * Builds dist/, serves it, and lends a page whose relative addresses lie in it.
 * With `--no-build` among the benchmark's options, dist/ is taken as it is.
 */
export async function inChromium<T>(use: (page: Page) => Promise<T>): Promise<T> {
  if (!process.argv.includes("--no-build")) await buildSite();
  const { launchChromium } = await import("../../scripts/lib/browser.mjs");
  const browser = await launchChromium();
  const server = await serve(join(root, "dist"));
  try {
    const context = await browser.newContext({ baseURL: server.url, locale: "en-GB" });
    // tsx wraps named functions in this helper, which those sent to the page would miss.
    await context.addInitScript("globalThis.__name = (value) => value");
    console.log(`Chromium ${browser.version()}.\n`);
    return await use(await context.newPage());
  } finally {
    await browser.close();
    server.close();
  }
}

export function printTable(header: string[], rows: (string | number)[][]): void {
  const line = (cells: (string | number)[]) =>
    `| ${cells.map((cell) => String(cell).replaceAll("|", "\\|")).join(" | ")} |`;
  console.log(`${[header, header.map(() => "---"), ...rows].map(line).join("\n")}\n`);
}

export function printHardware(): void {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const rust = output("rustc", ["--version"])?.split(" ")[1];
  const machine = `${cpus()[0]?.model.trim()}, ${cpus().length} cores, ${memory}`;
  console.log(`${machine}; ${process.platform}; Rust ${rust}; Node ${process.versions.node}.\n`);
}

export const seconds = (value: number): string => `${Number(value.toPrecision(3))} s`;
export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
