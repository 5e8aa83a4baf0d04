// All of a turn is on one screen, and on a phone nothing is off to the side.

import type { Locator, Page } from "@playwright/test";
import { type Game, galleryPositions, SCRIPT, tag } from "./embedded";
import { expect, test } from "./fixtures";
import { button, game, open, settled } from "./table";
import { holdSolver } from "./waiting";

const PHONE = { width: 360, height: 640 };
const SUMS = [
  "nim(3, 4, 5) + kayles(7) + coins[ruler](THHTH)",
  "nim(3, 4) + kayles(7) + wythoff(5, 7)",
];

/** Lays out a position if one is given, and names whatever is out of the window or cut off. */
function outOfSight(page: Page, position?: string): Promise<string[]> {
  return game(page).evaluate(async (element: Game, position) => {
    const within = (host: Element, selector: string) => [
      ...(host.shadowRoot?.querySelectorAll(selector) ?? []),
    ];
    if (position) await element.edit({ position });
    await element.ready;
    do await new Promise(requestAnimationFrame);
    while (within(element, ".busy").length > 0);
    const outside = ["table", "status", "controls"].filter((name) => {
      const box = within(element, `[part=${name}]`)[0]?.getBoundingClientRect();
      return !box || box.top < 0 || box.bottom > innerHeight || box.right > innerWidth;
    });
    const boards = within(element, "[part=board]").flatMap((scene) => within(scene, ".board"));
    const isCut = boards.some((it) => it.scrollWidth > it.clientWidth + 1);
    return [...outside, ...(isCut ? ["a board's side"] : [])];
  }, position);
}

const boxes = (all: Locator): Promise<DOMRect[]> =>
  all.evaluateAll((found) => found.map((it) => it.getBoundingClientRect().toJSON()));

async function pieceWidth(page: Page): Promise<number> {
  await settled(page);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return (await boxes(game(page).locator(".piece")))[0]?.width ?? 0;
}

for (const size of [{ width: 1280, height: 720 }, { width: 1920, height: 1080 }, PHONE]) {
  test(`every gallery position is whole at ${size.width} by ${size.height}`, async ({ page }) => {
    await page.setViewportSize(size);
    const positions = await galleryPositions(page);
    expect(positions.length).toBeGreaterThan(100);
    await settled(page);
    await expect(page.getByLabel("Opponent")).toBeInViewport({ ratio: 1 });
    await expect(page.getByLabel("Computer moves first")).toBeInViewport({ ratio: 1 });
    // Drawing the gallery's cards again at each position would take most of the time.
    await page.locator("impartial-gallery").evaluate((it) => it.setAttribute("hidden", ""));
    const faults: string[] = [];
    for (const position of [...positions, ...SUMS]) {
      faults.push(...(await outOfSight(page, position)).map((part) => `${position}: ${part}`));
    }
    expect(faults).toEqual([]);
  });
}

test("pieces follow the window, and keep their size through a hint, moves and edits", async ({
  page,
}) => {
  await open(page, "nim(2, 3, 10)", { opponent: "none" });
  await button(page, "Close").click();
  const usual = await pieceWidth(page);
  await page.setViewportSize({ width: 1920, height: 1080 });
  await expect.poll(() => pieceWidth(page)).toBeGreaterThan(usual);
  await page.setViewportSize(PHONE);
  await expect.poll(() => pieceWidth(page)).toBeLessThan(usual);
  const still = async () => [await pieceWidth(page), await boxes(button(page, "Undo"))];
  const before = await still();
  for (const name of ["Hint", "Play it", "Take 1 from heap 1, leaving 1"]) {
    await button(page, name).click();
    if (name === "Hint") await expect(button(page, "Play it")).toBeInViewport({ ratio: 1 });
    expect(await still(), name).toEqual(before);
  }
  await button(page, "Build").click();
  const building = await pieceWidth(page);
  for (let heaps = 0; heaps < 4; heaps++) {
    await button(page, "Add a heap").click();
    expect(await pieceWidth(page)).toBe(building);
  }
  await button(page, "Play").click();
  const playing = await pieceWidth(page);
  await game(page).locator("[data-target]").last().click();
  expect(await pieceWidth(page)).toBe(playing);
});

test("values that come late are given room", async ({ page }) => {
  const solver = await holdSolver(page);
  await open(page, "nim(3, 4, 5, 6, 7)", { reveal: "outcome" });
  const before = await pieceWidth(page);
  await solver.hold();
  await page.getByLabel("What to show").selectOption("moves");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await solver.release();
  await expect.poll(() => pieceWidth(page)).toBeLessThan(before);
  expect(await outOfSight(page)).toEqual([]);
});

test("an embedded game keeps the host's size of piece in a low window", async ({ page, host }) => {
  await page.setViewportSize({ width: 1280, height: 300 });
  await host(SCRIPT + tag("nim(3, 4, 5)", 'style="--impartial-piece: 70px"'));
  expect(await pieceWidth(page)).toBe(70);
});

test("a game that can end at once says so in its goal", async ({ page, host }) => {
  const rule = "rule[(n) -> win if n == 1; (n) -> (n - 2)](5)";
  const tables = ["treblecross(7)", "treblecross(7) + nim(2)", rule, `loopy ${rule}`];
  await host(SCRIPT + [...tables, `treblecross(7) + ${rule}`].map((it) => tag(it)).join(""));
  await expect(page.locator(".goal")).toHaveText([
    "Three in a row wins.",
    /Three in a row wins at once; otherwise whoever cannot move loses/,
    "Some moves end the game at once; otherwise whoever cannot move loses.",
    /^Some moves end the game at once; .* and endless play is a draw/,
    /^Move in any one game. Some moves end the game at once/,
  ]);
});

test.describe("embedded on a phone", () => {
  test.use({ viewport: PHONE });

  test("the queen and the last stair are in view, and column numbers stand apart", async ({
    page,
    host,
  }) => {
    await host(SCRIPT + tag("wythoff(14, 20)") + tag("staircase(0, 4, 2, 6, 3, 5, 1)"));
    for (const last of [page.locator(".skin-queen"), page.locator(".stairs .heap").last()]) {
      await last.evaluate((it) => scrollBy(0, it.getBoundingClientRect().top - 100));
      await expect(last).toBeInViewport({ ratio: 0.99 });
    }
    const numbers = await boxes(page.locator(".column span").filter({ visible: true }));
    expect(numbers.length).toBeGreaterThan(10);
    const gaps = numbers.slice(1).map(({ left }, index) => left - (numbers[index]?.right ?? left));
    expect(Math.min(...gaps)).toBeGreaterThan(4);
  });

  test("a row of eleven does not wrap", async ({ page, host }) => {
    const rows = ["kayles(11)", "dawsons-kayles(11)", "dawsons-chess(11)", "treblecross(11)"];
    await host(SCRIPT + rows.map((row) => tag(row, 'reveal="values"')).join(""));
    for (const index of rows.keys()) {
      const pieces = page.locator("impartial-game").nth(index).locator(".piece:not(.skin-gap)");
      await expect(pieces).toHaveCount(11);
      expect(new Set((await boxes(pieces)).map(({ top }) => top)).size, rows[index]).toBe(1);
    }
  });

  test("an exercise's mark is in view after the tap", async ({ page, host }) => {
    for (const [task, answer, mark] of [
      ["outcome", ".answers button >> nth=0", "✓ Right."],
      ["outcome", ".answers button >> nth=1", "✗ Not so."],
      ["move", "[data-target] >> nth=0", "✗ Not so."],
    ] as const) {
      await host(`${SCRIPT}<div style="height: 300px"></div>
        <impartial-exercise task="${task}" position="nim(3, 5, 7, 9)"></impartial-exercise>`);
      await page.locator(answer).click();
      await page.locator(".status").waitFor();
      await settled(page);
      await expect(page.getByText(mark)).toBeInViewport({ ratio: 1 });
    }
  });
});
