// <impartial-homework-student>: a name, that name's version, and the answers to hand in.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { copyField } from "../../base/clipboard";
import { download } from "../../base/download";
import { spliced } from "../../base/lists";
import { define, Panel } from "../../base/panel";
import type { Store } from "../../base/store";
import { base, sheet } from "../../base/styles";
import { type Phrase, phrase } from "../../base/words";
import { pointsOf } from "../../panels/worksheet/paper";
import type { Exercise } from "../../solver";
import { LiveAnswer } from "../../solver/live-answer";
import { fileName } from "../share/files";
import { tidyAnswer } from "./answer";
import { type Assignment, handInCode, idOf, most, nameKey, tidyName } from "./codes";
import { alert, renderForgetful, renderWork, titleOf } from "./fragments";
import styles from "./homework.css?inline";
import { totalOf, versionOf } from "./marking";
import { type Attempts, attemptsAt } from "./storage";

class Student extends Panel {
  static override styles = [base, sheet(styles)];

  @property({ attribute: false }) assignment!: Assignment;
  @state() private name = "";
  @state() private lacksName = false;
  /** The code that was last saved or copied, and what came of that. */
  @state() private handedIn: { code: string; words: Phrase } | undefined;
  @query("textarea") private codeField!: HTMLTextAreaElement;
  private attempts!: Store<Attempts>;
  private readonly version = new LiveAnswer(
    this,
    () => (this.name ? { assignment: this.assignment, name: this.name } : undefined),
    ({ assignment, name }, options) => versionOf(assignment, name, options),
  );

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("assignment")) return;
    this.attempts = attemptsAt(this.assignment);
    this.name = tidyName(this.attempts.content.name);
    this.handedIn = undefined;
  }

  protected override refocus(): void {
    this.renderRoot.querySelector<HTMLElement>("input, h2")?.focus({ preventScroll: true });
  }

  private get answers(): string[] {
    const own = this.attempts.content.students.find(({ key }) => key === nameKey(this.name));
    return this.assignment.questions.map((_, index) => own?.answers[index] ?? "");
  }

  private become(name: string): void {
    [this.name, this.handedIn] = [name, undefined];
    this.attempts.change(() => ({ name }));
  }

  private start(event: Event): void {
    event.preventDefault();
    this.become(tidyName(this.renderRoot.querySelector("input")?.value ?? ""));
    this.lacksName = this.name === "";
  }

  private give(index: number, answer: string): void {
    const own = { key: nameKey(this.name), answers: spliced(this.answers, index, 1, answer) };
    this.attempts.change(({ students }) => ({
      students: [...students.filter(({ key }) => key !== own.key), own],
    }));
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { say, assignment, name } = this;
    const points = pointsOf(totalOf(assignment.questions.map((it) => it.points)));
    return html`<div class="stack">
      <div class="row spread"><h2 tabindex="-1">${titleOf(assignment, say)}</h2><span class="muted">${say(points)}</span></div>
      ${renderForgetful(this.attempts.isForgetful, say)}
      ${name ? this.renderVersion() : this.renderName()}
    </div>`;
  }

  private renderName(): TemplateResult {
    const { say } = this;
    return html`<form class="card stack" @submit=${this.start}>
      <div class="row fields">
        <label class="wide">${say(phrase("Your name", "你的姓名"))}<input autocomplete="name" maxlength=${most.name} /></label>
        <button class="primary">${say(phrase("Start", "开始"))}</button>
      </div>
      ${this.lacksName ? alert(phrase("Type your name first.", "请先填写姓名。"), say) : nothing}
      <p class="muted">${say(
        phrase(
          "Your name decides your questions, so write it as your teacher knows it. Your answers stay in this browser until you hand them in.",
          "题目由姓名决定，请按老师的名单填写。提交之前，答案只保存在这个浏览器里。",
        ),
      )}</p>
    </form>`;
  }

  private renderVersion(): TemplateResult {
    const { say, answers } = this;
    const version = this.version.answer;
    return html`<p class="row"><b>${this.name}</b>
        <button @click=${() => this.become("")}>${say(phrase("Change name", "更换姓名"))}</button></p>
      ${renderWork(this.version, say)}
      ${version?.map((exercise, index) => this.renderQuestion(exercise, index, answers[index] ?? ""))}
      ${version ? this.renderHandIn(answers) : nothing}`;
  }

  private renderQuestion(exercise: Exercise, index: number, answer: string): unknown {
    const { say } = this;
    const question = this.assignment.questions[index];
    if (!question) return nothing;
    return html`<section class="card stack question">
      <div class="row spread"><h3>${say(phrase(`Question ${index + 1}`, `第 ${index + 1} 题`))}</h3><span class="muted">${say(pointsOf(question.points))}</span></div>
      ${question.wording ? html`<p class="wording">${question.wording}</p>` : nothing}
      <impartial-homework-answer lang=${this.language} .task=${question.task} .exercise=${exercise} .answer=${live(answer)}
        @answer-change=${(event: CustomEvent<string>) => this.give(index, event.detail)}></impartial-homework-answer>
    </section>`;
  }

  private renderHandIn(typed: string[]): TemplateResult {
    const { say, assignment, name, handedIn } = this;
    const answers = assignment.questions.map((it, index) =>
      tidyAnswer(it.task, typed[index] ?? ""),
    );
    const code = handInCode({ assignment: idOf(assignment), name, answers });
    const left = answers.flatMap((answer, index) => (answer === null ? index + 1 : []));
    const save = () => {
      download(fileName(`${name} ${titleOf(assignment, say)}`, "txt"), `${code}\n`);
      const words = phrase(
        "Saved. Now send the file to your teacher.",
        "已保存，请把文件发给老师。",
      );
      this.handedIn = { code, words };
    };
    const copyCode = async () => {
      this.handedIn = { code, words: await copyField(this.codeField) };
    };
    const changed = phrase(
      "You have changed an answer since. Save or copy again.",
      "答案有改动，请重新保存或复制。",
    );
    return html`<section class="card stack">
      <h3>${say(phrase("Hand in", "交作业"))}</h3>
      <p class=${left.length > 0 ? "notice" : ""}>${say(
        left.length > 0
          ? phrase(
              `Not answered yet: ${left.join(", ")}.`,
              `还没有作答：第 ${left.join("、")} 题。`,
            )
          : phrase("Every question has an answer.", "所有题目都已作答。"),
      )}</p>
      <p class="muted">${say(phrase("This page sends nothing. Give your teacher the file or the code.", "本页面不会发送任何内容，请把文件或答卷码交给老师。"))}</p>
      <div class="row">
        <button class="primary" data-once @click=${save}>${say(phrase("Save the file", "保存文件"))}</button>
        <button @click=${copyCode}>${say(phrase("Copy the code", "复制答卷码"))}</button>
        <span role="status">${handedIn && say(handedIn.code === code ? handedIn.words : changed)}</span>
      </div>
      <textarea class="mono" readonly rows="3" aria-label=${say(phrase("Your code", "答卷码"))} .value=${code}></textarea>
    </section>`;
  }
}

define("impartial-homework-student", Student);
