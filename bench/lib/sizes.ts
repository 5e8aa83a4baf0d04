// Times the whole command on large positions, each beside a tenth of its size.

import { megabytes, option, printHardware, printTable, say, seconds, time } from ".";
import type { Shape } from "./positions";

export interface Row {
  name: string;
  size: number;
  shape: Shape;
  /** Near-linear rows get 2 seconds and must scale; those with a table or a search get 10. */
  growth: "linear" | "table" | "none";
}

const mostBytes = 1e9;
const mostScaling = 15;

export const row = (name: string, size: number, growth: Row["growth"], shape: Shape): Row => ({
  name,
  size,
  shape,
  growth,
});

const only = option("only") ?? "";
export const isWanted = (name: string) => name.toLowerCase().includes(only.toLowerCase());

/** Times the first position of the shape that has a winning move, since a lost one needs no search. */
function measure(program: string, { name, shape }: Row, size: number) {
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

export const sizeOf = (size: number) => {
  const power = Math.log10(size);
  return Number.isInteger(power) ? `10^${power}` : size.toLocaleString("en");
};

/** Prints a line for each row that is wanted. One that is past its bounds sets the exit status. */
export function printSizes(program: string, rows: Row[]): void {
  printHardware();
  printTable(
    ["Position", "Size", "Time", "CPU time", "Peak memory", "Against a tenth"],
    rows
      .filter(({ name }) => isWanted(name))
      .map((row) => {
        say(row.name);
        const { wall, cpu, peak, status } = measure(program, row, row.size);
        const scaling =
          row.growth === "linear"
            ? wall / measure(program, row, Math.round(row.size / 10)).wall
            : 0;
        const limit = row.growth === "table" ? 10 : 2;
        const missed = [
          status !== 0 && `status ${status}`,
          wall > limit && `${limit} s`,
          peak > mostBytes && "1 GB",
          scaling > mostScaling && `${mostScaling} times`,
        ].filter(Boolean);
        if (missed.length > 0) {
          say(`${row.name} is past its bounds: ${missed.join(", ")}`);
          process.exitCode = 1;
        }
        const times = scaling ? `${scaling.toFixed(1)} times` : "";
        return [row.name, sizeOf(row.size), seconds(wall), seconds(cpu), megabytes(peak), times];
      }),
  );
}
