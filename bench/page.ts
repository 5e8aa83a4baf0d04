// How quickly the embed answers in Chromium: on load, to a move, and during a long search.

import type { Page } from "@playwright/test";
import { embedSize } from "../scripts/lib/site.mjs";
import { type Game, galleryPositions } from "../tests/browser/embedded";
import { inChromium, median, printHardware, printTable } from "./lib";

const LOADS = 9;
const LONG_SEARCH = "octal[0.007](100000)";
const hosts = {
  "in a worker": "worker-src blob:",
  "on the page's thread": "worker-src 'none'",
};

const ms = (value: number) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;

/** An empty page beside the script, in a browser context that has cached nothing. */
async function onFreshPage<T>(
  from: Page,
  policy: string,
  use: (page: Page) => Promise<T>,
): Promise<T> {
  const browser = from.context().browser();
  if (!browser) throw new Error("the page has no browser");
  const page = await browser.newPage();
  await page.addInitScript("globalThis.__name = (value) => value");
  const headers = { "content-security-policy": policy };
  await page.route("**/host.html", (route) =>
    route.fulfill({ body: "<!doctype html><body>", contentType: "text/html", headers }),
  );
  await page.goto(new URL("host.html", from.url()).href);
  return use(page).finally(() => page.close());
}

/** From the script's last byte arriving to the first move being accepted. */
function firstMove(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const game = document.createElement("impartial-game");
    game.setAttribute("position", "nim(3, 5, 7)");
    const script = Object.assign(document.createElement("script"), { src: "impartial.js" });
    document.body.append(game, script);
    await customElements.whenDefined("impartial-game");
    await game.play("nim(3, 5, 6)");
    const now = performance.now();
    await new Promise((resolve) => setTimeout(resolve));
    const [fetched] = performance.getEntriesByName(script.src) as PerformanceResourceTiming[];
    return now - (fetched?.responseEnd ?? 0);
  });
}

/** The longest that the page went without running a timer, from load until the value shows. */
async function longSearch(page: Page): Promise<{ longest: number; took: number }> {
  await page.addScriptTag({ url: "impartial.js" });
  return page.evaluate(async (position) => {
    const game = document.createElement("impartial-game");
    Object.assign(game, { position, reveal: "values" });
    const start = performance.now();
    let [last, longest] = [start, 0];
    document.body.append(game);
    while (!game.shadowRoot?.querySelector("[part=sum]")) {
      await new Promise((resolve) => setTimeout(resolve));
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }
    return { longest, took: last - start };
  }, LONG_SEARCH);
}

/** From the computer's getting the turn to its move, with nothing worked out beforehand. */
function reply(page: Page, position: string): Promise<number | undefined> {
  return page.evaluate(async (start) => {
    const game: Game = document.createElement("impartial-game");
    game.position = start;
    document.body.replaceChildren(game);
    await game.ready;
    if (game.match.history.isOver || game.match.display.view?.puzzle) return undefined;
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    const asked = performance.now();
    game.first = "computer";
    await new Promise((resolve) => game.addEventListener("impartial-move", resolve));
    return performance.now() - asked;
  }, position);
}

printHardware();
await inChromium(async (home) => {
  const positions = await galleryPositions(home);
  await home.goto("embed.css");

  const rows = [];
  for (const [where, policy] of Object.entries(hosts)) {
    const loads = [];
    while (loads.length < LOADS) loads.push(await onFreshPage(home, policy, firstMove));
    const { longest, took } = await onFreshPage(home, policy, longSearch);
    rows.push([where, ms(median(loads)), ms(Math.max(...loads)), ms(took), ms(longest)]);
  }
  console.log(`The embed is ${(embedSize() / 1000).toFixed(1)} KB gzipped.\n`);
  printTable(
    [
      "solving",
      `script to first move, median of ${LOADS}`,
      "slowest",
      `\`${LONG_SEARCH}\``,
      "longest hold on the page meanwhile",
    ],
    rows,
  );

  const replies: { position: string; time: number }[] = [];
  for (const position of positions) {
    const time = await onFreshPage(home, hosts["in a worker"], async (page) => {
      await page.addScriptTag({ url: "impartial.js" });
      return reply(page, position);
    });
    if (time !== undefined) replies.push({ position, time });
  }
  replies.sort((a, b) => b.time - a.time);
  printTable(
    ["the computer's first move, on a fresh page", "time"],
    [
      [
        `median of the gallery's ${replies.length} positions`,
        ms(median(replies.map(({ time }) => time))),
      ],
      ...replies.slice(0, 5).map(({ position, time }) => [`\`${position}\``, ms(time)]),
    ],
  );
});
