// <impartial-presenter>: the whole screen for a class, and the way through a list of positions.

import { html, nothing, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { FieldsPanel } from "../../base/fields";
import { define } from "../../base/panel";
import { Queue } from "../../base/queue";
import { base, sheet } from "../../base/styles";
import { icon } from "../../base/styles/icons";
import { toggle } from "../toolbars";
import "./editor";
import type { ListChange } from "./editor";
import { decodeList, emptyList, encodeList, isList, type SlideList, spliced } from "./list";
import styles from "./present.css?inline";
import { fillScreen, leaveFullScreen, screenIcon } from "./screen";
import { ListShelf, newId } from "./shelf";
import "./stage";
import type { Stage } from "./stage";
import { words } from "./words";

/**
 * Its fields are `list`, the list's text; `own`, its id on the shelf; `slide`, counted from 1, without
 * which the table's position is shown; and the switches `why` and `computer`.
 */
class Presenter extends FieldsPanel {
  static override styles = [base, sheet(styles)];

  /** The position on the playground's table. */
  @property() position = "";
  /** An offline file shows its one list, and has no playground to go back to. */
  @property({ type: Boolean }) offline = false;
  @state() private isEditing = false;
  @query("impartial-stage") private stage!: Stage | null;
  @query("main") private main!: HTMLElement;
  private readonly shelf = new ListShelf();
  /** A clicker may be pressed faster than boards are drawn, and no press may skip a value. */
  private readonly presses = new Queue(() => undefined);
  private connection = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    const { signal } = this.connection;
    const reread = () => {
      this.shelf.refresh();
      this.requestUpdate();
    };
    document.addEventListener("keydown", (event) => this.onKey(event), { signal });
    document.addEventListener("fullscreenchange", () => this.requestUpdate(), { signal });
    window.addEventListener("storage", reread, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection.abort();
    this.presses.clear();
    leaveFullScreen();
  }

  protected override firstUpdated(): void {
    this.refocus();
  }

  protected override refocus(): void {
    this.main.focus({ preventScroll: true });
  }

  /** The list on screen, with an `id` if it is one of this browser's own. */
  private get source(): { id?: string; list: SlideList; fault?: string } {
    const { own, list: text } = this.fields;
    const lists = this.offline ? [] : this.shelf.lists;
    if (text === undefined) return lists[0] ?? { list: emptyList };
    const kept = lists.find(({ id }) => id === own);
    const read = kept?.list ?? decodeList(text);
    if (!isList(read)) return { list: emptyList, fault: this.say(read) };
    return kept ?? lists.find(({ list }) => encodeList(list) === text) ?? { list: read };
  }

  /** The number of the slide on screen, or 0 for the table's position. */
  private get number(): number {
    const { id, list } = this.source;
    const isLinked = id === undefined && this.fields.list !== undefined;
    const wanted = Math.max(Math.floor(Number(this.fields.slide)) || 0, isLinked ? 1 : 0);
    return Math.min(wanted, list.slides.length);
  }

  private show(slide: number, { id, list } = this.source): void {
    const isNew = id === undefined && list.slides.length === 0;
    const text = isNew && this.fields.list === undefined ? undefined : encodeList(list);
    this.change({ own: id, list: text, slide: slide > 0 ? `${slide}` : undefined });
  }

  private go(slide: number): void {
    const to = Math.max(0, Math.min(slide, this.source.list.slides.length));
    if (to !== this.number) this.show(to);
  }

  private step(direction: 1 | -1): void {
    this.presses.add(async (signal) => {
      await this.updateComplete;
      const isTaken = await (direction > 0 ? this.stage?.forward() : this.stage?.back());
      if (!isTaken && !signal.aborted) this.go(this.number + direction);
    });
  }

  private jump(slide: number): void {
    this.presses.clear();
    this.go(slide);
  }

  /** Keeps a list and shows it. One that came by a link becomes a list of one's own. */
  private keep({ id = newId(), list, slide = this.number }: ListChange): void {
    if (list) this.shelf.put(id, list);
    else this.shelf.remove(id);
    this.show(slide, this.shelf.lists[0] ?? { list: emptyList });
  }

  private addTable(): void {
    const { id, list } = this.source;
    const { length } = list.slides;
    const longer = spliced(list, length, 0, { position: this.position, note: "" });
    this.keep({ id, list: longer, slide: length + 1 });
    this.isEditing = true;
  }

  private onKey(event: KeyboardEvent): void {
    const [target] = event.composedPath();
    const isOn = (selector: string) => target instanceof Element && target.matches(selector);
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    if (this.isEditing || isModified || event.defaultPrevented) return;
    if (event.key === " " && isOn("button, summary, input")) return;
    const [forward, back] = [() => this.step(1), () => this.step(-1)];
    const actions: Record<string, () => void> = {
      ArrowRight: forward,
      ArrowDown: forward,
      PageDown: forward,
      " ": event.shiftKey ? back : forward,
      ArrowLeft: back,
      ArrowUp: back,
      PageUp: back,
      Home: () => this.jump(1),
      End: () => this.jump(Infinity),
      Escape: () => this.emit("present-end", null),
    };
    const action = actions[event.key];
    if (!action || (isOn("input:not([role=switch])") && !event.key.startsWith("Page"))) return;
    event.preventDefault();
    action();
  }

  /** A board with the focus would take a clicker's arrows, and a button its space. */
  private onClick(event: MouseEvent): void {
    const [target] = event.composedPath();
    const isField = target instanceof HTMLInputElement && target.type !== "checkbox";
    if (event.detail > 0 && !isField) this.refocus();
  }

  protected override render(): TemplateResult {
    const { language, number, fields } = this;
    const { id, list, fault } = this.source;
    const { position, note } = list.slides[number - 1] ?? { position: this.position, note: "" };
    const stage = html`<impartial-stage
      lang=${language}
      .position=${position}
      .note=${note}
      .opponent=${fields.computer === "off" ? "none" : "perfect"}
      .explains=${fields.why !== "off"}
    ></impartial-stage>`;
    const closeEditor = ({ detail: slide }: CustomEvent<number | null>) => {
      this.isEditing = false;
      if (slide) this.jump(slide);
      this.refocus();
    };
    return html`<main tabindex="-1" @click=${this.onClick}>
        ${this.renderBar(list)}
        ${fault ? html`<p class="error" role="alert">${fault}</p>` : nothing}
        ${position.trim() ? keyed(`${number} ${position}`, stage) : html`<p class="blank">${note}</p>`}
      </main>
      ${
        this.isEditing
          ? html`<impartial-list-editor
              lang=${language}
              .shelf=${this.shelf}
              .own=${id}
              .list=${list}
              .slide=${number}
              .position=${this.position}
              @list-change=${(event: CustomEvent<ListChange>) => this.keep(event.detail)}
              @editor-close=${closeEditor}
            ></impartial-list-editor>`
          : nothing
      }`;
  }

  private renderBar({ title, slides: { length } }: SlideList): TemplateResult {
    const { say, number, fields } = this;
    const flag = (name: "why" | "computer") =>
      toggle(say(words[name]), fields[name] !== "off", (isOn) =>
        this.change({ [name]: isOn ? undefined : "off" }),
      );
    const edit = () => {
      this.isEditing = true;
    };
    const isFirst = number <= (this.source.id ? 0 : 1);
    const canFill = document.fullscreenEnabled && !document.fullscreenElement;
    return html`<div class="bar row">
      <h1>${(number > 0 && title.trim()) || say(words.present)}</h1>
      ${flag("why")} ${flag("computer")}
      ${number === 0 && this.position ? html`<button data-once @click=${this.addTable}>${icon("plus")}${say(words.add)}</button>` : nothing}
      ${this.offline ? nothing : html`<button data-once @click=${edit}>${say(words.list)}</button>`}
      ${canFill ? html`<button aria-label=${say(words.fill)} title=${say(words.fill)} @click=${fillScreen}>${screenIcon}</button>` : nothing}
      <div class="place row" ?hidden=${length === 0}>
        <button class="quiet" aria-label=${say(words.previous)} aria-disabled=${isFirst} @click=${() => this.jump(number - 1)}>${icon("back")}</button>
        <span role="status">${number > 0 ? `${number} / ${length}` : say(words.table)}</span>
        <button class="quiet" aria-label=${say(words.next)} aria-disabled=${number === length} @click=${() => this.jump(number + 1)}>${icon("forward")}</button>
      </div>
      <button class="primary" title=${say(words.keys)} @click=${() => this.step(1)}>${say(words.goOn)} <span aria-hidden="true">→</span></button>
      ${this.offline ? nothing : html`<button class="quiet leave" aria-label=${say(words.leave)} title=${say(words.leave)} @click=${() => this.emit("present-end", null)}>${icon("close")}</button>`}
    </div>`;
  }
}

define("impartial-presenter", Presenter);
