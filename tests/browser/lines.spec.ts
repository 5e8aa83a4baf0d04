// The games played along a line: k-times subtraction, stairs, parity, Treblecross and coins.

import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";
import {
  button,
  current,
  expectPosition,
  game,
  type Hands,
  open,
  playToEnd,
  reachByKeys,
  settled,
} from "./table";

/** The name or title of a button, or the name of a field and what to type in it. */
type Gesture = string | [string, string];

async function perform(page: Page, by: Hands, ...gestures: Gesture[]): Promise<void> {
  for (const gesture of gestures) {
    const isTyped = typeof gesture !== "string";
    const target = isTyped
      ? game(page).getByRole("textbox", { name: gesture[0], exact: true })
      : button(page, gesture).or(game(page).getByTitle(gesture, { exact: true }));
    if (by === "clicks") await target.click();
    else await reachByKeys(page, target);
    if (isTyped) {
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.type(gesture[1]);
    }
    if (isTyped || by === "keys") await page.keyboard.press("Enter");
    await settled(page);
  }
}

const offered = (page: Page): Promise<(string | null)[]> =>
  game(page)
    .locator("impartial-scene [data-target]")
    .evaluateAll((targets) => targets.map((target) => target.getAttribute("title")));

// Each is built into a lost position, so the computer must win it.
const builds: [from: string, edits: Gesture[], built: string][] = [
  ["fibonacci(6)", ["Stones: one more", "Stones: one more"], "fibonacci(8)"],
  [
    "ktimes[3](2)",
    [
      ["Stones: size", "8"],
      ["Most to take now", "3"],
    ],
    "ktimes[3](8, 3)",
  ],
  ["staircase(0, 1, 1)", ["Add a stair", "Stair 1: one more"], "staircase(0, 2, 1, 2)"],
  ["parity(0, 1, 0)", ["Add a heap", "Heap 2: one more"], "parity(0, 1, 1, 3)"],
  ["treblecross(4)", [["Cells", "8"], "One cell more", "Mark cell 1"], "treblecross(X........)"],
  [
    "coins[mock-turtles](HHH)",
    ["One coin more", "Flip coin 4 (tails)"],
    "coins[mock-turtles](HHHH)",
  ],
  [
    "coins[ruler](HTTTH)",
    ["Flip coin 2 (tails)", ["Coins", "6"], "Flip coin 6 (tails)"],
    "coins[ruler](HHTTHH)",
  ],
  [
    "coins[ruler x ruler](THT)",
    [["Rows by columns", "1 x 2"], "Add a column", "Add a row", "Flip row 2, column 3 (tails)"],
    "coins[ruler x ruler](THT/TTH)",
  ],
];

for (const by of ["clicks", "keys"] as const) {
  for (const [from, edits, built] of builds) {
    test(`${built} is built and played to the end by ${by}`, async ({ page }) => {
      await open(page, from);
      await perform(page, by, "Build", ...edits);
      await expectPosition(page, built);
      await perform(page, by, "Play");
      expect(await playToEnd(page, by)).toMatch(/computer/i);
      await expect(game(page).locator(".note", { hasText: /^Pick / })).toHaveCount(0);
    });
  }
}

test("only coins that can finish a legal turn are offered", async ({ page }) => {
  await open(page, "coins[grunt](THTTTTH)", { opponent: "none" });
  expect(await offered(page)).toEqual(["Pick coin 7 (heads)"]);
  await perform(page, "clicks", "Pick coin 7 (heads)");
  const [outer, inner] = ["Turn coins 1, 2, 6 and 7", "Turn coins 1, 3, 5 and 7"];
  expect(await offered(page)).toEqual([outer, inner, inner, outer, "Put back coin 7 (heads)"]);

  await open(page, "coins[(n) -> (n - 2); (n) -> (n - 2) + (n - 4)](HTTTH)", { opponent: "none" });
  await perform(page, "clicks", "Pick coin 5 (heads)", "Pick coin 3 (tails)");
  expect(await offered(page)).toEqual([
    "Turn coins 1, 3 and 5",
    "Put back coin 3 (tails)",
    "Put back coin 5 (heads)",
  ]);
  await perform(page, "clicks", "Turn coins 3 and 5");
  expect(await current(page)).toMatch(/\(HTHTT\)$/);
});

test("a turn may span the pages of a long row", async ({ page }) => {
  await open(page, `coins[twins](${"T".repeat(999)}H)`, { opponent: "none" });
  await perform(
    page,
    "clicks",
    "Pick coin 1000 (heads)",
    ["Go to coin", "2"],
    "Turn coins 2 and 1000",
  );
  await expectPosition(page, `coins[twins](TH${"T".repeat(998)})`);
});

test("huge heaps are played by typing a number", async ({ page }) => {
  await open(page, "ktimes[10](10^18)", { opponent: "none" });
  await perform(page, "clicks", ["Take", "7"]);
  await expectPosition(page, "ktimes[10](999999999999999993, 70)");

  await open(page, "staircase(0, 18446744073709551615)", { opponent: "none" });
  await perform(page, "clicks", "Pick stair 1", ["Carry from stair 1", "1e18"]);
  await expectPosition(page, "staircase(1000000000000000000, 17446744073709551615)");
});

test("three in a row ends a whole sum, and a short strip says that it closes", async ({ page }) => {
  await open(page, "treblecross(.XX.) + treblecross(2) + nim(3)");
  await expect(game(page)).toContainText("closes after its first mark");
  await perform(page, "clicks", "Mark cell 4 for three in a row");
  await expect(game(page).locator(".headline .over")).toContainText(/you win/i);
  expect(await offered(page)).toEqual([]);
});

test("the boards are accessible", async ({ page }) => {
  await open(page, builds.map(([, , built]) => built).join(" + "), { reveal: "values" });
  await expectAccessible(page);
});
