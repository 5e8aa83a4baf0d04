// Batches of questions on one thread and on all, timing whole processes.
// `--only=WORD` keeps the rows with that word, and `--command=PATH` times another build.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { targetFolder } from "../scripts/lib/wasm.mjs";
import { command, megabytes, option, printHardware, printTable, say, seconds, time } from "./lib";

type Workload = [name: string, args: string[], input?: () => string];

let state = 1;
function random(least: number, most: number): number {
  state = (state * 48271) % 2147483647;
  return least + (state % (most - least + 1));
}

const many = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
const lines = (count: number, make: (index: number) => string) => () =>
  `${many(count, make).join("\n")}\n`;
const heaps = (count: number, most: number) => many(count, () => random(1, most));

/** A cycle with some chords. */
function graph(vertices: number, chords: number): string {
  const ring = many(vertices, (at) => `${at + 1}-${((at + 1) % vertices) + 1}`);
  const across = many(chords, (at) => `${at + 1}-${random(chords + 2, vertices - 1)}`);
  return [...ring, ...across].join(", ");
}

function plant(): string {
  const edges = many(60, (at) => `${random(1, at + 1)} ${at + 2}`);
  return `1\n61 60\n${edges.join("\n")}`;
}

/** FNV-1a, as homework's codes use it. */
function hash(text: string): string {
  const add = (sum: number, byte: number) => Math.imul(sum ^ byte, 0x01000193);
  return (Buffer.from(text).reduce(add, 0x811c9dc5) >>> 0).toString(16).padStart(8, "0");
}

function code(kind: string, contents: unknown): string {
  const body = Buffer.from(JSON.stringify(contents)).toString("base64url");
  return `impartial-${kind}.1.${body}.${hash(body)}`;
}

/** Marks a class whose students each have their own version of the questions. */
function marking(students: number, rulesets: string[], size: number): [string[], () => string] {
  const questions = rulesets.map((text) => ({ task: "outcome", text, size, points: 1 }));
  const assignment = hash(`Bench${rulesets.map((text) => `\noutcome ${size} ${text}`).join("")}`);
  const file = join(targetFolder(), `assignment-${assignment}.txt`);
  mkdirSync(targetFolder(), { recursive: true });
  writeFileSync(file, code("assignment", { title: "Bench", questions }));
  const answers = rulesets.map(() => "N");
  const handIn = (at: number) => code("answers", { assignment, name: `Student ${at}`, answers });
  return [["mark", file, "-"], lines(students, handIn)];
}

const LINES = ["analyze", "--lines", "--json"];
const STAIRS =
  "rule[(a) -> (put(a, i, v)) for i in indices(a) for v in 0..a[i]-1 if i == 0 or v >= a[i-1]]";
const survey = (ruleset: string, over: string) => ["survey", ruleset, "--over", over];
const HOLED_BOARDS = `let hole(s, i) = put(s, i % 6 * 8 + i / 6 % 7, "#");
  let board = "${many(6, () => ".......").join("/")}";
  (hole(hole(hole(hole(board, i), 5 * i + 9), 11 * i + 20), 17 * i + 31)) for i in 0..11`;
const CODES = ["0.007", "0.564", "0.142", "0.364", "0.014", "0.024", "0.034", "0.064"];

const workloads: Workload[] = [
  [
    "`--lines`: 50,000 sums of Nim and Kayles",
    LINES,
    lines(50_000, () => `nim(${heaps(3, 1000).join(", ")}) + kayles(${random(1, 60)})`),
  ],
  ["`--lines`: Node Kayles on 40 graphs", LINES, lines(40, () => `node-kayles(${graph(30, 10)})`)],
  ["`--lines`: 8 octal games at 50,000", LINES, lines(8, (at) => `octal[${CODES[at]}](50000)`)],
  [
    "Survey: 500,000 rows of Nim",
    survey("nim", "(a, b, c) for a in 0..49 for b in 0..99 for c in 0..99"),
  ],
  ["Survey: who wins Cram on 12 boards with holes", [...survey("cram", HOLED_BOARDS), "--count"]],
  ["Judge `poj3710`: 20,000 trees", ["judge", "poj3710"], lines(20_000, plant)],
  [
    "Judge `hdu2486`: 200 cases, n to 10^18 and k to 10^5",
    ["judge", "hdu2486"],
    () => `200\n${lines(200, () => `${random(1, 1e9)}000000000 ${random(1, 1e5)}`)()}`,
  ],
  [
    "Judge `merge`: 24 cases of 18 heaps",
    ["judge", "merge"],
    lines(24, () => `18 ${heaps(18, 1e6).join(" ")}`),
  ],
  [
    "Marking: 8,000 students, small heaps",
    ...marking(8000, ["nim", "kayles", "wythoff", "staircase", "hackenbush"], 3),
  ],
  [
    "Marking: 200 students, large boards",
    ...marking(200, ["cram", "chomp", "node-kayles", "geography"], 5),
  ],
  [
    "One table: `--lines`, 200 heaps of 0.007 to 100,000",
    LINES,
    lines(200, () => `octal[0.007](${random(1, 100_000)})`),
  ],
  [
    "One memo: a survey of a list rule",
    survey(STAIRS, "([a, b, c, d]) for d in 0..36 for c in 0..d for b in 0..c for a in 0..b"),
  ],
];

const impartial = option("command") ?? command();
const chosen = workloads.filter(([name]) => name.includes(option("only") ?? ""));
const rows = chosen.map(([name, args, make]) => {
  say(name);
  state = 1;
  const settings = { runs: 2, input: make?.() };
  const alone = time(impartial, [...args, "--threads=1"], settings);
  const together = time(impartial, args, settings);
  assert.deepEqual([alone.status, together.status], [0, 0], `${name} failed`);
  assert(alone.stdout === together.stdout, `${name} depends on the threads`);
  return [
    name,
    seconds(alone.wall),
    seconds(together.wall),
    (alone.wall / together.wall).toFixed(2),
    `${seconds(alone.cpu)}, ${seconds(together.cpu)}`,
    `${megabytes(alone.peak)}, ${megabytes(together.peak)}`,
  ];
});

printHardware();
printTable(
  ["Work", "One thread", "All threads", "Times faster", "CPU of each", "Peak memory of each"],
  rows,
);
