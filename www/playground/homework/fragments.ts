// What the teacher's and the student's screens share.

import { html, nothing, type TemplateResult } from "lit";
import { type Phrase, phrase, wordsOf } from "../../base/words";
import { progressRow, type Say } from "../../boards/fragments";
import type { LiveAnswer } from "../../solver/live-answer";
import { type Assignment, idOf } from "./codes";

export const titleOf = ({ title }: Assignment, say: Say) =>
  title || say(phrase("Homework", "作业"));

/** The id tells apart two of one title. */
export const labelOf = (assignment: Assignment, say: Say) =>
  `${titleOf(assignment, say)} · ${idOf(assignment)}`;

export const alert = (words: Phrase, say: Say): TemplateResult =>
  html`<p class="error" role="alert">${say(words)}</p>`;

/** The error or the progress of some work, with Stop and Continue. */
export function renderWork<Question, Answer>(work: LiveAnswer<Question, Answer>, say: Say) {
  if (work.error) return alert(wordsOf(work.error), say);
  if (!work.stopped) return progressRow(work.progress, say, () => work.stop());
  return html`<div><button @click=${() => work.again()}>${say(phrase("Continue", "继续"))}</button></div>`;
}

export function renderForgetful(isForgetful: boolean, say: Say): unknown {
  const words = phrase(
    "This browser is not saving your work, so a reload would lose it.",
    "此浏览器无法保存你填写的内容，刷新页面就会丢失。",
  );
  return isForgetful ? html`<p class="notice">${say(words)}</p>` : nothing;
}
