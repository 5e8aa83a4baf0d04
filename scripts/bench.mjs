// npm run bench [-- NAME… OPTION…]: runs bench/NAME.ts or .mjs, or all of them.
// Everything from the first --option on is passed to the benchmarks.

import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { attempt, main, root, Stop, say } from "./lib/shell.mjs";
import { ensurePackages, ensureRust } from "./lib/tools.mjs";

await main(async () => {
  const files = readdirSync(join(root, "bench")).filter((file) => /\.(ts|mjs)$/.test(file));
  const known = files.map((file) => parse(file).name);
  const args = process.argv.slice(2);
  const firstOption = args.findIndex((arg) => arg.startsWith("-"));
  const options = firstOption < 0 ? [] : args.splice(firstOption);
  const unknown = args.find((name) => !known.includes(name));
  if (unknown)
    throw new Stop(`There is no benchmark "${unknown}". There are: ${known.join(", ")}.`);

  ensurePackages();
  ensureRust();
  const failed = (args.length > 0 ? args : known).filter((name) => {
    say(`Benchmark: ${name}`);
    const file = `bench/${files[known.indexOf(name)]}`;
    return !attempt(process.execPath, ["--import", "tsx", file, ...options], { stdio: "inherit" });
  });
  if (failed.length > 0) throw new Stop(`Failed: ${failed.join(", ")}`);
});
