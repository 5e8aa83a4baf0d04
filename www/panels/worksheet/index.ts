// <impartial-worksheet>: generated exercises to print, and their answer key.

import { html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { AttributeReader, largestSeed } from "../../base/attributes";
import { FieldsPanel, textOf } from "../../base/fields";
import { holdHeight } from "../../base/hold-height";
import { define } from "../../base/panel";
import { base, sheet } from "../../base/styles";
import { grouped, phrase, wordsOf } from "../../base/words";
import { progressRow } from "../../boards/fragments";
import { ask, type Phrase } from "../../solver";
import { LiveAnswer } from "../../solver/live-answer";
import { draw, mostItems, rulesetOf, type WorksheetQuestion } from "./items";
import "./paper";
import type { Item, Paper, Part } from "./paper";
import styles from "./worksheet.css?inline";

const paperTasks: Record<string, Phrase> = {
  mixed: phrase("A mixture", "混合"),
  outcome: phrase("Who wins", "判断胜负"),
  value: phrase("The SG value", "求 SG 值"),
  move: phrase("A winning move", "找必胜走法"),
};

const numbers = {
  size: { label: phrase("Size", "规模"), usual: 2, least: 1, most: 5 },
  count: { label: phrase("How many", "题数"), usual: 6, least: 1, most: mostItems },
  "sheet-seed": { label: phrase("Seed", "种子"), usual: 1, least: 0, most: largestSeed },
};
type NumberName = keyof typeof numbers;
const numberNames = Object.keys(numbers) as NumberName[];

class Worksheet extends FieldsPanel {
  static override styles = [base, sheet(styles)];

  /** The board's ruleset, which stands until a field is changed. */
  @property() ruleset = "nim";
  private readonly cards = new LiveAnswer(
    this,
    () => null,
    (question, options) => ask("catalog", question, options),
  );
  private readonly items = new LiveAnswer(this, () => this.order, draw);
  private isPrinting = false;

  private get games(): string {
    return this.fields.ruleset ?? this.ruleset;
  }

  private get task(): string {
    return Object.keys(paperTasks).find((task) => task === this.fields.task) ?? "mixed";
  }

  private number(name: NumberName): number | undefined {
    const { usual, least, most } = numbers[name];
    return new AttributeReader().whole(name, this.fields[name] ?? usual, least, most);
  }

  /** There is none while a number is at fault. */
  private get order(): WorksheetQuestion | undefined {
    const [size, count, seed] = numberNames.map((name) => this.number(name));
    if (size === undefined || count === undefined || seed === undefined) return undefined;
    return { ruleset: this.games, task: this.task, size, count, seed };
  }

  private get faults(): Phrase[] {
    const faulty = numberNames.filter((name) => this.number(name) === undefined);
    const faults = faulty.map((name) => {
      const { label, least, most } = numbers[name];
      return phrase(
        `“${label.en}” is a whole number from ${least} to ${grouped(most)}.`,
        `“${label.zh}”应是 ${least} 至 ${grouped(most)} 的整数。`,
      );
    });
    return this.items.error ? [wordsOf(this.items.error)] : faults;
  }

  private onInput(event: Event): void {
    if (event.target instanceof HTMLInputElement) this.items.typing();
    this.change({ ruleset: this.games, [(event.target as HTMLInputElement).name]: textOf(event) });
  }

  private async print(part: Part): Promise<void> {
    if (this.isPrinting) return;
    this.isPrinting = true;
    await this.items.current();
    await this.updateComplete;
    await this.renderRoot.querySelector<Paper>("impartial-paper")?.print(part);
    this.isPrinting = false;
  }

  protected override render(): TemplateResult {
    const { say, order } = this;
    const { answer: items, progress, busy, stopped } = this.items;
    return html`<div class="stack" ${holdHeight(busy)}>
      ${this.renderForm()}
      ${this.faults.map((it) => html`<p class="error" role="alert">${say(it)}</p>`)}
      ${progressRow(progress, say, () => this.items.stop())}
      ${stopped ? html`<div><button @click=${() => this.items.again()}>${say(phrase("Continue", "继续"))}</button></div>` : nothing}
      ${order && items?.[0] ? this.renderPaper(order, items) : nothing}
    </div>`;
  }

  private renderPaper(order: WorksheetQuestion, items: Item[]): TemplateResult {
    const { say } = this;
    const title = say(phrase("Impartial games", "公平组合游戏"));
    const source = [
      order.ruleset,
      say(paperTasks[order.task] ?? phrase("", "")),
      ...numberNames.map((name) => `${say(numbers[name].label)} ${this.number(name)}`),
    ].join(" · ");
    const few = phrase(
      `The sheet stops at ${items.length}, since more would repeat a position. A larger size has more.`,
      `只出了 ${items.length} 题，再多局面就会重复。调大规模可以出更多题。`,
    );
    return html`${items.length < order.count ? html`<p class="notice" role="status">${say(few)}</p>` : nothing}
      <impartial-paper lang=${this.language} .sheets=${[{ title, name: "", source, items }]}></impartial-paper>`;
  }

  private renderForm(): TemplateResult {
    const { say, fields } = this;
    const number = (name: NumberName) => {
      const { label, usual, least, most } = numbers[name];
      return html`<label>${say(label)}<input type="number" required name=${name} min=${least} max=${most} .value=${live(fields[name] ?? `${usual}`)} /></label>`;
    };
    return html`<div class="form card row" @input=${this.onInput} @change=${() => this.items.hurry()}>
      <label class="wide">${say(phrase("Games, joined by +", "游戏（可用 + 连接）"))}
        <input name="ruleset" list="rulesets" class="mono" spellcheck="false" .value=${live(this.games)} /></label>
      <datalist id="rulesets">${this.cards.answer?.map((card) => html`<option value=${rulesetOf(card)}>${say(card.title)}</option>`)}</datalist>
      <label>${say(phrase("Questions", "题型"))}
        <select name="task">${Object.entries(paperTasks).map(([key, words]) => html`<option value=${key} .selected=${live(key === this.task)}>${say(words)}</option>`)}</select></label>
      ${numberNames.map(number)}
      <button class="primary" data-once aria-disabled=${this.faults.length > 0} @click=${() => this.print("sheet")}>${say(phrase("Print", "打印"))}</button>
      <button data-once aria-disabled=${this.faults.length > 0} @click=${() => this.print("key")}>${say(phrase("Print the key", "打印答案"))}</button>
      <a href="homework.html#lang=${this.language}">${say(phrase("Set homework to be handed in", "布置可提交的作业"))}</a>
    </div>`;
  }
}

define("impartial-worksheet", Worksheet);
