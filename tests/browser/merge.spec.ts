import { expect, expectAccessible, test } from "./fixtures";
import { button, current, expectPosition, game, open, playToEnd, press } from "./table";

for (const by of ["clicks", "keys"] as const) {
  test(`stone merging is built and played to the end by ${by}`, async ({ page }) => {
    const pick = async (name: string, position?: string) => {
      await press(page, by, button(page, name));
      if (position) await expectPosition(page, position);
    };
    await open(page, "merge(3, 4, 6, 9)");
    await pick("Build");
    await pick("Heap 4: remove", "merge(3, 4, 6)");
    await pick("Heap 2: one more", "merge(3, 5, 6)");
    await pick("Add a heap", "merge(3, 5, 6, 3)");
    await pick("Play");
    await pick("Pick heap 3");
    await pick("Merge heaps 2 and 3, for 3", "merge(3, 11, 3)");
    await expect(game(page)).toContainText("Paid so far: 3. The best total is 9.");
    expect(await playToEnd(page, by)).toBe("Finished");
    expect(await current(page)).toBe("merge(17)");
  });
}

test("hints merge for the least cost", async ({ page }) => {
  await open(page, "merge(3, 5, 6, 9, 12)");
  for (let heaps = 4; heaps > 0; heaps--) {
    await button(page, "Hint").click();
    await button(page, "Play it").click();
    await expect.poll(async () => (await current(page)).split(",").length).toBe(heaps);
  }
  await expect(game(page)).toContainText("You paid 17, the least possible.");
});

test("Why? shows the best tree and the player's", async ({ page }) => {
  await open(page, "merge(3, 5, 6)");
  await button(page, "Pick heap 1").click();
  await button(page, "3 ⊕ 5 = 6").click();
  await expectPosition(page, "merge(8, 6)");
  await expect(page.getByText("that is 9 more than the best total, 11")).toBeVisible();
  await expect(page.getByText("A best tree, for 11.")).toBeVisible();
  await expect(page.getByText("Your tree, for 20 at best.")).toBeVisible();
  await expectAccessible(page);
});
