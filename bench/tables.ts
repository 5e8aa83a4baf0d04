// Tables of octal games beside ogsolve's best method, on one thread, with every value compared.
// --native leaves Chromium out; --full runs ogsolve three times, like the others.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { script } from "../scripts/lib/bundle.mjs";
import {
  command,
  inChromium,
  peer,
  printHardware,
  printTable,
  root,
  say,
  seconds,
  time,
} from "./lib";

type Game = [code: string, to: number];

const groups: Record<string, Game[]> = {
  "Many rare heaps, large values, or a short table": [
    ["0.564", 200_000],
    ["0.007", 100_000],
    ["0.142", 300_000],
    ["0.364", 300_000],
    ["0.106", 1_000_000],
  ],
  "Two periodic games, to just before their proofs and far past them": [
    ["0.16", 500_000],
    ["0.16", 1_000_000],
    ["0.56", 650_000],
    ["0.56", 1_000_000],
  ],
  "Other codes": [
    ["0.6", 1_000_000],
    ["0.024", 60_000],
    ["0.164", 30_000],
    ["0.014", 200_000],
    ["0.36", 500_000],
    ["0.376", 100_000],
    ["0.054", 1_000_000],
    ["0.454", 1_000_000],
    ["0.324", 1_000_000],
  ],
};
const runs = process.argv.includes("--full") ? 3 : 1;
const [impartial, ogsolve] = [command(), peer("ogsolve", "0.0.7")];

function runPeer([code, to]: Game, method: string, ...options: string[]) {
  return time(ogsolve, [code, "-n", String(to), "-m", method, ...options], { runs });
}

/** The peer's best method. The start of the table picks two, since it may rank near equals wrongly. */
function bestRun([code, to]: Game) {
  const ranked = (methods: string[], to: number) =>
    methods
      .map((method) => ({ method, cpu: runPeer([code, to], method).cpu }))
      .sort((first, second) => first.cpu - second.cpu);
  const finalists = ranked(["rc", "rcs", "rc2", "rc2s"], to / 5).slice(0, 2);
  const [best] = ranked(
    finalists.map(({ method }) => method),
    to,
  );
  assert.ok(best);
  return best;
}

/** Both programs are timed printing the last value alone, and again printing them all. */
function measure(game: Game) {
  const [code, to] = game;
  say(`${code} to ${to}`);
  const { method, cpu } = bestRun(game);
  const ours = (...args: string[]) => time(impartial, [...args, "--threads=1"], { runs: 3 });
  const last = ours("analyze", `octal[${code}](${to})`, "--moves=0", "--json");
  const all = ours("table", `octal[${code}]`, `--to=${to}`, "--format=json");
  const peerAll = runPeer(game, method, "-p");
  const values =
    peerAll.stdout
      .match(/ nimbers: (.*)/)?.[1]
      ?.trim()
      .replaceAll(" ", ",") ?? "";
  assert.ok(JSON.parse(all.stdout).values.join() === values, `the values of ${code} differ`);
  assert.equal(JSON.parse(last.stdout).value, values.slice(values.lastIndexOf(",") + 1));
  const peer = Math.min(cpu, peerAll.cpu);
  return {
    game,
    method,
    values,
    peer,
    ours: last.cpu,
    printing: peerAll.cpu / all.cpu,
    browser: Number.NaN,
  };
}

const results = Object.entries(groups).map(([title, games]) => ({
  title,
  rows: games.map(measure),
}));

printHardware();
if (!process.argv.includes("--native")) {
  await inChromium(async (page) => {
    await script("bench/tables/page.ts", "benchmark");
    for (const row of results.flatMap(({ rows }) => rows)) {
      const times: number[] = [];
      while (times.length < 3) {
        // A new page has a new solver, which remembers nothing.
        await page.goto("about:blank");
        await page.goto("embed.html#position=nim()");
        await page.addScriptTag({ url: "benchmark.js" });
        const { elapsed, values } = await page.evaluate(async ([code, to]) => {
          await impartialTable("nim", { to: 1 });
          const start = performance.now();
          const { values } = await impartialTable(`octal[${code}]`, { to });
          return { elapsed: (performance.now() - start) / 1000, values: values.join() };
        }, row.game);
        assert.ok(values === row.values, `the values of ${row.game[0]} differ in Chromium`);
        times.push(elapsed);
      }
      row.browser = Math.min(...times);
    }
  }).finally(() => rmSync(join(root, "dist/benchmark.js"), { force: true }));
}

const ratio = (value: number) => (Number.isNaN(value) ? "" : value.toFixed(1));
const mean = (values: number[]) => ratio(values.reduce((a, b) => a * b) ** (1 / values.length));

for (const { title, rows } of results) {
  console.log(`${title}:\n`);
  const lines = rows.map(({ game: [code, to], method, peer, ours, printing, browser }) => [
    `${code} to ${to.toLocaleString("en")}`,
    `${seconds(peer)} (${method})`,
    seconds(ours),
    ratio(peer / ours),
    ratio(printing),
    Number.isNaN(browser) ? "" : seconds(browser),
    ratio(peer / browser),
  ]);
  const [native, printing, browser] = [
    mean(rows.map((row) => row.peer / row.ours)),
    mean(rows.map((row) => row.printing)),
    mean(rows.map((row) => row.peer / row.browser)),
  ];
  printTable(
    [
      "Game",
      "ogsolve, CPU",
      "Native, CPU",
      "Times faster",
      "Both printing all values",
      "Chromium, wall",
      "Times faster",
    ],
    [...lines, ["Geometric mean", "", "", native, printing, "", browser]],
  );
}
