import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { open } from "./table";

/** Mounts a graph alone, and writes the position that it opens into the page's title. */
async function graphOf(page: Page, position: string): Promise<Locator> {
  await open(page, "nim(1)", { tab: "play" });
  await page.evaluate((position) => {
    const graph = document.createElement("impartial-game-graph");
    graph.setAttribute("position", position);
    document.addEventListener("open-position", (event) => {
      document.title = (event as CustomEvent<string>).detail;
    });
    document.body.replaceChildren(graph);
  }, position);
  return page.locator("impartial-game-graph");
}

test("values are filled in from the ends, and a vertex opens as a position", async ({ page }) => {
  const graph = await graphOf(page, "nim(1, 2)");
  const values = graph.locator(".drawing .value:not(.blank)");
  await expect(graph).toContainText("5 in all");
  await expect(values).toHaveText(["∗0"]);
  await graph.getByRole("button", { name: "Next step" }).click();
  await expect(graph).toContainText("mex{0} = 1");
  await graph.getByRole("button", { name: "Fill in all" }).click();
  await expect(values).toHaveCount(5);
  await expect(graph).toContainText("mex{0, 1, 2} = 3");
  await graph.getByRole("button", { name: /^nim\(1, 1\)/ }).click();
  await graph.getByRole("button", { name: "Open this position" }).click();
  await expect(page).toHaveTitle("nim(1, 1)");
});

test("a misère graph shows outcomes, and a large one says that it is a part", async ({ page }) => {
  const misere = await graphOf(page, "misere nim(2)");
  await misere.getByRole("button", { name: "Fill in all" }).click();
  await expect(misere.locator(".drawing .value")).toHaveText(["N", "P", "N"]);
  await expect(await graphOf(page, "kayles(20)")).toContainText("only a part");
});
