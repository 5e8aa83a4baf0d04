// <impartial-share>: the dialog that turns a game, a table or a rule into a link, a snippet, a file or a picture.

import { html, nothing, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { copyField } from "../../base/clipboard";
import { download } from "../../base/download";
import { textOf } from "../../base/fields";
import { define, Panel } from "../../base/panel";
import { base, sheet } from "../../base/styles";
import { icon } from "../../base/styles/icons";
import { type Lang, wordsOf } from "../../base/words";
import type { GameState } from "../../elements/game";
import type { Exhibit } from "../../panels/exhibit";
import { GameGraphElement } from "../../panels/game-graph";
import type { Phrase } from "../../solver";
import { LiveAnswer } from "../../solver/live-answer";
import { longestLinked, type Settings } from "../settings";
import { embedScript, fileName } from "./files";
import { pictureOf } from "./picture";
import { create, frameHeight, type Preview } from "./preview";
import styles from "./share.css?inline";
import {
  type Attributes,
  elementSnippet,
  frameSnippet,
  isPublic,
  link,
  markdownSnippet,
  offlinePage,
  type Shared,
} from "./snippets";
import { choices, type Kind, kinds, words } from "./words";

class ShareDialog extends Panel {
  static override styles = [base, sheet(styles)];

  @state() private kind: Kind = "link";
  @state() private chosen: Attributes = {};
  @state() private caption = "";
  /** What came of the last button. */
  @state() private notice: Phrase | undefined;
  @query("textarea") private code!: HTMLTextAreaElement | null;
  /** Where the game started and where it is, each with who is to move there. */
  private moments: Record<string, Attributes> = {};

  /** What is shared in place of the game. */
  private exhibit: Exhibit | undefined;
  private preview!: Preview;
  private readonly height = new LiveAnswer(
    this,
    () => (this.kind === "frame" ? this.shared : undefined),
    (shared) => frameHeight(shared, this.renderRoot),
  );

  async open(game: GameState, settings: Settings, exhibit: Exhibit | undefined): Promise<void> {
    this.exhibit = exhibit;
    const start = { position: game.start, first: game.first };
    this.moments = { start, now: { position: game.current, first: game.toMove } };
    const moment = game.start !== game.current && !game.over ? "now" : "start";
    this.chosen = {
      moment,
      ...this.moments[moment],
      reveal: settings.covered ? "covered" : "none",
      opponent: Object.hasOwn(choices.opponent.options, settings.opponent)
        ? settings.opponent
        : "perfect",
      level: settings.level || undefined,
      seed: settings.seed || undefined,
      editable: settings.mode === "build" ? "" : undefined,
      lang: this.language,
    };
    const titles = (exhibit ? [exhibit.title] : game.titles).map(this.say);
    this.caption = [...new Set(titles)].join(" + ");
    await this.updateComplete;
    this.renderRoot.querySelector("dialog")?.showModal();
  }

  /** What was chosen, less what the element would do anyway. */
  private get shared(): Shared {
    const { exhibit } = this;
    const { position, reveal, opponent, first, level, seed, editable, lang } = this.chosen;
    if (exhibit) return { name: exhibit.tag, attributes: { ...exhibit.attributes, lang } };
    const attributes = {
      position,
      ...(reveal === "covered" ? { covered: "" } : { reveal }),
      opponent: opponent === "perfect" ? undefined : opponent,
      first: opponent === "none" || first === "human" ? undefined : first,
      ...(opponent === "fallible" && { level, seed }),
      editable,
      lang,
    };
    return { name: "impartial-game", attributes };
  }

  /** Why a link is to the element alone. The playground has answers within reach, for one. */
  private get alone(): Phrase | undefined {
    const { reveal, editable } = this.chosen;
    if (this.exhibit) return words.exhibitAlone;
    if (reveal === "none" || reveal === "covered") return words.boardAlone;
    return editable === undefined ? undefined : words.editableAlone;
  }

  private get name(): string {
    return this.caption.trim() || "Impartial";
  }

  private text(): string | undefined {
    const [site, { kind, shared }, { answer: height }] = [location.href, this, this.height];
    if (kind === "link") return link(site, this.alone ? "embed.html" : "", shared.attributes);
    if (kind === "page") return elementSnippet(site, shared);
    if (kind === "markdown") return markdownSnippet(shared);
    return height ? frameSnippet(site, shared.attributes, this.name, height) : undefined;
  }

  private warning(): Phrase | undefined {
    const isAddress = this.kind === "link" || this.kind === "frame";
    if (isAddress && Object.values(this.shared.attributes).join("").length > longestLinked)
      return words.tooLong;
    if (isPublic(location.href)) return undefined;
    return isAddress ? words.onlyHere : this.kind === "page" ? words.scriptBeside : undefined;
  }

  private async copy(): Promise<void> {
    await this.height.current();
    await this.updateComplete;
    if (!this.code) return;
    this.code.select();
    this.notice = await copyField(this.code);
  }

  protected override render(): TemplateResult {
    const { say, kind } = this;
    const [text, warning] = [this.text(), this.warning()];
    const choose = (name: Kind) => {
      [this.kind, this.notice] = [name, undefined];
    };
    const ways = Object.entries(kinds).map(
      ([name, way]) =>
        html`<button aria-pressed=${kind === name} @click=${() => choose(name as Kind)}>${say(way.name)}</button>`,
    );
    return html`<dialog aria-labelledby="heading" @close=${() => this.remove()}>
      <form method="dialog" class="top">
        <h2 id="heading">${say(words.share)}</h2>
        <button class="quiet" aria-label=${say(words.close)}>${icon("close")}</button>
      </form>
      <div class="columns">
        <div class="stack">
          <div class="segments" role="group" aria-label=${say(words.way)}>${ways}</div>
          <p class="muted">${say((kind === "link" && this.alone) || kinds[kind].use)}</p>
          ${this.renderChoices()}
          ${text === undefined ? nothing : html`<textarea readonly rows="6" aria-label=${say(kinds[kind].name)} .value=${text}></textarea>`}
          ${this.height.busy ? html`<p class="muted measuring">${say(words.measuring)}</p>` : nothing}
          ${warning ? html`<p class="notice">${say(warning)}</p>` : nothing}
          ${kind === "markdown" ? html`<p class="notice">${say(words.scriptOnce)}<br /><code>extra_javascript: [impartial.js]</code></p>` : nothing}
          <div class="row">
            ${this.renderButtons()}
            <span class="muted" role="status">${this.notice && say(this.notice)}</span>
          </div>
        </div>
        <section class="stack" aria-labelledby="preview">
          <h3 id="preview">${say(words.preview)}</h3>
          ${this.renderPreview()}
        </section>
      </div>
    </dialog>`;
  }

  private renderChoices(): TemplateResult {
    const { say, kind, chosen, moments } = this;
    const select = (
      name: string,
      { label, options }: { label: Phrase; options: Record<string, Phrase> },
    ) => {
      const change = (event: Event) => {
        const value = textOf(event);
        this.chosen = { ...chosen, [name]: value, ...(name === "moment" && moments[value]) };
        this.notice = undefined;
      };
      const items = Object.entries(options).map(
        ([value, text]) =>
          html`<option value=${value} .selected=${live(chosen[name] === value)}>${say(text)}</option>`,
      );
      return html`<label>${say(label)}<select @change=${change}>${items}</select></label>`;
    };
    const retitle = (event: Event) => {
      this.caption = textOf(event);
    };
    const tick = (event: Event) => {
      const editable = (event.target as HTMLInputElement).checked ? "" : undefined;
      [this.chosen, this.notice] = [{ ...chosen, editable }, undefined];
    };
    const isGame = !this.exhibit;
    const isPlayed = isGame && kind !== "picture";
    return html`<div class="settings">
      ${isGame && moments.start?.position !== moments.now?.position ? select("moment", choices.moment) : nothing}
      ${isGame ? select("reveal", choices.reveal) : nothing} ${select("lang", choices.lang)}
      ${isPlayed ? select("opponent", choices.opponent) : nothing}
      ${isPlayed && chosen.opponent !== "none" ? select("first", choices.first) : nothing}
      ${isPlayed ? html`<label class="wide tick"><input type="checkbox" .checked=${live(chosen.editable !== undefined)} @change=${tick} />${say(words.editable)}</label>` : nothing}
      ${["link", "page", "markdown"].includes(kind) ? nothing : html`<label class="wide">${say(words.title)}<input .value=${this.caption} @input=${retitle} /></label>`}
    </div>`;
  }

  private renderButtons(): unknown {
    const saving = (label: Phrase, name: string, make: () => Promise<Blob | string>, look = "") => {
      const click = async () => {
        this.notice = await make().then((content) => void download(name, content), wordsOf);
      };
      return html`<button class=${look} @click=${click}>${this.say(label)}</button>`;
    };
    const named = (extension: string) => fileName(this.name, extension);
    if (this.kind === "picture") {
      return [
        saving(words.png, named("png"), () => pictureOf(this.preview, "png", this.name), "primary"),
        saving(words.svg, named("svg"), () => pictureOf(this.preview, "svg", this.name)),
      ];
    }
    if (this.kind === "file") {
      const page = async () => offlinePage(embedScript(), this.shared, this.name);
      return saving(words.file, named("html"), page, "primary");
    }
    return html`<button class="primary" @click=${this.copy}>${this.say(words.copy)}</button>
      ${this.kind === "page" || this.kind === "markdown" ? saving(words.script, "impartial.js", async () => embedScript()) : nothing}`;
  }

  /** A new element for each change, so that it starts as a reader's would. */
  private renderPreview(): unknown {
    const { kind, exhibit } = this;
    const still = exhibit ? {} : { opponent: "none", controls: "", editable: undefined };
    const { name, attributes } = this.shared;
    const shown = { ...attributes, ...(kind === "picture" && { ...still, theme: "light" }) };
    const preview = guard([JSON.stringify(shown)], () => {
      this.preview = create({ name, attributes: shown });
      if (kind === "picture") this.fillGraph(this.preview);
      return this.preview;
    });
    return html`<div class=${kind} ?inert=${kind === "picture"}>${preview}</div>`;
  }

  /** A picture of a game graph has the values that were filled in on screen. */
  private async fillGraph(preview: Preview): Promise<void> {
    await Promise.allSettled([preview.ready]);
    const view = "picture" in preview ? preview.picture : null;
    if (view instanceof GameGraphElement) view.steps = this.exhibit?.steps ?? view.steps;
  }
}

define("impartial-share", ShareDialog);

/** Opens the dialog on a tab's exhibit or else the game, once however many clicks have waited for it. */
export function openShare(
  game: GameState,
  settings: Settings,
  lang: Lang,
  exhibit?: Exhibit,
): void {
  if (document.querySelector("impartial-share")) return;
  const dialog = new ShareDialog();
  dialog.lang = lang;
  document.body.append(dialog);
  dialog.open(game, settings, exhibit);
}
