// Pictures of the built site, at each width, language and theme:
//   node scripts/screenshot.mjs 'nim(3, 4, 5)' --width 1280,360 --lang en,zh --theme light,dark
// The argument is a position, or an address in dist/ such as 'embed.html#position=kayles(7)'.
// Each --click is a Playwright selector, clicked in order before the picture is taken.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { launchChromium } from "./lib/browser.mjs";
import { serve } from "./lib/server.mjs";
import { main, root } from "./lib/shell.mjs";

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      width: { type: "string", default: "1280" },
      lang: { type: "string", default: "en" },
      theme: { type: "string", default: "light" },
      click: { type: "string", multiple: true, default: [] },
      wait: { type: "string", default: "700" },
      out: { type: "string", default: join(root, "target", "screenshots") },
    },
  });
  const addresses = (positionals.length > 0 ? positionals : ["index.html"]).map((text) =>
    /\.html|^#/.test(text) ? text : `#position=${encodeURIComponent(text)}`,
  );
  const looks = values.width
    .split(",")
    .flatMap((width) =>
      values.lang
        .split(",")
        .flatMap((lang) => values.theme.split(",").map((theme) => ({ width, lang, theme }))),
    );

  const server = await serve(join(root, "dist"));
  const browser = await launchChromium();
  try {
    for (const [index, address] of addresses.entries()) {
      for (const { width, lang, theme } of looks) {
        const page = await browser.newPage({
          viewport: { width: Number(width), height: 800 },
          locale: lang === "zh" ? "zh-CN" : "en-GB",
          colorScheme: theme === "dark" ? "dark" : "light",
        });
        page.on("pageerror", (error) => console.error(error));
        page.on("console", (line) => line.type() === "error" && console.error(line.text()));
        await page.goto(`${server.url}${address}${address.includes("#") ? "&" : "#"}lang=${lang}`);
        await page
          .locator("impartial-game")
          .evaluateAll((games) =>
            Promise.allSettled(games.map((game) => Reflect.get(game, "ready"))),
          );
        for (const selector of values.click) await page.locator(selector).first().click();
        await page.waitForTimeout(Number(values.wait));
        const path = join(values.out, `${index + 1}-${width}-${lang}-${theme}.png`);
        await page.screenshot({ path, fullPage: true });
        console.log(path);
        await page.close();
      }
    }
  } finally {
    await browser.close();
    server.close();
  }
});
