// The olympiad games at their largest sizes: the whole command's time and peak memory for a value
// and one winning move, beside the time for a tenth of the input.
//
//   npm run -s bench -- olympiad [--only=WORD]   only the rows whose name holds the word

import { command, megabytes, printHardware, printTable, say, seconds, time } from "./lib";
import {
  coins,
  listOf,
  networks,
  parity,
  plants,
  type Shape,
  seeded,
  staircase,
} from "./lib/positions";

interface Row {
  name: string;
  size: number;
  shape: Shape;
  /** Near-linear rows get 2 seconds and must scale; those with a table of n² or 3ⁿ steps get 10. */
  growth: "linear" | "table" | "none";
}

const mostBytes = 1e9;
const mostScaling = 15;

const row = (name: string, size: number, growth: Row["growth"], shape: Shape): Row => ({
  name,
  size,
  shape,
  growth,
});
const formulas = ["turning-turtles", "twins", "mock-turtles", "run 3", "ruler"];
const rows: Row[] = [
  ...[1, 2, 1000, 100_000].map((k) =>
    row(
      `k-times alone, k = ${k}`,
      1e18,
      "none",
      (size, seed) => `ktimes[${k}](${BigInt(size) - BigInt(seed)})`,
    ),
  ),
  ...[2, 100].map((k) =>
    row(
      `k-times in a sum, k = ${k}`,
      1e4,
      "table",
      (size, seed) => `ktimes[${k}](${size}) + nim(${3 + seed})`,
    ),
  ),
  row("Staircase Nim", 1e5, "linear", staircase),
  row("Parity game", 1e5, "linear", parity),
  row("Treblecross", 1e5, "table", (size, seed) => `treblecross(${size + seed})`),
  ...formulas.map((rule) => row(`Coins, ${rule}`, 65_536, "linear", coins(rule))),
  row("Coins, grunt", 65_536, "table", coins("grunt")),
  row("Coins, upto 5", 256, "table", coins("upto 5")),
  row("Coins, exactly 5", 256, "table", coins("exactly 5")),
  ...Object.entries(plants).map(([name, shape]) =>
    row(`Hackenbush, ${name}`, 1e6, "linear", shape),
  ),
  ...Object.entries(networks).map(([name, shape]) => row(`Tokens, ${name}`, 1e6, "linear", shape)),
  row("Stone merging", 20, "table", (size, seed) => {
    const random = seeded(seed);
    return `merge(${listOf(size, () => 1 + random(1e9))})`;
  }),
];

const program = command();
const only = process.argv.find((it) => it.startsWith("--only="))?.slice("--only=".length) ?? "";
const isWanted = (name: string) => name.toLowerCase().includes(only.toLowerCase());

/** Times the first position of the shape that has a winning move, since a lost one needs no search. */
function measure({ name, shape }: Row, size: number) {
  const args = ["analyze", "-", "--json", "--moves", "1", "--threads", "1"];
  for (let seed = 0; seed < 20; seed++) {
    const input = shape(size, seed);
    const first = time(program, args, { input });
    if (first.status !== 0) return first;
    if (JSON.parse(first.stdout).winningMoves.length === 0) continue;
    const again =
      first.wall > 1.5 ? first : time(program, args, { input, runs: first.wall > 0.1 ? 2 : 6 });
    return again.wall < first.wall ? again : first;
  }
  throw new Error(`${name}: no position had a winning move`);
}

const sizeOf = (size: number) => {
  const power = Math.log10(size);
  return Number.isInteger(power) ? `10^${power}` : size.toLocaleString("en");
};

printHardware();
printTable(
  ["Position", "Size", "Time", "CPU time", "Peak memory", "Against a tenth", "Target"],
  rows
    .filter(({ name }) => isWanted(name))
    .map((row) => {
      say(row.name);
      const { wall, cpu, peak, status } = measure(row, row.size);
      const scaling =
        row.growth === "linear" ? wall / measure(row, Math.round(row.size / 10)).wall : 0;
      const limit = row.growth === "table" ? 10 : 2;
      const missed = [
        status !== 0 && `status ${status}`,
        wall > limit && `${limit} s`,
        peak > mostBytes && "1 GB",
        scaling > mostScaling && `${mostScaling} times`,
      ].filter(Boolean);
      if (missed.length > 0) process.exitCode = 1;
      const times = scaling ? `${scaling.toFixed(1)} times` : "";
      const target = missed.length > 0 ? `missed: ${missed.join(", ")}` : `${limit} s: met`;
      return [
        row.name,
        sizeOf(row.size),
        seconds(wall),
        seconds(cpu),
        megabytes(peak),
        times,
        target,
      ];
    }),
);

if (isWanted("Judge hdu2486")) {
  const [cases, random] = [10_000, seeded(0)];
  const line = (k: number) => `${100_000_000 - random(1000)} ${k}`;
  const inputs = { "any k to 10^5": () => 1 + random(1e5), "k = 10^4": () => 1e4 };
  printTable(
    ["hdu2486, n near 10^8", "Cases", "Time", "CPU time"],
    Object.entries(inputs).map(([name, k]) => {
      const input = `${cases}\n${listOf(cases, () => line(k()), "\n")}\n`;
      const { wall, cpu, status } = time(program, ["judge", "hdu2486"], { input });
      if (status !== 0) throw new Error(`hdu2486 ended with status ${status}`);
      return [name, sizeOf(cases), seconds(wall), seconds(cpu)];
    }),
  );
}
