// The state of <impartial-game>, apart from its drawing: what may be done, and the computer's replies.

import type { ReactiveController, ReactiveControllerHost } from "lit";
import { Queue } from "../../base/queue";
import { phrase } from "../../base/words";
import type { Gesture } from "../../boards/scene";
import type { Player } from "../../panels/review/players";
import {
  ask,
  type Effect,
  type Mode,
  type Played,
  type RecordedMove,
  type Reveal,
  SolverError,
} from "../../solver";
import { LiveAnswer } from "../../solver/live-answer";
import { Display } from "./display";
import { edited, type PositionChange } from "./edits";
import { History } from "./history";
import { type Move, Playthrough, readStart, type Side } from "./playthrough";
import { load, retrace } from "./saved";

export interface MatchSettings {
  opponent: "perfect" | "fallible" | "none";
  first: Side;
  level: number;
  seed: number;
  reveal: Reveal;
  /** Whether each component's value starts covered. */
  covered: boolean;
  mode: Mode;
}

export interface MatchListener {
  moved: (move: Move, from: string) => void;
  ended: (winner: Player) => void;
  drawn: (position: string) => void;
  /** A game has come up that the other side starts, and the settings must follow. */
  firstChanged: (first: Side) => void;
}

/** How long a person's move stays on show before the reply does, in milliseconds. */
const replyPause = 650;

export class Match implements ReactiveController {
  history = new History();
  /** Why the last gesture came to nothing. */
  refusal: unknown;
  /** The steps of a move that is half made. */
  private draft: RecordedMove | null = null;
  private uncovered: number[] = [];
  private wantsHint = false;
  /** Whether the computer is to move without finishing its search. */
  private isHurried = false;
  /** The game before the computer's reply, for as long as that is what the board shows. */
  private beforeReply: Playthrough | undefined;
  private pause: ReturnType<typeof setTimeout> | undefined;
  /** Whether a gesture of play is still being made sense of. A second would be about the wrong board. */
  private isActing = false;
  /** Aborted whenever the game changes, so that no move meant for an old one is made. */
  private moment = new AbortController();
  /** Whatever is not a move waits its turn here, and no move is made meanwhile. */
  private readonly edits: Queue;
  private isConnected = false;
  private readonly waitingForBoard: (() => void)[] = [];
  readonly reply;
  readonly display;
  readonly hint;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly settings: () => MatchSettings,
    private readonly listener: MatchListener,
  ) {
    this.edits = new Queue(() => host.requestUpdate());
    // In this order, a quick reply does not wait for a large drawing.
    this.reply = new LiveAnswer(
      host,
      () => this.replyQuestion(),
      ({ game, ...how }, options) => ask("reply", { ...how, record: game.record }, options),
    );
    this.display = new Display(host, () => {
      const [game, { mode, reveal }] = [this.beforeReply ?? this.game, settings()];
      return game && { game, mode, reveal, draft: this.draft, covered: this.covered };
    });
    this.hint = new LiveAnswer(
      host,
      () => (this.wantsHint && settings().mode === "play" ? this.game : undefined),
      ({ record }, options) => ask("hint", { record }, options),
    );
    host.addController(this);
  }

  get game(): Playthrough | undefined {
    return this.history.game;
  }

  get hasComputer(): boolean {
    return this.settings().opponent !== "none";
  }

  get isComputersTurn(): boolean {
    const { game } = this;
    const isOn = this.settings().mode === "play" && !game?.isOver;
    return isOn && game?.toMove(this.hasComputer) === "computer";
  }

  /** Whether the board on show is about to be replaced. */
  get isBehind(): boolean {
    return this.edits.busy || !this.game || this.display.shown?.game !== this.game;
  }

  /** Whether the board on show takes no gestures. Edits are always taken, each in its turn. */
  get isWaiting(): boolean {
    if (this.settings().mode === "build") return this.beforeReply !== undefined;
    return this.isBehind || this.isComputersTurn || this.game?.isDrawn === true;
  }

  /** Whether anything is still to happen without a person's doing. */
  get isBusy(): boolean {
    return this.isBehind || this.isActing || this.isComputersTurn || this.display.busy;
  }

  /** Whether text entered in a field is still being read, or has its error on show. */
  get keepsTyped(): boolean {
    return this.isBehind || this.refusal !== undefined;
  }

  get covered(): number[] {
    const all = this.settings().covered ? [...(this.game?.start.titles.keys() ?? [])] : [];
    return all.filter((index) => !this.uncovered.includes(index));
  }

  /** Settles once every edit so far is made, and the pieces are drawn. */
  drawn(): Promise<void> {
    this.host.requestUpdate();
    return new Promise((resolve) => this.waitingForBoard.push(resolve));
  }

  /** Starts afresh, with nothing to undo. A bad position changes nothing. */
  open(source: string): Promise<void> {
    this.edits.clear();
    return this.edits.add(async (signal) => {
      const start = await readStart(source, signal);
      const game = new Playthrough(start, this.settings().first);
      this.arrive(() => {
        this.history = new History([game]);
      });
    });
  }

  /** Takes up a saved history in place of this one. */
  restore(saved: unknown): Promise<void> {
    this.edits.clear();
    return this.edits.add(async (signal) => {
      const history = load(saved);
      await this.revisit(history.games[history.index], signal, (game) => {
        history.amend(game);
        this.history = history;
      });
    });
  }

  /** It is rejected if the edit cannot be made. */
  edit(edit: PositionChange): Promise<void> {
    return this.edits.add((signal) => this.apply(edit, signal));
  }

  /** An edit by one of Build mode's own buttons, which has nobody to be rejected to. */
  build(edit: PositionChange): void {
    this.attempt((signal) => this.apply(edit, signal));
  }

  undo(): void {
    this.attempt((signal) =>
      this.revisit(this.history.previous, signal, (game) => this.history.undo(game)),
    );
  }

  redo(): void {
    this.attempt((signal) =>
      this.revisit(this.history.next, signal, (game) => this.history.redo(game)),
    );
  }

  /** Goes back to where `count` moves stood, as a step that can be undone. */
  rewind(count: number): void {
    this.attempt(() => {
      if (this.game && count < this.game.moves.length) this.add(this.game.upTo(count));
    });
  }

  /** Starts the game over, if the settings now have the other side move first. */
  followFirst(): void {
    this.attempt(() => {
      const [{ game }, { first }] = [this, this.settings()];
      if (game && game.first !== first) this.add(new Playthrough(game.start, first));
    });
  }

  /** Makes a person's move to a position given in notation. */
  async play(to: string): Promise<void> {
    const [{ game }, { signal }] = [this, this.moment];
    if (!game || game.isDrawn || this.isComputersTurn) throw notYourTurn();
    const played = await ask("find", { record: game.record, to }, { signal }).finally(() => {
      if (signal.aborted || this.edits.busy) throw notYourTurn();
    });
    this.commit(played);
  }

  async act(component: number, gesture: Gesture): Promise<void> {
    if (this.isWaiting || this.isActing) return;
    if (this.settings().mode === "build") {
      return this.attempt(async (signal) => {
        const effect = await this.effectOf(component, gesture, signal);
        if ("drafted" in effect) this.setDraft({ component, steps: effect.drafted });
        if (!("edited" in effect)) return;
        await this.apply({ position: effect.edited.position }, signal);
        this.setDraft({ component, steps: effect.edited.draft });
      });
    }
    const { signal } = this.moment;
    this.isActing = true;
    this.host.requestUpdate();
    const [result] = await Promise.allSettled([this.effectOf(component, gesture, signal)]);
    this.isActing = false;
    this.host.requestUpdate();
    if (signal.aborted || this.edits.busy) return;
    if (result.status === "rejected") this.refuse(result.reason);
    else if ("played" in result.value) this.commit(result.value.played);
    else if ("drafted" in result.value) this.setDraft({ component, steps: result.value.drafted });
  }

  setDraft(draft: RecordedMove | null): void {
    this.draft = draft?.steps ? draft : null;
    this.refuse(undefined);
  }

  toggleCover(index: number): void {
    const others = this.uncovered.filter((it) => it !== index);
    this.uncovered = this.uncovered.includes(index) ? others : [...others, index];
    this.host.requestUpdate();
  }

  coverAll(): void {
    this.uncovered = [];
  }

  askForHint(): void {
    if (this.hint.stopped) this.hint.again();
    this.wantsHint = true;
    this.host.requestUpdate();
  }

  playHint(): void {
    if (this.hint.answer && !this.isWaiting) this.commit(this.hint.answer.played);
  }

  stop(): void {
    for (const search of [this.reply, this.display, this.hint]) search.stop();
  }

  resume(): void {
    for (const search of [this.reply, this.display, this.hint]) if (search.stopped) search.again();
  }

  moveAnyway(): void {
    this.isHurried = true;
    this.host.requestUpdate();
  }

  hostConnected(): void {
    this.isConnected = true;
  }

  hostDisconnected(): void {
    this.isConnected = false;
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    const { answer } = this.reply;
    if (answer) this.commit(answer.played, answer.proved);
    if (this.edits.busy || (this.display.isDrawing && this.isConnected)) return;
    for (const resolve of this.waitingForBoard.splice(0)) resolve();
    if (!this.beforeReply) return;
    this.pause ??= setTimeout(() => {
      this.beforeReply = undefined;
      this.host.requestUpdate();
    }, replyPause);
  }

  /** The start is drawn first: a page that awaits it before it listens must hear the opening move. */
  private replyQuestion() {
    const [{ game }, { opponent, level, seed }] = [this, this.settings()];
    if (!game || !this.isComputersTurn || this.edits.busy) return undefined;
    if (game.start !== this.display.shown?.game.start) return undefined;
    return { game, level: opponent === "fallible" ? level : null, seed, anyway: this.isHurried };
  }

  private effectOf(component: number, gesture: Gesture, signal: AbortSignal): Promise<Effect> {
    const [{ act, steps }, { input }] = [gesture.target, gesture];
    const draft = this.draft?.component === component ? this.draft.steps : "";
    const record = this.game?.record ?? { start: "", moves: [] };
    return ask("act", { record, component, act, steps, input, draft }, { signal });
  }

  private refuse(reason: unknown): void {
    this.refusal = reason;
    this.host.requestUpdate();
  }

  /** Queues a task whose failure is shown beside the board. */
  private attempt(task: Parameters<Queue["add"]>[0]): Promise<void> {
    return this.edits.add(async (signal) => {
      try {
        await task(signal);
      } catch (error) {
        if (!signal.aborted) this.refuse(error);
      }
    });
  }

  private async apply(edit: PositionChange, signal: AbortSignal): Promise<void> {
    const { first } = this.game ?? this.settings();
    const game = await edited(this.game, edit, first, signal);
    if (game === this.game) return this.refuse(undefined);
    this.add(game);
    if (game.first !== first) this.listener.firstChanged(game.first);
  }

  private async revisit(
    saved: History["next"],
    signal: AbortSignal,
    place: (game: Playthrough) => void,
  ): Promise<void> {
    if (!saved) return;
    const game = await retrace(saved, this.hasComputer, signal);
    signal.throwIfAborted();
    this.arrive(() => place(game));
    this.listener.firstChanged(game.first);
  }

  private add(game: Playthrough): void {
    this.arrive(() => this.history.add(game));
  }

  private commit(played: Played, proved = true): void {
    const before = this.game;
    if (!before) return;
    const move = { ...played, by: before.toMove(this.hasComputer), proved };
    const game = before.after(move);
    if (move.by === "computer") {
      this.arrive(() => this.history.amend(game));
      this.beforeReply = before;
    } else this.add(game);
    this.listener.moved(move, before.current);
    if (game.winner) this.listener.ended(game.winner);
    if (game.isDrawn) this.listener.drawn(game.current);
  }

  /** Changes the history, and forgets all that concerned the last game. */
  private arrive(change: () => void): void {
    const start = this.game?.start;
    change();
    if (start !== this.game?.start) this.coverAll();
    this.moment.abort();
    this.moment = new AbortController();
    clearTimeout(this.pause);
    this.beforeReply = this.pause = undefined;
    this.wantsHint = this.isHurried = false;
    this.setDraft(null);
  }
}

function notYourTurn(): SolverError {
  const message = phrase("It is not your turn.", "现在还没轮到你。");
  return new SolverError({ code: "illegal-move", message, span: null });
}
