// <impartial-table>, <impartial-rule> and the editable game, on somebody else's page.

import type { Locator, Page } from "@playwright/test";
import type { ImpartialTable } from "../../www/entries/api/element-types";
import { position, SCRIPT, STRICT_POLICY, tag } from "./embedded";
import { address, expect, expectAccessible, expectFits, test } from "./fixtures";
import { button, expectPosition, game } from "./table";
import { holdSolver } from "./waiting";

const table = (attributes: string) => `<impartial-table ${attributes}></impartial-table>`;
const rule = (attributes: string) => `<impartial-rule ${attributes}></impartial-rule>`;
const inPage = (body: string) => `${SCRIPT}<main><h1>Week 1</h1>${body}</main>`;
const KAYLES = table('ruleset="kayles" to="100" view="grid"');
const cells = (within: Page | Locator) => within.getByRole("gridcell");

/** What `ready` came to, for each element: "ready", or its error's message. */
const readiness = (page: Page) =>
  page.locator("impartial-table, impartial-rule").evaluateAll((all: ImpartialTable[]) =>
    Promise.all(
      all.map((it) =>
        it.ready.then(
          () => "ready",
          (error: Error) => error.message,
        ),
      ),
    ),
  );

test("a table has its period, and an entry opens as a game with a way back", async ({
  page,
  host,
}) => {
  await host(inPage(KAYLES), STRICT_POLICY);
  expect(await readiness(page)).toEqual(["ready"]);
  expect((await cells(page).allTextContents()).join("")).toMatch(/^01231432\d{93}$/);
  expect(await page.locator("[part=period]").innerText()).toContain(
    "Period 12 from n = 71, proved",
  );
  await cells(page).nth(7).dblclick({ delay: 100 });
  await expectPosition(page, "kayles(7)");
  await expect(page.getByRole("grid")).toBeHidden();
  await expectAccessible(page);
  await game(page).locator("[data-target]").first().click();
  await button(page, "Back to the table").click();
  await expect(game(page)).toHaveCount(0);
  await expect(page.getByRole("grid")).toBeFocused();
});

test("each view opens an entry by keys, which the host does not hear", async ({ page, host }) => {
  await host(inPage(KAYLES + rule('text="(n) -> (n - 1)"')));
  const heard = await page.evaluateHandle(() => {
    const keys: string[] = [];
    document.addEventListener("keydown", ({ key }) => keys.push(key));
    return keys;
  });
  const element = page.locator("impartial-table");
  for (const [settings, keys, opened] of [
    [{ view: "grid" }, ["PageDown", "Home", "ArrowRight"], "kayles(1)"],
    [{ view: "plot" }, ["End", "+", "ArrowLeft"], "kayles(99)"],
    [{ ruleset: "wythoff", to: 20, view: "map" }, ["ArrowDown", "ArrowRight"], "wythoff(1, 1)"],
    [{ ruleset: "nim", to: 3, view: "graph" }, [], "nim(0)"],
  ] as const) {
    await element.evaluate(
      (it: ImpartialTable, change) => Object.assign(it, change).ready,
      settings,
    );
    const view = element.locator("[role=grid], [role=application], .reason button");
    await view.focus();
    for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
    await expectPosition(page, opened);
    await page.keyboard.press("Enter");
    await expect(view).toBeFocused();
  }
  await page.getByRole("textbox", { name: "Rule" }).pressSequentially(" if n > 0");
  expect(await heard.jsonValue()).toEqual([]);
});

test("a rule's table follows what is typed, and its mistake is underlined", async ({
  page,
  host,
}) => {
  await host(inPage(rule('text="(n) -> (n - 1)" to="600"')));
  const [field, period] = [
    page.getByRole("textbox", { name: "Rule" }),
    page.locator("[part=period]"),
  ];
  await expect(period).toContainText("Period 2 ");
  await field.fill("(n) -> (n - k)");
  await expect(page.locator("mark")).toHaveText("k");
  await expect(page.locator(".error")).toHaveText(/“k” has no value/);
  await field.fill("(n) -> (n - k) for k in 1..4");
  await expect(period).toContainText("Period 5 ");
  await expect(page.getByText("601 SG values")).toBeVisible();
  await field.fill("(a, b) -> (a - 1, b); (a, b) -> (a, b - 1)");
  await expect(page.getByText("1,681 SG values")).toBeVisible();
  await field.fill("rule[(a) -> (drop(a, i)) for i in indices(a)]([1, 2])");
  await expect(page.getByText("4 in all")).toBeVisible();
  await button(page, "Play from here").click();
  await expectPosition(page, "rule[(a) -> (drop(a, i)) for i in indices(a)]([1, 2])");
  await button(page, "Back to the table").click();
  await expect(field).toHaveValue("(a) -> (drop(a, i)) for i in indices(a)");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a bad attribute is named, and only one that leaves no table rejects ready", async ({
  page,
  host,
}) => {
  const cases = [
    [table('ruleset="kayels"'), "Did you mean “kayles”", false],
    [table('ruleset=""'), "Expected", false],
    [table('ruleset="kayles" to="1e12"'), 'to="1e12"', false],
    [table('ruleset="nim" view="graph" position="nim("'), "to close it", false],
    [rule('text="(n) -> (k)"'), "“k” has no value", false],
    [
      table('ruleset="kayles" view="map"'),
      'view="map" is not understood. It may be: grid, plot, graph.',
      true,
    ],
    [table('columns="0"'), 'columns="0"', true],
    [rule('kind="dice"'), 'kind="dice"', true],
  ] as const;
  await host(SCRIPT + cases.map(([html]) => html).join(""));
  const settled = await readiness(page);
  expect(settled.map((it) => it === "ready")).toEqual(cases.map(([, , isReady]) => isReady));
  await expect(page.locator(".error")).toContainText(cases.map(([, message]) => message));
});

test("they say that they are loading until the solver is up", async ({ page, host }) => {
  const solver = await holdSolver(page);
  await host(SCRIPT);
  await solver.hold();
  await page.evaluate(
    (html) => document.body.insertAdjacentHTML("beforeend", html),
    KAYLES + rule(""),
  );
  await expect(page.getByText("Loading…")).toHaveCount(2);
  await solver.release();
  await expect(page.getByRole("grid")).toHaveCount(2);
  await expect(page.getByText("Loading…")).toHaveCount(0);
});

test("on a phone, in Chinese and in any layout, they fit and are accessible", async ({
  page,
  host,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const more = 'lang="zh" theme="dark"';
  await host(
    inPage(`${KAYLES}<table><tr><td>${table(`ruleset="grundy" view="plot" ${more}`)}</td></tr></table>
      <span style="display: inline-block">${table(`ruleset="wythoff" view="map" ${more}`)}</span>
      ${table(`ruleset="hackenbush" ${more}`)}<div style="float: right">${rule(more)}</div>`),
  );
  expect(new Set(await readiness(page))).toEqual(new Set(["ready"]));
  await expect(cells(page.locator("impartial-table").first())).toHaveCount(101);
  await expect(page.locator("impartial-rule")).toContainText("周期为 4");
  expect((await page.locator("impartial-rule").boundingBox())?.width).toBe(280);
  await expectFits(page);
  await expectAccessible(page);
});

test("a canvas follows the host's theme, and a grid prints whole without buttons", async ({
  page,
  host,
}) => {
  await host(SCRIPT + table('view="plot"') + table('ruleset="kayles" to="500"'));
  const corner = () =>
    page
      .locator("canvas")
      .evaluate((it: HTMLCanvasElement) => it.getContext("2d")?.getImageData(0, 0, 1, 1).data[0]);
  await expect.poll(corner).toBe(255);
  await page.evaluate(() => document.body.style.setProperty("color-scheme", "dark"));
  await expect.poll(corner).toBe(31);

  await readiness(page);
  expect(await cells(page).count()).toBeLessThan(501);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(cells(page)).toHaveCount(501);
  expect((await page.getByRole("grid").boundingBox())?.width).toBeLessThanOrEqual(620);
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("the reader of an editable game rebuilds it, and plays what was built", async ({
  page,
  host,
}) => {
  await host(inPage(tag("nim(3, 5, 7)", "editable") + tag("nim(1)")));
  await button(page, "Build").press("Enter");
  await expect(button(page, "Build")).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await button(page, "Random, a win for me").click();
  await expect.poll(() => position(game(page))).not.toBe("nim(3, 5, 7)");
  const built = await position(game(page));
  await button(page, "Play").press("Enter");
  await expect(game(page).getByRole("status")).toContainText("Your");
  expect(await position(game(page))).toBe(built);
});

test("embed.html tells the elements apart, and a ruleset alone is still an exercise", async ({
  page,
}) => {
  for (const [attributes, name] of [
    [{ ruleset: "kayles", to: "100" }, "table"],
    [{ ruleset: "kayles" }, "exercise"],
    [{ ruleset: "wythoff", view: "map" }, "table"],
    [{ ruleset: "kayles", size: "2", view: "grid" }, "exercise"],
    [{ text: "(n) -> (n - 1)", to: "9" }, "rule"],
    [{ position: "nim(2)", editable: "" }, "game"],
  ] as const) {
    await page.goto(address(attributes, "embed.html"));
    await expect(page.locator("main > :not(h1, .too-old)")).toHaveJSProperty(
      "localName",
      `impartial-${name}`,
    );
  }
  await expect(button(page, "Build")).toBeVisible();
});
