// What the elements offer a page. Names may be added here, but never removed.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";

const ofTable = "lang to view columns";
const attributes = {
  "impartial-game": "lang position opponent first reveal mode editable level seed covered controls",
  "impartial-exercise": "lang task position ruleset size seed",
  "impartial-table": `${ofTable} ruleset position`,
  "impartial-rule": `${ofTable} text kind start`,
};
const parts = {
  '<impartial-game position="nim(1) + nim(2)" reveal="values">':
    "frame table component title rule board value sum status controls button",
  '<impartial-game position="nim(">': "error",
  '<impartial-table ruleset="kayles" columns="0">':
    "frame title rule period table controls button error",
  '<impartial-rule columns="0">': "frame rule period table controls button error",
};

test("the elements take just these attributes, and the manual names each", async ({
  page,
  host,
}) => {
  await host('<script src="impartial.js"></script>');
  const manual = ["embedding", "teaching"]
    .map((it) => readFileSync(`docs/${it}.md`, "utf8"))
    .join();
  for (const [tag, names] of Object.entries(attributes)) {
    const observed = await page.evaluate<string[]>(
      `customElements.whenDefined("${tag}").then((it) => it.observedAttributes)`,
    );
    expect(observed.sort(), tag).toEqual(names.split(" ").sort());
    for (const name of observed) expect(manual).toContain(`\`${name}\``);
  }
});

test("the elements have the parts that the manual names", async ({ page, host }) => {
  for (const [tag, names] of Object.entries(parts)) {
    await host(`<script src="impartial.js"></script>${tag}`);
    for (const name of names.split(" "))
      await expect(page.locator(`[part~=${name}]`).first(), `${tag} ${name}`).toBeAttached();
  }
});
