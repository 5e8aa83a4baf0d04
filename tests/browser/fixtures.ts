// What every browser test starts from: dist/ on a free port, and a watch on the page's conduct.

import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { serve } from "../../scripts/lib/server.mjs";
import { root } from "../../scripts/lib/shell.mjs";

export { expect };
export const dist = join(root, "dist");

/** The address of a page of dist/ with these attributes in its fragment. */
export function address(attributes: Record<string, string>, file = "index.html"): string {
  const pairs = Object.entries(attributes).map(([key, v]) => `${key}=${encodeURIComponent(v)}`);
  return `${file}#${pairs.join("&")}`;
}

interface Fixtures {
  /** Opens a page with this body, as if it lay in dist/ beside impartial.js. */
  host: (body: string, headers?: Record<string, string>) => Promise<void>;
  /** Fails the test on an uncaught error, or a request to another host, which is never sent. */
  conduct: undefined;
}

export const test = base.extend<Fixtures, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve(dist);
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  conduct: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on("weberror", (fault) => faults.push(`uncaught: ${fault.error().stack}`));
      await context.route(/^https?:\/\/(?!127\.0\.0\.1:)/, (route) => {
        faults.push(`request to ${route.request().url()}`);
        return route.abort();
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  host: ({ page, site }, use) =>
    use(async (body, headers) => {
      const html = `<!doctype html><html lang="en"><title>Host</title><body>${body}</body></html>`;
      await page.route(`${site}host.html`, (route) =>
        route.fulfill({ body: html, contentType: "text/html; charset=utf-8", headers }),
      );
      await page.goto("host.html");
    }),
});

/** Fails if axe-core finds a violation on the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ iframes: false })");
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target.join(" ")}: ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

/** Fails if the page scrolls sideways. */
export async function expectFits(page: Page, message?: string): Promise<void> {
  const excess = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(excess, message).toBeLessThanOrEqual(0);
}
