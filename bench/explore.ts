// Explore in Chromium: how long the page's thread is held while a table fills, and the plot's frame rate.

import type { Page } from "@playwright/test";
import { inChromium, median, printHardware, printTable, say, seconds } from "./lib";

const tables = [
  { position: "octal[0.6](9)", size: "1000000", entries: 1_000_001, view: "Plot" },
  { position: "kayles(9)", size: "1000000", entries: 1_000_001, view: "Grid" },
  { position: "nim(9)", size: "1000000", entries: 1_000_001, view: "Plot" },
  { position: "wythoff(3, 5)", size: "1000, 1000", entries: 1_002_001, view: "Heat map" },
];
const frames = 150;
const milliseconds = (value: number) => `${value.toFixed(1)} ms`;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds on the clock, and of the thread's own work. */
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

/** The longest task of the page's thread during `work`: on the clock, and in processor time. */
async function longestTask(page: Page, work: () => Promise<void>): Promise<string> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["toplevel"] });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const threads = events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  const tasks = events.filter((event) => event.dur && threads.includes(threadOf(event)));
  if (tasks.length === 0) throw new Error("The trace has no task of the page's thread.");
  const longest = (key: "dur" | "tdur") =>
    milliseconds(tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000);
  return `${longest("dur")} (${longest("tdur")})`;
}

/** Turns the wheel once a frame, with nearly every value in view, and gives the frames' lengths. */
function panAndZoom(page: Page): Promise<number[]> {
  return page.getByRole("application").evaluate(async (canvas, frames) => {
    const { x, y, width } = canvas.getBoundingClientRect();
    const times: number[] = [];
    for (let frame = 0; frame <= frames; frame++) {
      const turn = { deltaY: frame % 30 < 16 ? -4 : 4, deltaX: frame % 60 < 30 ? 1 : -1 };
      const place = { clientX: x + width / 2, clientY: y + 100, cancelable: true };
      canvas.dispatchEvent(new WheelEvent("wheel", { ...turn, ...place }));
      await new Promise(requestAnimationFrame);
      times.push(performance.now());
    }
    return times.slice(1).map((time, frame) => time - (times[frame] ?? 0));
  }, frames);
}

printHardware();
await inChromium(async (page) => {
  const [fills, plots]: [string[][], string[][]] = [[], []];
  for (const { position, size, entries, view } of tables) {
    say(position);
    const name = `\`${position.slice(0, position.lastIndexOf("("))}\` to ${size}`;
    await page.goto("about:blank");
    await page.goto(`index.html#tab=explore&position=${encodeURIComponent(position)}`);
    await page.getByRole("button", { name: view, exact: true }).click();
    await page.getByLabel("up to").fill(size);
    const table = await page.locator("impartial-values").elementHandle();
    const fill = page.getByRole("button", { name: "Fill", exact: true });
    await fill.focus();
    let took = 0;
    const held = await longestTask(page, async () => {
      const start = performance.now();
      await page.keyboard.press("Enter");
      await table?.evaluate(async ({ shadowRoot }, count) => {
        const isFull = () => shadowRoot?.querySelector(".saving")?.textContent?.includes(count);
        while (!isFull()) await new Promise((resolve) => setTimeout(resolve, 20));
      }, entries.toLocaleString("en"));
      took = (performance.now() - start) / 1000;
      await page.waitForTimeout(500);
    });
    fills.push([name, view, seconds(took), held]);
    if (view === "Heat map") continue;
    await page.getByRole("button", { name: "Plot", exact: true }).click();
    let lengths: number[] = [];
    const drawn = await longestTask(page, async () => {
      lengths = await panAndZoom(page);
    });
    const rate = (1000 * frames) / lengths.reduce((sum, length) => sum + length);
    plots.push([name, rate.toFixed(0), milliseconds(median(lengths)), drawn]);
  }
  const longest = "Longest task (processor time)";
  printTable(["Filling", "Shown as", "Time", longest], fills);
  printTable(["Panning and zooming", "Frames a second", "Median frame", longest], plots);
});
