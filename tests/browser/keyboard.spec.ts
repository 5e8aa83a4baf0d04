// The games come from the gallery, so a new one is held to this too.

import type { Page } from "@playwright/test";
import type { Game } from "./embedded";
import { expect, test } from "./fixtures";
import { button, current, field, game, open, press, seeded, settled, targets } from "./table";

/** Picks at random, by keys, until the position is another. */
async function changeByKeys(page: Page): Promise<void> {
  const [random, before] = [seeded(1), await current(page)];
  for (let gestures = 0; (await current(page)) === before; gestures++) {
    expect(gestures, `gestures on ${before}`).toBeLessThan(30);
    await press(page, "keys", targets(page).nth(random(await targets(page).count())));
  }
}

test("every game is played and built by keys, and each change is announced", async ({ page }) => {
  test.slow();
  await open(page, "nim(1)");
  await page.locator(".cover + .example code").first().waitFor();
  const examples = await page.locator(".cover + .example code").allTextContents();
  expect(examples.length).toBeGreaterThan(15);
  for (const example of examples) {
    await test.step(example, async () => {
      await field(page).fill(example);
      await page.keyboard.press("Enter");
      await expect.poll(() => current(page)).toBe(example);
      await settled(page);
      await changeByKeys(page);
      const moves = await game(page).evaluate((it: Game) => it.match.history.moves);
      for (const { words } of moves) {
        expect(words.en).toMatch(/\w+ \w+/);
        await expect(game(page).getByRole("status")).toContainText(words.en);
      }

      await press(page, "keys", button(page, "Restart"));
      await press(page, "keys", button(page, "Build"));
      await changeByKeys(page);
      await expect(page.locator(".table > [role=status]")).toHaveText(await current(page));
      await press(page, "keys", button(page, "Play"));
    });
  }
});
