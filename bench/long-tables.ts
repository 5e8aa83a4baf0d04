// What long tables take: peak memory, the proof of a far period, and what threads buy.
// --full adds the slow ones.

import assert from "node:assert/strict";
import { command, megabytes, printHardware, printTable, say, seconds, time } from "./lib";

const isFull = process.argv.includes("--full");
const squares = Array.from({ length: 999 }, (_, index) => (index + 1) ** 2).join(", ");
const tables: [ruleset: string, to: number, isSlow?: boolean][] = [
  ["octal[0.106]", 1e6],
  ["octal[0.106]", 1e7],
  ["octal[0.6]", 1e6],
  ["octal[0.6]", 1e7],
  ["octal[0.364]", 1e6],
  ["octal[0.007]", 1e6, true],
  ["grundy", 1e6],
  ["grundy", 1e7, true],
  ["subtraction[2, 5..90000, 170001..30000000]", 1e6],
  ["subtraction[2, 5..90000, 170001..30000000]", 1e7],
  [`subtraction[${squares}]`, 1e6],
];
const periods = [{ code: "0.376", preperiod: 2_268_248, period: 4 }];
if (isFull) periods.push({ code: "0.354", preperiod: 10_061_916, period: 1180 });

const impartial = command();

function run(...args: string[]) {
  say(args.join(" ").slice(0, 80));
  const timing = time(impartial, [...args, "--time-limit=0"]);
  assert.equal(timing.status, 0, timing.stdout);
  return timing;
}

const memory = tables
  .filter(([, , isSlow]) => isFull || !isSlow)
  .map(([ruleset, to]) => {
    const { cpu, peak } = run("table", ruleset, `--to=${to}`, "--format=json", "--threads=1");
    const name = ruleset.replace(squares, "1, 4, 9, …, 998001");
    return [
      `\`${name}\``,
      to.toLocaleString("en"),
      seconds(cpu),
      megabytes(peak),
      (peak / to).toFixed(1),
    ];
  });

const proofs = periods.map(({ code, preperiod, period }) => {
  const { cpu, peak, stdout } = run("period", `octal[${code}]`, "--json", "--threads=1");
  const answer = JSON.parse(stdout);
  assert.deepEqual([answer.preperiod, answer.period, answer.proved], [preperiod, period, true]);
  return [
    `\`octal[${code}]\``,
    `${period} from ${preperiod.toLocaleString("en")}`,
    seconds(cpu),
    megabytes(peak),
  ];
});

const dense = ["analyze", "octal[0.007](200000)", "--moves=0", "--json"];
const [alone, threaded] = [run(...dense, "--threads=1"), run(...dense)];
assert.equal(threaded.stdout, alone.stdout);

printHardware();
printTable(["Table", "Heaps", "CPU", "Peak memory of the process", "Bytes a heap"], memory);
printTable(["Game", "Proved period", "CPU", "Peak memory"], proofs);
printTable(
  ["Position", "One thread, wall", "All threads, wall"],
  [[`\`${dense[1]}\``, seconds(alone.wall), seconds(threaded.wall)]],
);
