// <impartial-list-editor>: the dialog in which a list is written, chosen and shared.

import { html, nothing, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { copyText } from "../../base/clipboard";
import { download } from "../../base/download";
import { textOf } from "../../base/fields";
import { define, Panel } from "../../base/panel";
import { base, sheet } from "../../base/styles";
import { icon } from "../../base/styles/icons";
import { type Phrase, phrase } from "../../base/words";
import { longestLinked } from "../settings";
import { fileName } from "../share/files";
import { isPublic, link } from "../share/snippets";
import styles from "./editor.css?inline";
import { emptyList, encodeList, type Slide, type SlideList, spliced } from "./list";
import { offlineList } from "./offline";
import { type ListShelf, newId } from "./shelf";
import "./slide-fields";
import type { SlideFields } from "./slide-fields";
import { words } from "./words";

/** A list to keep and show. Without an `id` it is a new one, and without a `list` it is deleted. */
export interface ListChange {
  id?: string;
  list?: SlideList;
  slide?: number;
}

class ListEditor extends Panel {
  static override styles = [base, sheet(styles)];

  @property({ attribute: false, hasChanged: () => true }) shelf!: ListShelf;
  /** The list's id on the shelf, if it is there. */
  @property({ attribute: false }) own: string | undefined;
  @property({ attribute: false }) list = emptyList;
  /** The number of the slide on screen. */
  @property({ attribute: false }) slide = 0;
  /** The position on the playground's table. */
  @property({ attribute: false }) position = "";
  /** What puts back each thing that was removed. */
  @state() private removals: (() => ListChange)[] = [];
  /** What came of Copy, for as long as the list is the one that was copied. */
  @state() private copied: { link: string; notice: Phrase } | undefined;
  @query("dialog") private dialog!: HTMLDialogElement;

  protected override firstUpdated(): void {
    this.dialog.showModal();
    this.focusSlide(this.slide - 1);
  }

  private focusSlide(index: number): void {
    this.renderRoot.querySelectorAll<SlideFields>("impartial-slide-fields")[index]?.takeFocus();
  }

  /** Settles when the change has come back from the presenter and is drawn. */
  private async keep(change: ListChange): Promise<void> {
    this.emit("list-change", change);
    await new Promise(requestAnimationFrame);
  }

  private edit(list: SlideList, slide?: number): Promise<void> {
    return this.keep({ id: this.own, list, slide });
  }

  private async add(position: string): Promise<void> {
    const { length } = this.list.slides;
    await this.edit(spliced(this.list, length, 0, { position, note: "" }));
    this.focusSlide(length);
  }

  private async move(index: number, by: 1 | -1): Promise<void> {
    const [slide, to] = [this.list.slides[index], index + by];
    if (!slide || !this.list.slides[to]) return;
    await this.edit(spliced(spliced(this.list, index, 1), to, 0, slide));
    this.renderRoot.querySelectorAll<HTMLElement>(by > 0 ? ".down" : ".up")[to]?.focus();
  }

  private removeSlide(slide: Slide, index: number): void {
    const id = this.own ?? newId();
    const restore = () => {
      const now = this.shelf.lists.find((it) => it.id === id)?.list ?? emptyList;
      return { id, list: spliced(now, index, 0, slide) };
    };
    this.removals = [...this.removals, restore];
    this.keep({ id, list: spliced(this.list, index, 1) });
  }

  private removeList(): void {
    const { own: id, list, slide } = this;
    this.removals = [...this.removals, () => ({ id, list, slide })];
    this.keep({ id, slide: 0 });
  }

  private undo(): void {
    const restore = this.removals.at(-1);
    this.removals = this.removals.slice(0, -1);
    if (restore) this.keep(restore());
  }

  private get link(): string {
    const list = encodeList(this.list);
    return link(location.href, "", { tab: "present", list, slide: "1", lang: this.language });
  }

  private async copy(): Promise<void> {
    const { link } = this;
    let isByHand = false;
    const notice =
      link.length > longestLinked ? words.tooLong : await copyText(link, () => (isByHand = true));
    this.copied = { link, notice };
    // The field appears with the notice.
    await this.updateComplete;
    if (isByHand) this.renderRoot.querySelector<HTMLInputElement>("[readonly]")?.select();
  }

  private saveFile(): void {
    download(fileName(this.list.title, "html"), offlineList(this.list, this.language));
  }

  protected override render(): TemplateResult {
    const { say, list, shelf } = this;
    const close = () => this.emit("editor-close", Number(this.dialog.returnValue) || null);
    return html`<dialog aria-labelledby="heading" @close=${close}><div class="stack">
      <form method="dialog" class="top row">
        <h2 id="heading">${say(words.list)}</h2>
        <button type="button" class="undo" aria-disabled=${this.removals.length === 0} @click=${this.undo}>${icon("undo")}${say(words.undo)}</button>
        <button class="quiet" aria-label=${say(words.close)}>${icon("close")}</button>
      </form>
      ${this.renderLists()}
      ${shelf.isUnsaved ? html`<p class="notice" role="alert">${say(words.unsaved)}</p>` : nothing}
      ${shelf.unread > 0 ? html`<p class="notice">${say(words.unread)}</p>` : nothing}
      <label class="title">${say(words.title)}
        <input .value=${list.title} @input=${(event: Event) => this.edit({ ...list, title: textOf(event) })} /></label>
      ${list.slides.length === 0 ? html`<p class="muted">${say(words.empty)}</p>` : html`<ol class="stack">${list.slides.map((slide, index) => this.renderSlide(slide, index))}</ol>`}
      <div class="row">
        <button data-once @click=${() => this.add(this.position)}>${icon("plus")}${say(words.addTable)}</button>
        <button data-once @click=${() => this.add("")}>${icon("plus")}${say(words.addBlank)}</button>
      </div>
      ${list.slides.length > 0 ? this.renderSharing() : nothing}
    </div></dialog>`;
  }

  private renderLists(): unknown {
    const { say, own, shelf, list } = this;
    if (own === undefined && shelf.lists.length + list.slides.length === 0) return nothing;
    const named = shelf.lists
      .map(({ id, list }) => ({ id, name: list.title.trim() || say(words.untitled) }))
      .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
    const choices = own === undefined ? [{ id: "", name: say(words.notKept) }, ...named] : named;
    const choose = (event: Event) => {
      const chosen = shelf.lists.find(({ id }) => id === textOf(event));
      if (chosen) this.keep({ ...chosen, slide: 1 });
    };
    return html`<div class="row">
      <select aria-label=${say(words.lists)} @change=${choose}>
        ${choices.map(({ id, name }) => html`<option value=${id} .selected=${live(id === (own ?? ""))}>${name}</option>`)}
      </select>
      <button data-once @click=${() => this.keep({ list: emptyList, slide: 0 })}>${say(words.newList)}</button>
      ${
        own === undefined
          ? html`<button data-once @click=${() => this.edit(list)}>${say(words.keep)}</button>`
          : html`<button data-once @click=${this.removeList}>${say(words.removeList)}</button>`
      }
    </div>`;
  }

  private renderSlide(slide: Slide, index: number): TemplateResult {
    const { say, list } = this;
    const n = index + 1;
    const change = ({ detail }: CustomEvent<Partial<Slide>>) =>
      this.edit(spliced(list, index, 1, { ...slide, ...detail }));
    return html`<li aria-current=${n === this.slide}>
      <b>${n}</b>
      <impartial-slide-fields lang=${this.language} .value=${slide} .number=${n} @slide-change=${change}></impartial-slide-fields>
      <div class="actions">
        <button aria-label=${say(phrase(`Show ${n}`, `演示第 ${n} 个`))} @click=${() => this.dialog.close(`${n}`)}>${say(words.show)}</button>
        <button data-once class="quiet up" aria-label=${say(phrase(`Move ${n} up`, `上移第 ${n} 个`))} aria-disabled=${n === 1} @click=${() => this.move(index, -1)}>${icon("back")}</button>
        <button data-once class="quiet down" aria-label=${say(phrase(`Move ${n} down`, `下移第 ${n} 个`))} aria-disabled=${n === list.slides.length} @click=${() => this.move(index, 1)}>${icon("forward")}</button>
        <button data-once class="quiet" aria-label=${say(phrase(`Remove ${n}`, `移除第 ${n} 个`))} @click=${() => this.removeSlide(slide, index)}>${icon("close")}</button>
      </div>
    </li>`;
  }

  private renderSharing(): TemplateResult {
    const { say } = this;
    const { link, notice } = (this.copied?.link === this.link && this.copied) || {};
    const isLinked = notice && notice !== words.tooLong;
    return html`<div class="sharing row">
        <button class="primary" @click=${this.copy}>${icon("share")}${say(words.copyLink)}</button>
        <button data-once @click=${this.saveFile}>${say(words.file)}</button>
        <span class="muted" role="status">${notice && say(notice)}</span>
      </div>
      ${isLinked ? html`<input readonly aria-label=${say(words.link)} .value=${link ?? ""} />` : nothing}
      ${isLinked && !isPublic(location.href) ? html`<p class="notice">${say(words.onlyHere)}</p>` : nothing}`;
  }
}

define("impartial-list-editor", ListEditor);
