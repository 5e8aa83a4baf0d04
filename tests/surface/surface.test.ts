// All that is public, as text. A line may be added, by `npx vitest run surface -u`, but never removed.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { targetFolder } from "../../scripts/lib/wasm.mjs";
import { linked } from "../../www/playground/tabs";

/** Cargo may have to compile first. */
const patient = { timeout: 900_000 };
const cargo = (...args: string[]) =>
  execFileSync("cargo", args, { encoding: "utf8", env: { ...process.env, LC_ALL: "C" } });
const expectPinned = (lines: string[], file: string) =>
  expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(file);

function textOf(html: string): string {
  const entities: Record<string, string> = { lt: "<", gt: ">", amp: "&", "#39": "'" };
  const text = html.replace(/<[^>]*>/g, "").replace(/&([#\w]+);/g, (_, it) => entities[it] ?? it);
  return text.replace(/\s+/g, " ").trim();
}

/** A type's declaration, members and traits, from its page in rustdoc. */
function itemsOf(page: string): string[] {
  const [own = ""] = page.split('<h2 id="synthetic-implementations"');
  const [declaration = ""] = own.match(/<pre class="rust item-decl">.*?<\/pre>/s) ?? [];
  const members = own.matchAll(/<h[34] class="code-header">(.*?)<\/h[34]>/gs);
  const signatures = [...members].map(([, html = ""]) => textOf(html));
  const shape = textOf(declaration.replace(/<summary.*?<\/summary>/s, ""));
  return [
    shape.replace(/ pub (?=\w+:)/g, "\n  pub "),
    ...signatures.filter((it) => /^pub |^impl.* for /.test(it)).map((it) => `  ${it}`),
  ];
}

test("the crate", patient, async () => {
  const folder = join(targetFolder(), "doc", "impartial");
  // Rustdoc leaves the pages of items that are gone.
  rmSync(folder, { recursive: true, force: true });
  cargo("doc", "--quiet", "--no-deps", "--package=impartial");
  const pages = readdirSync(folder).filter((name) => /^\w+\.\w+\.html$/.test(name));
  const items = pages.sort().flatMap((name) => itemsOf(readFileSync(join(folder, name), "utf8")));
  await expectPinned(items, "crate.txt");
});

test("the command", patient, async () => {
  const help = (...command: string[]) => cargo("run", "--quiet", "--", ...command, "--help");
  const flagsIn = (text: string) =>
    [...text.matchAll(/^ +(?:-\w, )?(--[\w-]+)/gm)].map((it) => it[1]);
  const commands = help().match(/(?<=^ {2})(?!help|impartial)[a-z]+/gm) ?? [];
  const lines = commands.map((name) => `${name} ${flagsIn(help(name)).sort().join(" ")}`);
  await expectPinned(lines.sort(), "command.txt");
});

test("the package, whose results are the command's JSON", async () => {
  const source = (name: string) =>
    readFileSync(`www/entries/api/${name}.ts`, "utf8").replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");
  const types = ["types", "element-types"].flatMap((name) => source(name).split("\n"));
  const names = Object.keys(await import("../../www/entries/api")).sort();
  const lines = [`exports ${names.join(" ")}`, ...types.filter((line) => line.trim())];
  await expectPinned(lines, "package.txt");
});

test("the fields of the playground's links", async () => {
  const lines = Object.entries(linked).map(([tab, names]) => [tab, ...names].join(" "));
  await expectPinned(lines, "links.txt");
});
