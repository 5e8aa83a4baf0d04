// Turns course/*.md into the pages of dist/course.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { escaped, playground, prose, speaking } from "./course/html.mjs";
import { lessonBody } from "./course/lesson.mjs";
import { exerciseId, foundations, glossary, isExercise, lessons } from "./course/source.mjs";
import { digestOf } from "./files.mjs";
import { root } from "./shell.mjs";
import { lowerCss } from "./styles.mjs";

/** @typedef {import("./course/source.mjs").Lang} Lang */
/** @typedef {import("./course/source.mjs").Lesson} Lesson */
/** @typedef {import("./course/source.mjs").Term} Term */

export async function buildCourse() {
  const [all, terms] = [lessons(), glossary()];
  const folder = join(root, "dist", "course");
  // The two fit only within one build, so a cached copy of either must not be used.
  const scripts = ["impartial.js", "course.js"]
    .map((name) => `<script defer src="../../${name}?${digestOf([`dist/${name}`])}"></script>`)
    .join("\n");
  for (const lang of /** @type {const} */ (["en", "zh"])) {
    const say = speaking(lang);
    mkdirSync(join(folder, lang), { recursive: true });
    /** @type {(name: string, title: string, body: string) => void} */
    const write = (name, title, body) =>
      writeFileSync(join(folder, lang, `${name}.html`), page({ name, title, body, scripts }, lang));
    write("index", say("A course in impartial games", "公平组合游戏教程"), contents(all, lang));
    write("glossary", say("Glossary", "术语表"), definitions(terms, all, lang));
    for (const [index, lesson] of all.entries()) {
      const body = [
        needs(lesson, all, lang),
        lessonBody(lesson, terms, lang),
        neighbours(all[index - 1], all[index + 1], lang),
      ];
      write(lesson.name, lesson.title[lang], body.join("\n"));
    }
  }
  const sheets = ["base/styles/tokens.css", "base/styles/page.css", "entries/course/course.css"];
  const css = sheets.map((sheet) => readFileSync(join(root, "www", sheet), "utf8")).join("\n");
  writeFileSync(join(folder, "course.css"), lowerCss(css.replace(/^@import.*$/m, "")));
}

/** @type {(names: string[], all: Lesson[], lang: Lang) => string} */
function linksTo(names, all, lang) {
  return all
    .filter(({ name }) => names.includes(name))
    .map(({ name, title }) => `<a href="${name}.html">${escaped(title[lang])}</a>`)
    .join(" · ");
}

/** @type {(lesson: Lesson, all: Lesson[], lang: Lang) => string} */
function needs({ after }, all, lang) {
  const lead = speaking(lang)("Read first: ", "先修：");
  return after.length > 0 ? `<p class="needs">${lead}${linksTo(after, all, lang)}</p>` : "";
}

/** @type {(terms: Term[], all: Lesson[], lang: Lang) => string} */
function definitions(terms, all, lang) {
  const lead = speaking(lang)("Taught in: ", "见：");
  const sorted = terms.toSorted((a, b) => a.names[lang].localeCompare(b.names[lang], lang));
  const entries = sorted.map(({ id, lesson, names, meaning }) => {
    const other = lang === "en" ? "zh" : "en";
    const translation = names.en === names.zh ? "" : escaped(names[other]);
    return `<div id="${id}"><dt>${escaped(names[lang])} <span lang="${other}">${translation}</span></dt>
<dd>${prose(meaning[lang])}<p class="needs">${lead}${linksTo([lesson], all, lang)}</p></dd></div>`;
  });
  return `<dl class="glossary">${entries.join("\n")}</dl>`;
}

function contents(/** @type {Lesson[]} */ all, /** @type {Lang} */ lang) {
  const say = speaking(lang);
  const items = all.map(({ name, title, blocks }, index) => {
    const ids = blocks.filter(isExercise).map(exerciseId).join(" ");
    return `<li><a href="${name}.html"><b>${index}</b>${escaped(title[lang])}<span data-exercises="${ids}"></span></a></li>`;
  });
  const introduction = say(
    "In each lesson you play a game, tabulate it, guess its pattern, prove that, and write the program in C++ or Python. Take the foundations in order. After them, choose freely: a lesson says if it needs another.",
    "每一课都是同一条路线：先玩，再打表、猜规律、证明，最后用 C++ 或 Python 写成程序。基础部分请按顺序学，之后可以任选；需要先修的课，开头会注明。",
  );
  return `<p>${introduction}</p>
<h2>${say("Foundations", "基础")}</h2><ul class="contents">${items.slice(0, foundations).join("\n")}</ul>
<h2>${say("Games and methods", "模型与方法")}</h2><ul class="contents">${items.slice(foundations).join("\n")}</ul>
<course-progress></course-progress>
<p><a href="${playground({ tab: "worksheet" }, lang)}">${say("Print a worksheet", "打印练习卷")}</a> ·
<a href="../../homework.html#lang=${lang}">${say("Set homework", "布置作业")}</a></p>`;
}

/** @type {(before: Lesson | undefined, after: Lesson | undefined, lang: Lang) => string} */
function neighbours(before, after, lang) {
  return `<p class="neighbours">
${before ? `<a rel="prev" href="${before.name}.html">← ${escaped(before.title[lang])}</a>` : ""}
${after ? `<a rel="next" href="${after.name}.html">${escaped(after.title[lang])} →</a>` : ""}
</p>`;
}

/** @type {(parts: Record<"name" | "title" | "body" | "scripts", string>, lang: Lang) => string} */
function page({ name, title, body, scripts }, lang) {
  const say = speaking(lang);
  const [other, otherName] = lang === "en" ? ["zh", "中文"] : ["en", "English"];
  return `<!doctype html>
<html lang="${lang === "zh" ? "zh-CN" : "en"}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)} · Impartial</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="../course.css">
<script src="../theme.js"></script>
${scripts}
</head>
<body>
<nav>
<a class="brand" href="${playground({}, lang)}">Impartial</a>
<a href="index.html">${say("Course", "课程")}</a>
<a href="glossary.html">${say("Glossary", "术语表")}</a>
<a class="roomy" href="${playground({}, lang)}">${say("Playground", "演练场")}</a>
<a lang="${other}" href="../${other}/${name}.html">${otherName}</a>
</nav>
<main>
<h1>${escaped(title)}</h1>
${body}
</main>
</body>
</html>
`;
}
