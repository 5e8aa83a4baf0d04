// The element as a guest: what it leaves alone on its host's page, and what it puts up with.

import { type Game, playOpening, SCRIPT, tag } from "./embedded";
import { expect, test } from "./fixtures";
import { game } from "./table";

const NIM = tag("nim(3, 5, 7)");
const SPACER = '<div style="height: 3000px"></div>';

test("it takes neither focus nor scroll on load, even as the computer moves", async ({
  page,
  host,
}) => {
  await host(`${SCRIPT}<input autofocus>${SPACER}${tag("nim(3, 5, 7)", 'first="computer"')}`);
  await expect(page.locator(".moves li")).toHaveCount(1);
  await expect(page.locator("body > input")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  for (const start of [
    "nim(3, 5, 7)",
    "hackenbush(0-1, 1-2, 1-3)",
    "graph(a>b, b>c; a)",
    "cram(4x4)",
  ]) {
    test(`a finger on ${start} scrolls the page, and makes no move`, async ({ page, host }) => {
      await host(
        `<meta name="viewport" content="width=device-width">${SCRIPT}${tag(start)}${SPACER}`,
      );
      const box = await page.locator("[data-target]").last().boundingBox();
      if (!box) throw new Error("the board has no target");
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const touch = await page.context().newCDPSession(page);
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      for (let up = 10; up <= 90; up += 10) {
        await touch.send("Input.dispatchTouchEvent", {
          type: "touchMove",
          touchPoints: [{ x, y: y - up }],
        });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(40);
      await expect(page.locator(".moves li")).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    });
  }
});

test("the host hears none of the keys that it uses, and the rest as usual", async ({
  page,
  host,
}) => {
  await host(SCRIPT + tag("nim(3, 5, 7) + nim(1000000)", 'opponent="none"'));
  const heard = await page.evaluateHandle(() => {
    const keys = new Set<string>();
    for (const type of ["keydown", "keyup"] as const)
      document.addEventListener(type, ({ key }) => keys.add(key));
    return keys;
  });
  await page.getByRole("textbox").pressSequentially("1e3");
  await page.locator("[data-target]").first().focus();
  for (const key of ["ArrowRight", "ArrowDown", "Home", "n", "Enter"])
    await page.keyboard.press(key);
  await expect(page.locator(".moves li")).toHaveCount(1);
  expect(await heard.evaluate((keys) => [...keys])).toEqual(["n"]);
});

test("the host's styles do not reach inside", async ({ page, host }) => {
  const element = tag("nim(3, 5) + hackenbush(0-1, 1-2)", 'reveal="values"');
  const look = async (styles: string) => {
    await host(
      `<style>${styles}</style>${SCRIPT}<div style="position: fixed; top: 0; left: 0; width: 900px">${element}</div>`,
    );
    await expect(page.locator("[part=sum]")).toBeVisible();
    return page.locator("[part=frame]").screenshot({ animations: "disabled" });
  };
  const plain = await look("");
  const loud = await look(`
    html { font-size: 62.5%; --ink: red; --line: red; --piece: 3px; --cell: 3px; --text-m: 3px }
    * { margin: 0; font: italic 42px/3 serif; color: red; letter-spacing: 5px; text-align: right;
        text-transform: uppercase; white-space: pre; text-shadow: 2px 2px lime; box-sizing: content-box }
    button, p, svg, span, .row, .value { display: none !important }`);
  expect(loud.equals(plain)).toBe(true);
});

test("custom properties and parts theme it", async ({ page, host }) => {
  await host(`<style>
    body { --impartial-stone: rgb(1, 2, 3); --impartial-background: rgb(4, 5, 6) }
    impartial-game::part(button) { border-radius: 19px }
    impartial-game::part(rule) { display: none }
  </style>${SCRIPT}${NIM}`);
  await expect(page.locator(".skin-stone .body").first()).toHaveCSS("fill", "rgb(1, 2, 3)");
  await expect(page.locator("[part=frame]")).toHaveCSS("background-color", "rgb(4, 5, 6)");
  await expect(page.getByRole("button", { name: "Undo" })).toHaveCSS("border-radius", "19px");
  await expect(page.locator("[part=rule]")).toBeHidden();
});

for (const [cause, before, headers] of [
  ["the browser has none", "<script>delete window.WebAssembly</script>", undefined],
  ["the page's policy forbids it", "", { "content-security-policy": "script-src 'self' blob:" }],
] as const) {
  test(`without WebAssembly it says so and shows the position: ${cause}`, async ({
    page,
    host,
  }) => {
    await host(before + SCRIPT + NIM, headers);
    await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
    await expect(page.getByRole("alert")).toContainText("nim(3, 5, 7)");
  });
}

test("a bad attribute shows its error in place, and harms no other element", async ({
  page,
  host,
}) => {
  await host(SCRIPT + NIM + tag("nim(3, x)") + tag("nim(3, 5, 7)", 'reveal="all"'));
  const [good, badPosition, badReveal] = await page.locator("impartial-game").all();
  if (!good || !badPosition || !badReveal) throw new Error("an element is missing");
  await expect(badPosition.locator("mark")).toHaveText("x");
  await expect(badReveal.getByRole("alert")).toContainText('reveal="all"');
  await playOpening(good);
  await playOpening(badReveal);
  await expect(good.getByRole("alert")).toHaveCount(0);
});

test("markup in a position stays text", async ({ page, host }) => {
  const markup = "graph(<img src=x onerror=alert(1)>>b; b)";
  await host(SCRIPT + tag(markup));
  await expect(game(page)).toContainText("<img");
  await expect(page.locator("img")).toHaveCount(0);
});

test("twenty elements share one worker, and the last to leave takes it along", async ({
  page,
  host,
}) => {
  await host(SCRIPT + NIM.repeat(19) + tag("octal[0.007](5000000)", 'reveal="values"'));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await playOpening(page.locator("impartial-game").nth(18));
  await playOpening(game(page));
  expect(page.workers()).toHaveLength(1);

  await page.evaluate(() => {
    for (const element of document.querySelectorAll("impartial-game")) element.remove();
  });
  await expect.poll(() => page.workers()).toEqual([]);
});

test("a removed element can be collected", async ({ page, host }) => {
  await host(SCRIPT + NIM);
  const removed = await page.evaluateHandle(async () => {
    const element = document.createElement("impartial-game") as Game;
    element.setAttribute("position", "nim(3, 5) + octal[0.007](5000000)");
    element.setAttribute("reveal", "values");
    document.body.append(element);
    await element.ready;
    element.remove();
    return new WeakRef(element);
  });
  const isCollected = async () => {
    await page.requestGC();
    return removed.evaluate((reference) => reference.deref() === undefined);
  };
  await expect.poll(isCollected).toBe(true);
});
