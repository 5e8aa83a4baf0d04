// The game goes on whatever becomes of the worker.

import type { Page, Worker } from "@playwright/test";
import { playOpening, SCRIPT, tag } from "./embedded";
import { expect, test } from "./fixtures";
import { game } from "./table";

const NIM = tag("nim(3, 5, 7)");
const ENDLESS = tag("octal[0.007](5000000)", 'reveal="values"');

async function onlyWorker(page: Page): Promise<Worker> {
  await expect.poll(() => page.workers().length).toBe(1);
  return page.workers()[0] as Worker;
}

const fates = {
  "dies in silence": "close()",
  throws: "throw new Error('broken')",
  hangs: "for (;;);",
};

for (const [fate, code] of Object.entries(fates)) {
  test(`a worker that ${fate} is replaced, and its search taken up again`, async ({
    page,
    host,
  }) => {
    await host(SCRIPT + NIM + ENDLESS);
    await expect(page.getByRole("progressbar")).toBeVisible();
    const first = await onlyWorker(page);
    const successor = page.waitForEvent("worker");
    await first.evaluate(`void setTimeout(() => { ${code} })`);
    await playOpening(game(page));
    await successor;

    const done = () =>
      page.getByRole("progressbar").evaluate((bar: HTMLProgressElement) => bar.value);
    const before = await done();
    await expect.poll(done).not.toBe(before);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a worker that died while idle is replaced at the next move", async ({ page, host }) => {
  await host(SCRIPT + NIM);
  await expect(page.locator("[data-target]").first()).toBeVisible();
  await (await onlyWorker(page)).evaluate("void setTimeout(close)");
  await expect.poll(() => page.workers()).toEqual([]);
  await playOpening(game(page));
});

test("a search can be stopped and continued", async ({ page, host }) => {
  await host(SCRIPT + ENDLESS + NIM);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await playOpening(page.locator("impartial-game").last());
  await page.getByRole("button", { name: "Continue" }).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
});
