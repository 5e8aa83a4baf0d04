import type { Locator, Page } from "@playwright/test";
import { listOf } from "../../bench/lib/positions";
import { expect, expectAccessible, test } from "./fixtures";
import {
  button,
  current,
  expectPosition,
  game,
  type Hands,
  open,
  playToEnd,
  press,
  reachByKeys,
  settled,
} from "./table";

type At = { x: number; y: number };

const drawing = (page: Page) => game(page).locator(".table svg.graph").first();
const withoutPlaces = async (page: Page) => (await current(page)).replace(/ ?\|.*\)/, ")");

async function expectEdges(page: Page, position: string): Promise<void> {
  await expect.poll(() => withoutPlaces(page)).toBe(position);
  await settled(page);
}

async function centre(target: Locator): Promise<At> {
  const box = await target.boundingBox();
  if (!box) throw new Error("it is not on the screen");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

const vertex = (page: Page, name: string) => centre(button(page, `Pick vertex ${name}`));
const beside = ({ x, y }: At, right: number, up: number): At => ({ x: x + right, y: y - up });

async function drag(page: Page, from: At, to: At): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

async function pick(page: Page, by: Hands, ...names: string[]): Promise<void> {
  for (const name of names) {
    await press(page, by, button(page, name));
  }
}

for (const by of ["clicks", "keys"] as const) {
  test(`Hackenbush is built and played to the end by ${by}`, async ({ page }) => {
    await open(page, "hackenbush()");
    await pick(page, by, "Build", "Plant a stalk", "Pick vertex 1", "Draw to a new vertex");
    await pick(page, by, "Pick vertex 2", "Draw to a new vertex", "Pick vertex 3", "Draw 3–0");
    await pick(
      page,
      by,
      "Pick vertex 2",
      "Add a loop",
      "Plant a stalk",
      "Plant a stalk",
      "Delete 0–5",
    );
    await expectEdges(page, "hackenbush(0-1, 1-2, 2-3, 3-0, 2-2, 0-4)");
    await pick(page, by, "Play");
    // An even cycle, a loop and a stalk of 1 are worth 0.
    expect(await playToEnd(page, by)).toMatch(/computer/i);
    expect(await current(page)).toBe("hackenbush()");
  });

  test(`a graph is built, given tokens and played to the end by ${by}`, async ({ page }) => {
    await open(page, "graph()");
    await pick(page, by, "Build", "Add a vertex", "Pick vertex a", "Draw to a new vertex");
    await pick(page, by, "Pick vertex b", "Draw to a new vertex", "Pick vertex a", "Draw a → c");
    await pick(page, by, "Pick vertex a", "Drop a token", "Pick vertex a", "Drop a token");
    await expectEdges(page, "graph(a>b, b>c, a>c; a, a)");
    await pick(page, by, "Play");
    expect(await playToEnd(page, by)).toMatch(/computer/i);
    expect(await withoutPlaces(page)).toBe("graph(a>b, b>c, a>c; c, c)");
  });
}

test("edges are drawn and vertices moved by dragging, under a CSS scale", async ({ page }) => {
  await open(page, "hackenbush(0-1 | 1: 0 60)");
  await pick(page, "clicks", "Build");
  await game(page).evaluate((element) => {
    element.style.transform = "scale(0.5)";
  });
  const unit = await drawing(page).evaluate(
    (svg: SVGSVGElement) => svg.getBoundingClientRect().width / svg.viewBox.baseVal.width,
  );
  await drag(page, await vertex(page, "1"), beside(await vertex(page, "1"), 60 * unit, 40 * unit));
  await expectPosition(page, "hackenbush(0-1, 1-2 | 1: 0 60, 2: 60 100)");
  await drag(page, await vertex(page, "2"), await vertex(page, "0"));
  await expectPosition(page, "hackenbush(0-1, 1-2, 2-0 | 1: 0 60, 2: 60 100)");
  await pick(page, "clicks", "Pick vertex 1");
  const chosen = await centre(button(page, "Let go of vertex 1"));
  await drag(page, chosen, beside(chosen, -40 * unit, 20 * unit));
  await expectPosition(page, "hackenbush(0-1, 1-2, 2-0 | 1: -40 80, 2: 60 100)");
  await reachByKeys(page, button(page, "Let go of vertex 1"));
  for (const x of [-30, -20]) {
    await page.keyboard.press("Shift+ArrowRight");
    await expectPosition(page, `hackenbush(0-1, 1-2, 2-0 | 1: ${x} 80, 2: 60 100)`);
    await expect(button(page, "Let go of vertex 1")).toBeFocused();
  }
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a finger taps a token and drags it along an arc, and taps an edge", async ({
    page,
    context,
  }) => {
    await open(page, "graph(a>b, b>c; a) + hackenbush(0-1)", { opponent: "none" });
    const token = button(page, "Pick the token on a");
    await token.tap();
    await settled(page);
    const from = await centre(drawing(page).locator(".vertex > rect").first());
    const to = await centre(drawing(page).locator(".vertex > rect").nth(1));
    const touch = await context.newCDPSession(page);
    const middle = { x: from.x, y: (from.y + to.y) / 2 };
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (const point of [middle, to]) {
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectPosition(page, "graph(a>b, b>c; b) + hackenbush(0-1)");
    await button(page, "Cut the edge 0–1").tap();
    await expectPosition(page, "graph(a>b, b>c; b) + hackenbush()");
  });
});

test("an arc that closes a cycle is refused, with the cycle shown", async ({ page }) => {
  await open(page, "graph(a>b, b>c, b>d; a)");
  await pick(page, "clicks", "Build");
  await drag(page, await vertex(page, "c"), await vertex(page, "a"));
  await expect(game(page).getByText("closes the cycle a → b → c → a")).toBeVisible();
  await expect(drawing(page).locator(".edge.wrong")).toHaveCount(3);
  expect(await current(page)).toBe("graph(a>b, b>c, b>d; a)");
  await expectAccessible(page);
});

test("a cut branch falls, and the rest stays put", async ({ page }) => {
  await open(page, "hackenbush(0-1, 1-2, 2-3, 2-4, 1-5, 0-6)", { opponent: "none" });
  const kept = async () => {
    const [edge, frame] = [
      await centre(button(page, "Cut the edge 1–5")),
      await centre(drawing(page)),
    ];
    return [edge.x - frame.x, edge.y - frame.y].map(Math.round);
  };
  const before = await kept();
  await button(page, "Cut the edge 1–2").hover();
  await expect(drawing(page).locator(".edge.previewed")).toHaveCount(3);
  await pick(page, "clicks", "Cut the edge 1–2");
  await expect(drawing(page).locator(".falling .edge")).toHaveCount(2);
  await expect(drawing(page).locator(".edge.cut")).toHaveCount(1);
  expect(await kept()).toEqual(before);
  await expectAccessible(page);
});

test("Why reduces a drawing to one stalk, forwards and back", async ({ page }) => {
  await open(page, "hackenbush(0-1, 1-2, 2-3, 3-1, 1-4, 4-5)");
  const frames = page.locator("impartial-frames");
  await expect(frames).toContainText("These 3 edges lie on cycles");
  await pick(page, "clicks", "Next step");
  await expect(frames).toContainText("2 ⊕ 1 ⊕ 1 ⊕ 1 = 3");
  await pick(page, "clicks", "Next step");
  await expect(frames).toContainText("One stalk of 4 is left");
  await expect(frames.locator(".edge")).toHaveCount(4);
  await pick(page, "clicks", "Previous step", "Previous step");
  await expect(frames.locator(".edge")).toHaveCount(6);
});

test("a huge drawing is a summary that can be played", async ({ page }) => {
  const path = (length: number) => `hackenbush(${listOf(length, (at) => `${at}-${at + 1}`)})`;
  await open(page, path(3000), { opponent: "none" });
  await expect(game(page).getByText("Of 3000 edges")).toBeVisible();
  await page.getByLabel("Cut any edge").fill("2000 -- 2001");
  await page.keyboard.press("Enter");
  await expectPosition(page, path(2000));
  await pick(page, "clicks", "Cut the edge 2–3");
  await expectPosition(page, path(2));
});

test("names stay text", async ({ page }) => {
  await open(page, `graph(&amp>"根"; &amp)`);
  await expect(drawing(page).locator(".vertex > text")).toHaveText(["&amp", '"根"']);
});
