// Stone merging beside the plain 3^n loop, timing whole processes. --full adds 22 heaps.

import assert from "node:assert/strict";
import { join } from "node:path";
import { run } from "../scripts/lib/shell.mjs";
import { targetFolder } from "../scripts/lib/wasm.mjs";
import { command, megabytes, printHardware, printTable, say, seconds, time } from "./lib";

/** Heaps, and the bits of each size. The plain loop's costs have 64 bits, so it sits the widest out. */
const cases: [heaps: number, bits: number][] = [
  [18, 20],
  [18, 50],
  [20, 20],
  [20, 64],
];
if (process.argv.includes("--full")) cases.push([22, 20], [22, 64]);

const impartial = command();
const plain = join(targetFolder(), "plain-merge");
run("rustc", ["-O", "-Ctarget-cpu=native", "--edition=2024", "bench/merge/plain.rs", "-o", plain]);

function randomSizes(heaps: number, bits: number): string[] {
  let state = 1n;
  return Array.from({ length: heaps }, () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return String(state >> BigInt(64 - bits));
  });
}

const rows = cases.map(([heaps, bits]) => {
  say(`${heaps} heaps of ${bits} bits`);
  const [sizes, runs] = [randomSizes(heaps, bits), heaps === 18 ? 3 : 1];
  const alone = time(impartial, ["merge", ...sizes, "--json", "--threads=1"], { runs });
  const threaded = time(impartial, ["merge", ...sizes, "--json"], { runs });
  const { cost } = JSON.parse(alone.stdout);
  assert.equal(JSON.parse(threaded.stdout).cost, cost);
  const baseline = bits < 64 && heaps <= 20 ? time(plain, sizes, { runs }) : undefined;
  if (baseline) assert.equal(cost, baseline.stdout.trim());
  return [
    heaps,
    `2^${bits}`,
    baseline ? seconds(baseline.cpu) : "",
    seconds(alone.cpu),
    baseline ? (baseline.cpu / alone.cpu).toFixed(1) : "",
    seconds(threaded.wall),
    megabytes(alone.peak),
  ];
});

printHardware();
printTable(
  [
    "Heaps",
    "Sizes below",
    "Plain loop, CPU",
    "One thread, CPU",
    "Times faster",
    "All threads, wall",
    "Peak memory",
  ],
  rows,
);
