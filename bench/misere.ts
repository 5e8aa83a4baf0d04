// Misère play beside another build of the command, and quotients natively and in Chromium.
// --baseline=PATH names the other build. --chromium adds the page's times.

import assert from "node:assert/strict";
import {
  command,
  inChromium,
  megabytes,
  option,
  printHardware,
  printTable,
  say,
  seconds,
  time,
} from "./lib";

const baseline = option("baseline");
const patience = 10;
const tokens = `graph(a>b; ${Array(26).fill("a").join(", ")})`;
const stalk = `hackenbush(${Array.from({ length: 600 }, (_, at) => `${at}-${at + 1}`).join(", ")})`;
const names = new Map([
  [tokens, "26 tokens on `a>b`"],
  [stalk, "a stalk of 600 edges"],
]);
const positions = [
  "subtraction[1..3](10^6)",
  tokens,
  "kayles(50)",
  "kayles(60)",
  "kayles(10^18, 25, 9)",
  "fibonacci(1000, 1)",
  "wythoff(300, 500)",
  stalk,
  "rule[(n) -> (n - k*k) for k in 1..isqrt(n)](10^4)",
];
const quotients: [ruleset: string, to?: number][] = [
  ["kayles"],
  ["octal[0.07]", 33],
  ["octal[0.07]"],
];
const impartial = command();

function analysis(program: string, position: string) {
  say(position.slice(0, 80));
  const args = [
    "analyze",
    `misere ${position}`,
    "--json",
    "--threads=1",
    `--time-limit=${patience}`,
  ];
  const { cpu, peak, stdout } = time(program, args);
  const { outcome = null } = JSON.parse(stdout);
  return { outcome, cells: [outcome ? seconds(cpu) : "no answer", megabytes(peak)] };
}

/** Seconds on the clock for one call of the package, in a new page. */
async function inPage(
  calls: (readonly [name: string, text: string, to?: number])[],
): Promise<string[]> {
  if (!process.argv.includes("--chromium")) return calls.map(() => "");
  return inChromium(async (page) => {
    const times: string[] = [];
    for (const call of calls) {
      await page.goto("index.html#position=nim(1)&opponent=none");
      await page.reload();
      const taken = await page.evaluate(async ([name, text, to]) => {
        const key = Object.getOwnPropertySymbols(globalThis).find((it) =>
          it.description?.startsWith("impartial solver"),
        );
        const solver = Reflect.get(globalThis, key ?? "");
        const ask = (asked: string, question: object) =>
          new Promise((done) =>
            solver.ask(asked, question, (news: object) => "progress" in news || done(news)),
          );
        await ask("analyze", { position: "nim(1)", value: true });
        const start = performance.now();
        await ask(
          name,
          name === "analyze"
            ? { position: text, value: true }
            : { ruleset: text, to: `${to ?? ""}`, timeLimit: 0 },
        );
        return performance.now() - start;
      }, call);
      times.push(seconds(taken / 1000));
    }
    return times;
  });
}

printHardware();
const inBrowser = await inPage([
  ...positions.map((it) => ["analyze", `misere ${it}`] as const),
  ...quotients.map(([ruleset, to]) => ["quotient", ruleset, to] as const),
]);

printTable(
  ["Misère", "Baseline, CPU", "Peak", "Ours, CPU", "Peak", "Chromium, wall"],
  positions.map((position, at) => {
    const ours = analysis(impartial, position);
    const theirs = baseline ? analysis(baseline, position) : undefined;
    assert.ok(ours.outcome);
    assert.equal(theirs?.outcome ?? ours.outcome, ours.outcome);
    const name = names.get(position) ?? `\`${position}\``;
    return [name, ...(theirs?.cells ?? ["", ""]), ...ours.cells, inBrowser[at] ?? ""];
  }),
);

printTable(
  ["Quotient", "Heaps", "Classes", "Proved", "CPU", "Peak", "Chromium, wall"],
  quotients.map(([ruleset, to], at) => {
    const { cpu, peak, stdout } = time(impartial, [
      "quotient",
      ruleset,
      "--json",
      ...(to ? [`--to=${to}`] : []),
    ]);
    const { heaps, order, proved } = JSON.parse(stdout);
    const reach = `0 to ${heaps.length - 1}${to || proved ? "" : ", then a cap"}`;
    const page = inBrowser[positions.length + at] ?? "";
    return [
      `\`${ruleset}\``,
      reach,
      order,
      proved ? "yes" : "no",
      seconds(cpu),
      megabytes(peak),
      page,
    ];
  }),
);

const repeats = 1000;
const input = "misere kayles(50)\n".repeat(repeats);
const { cpu } = time(impartial, ["analyze", "--lines", "--json", "--threads=1"], { input });
console.log(
  `\`misere kayles(50)\`, asked ${repeats} times of one solver: ${seconds(cpu / repeats)} each.`,
);
