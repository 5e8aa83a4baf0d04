// Cram and Chomp on one thread, beside igsolve.
//   --full       every empty Cram board that may take igsolve between a third of a second and half a minute
//   --chromium   adds the same positions in Chromium
// --baseline=PATH adds larger boards, beside another build of the command.

import {
  command,
  inChromium,
  megabytes,
  option,
  peer,
  printHardware,
  printTable,
  say,
  seconds,
  type Timing,
  time,
} from "./lib";

const [shortest, longest] = [1 / 3, 30];
const isFull = process.argv.includes("--full");

const baseline = option("baseline");

const quickBoards = ["3x13", "4x9", "5x7", "5x8"];
const allBoards = [
  ..."2x20 2x21 2x22 2x23 2x24 3x12 3x13 3x14 3x15".split(" "),
  ..."4x9 4x11 5x6 5x7 5x8 5x9 6x7".split(" "),
];

const largeBoards = ["4x11", "5x9", "6x7"];
const OPTIONS = ["--json", "--moves", "0", "--threads", "1", "--time-limit", "0"];

interface Row {
  position: string;
  value: string;
  ours: Timing;
  /** Missing where igsolve was stopped. */
  theirs?: Timing;
}

const [impartial, igsolve] = [command(), peer("igsolve", "0.1.2")];

/** The quickest of a few runs, or a single one that is long enough to trust. */
function best(program: string, args: string[]): Timing {
  const first = time(program, args);
  const again = first.wall < 2 ? time(program, args, { runs: 2 }) : first;
  return again.cpu < first.cpu ? again : first;
}

function measure(game: string, size: string, models: string[], limit: number): Row {
  const position = `${game}(${size})`;
  say(position);
  const [rows = "", columns = ""] = size.split("x");
  const ours = best(impartial, ["analyze", position, ...OPTIONS]);
  const { value } = JSON.parse(ours.stdout) as { value: string };
  const finished = models
    .map((model) => best("timeout", [`${limit}`, igsolve, model, "-r", rows, "-c", columns]))
    .filter((timing) => timing.status === 0);
  for (const { stdout } of finished) {
    const theirs = stdout.match(/Nimber of initial position: (\d+)/)?.[1];
    if (theirs !== value) throw new Error(`${position} is ${value}, but igsolve says ${theirs}`);
  }
  const [theirs] = finished.toSorted((a, b) => a.cpu - b.cpu);
  return { position, value, ours, ...(theirs && { theirs }) };
}

/** Ours has the 256 MB table of a browser, and the baseline its usual one. */
function besideBaseline(other: string, size: string): string[] {
  const position = `cram(${size})`;
  say(position);
  const theirs = best(other, ["analyze", position, ...OPTIONS]);
  const ours = best(impartial, ["analyze", position, ...OPTIONS, "--memory", "512"]);
  const [expected, value] = [theirs, ours].map(({ stdout }) => String(JSON.parse(stdout).value));
  if (value !== expected)
    throw new Error(`${position} is ${value}, but the baseline says ${expected}`);
  const figures = [theirs, ours].flatMap(({ cpu, peak }) => [seconds(cpu), megabytes(peak)]);
  return [`\`${position}\``, `${value}`, ...figures];
}

/** Each position has a fresh page, so that nothing is kept from the one before. */
function inBrowser(rows: Row[]): Promise<number[]> {
  return inChromium(async (page) => {
    const times: number[] = [];
    for (const { position, value } of rows) {
      await page.goto("about:blank");
      await page.goto("embed.html#position=nim(1)&reveal=values");
      const elapsed = await page.locator("impartial-game").evaluate(
        async (element, [position, value]) => {
          const game = element as HTMLElementTagNameMap["impartial-game"];
          await game.ready;
          const start = performance.now();
          game.position = position ?? "";
          const isShown = () =>
            game.current !== "nim(1)" &&
            game.shadowRoot?.querySelector(".frame:not(.busy) .sum .value")?.textContent ===
              `∗${value}`;
          while (!isShown()) await new Promise((resolve) => setTimeout(resolve, 2));
          return performance.now() - start;
        },
        [position, value],
      );
      times.push(elapsed / 1000);
    }
    return times;
  });
}

const ratio = ({ ours, theirs }: Row) => (theirs?.cpu ?? Number.NaN) / ours.cpu;
const times = (factor: number) => `${Number(factor.toPrecision(3))}×`;

function summary(name: string, rows: Row[]): string[] {
  const ratios = rows.map(ratio);
  const mean = Math.exp(ratios.reduce((sum, it) => sum + Math.log(it), 0) / ratios.length);
  return [name, `${rows.length}`, times(mean), times(Math.min(...ratios))];
}

printHardware();
const boards = (isFull ? allBoards : quickBoards).map((size) =>
  measure("cram", size, ["cram"], longest + 5),
);
const bars = (isFull ? ["12x12", "13x13"] : ["12x12"]).map((size) =>
  measure("chomp", size, ["chomp", "chomp-sl"], 120),
);
const rows = [...boards, ...bars];
const browser = process.argv.includes("--chromium") ? await inBrowser(rows) : [];

console.log("Processor time to the value, from the start of the process.\n");
printTable(
  [
    "Position",
    "Value",
    "igsolve",
    "Impartial",
    "Faster by",
    "Memory, igsolve",
    "Memory, Impartial",
  ].concat(browser.length > 0 ? ["Chromium, until shown"] : []),
  rows.map((row, index) => [
    `\`${row.position}\``,
    row.value,
    row.theirs ? seconds(row.theirs.cpu) : "stopped",
    seconds(row.ours.cpu),
    row.theirs ? times(ratio(row)) : "",
    row.theirs ? megabytes(row.theirs.peak) : "",
    megabytes(row.ours.peak),
    ...browser.slice(index, index + 1).map(seconds),
  ]),
);
const counted = boards.filter(
  ({ theirs }) => theirs && theirs.cpu >= shortest && theirs.cpu <= longest,
);
printTable(
  ["Cram boards that take igsolve 1/3 s to 30 s", "Boards", "Geometric mean", "Least"],
  [
    summary("All", counted),
    summary(
      "With three rows or more",
      counted.filter((row) => !row.position.startsWith("cram(2x")),
    ),
  ],
);
if (baseline) {
  printTable(
    ["Position", "Value", "Baseline", "Its memory", "Impartial", "Its memory"],
    largeBoards.map((size) => besideBaseline(baseline, size)),
  );
}
