// <impartial-homework-out>: an assignment as a link, an offline file, or a sheet for each student.

import { html, nothing, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { copyField } from "../../base/clipboard";
import { download } from "../../base/download";
import { textOf } from "../../base/fields";
import { define, Panel } from "../../base/panel";
import type { Store } from "../../base/store";
import { base, sheet } from "../../base/styles";
import { type Phrase, phrase } from "../../base/words";
import { picture } from "../../boards/picture";
import "../../panels/worksheet/paper";
import type { Item, Paper, Part } from "../../panels/worksheet/paper";
import type { AskOptions } from "../../solver";
import { LiveAnswer } from "../../solver/live-answer";
import { fileName } from "../share/files";
import { isPublic } from "../share/snippets";
import { type Assignment, assignmentCode, tidyName } from "./codes";
import { alert, labelOf, renderWork, titleOf } from "./fragments";
import styles from "./homework.css?inline";
import { versionOf } from "./marking";
import { offlineHomework } from "./offline";
import type { Desk } from "./storage";

const mostNames = 100;

async function sheetsOf(
  { assignment, names }: { assignment: Assignment; names: string[] },
  options: AskOptions,
): Promise<{ name: string; items: Item[] }[]> {
  const sheets = [];
  for (const name of names.length > 0 ? names : [""]) {
    const version = await versionOf(assignment, name, options);
    const items: Item[] = [];
    for (const [index, question] of assignment.questions.entries()) {
      const exercise = version[index];
      if (exercise)
        items.push({
          ...question,
          exercise,
          view: await picture(exercise.position, options.signal),
        });
    }
    sheets.push({ name, items });
  }
  return sheets;
}

class HandOut extends Panel {
  static override styles = [base, sheet(styles)];

  @property({ attribute: false }) assignment!: Assignment;
  @property({ attribute: false }) desk!: Store<Desk>;
  @state() private copied: Phrase | undefined;
  @state() private wantsPaper = false;
  @query("input") private linkField!: HTMLInputElement;
  private isPrinting = false;
  private readonly sheets = new LiveAnswer(
    this,
    () => {
      const { assignment, names } = this;
      return this.wantsPaper && names.length <= mostNames ? { assignment, names } : undefined;
    },
    sheetsOf,
  );

  private get names(): string[] {
    return [...new Set(this.desk.content.names.split("\n").map(tidyName).filter(Boolean))];
  }

  private async print(part: Part): Promise<void> {
    if (this.isPrinting) return;
    this.isPrinting = true;
    await this.sheets.current();
    await this.updateComplete;
    await this.renderRoot.querySelector<Paper>("impartial-paper")?.print(part);
    this.isPrinting = false;
  }

  protected override render(): TemplateResult {
    const { say, assignment, copied } = this;
    const code = assignmentCode(assignment);
    const link = new URL(`#${code}`, location.href).href;
    const [title, source] = [titleOf(assignment, say), labelOf(assignment, say)];
    const sheets = this.sheets.answer?.map((it) => ({ ...it, title, source }));
    const copyLink = async () => {
      this.copied = await copyField(this.linkField);
    };
    const togglePaper = () => {
      this.wantsPaper = !this.wantsPaper;
    };
    const local = phrase(
      "This link opens only on this computer. Give the students the offline file.",
      "这个链接只能在本机打开，请把离线文件发给学生。",
    );
    return html`<div class="stack ${sheets ? "prints" : ""}">
      <section class="card stack">
        <h2>${say(phrase("Give it to the class", "发给学生"))}</h2>
        <input class="mono" readonly aria-label=${say(phrase("Link", "链接"))} .value=${link} />
        ${isPublic(link) ? nothing : html`<p class="notice">${say(local)}</p>`}
        <div class="row">
          <button @click=${copyLink}>${say(phrase("Copy the link", "复制链接"))}</button>
          <button data-once @click=${() => download(fileName(title, "html"), offlineHomework(code))}>${say(phrase("Save an offline file", "保存离线文件"))}</button>
          <button data-once aria-pressed=${this.wantsPaper} @click=${togglePaper}>${say(phrase("Paper", "纸质卷"))}</button>
          <a href=${link} target="_blank">${say(phrase("Try it as a student", "以学生身份试做"))}</a>
          <span role="status">${copied && say(copied)}</span>
        </div>
        <p class="muted">${say(
          phrase(
            "Keep the link or the file, to mark on another computer. Points and wording may change later; any other change makes a new assignment.",
            "请留好链接或文件，换电脑批改时要用。分值和题面以后还能改；改动其他内容就成了另一份作业。",
          ),
        )}</p>
        ${this.wantsPaper ? this.renderPaperForm() : nothing}
      </section>
      ${sheets ? html`<impartial-paper class="printed" lang=${this.language} .sheets=${sheets}></impartial-paper>` : nothing}
    </div>`;
  }

  private renderPaperForm(): TemplateResult {
    const { say } = this;
    const onInput = (event: Event) => {
      this.desk.change(() => ({ names: textOf(event) }));
      this.sheets.typing();
      this.requestUpdate();
    };
    const tooMany = phrase(
      `Print for at most ${mostNames} names at a time.`,
      `每次最多打印 ${mostNames} 人。`,
    );
    return html`<div class="row fields">
        <label class="wide">${say(phrase("Names, one on each line (with none, one sheet for all)", "学生名单，每行一人（不填则全班同一份）"))}
          <textarea rows="3" .value=${live(this.desk.content.names)} @input=${onInput}></textarea></label>
        <button class="primary" data-once @click=${() => this.print("sheet")}>${say(phrase("Print", "打印"))}</button>
        <button data-once @click=${() => this.print("key")}>${say(phrase("Print the key", "打印答案"))}</button>
      </div>
      ${this.names.length > mostNames ? alert(tooMany, say) : renderWork(this.sheets, say)}`;
  }
}

define("impartial-homework-out", HandOut);
