// <impartial-playground>: the header, the tabs, and the address that follows them.

import { html, nothing, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import { define, Panel } from "../base/panel";
import "../panels/explore";
import type { Explore } from "../panels/explore";
import "../panels/judge";
import "../panels/rules";
import { base, sheet } from "../base/styles";
import { icon } from "../base/styles/icons";
import type { RuleEditor } from "../panels/rules";
import type { Phrase } from "../solver";
import { openShare } from "./share";
import "../panels/worksheet";
import type { Fields } from "../base/fields";
import { type Preferences, storePreferences } from "../base/preferences";
import { langOf, phrase } from "../base/words";
import { Journal } from "./journal";
import styles from "./playground.css?inline";
import { entryOf, readAddress, type Settings } from "./settings";
import { type Tab, type TabFields, tabs } from "./tabs";
import "./play-room";
import type { PlayRoom } from "./play-room";
import "./present";
import { fillScreen, screenIcon } from "./present/screen";

const tabNames: Record<Tab, Phrase> = {
  play: phrase("Table", "对局"),
  explore: phrase("Explore", "打表"),
  rules: phrase("Rules", "规则"),
  worksheet: phrase("Worksheet", "练习卷"),
  judge: phrase("Judges", "评测"),
  present: phrase("Present", "演示"),
};

class Playground extends Panel {
  static override styles = [base, sheet(styles)];

  @state() private settings: Settings = readAddress().settings;
  @state() private fields: TabFields = {};
  @query("impartial-play-room") private room!: PlayRoom;
  @query("[aria-current=page]") private currentTab!: HTMLElement | null;
  @query(".present") private presentButton!: HTMLElement;
  @query("main > :not([hidden]) > :is(impartial-explore, impartial-rules)")
  private exhibitor!: Explore | RuleEditor | null;
  /** A tab is built when it is first opened, and then kept, with whatever was typed in it. */
  private readonly visited = new Set<Tab>();
  /** The table as it was when Explore was last in view, so that play does not set it working. */
  private explored = { start: "", position: "", ruleset: "" };
  /** The board's ruleset that Explore last followed. A new one takes the place of one typed there. */
  private followed = "";
  private readonly journal = new Journal(history);
  /** The latest reading of the address, until the screen shows what it names. */
  private restoring: object | undefined;
  /** Whether the screen is not yet the one that the history entry is about. */
  private isNewScreen = false;

  override connectedCallback(): void {
    super.connectedCallback();
    // This comes for an address that was edited, too.
    window.addEventListener("popstate", () => this.followAddress());
    this.followAddress();
  }

  /** Back and Forward bring back what their screen showed, and leave the other tabs as they are. */
  private async followAddress(): Promise<void> {
    const address = readAddress();
    const { settings, fields, position, kept, preferences } = address;
    const [{ tab }, isFirst] = [settings, !this.hasUpdated];
    const isReturn = kept !== undefined && !isFirst;
    const isOtherGame = kept?.start !== this.room?.state?.start;
    const laysTable = !isReturn || tab === "play" || (tab === "explore" && isOtherGame);
    const hidesFocus = !isFirst && tab !== this.settings.tab;
    this.journal.forget();
    [this.restoring, this.isNewScreen] = [address, false];
    this.change(laysTable ? settings : { tab });
    this.fields = isFirst ? fields : { ...this.fields, [tab]: fields[tab] };
    if (!isReturn) this.apply({ lang: langOf(navigator.language), ...preferences });
    await this.updateComplete;
    if (hidesFocus) this.currentTab?.focus({ preventScroll: true });
    if (laysTable) await this.room.restore({ position, first: settings.first }, kept?.saved);
    if (this.restoring !== address) return;
    if (isFirst || tab === "explore") this.followed = this.room.state?.ruleset ?? "";
    this.restoring = undefined;
    this.requestUpdate();
  }

  private apply({ lang, theme }: Preferences): void {
    const root = document.documentElement;
    if (lang) [this.lang, root.lang] = [lang, lang === "zh" ? "zh-CN" : "en"];
    if (theme) root.dataset.theme = theme;
    document.title = this.say(
      phrase("Impartial: play and solve impartial games", "Impartial：公平组合游戏演练场"),
    );
  }

  private prefer(change: Preferences): void {
    storePreferences(change);
    this.apply(change);
  }

  private flipTheme(): void {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const theme = document.documentElement.dataset.theme ?? system;
    this.prefer({ theme: theme === "dark" ? "light" : "dark" });
  }

  private change(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
  }

  private changeFields(tab: Tab, change: Fields): void {
    this.fields = { ...this.fields, [tab]: { ...this.fields[tab], ...change } };
  }

  private go(tab: Tab): void {
    this.isNewScreen ||= tab !== this.settings.tab;
    this.change({ tab });
  }

  private async present(): Promise<void> {
    fillScreen();
    await this.room.settled();
    this.fields = { ...this.fields, present: {} };
    this.go("present");
  }

  /** Explore and Rules share what they show, and the other tabs the game. */
  private async share(): Promise<void> {
    await this.room.settled();
    await this.updateComplete;
    const exhibit = await this.exhibitor?.exhibit();
    if (this.room.state) openShare(this.room.state, this.settings, this.language, exhibit);
  }

  private async stopPresenting(): Promise<void> {
    this.go("play");
    await this.updateComplete;
    this.presentButton.focus();
  }

  /** Takes a position from another tab to the table. */
  private async openPosition(event: CustomEvent<string>): Promise<void> {
    event.stopPropagation();
    this.go("play");
    await this.updateComplete;
    window.scrollTo({ top: 0 });
    this.room.open(event.detail);
  }

  protected override willUpdate(): void {
    const { tab } = this.settings;
    this.visited.add(tab);
    const game = this.room?.state;
    if (!game || (tab !== "explore" && tab !== "worksheet")) return;
    this.explored = { start: game.start, position: game.current, ruleset: game.ruleset };
    if (tab === "explore" && !this.restoring && game.ruleset !== this.followed) {
      this.followed = game.ruleset;
      this.changeFields(tab, { ruleset: undefined });
    }
  }

  protected override updated(): void {
    const { settings, fields, room } = this;
    if (this.restoring || !room.state) return;
    const entry = entryOf({ settings, fields }, room.state, room.saved, this.language);
    this.journal.write(entry, this.isNewScreen);
    this.isNewScreen = false;
  }

  protected override render(): TemplateResult {
    const { say, language, settings } = this;
    const other = language === "en" ? "zh" : "en";
    const tab = (name: Tab) =>
      html`<button aria-current=${settings.tab === name ? "page" : "false"} @click=${() => this.go(name)}>${say(tabNames[name])}</button>`;
    const panel = (name: Tab, content: (fields: Fields) => TemplateResult) =>
      this.visited.has(name)
        ? html`<div ?hidden=${settings.tab !== name} @open-position=${this.openPosition} @fields-change=${(event: CustomEvent<Fields>) => this.changeFields(name, event.detail)}>${content(this.fields[name] ?? {})}</div>`
        : nothing;
    const { start, position, ruleset } = this.explored;
    const isPresenting = settings.tab === "present";
    return html`<header ?hidden=${isPresenting}>
        <h1>
          <svg viewBox="0 0 32 32" aria-hidden="true"><circle cx="16" cy="9" r="7"></circle><circle cx="8" cy="23" r="7"></circle><circle class="odd" cx="24" cy="23" r="7"></circle></svg>
          Impartial
        </h1>
        <nav lang=${language}>
          ${tabs.filter((name) => name !== "present").map(tab)}
          <a class="roomy" href="homework.html#lang=${language}">${say(phrase("Homework", "作业"))}</a>
          <a href="course/${language}/index.html">${say(phrase("Course", "课程"))}</a>
        </nav>
        <div class="tools">
          <button class="quiet" lang=${other} @click=${() => this.prefer({ lang: other })}>${phrase("English", "中文")[other]}</button>
          <button class="quiet" aria-label=${say(phrase("Light or dark", "切换深浅色"))} @click=${this.flipTheme}>${icon("theme")}</button>
          <button data-once class="present" title=${say(tabNames.present)} @click=${this.present}>${screenIcon}<span>${say(tabNames.present)}</span></button>
          <button class="primary" title=${say(phrase("Share", "分享"))} @click=${this.share}>${icon("share")}<span>${say(phrase("Share", "分享"))}</span></button>
        </div>
      </header>
      <main
        ?hidden=${isPresenting}
        @open-position=${(event: CustomEvent<string>) => this.room.open(event.detail)}
        @settings-change=${(event: CustomEvent<Partial<Settings>>) => this.change(event.detail)}
        @game-change=${() => this.requestUpdate()}
      >
        <div ?hidden=${settings.tab !== "play"}>
          <impartial-play-room lang=${language} .settings=${settings}></impartial-play-room>
        </div>
        ${position ? panel("explore", (fields) => html`<impartial-explore lang=${language} .fields=${fields} .ruleset=${ruleset} .start=${start} .position=${position}></impartial-explore>`) : nothing}
        ${panel("rules", (fields) => html`<impartial-rules lang=${language} .fields=${fields}></impartial-rules>`)}
        ${position ? panel("worksheet", (fields) => html`<impartial-worksheet lang=${language} .fields=${fields} .ruleset=${ruleset}></impartial-worksheet>`) : nothing}
        ${panel("judge", (fields) => html`<impartial-judge lang=${language} .fields=${fields}></impartial-judge>`)}
      </main>
      ${isPresenting ? this.renderPresenter() : nothing}`;
  }

  private renderPresenter(): TemplateResult {
    return html`<impartial-presenter
      lang=${this.language}
      .fields=${this.fields.present ?? {}}
      .position=${this.room?.state?.current ?? ""}
      @fields-change=${(event: CustomEvent<Fields>) => this.changeFields("present", event.detail)}
      @present-end=${this.stopPresenting}
    ></impartial-presenter>`;
  }
}

define("impartial-playground", Playground);
