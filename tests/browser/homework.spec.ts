// Homework from setting to marking, and paper.

import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { address, expect, expectAccessible, expectFits, test } from "./fixtures";
import { button } from "./table";

const stored = "tests/stored/homework-1";
const storedLink = readFileSync(`${stored}/assignment.txt`, "utf8").trim();
const question = (page: Page, number: number) => page.locator(".question").nth(number - 1);
const positions = (page: Page) =>
  page.locator("impartial-game").evaluateAll((all) => all.map((it) => it.getAttribute("position")));
const choose = (within: Locator, name: string) => within.getByRole("button", { name }).click();
const pagesOf = async (page: Page) =>
  (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type\s*\/Page\b/g)?.length;

async function save(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

async function begin(page: Page, name: string, questions = 6): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.locator("impartial-game")).toHaveCount(questions);
}

async function setSixQuestions(page: Page): Promise<void> {
  await page.goto("homework.html");
  await page.getByLabel("Title").fill("Week 1");
  const questions = [
    ["nim(1, 2, 3)", "outcome"],
    ["kayles(7)", "value"],
    ["nim(1, 3)", "move"],
    ["nim(2, 2)", "move"],
    ["nim", "value"],
    ["nim + kayles", "outcome"],
  ] as const;
  for (const [index, [text, task]] of questions.entries()) {
    await button(page, text.includes("(") ? /Your own position/ : /for each student/).click();
    const card = question(page, index + 1);
    await card.locator("[name=text]").fill(text);
    await card.getByLabel("Ask for").selectOption(task);
    await card.getByLabel("Points").fill(`${index + 1}`);
  }
  await question(page, 1).getByLabel("Your wording").fill("Three <b>heaps</b>.");
  await button(page, "Hand out").click();
}

/** Answers the first five questions rightly. */
async function answerFive(page: Page): Promise<void> {
  await choose(question(page, 1), "The player to move loses");
  await question(page, 2).getByLabel("Your answer").fill(" ＊２");
  await choose(question(page, 3), "Take 2 from heap 2");
  await expect(question(page, 3)).toContainText("Your move: Take 2 from heap 2");
  await expect(button(page, "Take it back")).toBeFocused();
  await choose(question(page, 4), "There is no winning move");
  const heaps = (await positions(page))[4]?.match(/\d+/g) ?? [];
  const value = heaps.reduce((sum, heap) => sum ^ Number(heap), 0);
  await question(page, 5).getByLabel("Your answer").fill(`${value}`);
}

test("six questions are set, done by three students and marked", async ({ page, browser }) => {
  test.slow();
  await setSixQuestions(page);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await expectAccessible(page);
  const offlineFile = await save(page, "Save an offline file");

  const first = await browser.newPage();
  await first.goto(link);
  await begin(first, "Student A");
  await expect(question(first, 1)).toContainText("Three <b>heaps</b>.");
  const firstVersion = await positions(first);
  await answerFive(first);
  await first.reload();
  await expect(first.getByText("Not answered yet: 6.")).toBeVisible();
  await expect(question(first, 3)).toContainText("Your move: Take 2 from heap 2");
  await expectAccessible(first);
  const firstFile = await save(first, "Save the file");

  const phone = await browser.newPage({ viewport: { width: 360, height: 740 }, hasTouch: true });
  await phone.goto(link);
  await begin(phone, "学生乙");
  expect((await positions(phone)).slice(4)).not.toEqual(firstVersion.slice(4));
  await question(phone, 3).getByRole("button", { name: "Take 1 from heap 1" }).tap();
  await button(phone, "Take it back").tap();
  await answerFive(phone);
  await button(phone, "Copy the code").tap();
  await choose(question(phone, 1), "The player to move wins");
  await expect(phone.getByText("You have changed an answer since.")).toBeVisible();
  await expectFits(phone);
  const code = await phone.getByLabel("Your code").inputValue();

  const offline = await browser.newPage({ offline: true });
  await offline.goto(pathToFileURL(offlineFile).href);
  await begin(offline, "=1+1");
  await question(offline, 2).getByLabel("Your answer").fill("2");
  await choose(question(offline, 3), "Take 1 from heap 2");
  await expect(offline.getByText("Not answered yet: 1, 4, 5, 6.")).toBeVisible();
  const thirdFile = await save(offline, "Save the file");
  await Promise.all([first, phone, offline].map((it) => it.close()));

  await page.getByRole("link", { name: "Mark" }).click();
  await page.locator("[type=file]").setInputFiles([firstFile, thirdFile]);
  await page.getByLabel("Or paste codes").fill(code);
  await expect(page.getByText("Marked: 3")).toBeVisible();
  await expectAccessible(page);
  expect(readFileSync(await save(page, "Save as CSV"), "utf8").split("\r\n")).toEqual([
    "\uFEFFname,q1,q2,q3,q4,q5,q6,total",
    '"Student A",1,2,3,4,5,,15',
    `"'=1+1",,2,0,,,,2`,
    '"学生乙",0,2,3,4,5,,14',
    "",
  ]);
});

test("a stored class that is dropped on the page is marked, and its bad files named", async ({
  page,
}) => {
  await page.goto("homework.html");
  const paths = [...readdirSync(`${stored}/class`).map((it) => `class/${it}`), "assignment.txt"];
  const files = paths.map((path) => ({ path, bytes: [...readFileSync(`${stored}/${path}`)] }));
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const { path, bytes } of files)
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], path));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, files);
  await expect(page.getByRole("alert")).toHaveCount(6);
  await expect(page.getByRole("alert").first()).toContainText("07-cut-short.txt: It is damaged");
  expect(readFileSync(await save(page, "Save as CSV"))).toEqual(
    readFileSync(`${stored}/marks.csv`),
  );
});

test("students who share a browser keep their own answers, in every tab", async ({ page }) => {
  await page.goto(storedLink);
  await begin(page, "Student A", 8);
  await choose(question(page, 1), "The player to move loses");
  const other = await page.context().newPage();
  await other.goto(storedLink);
  await question(other, 2).getByLabel("Your answer").fill("4");
  await expect(page.getByText("Not answered yet: 3, 4,")).toBeVisible();
  await button(page, "Change name").click();
  await begin(page, "Student B", 8);
  await expect(page.getByText("Not answered yet: 1, 2,")).toBeVisible();
  await button(page, "Change name").click();
  await begin(page, " ｓtudent  a", 8);
  await expect(page.getByText("Not answered yet: 3, 4,")).toBeVisible();
});

test("a link that is cut short says so", async ({ page }) => {
  await page.goto(storedLink.slice(0, 200));
  await expect(page.getByRole("alert")).toContainText("damaged or cut short");
});

test("a faulty draft is not handed out, and loses nothing", async ({ page }) => {
  await page.goto("homework.html");
  await button(page, /Your own position/).click();
  await page.getByLabel("Position").fill("kayels(7)");
  await button(page, "Hand out").click();
  await expect(page.getByRole("alert")).toContainText(["Mend question 1 first.", "Did you mean"]);
  await expect(button(page, "Copy the link")).toHaveCount(0);
  await button(page, "Remove").click();
  await button(page, "Undo").click();
  await page.reload();
  await expect(page.getByLabel("Position")).toHaveValue("kayels(7)");
});

test("on paper each name has the version that it has on screen", async ({ page }) => {
  await setSixQuestions(page);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "Paper").click();
  await page.getByLabel("Names").fill("Student A\n\nStudent B\n");
  await expect(page.locator(".sheet")).toHaveCount(2);
  const onPaper = await page.locator(".key").last().locator("li code").allTextContents();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByLabel("Title")).toBeHidden();
  await expect(page.getByRole("navigation")).toBeHidden();
  await expect(page.locator(".sheet").last()).toBeVisible();
  await page.emulateMedia({ media: null });
  await page.goto(link);
  await begin(page, "Student B");
  expect(await positions(page)).toEqual(onPaper);
});

test("a worksheet and its key print separately, with no blank page", async ({ page }) => {
  await page.goto(address({ tab: "worksheet", ruleset: "nim + nim", count: "2" }));
  await expect(page.locator(".items figcaption").first()).toHaveText("Nim (game 1)");
  await expect(page.locator(".working").first()).toContainText("⊕");
  await page.evaluate(() => Object.assign(window, { print: () => {} }));
  expect(await pagesOf(page)).toBe(1);
  await button(page, "Print the key").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".sheet")).toBeHidden();
  await expect(page.locator(".key")).toContainText("nim + nim · A mixture · Size 2 · How many 2");
  expect(await pagesOf(page)).toBe(1);
  await expect(page.locator(".key")).toBeHidden();
});

test("a worksheet repeats no position, and prints no message", async ({ page }) => {
  await page.goto(address({ tab: "worksheet", ruleset: "wythoff", size: "1", count: "60" }));
  await expect(page.getByText("more would repeat")).toBeVisible();
  const drawn = await page.locator(".key li code").allTextContents();
  expect(drawn).toEqual([...new Set(drawn)]);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("more would repeat")).toBeHidden();
  await page.goto(address({ tab: "worksheet", count: "100" }));
  await expect(page.locator("impartial-worksheet .error")).toBeAttached();
  await expect(page.locator("impartial-worksheet .error")).toBeHidden();
});

test("the widest boards fit on A4", async ({ page }) => {
  await page.setViewportSize({ width: 680, height: 1000 });
  await page.emulateMedia({ media: "print" });
  for (const ruleset of ["staircase", "staircase + nim", "silver-dollar", "treblecross"]) {
    await page.goto(address({ tab: "worksheet", ruleset, size: "5" }));
    await expect(page.locator(".key code").first()).toContainText(`${ruleset} ·`);
    const boards = page.locator(".sheet .board");
    await expect(boards.first()).toBeVisible();
    const cut = await boards.evaluateAll((all) => all.map((it) => it.scrollWidth - it.clientWidth));
    expect(Math.max(...cut), ruleset).toBe(0);
    await expectFits(page, ruleset);
  }
});

test("the course's link opens the teacher's page in its language, until that is switched", async ({
  page,
}) => {
  await page.goto("course/zh/index.html");
  await page.getByRole("link", { name: "布置作业" }).click();
  await expect(page.getByRole("button", { name: "发布作业" })).toBeVisible();
  await page.getByRole("button", { name: "English" }).click();
  await page.reload();
  await expect(page.getByRole("button", { name: "Hand out" })).toBeVisible();
});
