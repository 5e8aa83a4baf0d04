// Cram, Chomp and Wythoff: each is built in its editor and played to the end.

import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";
import { button, expectPosition, game, open, playToEnd, press } from "./table";

const builds: { start: string; edits: [label: string, leaves: string][] }[] = [
  {
    start: "cram(2x4)",
    edits: [
      ["Add a row", "cram(3x4)"],
      ["Cover c1", "cram(..#./..../....)"],
    ],
  },
  {
    start: "chomp(1)",
    edits: [
      ["Fill up to e3", "chomp(5, 5, 5)"],
      ["Remove from d3", "chomp(5, 5, 3)"],
    ],
  },
  {
    start: "wythoff(0, 0)",
    edits: [
      ["Make the heaps 3 and 4", "wythoff(3, 4)"],
      ["Heap 2: one more", "wythoff(3, 5)"],
    ],
  },
];

/** A square's name goes on to the value written on it. */
const named = (page: Page, name: string) => button(page, new RegExp(`^${name}\\b`));

for (const { start, edits } of builds) {
  for (const by of ["clicks", "keys"] as const) {
    test(`${start} is built up and played to the end by ${by}`, async ({ page }) => {
      await open(page, start);
      await press(page, by, button(page, "Build"));
      for (const [label, leaves] of edits) {
        await press(page, by, named(page, label));
        await expectPosition(page, leaves);
      }
      await press(page, by, button(page, "Play"));
      await expect(game(page).locator("[data-target]").first()).toHaveAccessibleName(
        /Cover .. and|Bite|Take/,
      );
      if (by === "clicks") await expectAccessible(page);
      expect(await playToEnd(page, by)).toMatch(/win/i);
    });
  }
}

test("Cram tints each region and writes its value in it", async ({ page }) => {
  await open(page, "cram(..#.../..#.../######/....##)");
  const values = game(page).locator("impartial-scene .tinted").filter({ hasText: /\d/ });
  await expect(values).toHaveText(["0", "1", "2"]);
  const fills = await values
    .locator("rect")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).fill));
  expect(new Set(fills).size).toBe(3);
});

test("a board of Cram that fits has nothing to scroll", async ({ page }) => {
  await open(page, "cram(4x5)");
  const board = game(page).locator(".board");
  expect(await board.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("a click inside a cell of Cram places the domino over its nearest edge", async ({ page }) => {
  await open(page, "cram(3x3)", { opponent: "none" });
  const centre = await game(page).locator("impartial-scene .skin-cram-cell").nth(4).boundingBox();
  if (!centre) throw new Error("the centre cell is not drawn");
  await page.mouse.click(centre.x + centre.width / 2, centre.y + centre.height * 0.62);
  await expectPosition(page, "cram(.../.#./.#.)");
  await expect(game(page).locator("impartial-scene .skin-domino.upright")).toHaveCount(1);
});

test("hovering over chocolate shows the bite", async ({ page }) => {
  await open(page, "chomp(5, 5, 3)");
  await button(page, /^Bite at c2,/).hover();
  await expect(game(page).locator(".skin-chocolate.previewed")).toHaveCount(4);
});

test("huge Wythoff heaps are played through fields, and answered perfectly", async ({ page }) => {
  // A losing pair, so the computer must answer with another.
  await open(page, "wythoff(485410196624968454, 785410196624968454)");
  const take = game(page).getByRole("textbox", { name: "Take from heap 1" });
  await take.fill("485410196624968453");
  await take.press("Enter");
  await expectPosition(page, "wythoff(1, 2)");
});
