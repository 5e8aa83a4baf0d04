// What users have stored must open in every later release. Add to tests/stored; never change an entry.

import course from "../stored/course-1.json" with { type: "json" };
import elements from "../stored/elements-1.json" with { type: "json" };
import entry from "../stored/history-2.json" with { type: "json" };
import links from "../stored/links-1.json" with { type: "json" };
import kept from "../stored/local-storage-1.json" with { type: "json" };
import stored from "../stored/version-1.json" with { type: "json" };
import { expect, test } from "./fixtures";
import { button, expectPosition, game } from "./table";

const attributesOf = (element: Element, names: string[]) =>
  Object.fromEntries(names.map((name) => [name, Reflect.get(element, name)]));

test("stored links open their position and settings", async ({ page }) => {
  for (const { link, position, settings } of stored.links) {
    await page.goto("about:blank");
    await page.goto(link);
    await expectPosition(page, position);
    expect(await game(page).evaluate(attributesOf, Object.keys(settings)), link).toEqual(settings);
  }
});

test("stored embeds open their position", async ({ page, host }) => {
  await host(`<script src="impartial.js"></script>${stored.embeds.map((it) => it.html).join("")}`);
  const positions = await page
    .locator("body > impartial-game")
    .evaluateAll((games) =>
      Promise.all(
        (games as HTMLElementTagNameMap["impartial-game"][]).map((it) =>
          it.ready.then(() => it.current),
        ),
      ),
    );
  expect(positions).toEqual(stored.embeds.map((it) => it.position));
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("stored tables, rules and editable games open, as tags and as links", async ({
  page,
  host,
}) => {
  await host(`<script src="impartial.js"></script>${elements.map((it) => it.html).join("")}`);
  await expect(page.locator("body > :not(script)")).toContainText(elements.map((it) => it.shows));
  await expect(page.locator(".error")).toHaveCount(0);
  for (const { link, shows } of elements) {
    await page.goto(link);
    await expect(page.getByText(shows), link).toBeVisible();
  }
});

test("stored seeds give the exercises that they gave", async ({ page, host }) => {
  const tags = stored.exercises.map(
    ({ task, ruleset, size, seed }) =>
      `<impartial-exercise task="${task}" ruleset="${ruleset}" size="${size}" seed="${seed}"></impartial-exercise>`,
  );
  await host(`<script src="impartial.js"></script>${tags.join("")}`);
  const positions = () =>
    page
      .locator("impartial-game")
      .evaluateAll((games) => games.map((it) => it.getAttribute("position")));
  await expect.poll(positions).toEqual(stored.exercises.map((it) => it.position));
});

test("stored rules, preferences and history come back", async ({ page }) => {
  await page.goto("course/en/index.html");
  await page.evaluate((items) => Object.assign(localStorage, items), stored.localStorage);
  await page.goto("index.html");
  await expectPosition(page, "nim(3, 4, 5)");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.evaluate((state) => history.replaceState(state, "", state.hash), stored.history);
  await page.reload();
  await expectPosition(page, "nim(1, 1)");
  await button(page, "悔棋").click();
  await expectPosition(page, "nim(2, 2)");
  await button(page, "规则").click();
  await expect(page.locator("impartial-rules textarea")).toHaveValue("(n) -> (n / 2) if n > 0");
  await expect(page.getByText("My squares").first()).toBeAttached();
});

test("stored links to the other tabs open what they showed", async ({ page }) => {
  for (const { link, shows } of links) {
    await page.goto("about:blank");
    await page.goto(link);
    for (const text of shows)
      await expect(page.getByText(text).filter({ visible: true }).first(), link).toBeVisible();
  }
});

test("the course keeps its addresses and its readers' progress", async ({ page }) => {
  for (const name of course.pages.flatMap((it) => [`en/${it}`, `zh/${it}`]))
    expect((await page.request.get(`course/${name}.html`)).ok(), name).toBe(true);
  await page.goto("course/en/index.html");
  await page.evaluate((items) => Object.assign(localStorage, items), course.localStorage);
  await page.reload();
  for (const [name, count] of Object.entries(course.solved))
    await expect(page.locator(`[href="${name}.html"] [data-exercises]`)).toHaveText(count);
  await page.goto("course/en/nim.html");
  await expect(page.locator("[data-source=py]").first()).toBeVisible();
});

test("stored lists, drafts and a history with its Undo come back", async ({ page }) => {
  await page.goto("course/en/index.html");
  await page.evaluate((items) => Object.assign(localStorage, items), kept);
  await page.goto("index.html");
  await expectPosition(page, "nim(3, 4, 5)");
  await page.evaluate((state) => history.replaceState(state, "", state.hash), entry);
  await page.reload();
  await expectPosition(page, entry.start);
  for (const position of ["nim(1, 2)", "nim(2, 2)"]) {
    await button(page, "Undo").click();
    await expectPosition(page, position);
  }
  await button(page, "Judges").click();
  await expect(page.getByRole("listitem").getByText("ktimes[3](19)")).toBeVisible();
  await button(page, "Rules").click();
  for (const text of ["Flips", "My turtles", "(n) -> (n - 17)"])
    await expect(page.getByText(text, { exact: true })).toBeAttached();
  await button(page, "Present").click();
  await button(page, "List").click();
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("Week 5 第五周");
  await expect(page.getByRole("textbox", { name: "Position 1" })).toHaveValue("nim(3) + kayles(7)");
});
