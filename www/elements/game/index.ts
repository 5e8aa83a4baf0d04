// <impartial-game>: a position to play, with as much of its theory as the author reveals.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { AttributeReader, largestSeed } from "../../base/attributes";
import { keepKeys } from "../../base/keys";
import { Panel } from "../../base/panel";
import { pressEnded } from "../../base/press";
import { base, sheet } from "../../base/styles";
import { icon } from "../../base/styles/icons";
import { type Phrase, phrase, wordsOf } from "../../base/words";
import { mistake } from "../../boards/fragments";
import type { SceneElement } from "../../boards/scene";
import "../../panels/review";
import "../../panels/why";
import { type GameRecord, retain } from "../../solver";
import frame from "../frame.css?inline";
import { loading } from "../loading";
import { buildButtons, modeSwitch, playButtons } from "./buttons";
import { renderComponents } from "./components";
import type { Shown } from "./display";
import styles from "./game.css?inline";
import { Match, type MatchSettings } from "./match";
import { type Playthrough, type Side, sideOf } from "./playthrough";
import { save } from "./saved";
import { renderHint, renderSearch, renderStatus, renderSum } from "./status";

/** The detail of `impartial-change`, which like `edit` and `saved` is only for our own pages. */
export interface GameState {
  start: string;
  first: Side;
  current: string;
  toMove: Side;
  over: boolean;
  misere: boolean;
  puzzle: boolean;
  titles: Phrase[];
  ruleset: string;
  /** The game as far as the board shows it, which is a move behind while a reply is paused. */
  record: GameRecord;
}

export const usualPosition = "nim(3, 4, 5)";
const usualLevel = 3;
/** Build mode reads out each new position, up to this many characters. */
const longestSpoken = 200;

export class ImpartialGame extends Panel {
  static override styles = [base, sheet(frame), sheet(styles)];

  /** Where the game starts. Setting it starts a new game. */
  @property({ hasChanged: () => true }) position: string = usualPosition;
  @property() opponent = "perfect";
  @property() first = "human";
  @property() reveal = "none";
  /** `play`, `build`, or `still` for the board alone. */
  @property() mode = "play";
  /** Whether the reader may switch between Play and Build. */
  @property({ type: Boolean }) editable = false;
  /** How well a fallible opponent plays, from 1 to 5. */
  @property() level: string | number | null = null;
  /** Fixes a fallible opponent's mistakes. */
  @property() seed: string | number | null = null;
  /** Each component's value starts covered, and a click uncovers it. */
  @property({ type: Boolean }) covered = false;
  /** The buttons to show, out of `undo redo hint restart review why`. */
  @property() controls: string | null = null;

  @state() private isExplained = false;
  @state() private reviewed: Playthrough | undefined;
  @state() private failure: { text: string; error: unknown } | undefined;
  /** What `saved` was set to, until the next update takes it up. */
  private restoring: { saved: unknown } | undefined;

  private readonly match: Match = new Match(this, () => this.readSettings(), {
    moved: ({ by, to }, from) => this.emit("impartial-move", { by: sideOf(by), from, to }),
    ended: (winner) => this.emit("impartial-end", { winner }),
    drawn: (position) => this.emit("impartial-draw", { position }),
    firstChanged: (first) => {
      if (first !== this.readSettings().first) this.first = first;
    },
  });
  /** What the last `impartial-change` was about. */
  private announced: unknown[] = [];
  private press: Promise<void> | undefined;
  private release: (() => void) | undefined;
  private readonly ownSeed = Math.floor(Math.random() * largestSeed);

  /** Settles when the board is drawn and takes moves. It is rejected if `position` is bad. */
  get ready(): Promise<void> {
    return (async () => {
      await this.match.drawn();
      await this.updateComplete;
      if (this.failure) throw this.failure.error;
      await Promise.all(this.scenes().map((scene) => scene.updateComplete));
    })();
  }

  /** The position now, in notation. */
  get current(): string {
    return this.match.game?.current ?? "";
  }

  /** Makes the human's move that leads to a position. It is rejected if no legal move does. */
  async play(to: string): Promise<void> {
    await this.ready.catch((error: unknown) => {
      if (!this.current) throw error;
    });
    await this.match.play(String(to));
  }

  /** Changes the position in a way that Undo takes back. If it is rejected, nothing has changed. */
  async edit(change: { position: string } | { add: string } | { misere: boolean }): Promise<void> {
    await this.updateComplete;
    await this.match.edit(change);
    this.failure = undefined;
  }

  /** The game with its Undo and Redo, as JSON. Setting it takes that game up again. */
  get saved(): unknown {
    return this.match.game ? save(this.match.history) : null;
  }

  set saved(saved: unknown) {
    this.restoring = { saved };
    this.requestUpdate();
  }

  /** For the presenter, which uncovers values by keys. */
  get coveredComponents(): number[] {
    return this.match.covered;
  }

  toggleCover(component: number): void {
    this.match.toggleCover(component);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.release = retain();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.release?.();
  }

  /** A press that leaves a field makes its edit, and the board must keep still for the click. */
  protected override async scheduleUpdate(): Promise<void> {
    if (this.press) await this.press;
    this.press = undefined;
    super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { match, restoring } = this;
    this.restoring = undefined;
    if (restoring) this.begin("", match.restore(restoring.saved));
    else if (changed.has("position")) {
      const text = String(this.position ?? usualPosition);
      this.begin(text, match.open(text));
    }
    if (changed.has("first")) match.followFirst();
    if (changed.has("mode")) match.setDraft(null);
    if (changed.has("covered")) match.coverAll();
  }

  private begin(text: string, opening: Promise<void>): void {
    this.failure = undefined;
    opening.catch((error: unknown) => {
      this.failure = { text, error };
    });
  }

  protected override updated(): void {
    const { game, display, hasComputer } = this.match;
    if (!game) return;
    const toMove = sideOf(game.toMove(hasComputer));
    const { record } = display.shown?.game ?? game;
    const subject = [game, toMove, record];
    if (subject.every((it, index) => it === this.announced[index])) return;
    this.announced = subject;
    const { first, current, isOver: over } = game;
    const { position: start, misere, puzzle, titles, ruleset } = game.start;
    const state = { start, first, current, toMove, over, misere, puzzle, titles, ruleset, record };
    this.emit<GameState>("impartial-change", state);
  }

  private readSettings(reader = new AttributeReader()): MatchSettings {
    const reveal = reader.choice("reveal", this.reveal, ["none", "outcome", "values", "moves"]);
    return {
      opponent: reader.choice("opponent", this.opponent, ["perfect", "fallible", "none"]),
      first: reader.choice("first", this.first, ["human", "computer"]),
      level: reader.whole("level", this.level, 1, 5) ?? usualLevel,
      seed: reader.whole("seed", this.seed, 0, largestSeed) ?? this.ownSeed,
      reveal: this.covered && reveal !== "moves" ? "values" : reveal,
      covered: this.covered,
      mode: reader.choice("mode", this.mode, ["play", "build", "still"]),
    };
  }

  private scenes(): SceneElement[] {
    return [...this.renderRoot.querySelectorAll<SceneElement>("impartial-scene")];
  }

  /** Gives the focus to a board that still has a move, or else to the status. */
  protected override refocus(): void {
    if (this.scenes().some((scene) => scene.takeFocus())) return;
    this.renderRoot.querySelector<HTMLElement>(".status, button")?.focus({ preventScroll: true });
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === "Escape" && this.match.display.shown?.draft) {
      this.match.setDraft(null);
      event.stopPropagation();
    }
    keepKeys(event);
  }

  private onPress(): void {
    if (this.readSettings().mode === "build") this.press = pressEnded();
  }

  protected override render(): TemplateResult {
    const { match, say, failure } = this;
    const { shown } = match.display;
    const reader = new AttributeReader();
    const { mode } = this.readSettings(reader);
    const setMode = (mode: string) => {
      this.mode = mode;
    };
    const errors = [match.refusal, match.display.error, match.reply.error, match.hint.error];
    const faults = [
      ...reader.faults,
      shown?.view.problem?.message,
      ...errors.map((error) => (error ? wordsOf(error) : undefined)),
    ];
    const messages = new Set(faults.flatMap((fault) => (fault ? say(fault) : [])));
    const isLoading = !shown && !failure && !match.display.error;
    return html`<div
      class="frame ${match.isBusy ? "busy" : ""}"
      part="frame"
      lang=${this.language}
      @keydown=${this.onKey}
      @keyup=${keepKeys}
      @keypress=${keepKeys}
      @pointerdown=${this.onPress}
    >
      ${failure && mistake(failure.text, failure.error, say)}
      ${isLoading ? loading(String(this.position), say) : nothing}
      ${shown && this.editable ? html`<div class="actions row">${modeSwitch(mode, setMode, say)}</div>` : nothing}
      ${shown && this.renderBoards(shown)}
      ${[...messages].map((message) => html`<p class="error" role="alert">${message}</p>`)}
      ${shown?.view.notes.map((note) => html`<p class="notice">${say(note)}</p>`)}
      ${renderSearch(match, say)} ${shown?.mode === "play" ? this.renderPlay(shown) : nothing}
    </div>`;
  }

  private renderBoards(shown: Shown): TemplateResult {
    const { match, say, language: lang, covered: isCoverable } = this;
    const isBuilding = shown.mode === "build";
    return html`${isBuilding ? buildButtons(match, say) : nothing}
      ${renderComponents(shown, { match, say, lang, isCoverable, focusLost: () => this.refocus() })}
      ${renderSum(shown.view, say)}
      ${isBuilding ? html`<p class="unseen" role="status">${shown.view.position.slice(0, longestSpoken)}</p>` : nothing}`;
  }

  private renderPlay(shown: Shown): TemplateResult {
    const { match, say, language } = this;
    const { game, reveal, covered } = shown;
    // A hint or an explanation would give away what the author has hidden.
    const answers = reveal === "none" || covered.length > 0 ? "" : "hint why";
    const wanted = (this.controls ?? `undo redo restart review ${answers}`)
      .toLowerCase()
      .split(/[\s,]+/);
    const open = this.reviewed === game ? "review" : this.isExplained ? "why" : "";
    const toggle = (name: "why" | "review", words: Phrase) => {
      const flip = (event: Event) => {
        this.isExplained = name === "why" && open !== name;
        this.reviewed = name === "review" && open !== name ? game : undefined;
        // At the foot of the window, the panel would open unseen. The button has a scroll margin.
        if (open !== name) (event.currentTarget as Element).scrollIntoView({ block: "nearest" });
      };
      return wanted.includes(name)
        ? html`<button data-once part="button" class=${name === "review" ? "primary" : ""} aria-expanded=${open === name} @click=${flip}>${icon(name)}${say(words)}</button>`
        : nothing;
    };
    const panel =
      open === "why"
        ? html`<impartial-why class="panel" lang=${language} .record=${game.record}></impartial-why>`
        : html`<impartial-review
            class="panel"
            part="review"
            lang=${language}
            .record=${game.record}
            .movers=${game.moves.map(({ by }) => by)}
            @replay-from=${(event: CustomEvent<number>) => match.rewind(event.detail)}
          ></impartial-review>`;
    return html`${renderStatus(shown, match.hasComputer, say)}
      <div class="hint ${match.hint.answer === undefined ? "" : "given"}" part="hint" aria-live="polite">${renderHint(match, say)}</div>
      <div class="actions row" part="controls">
        ${playButtons(match, wanted, say)} ${toggle("why", phrase("Why?", "为什么？"))}
        ${(game.winner || game.isDrawn) && !game.start.puzzle ? toggle("review", phrase("Review the game", "复盘")) : nothing}
      </div>
      ${open && wanted.includes(open) ? panel : nothing}`;
  }
}
