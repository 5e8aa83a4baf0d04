// Keeps a runner going while anyone needs it. Questions hold no state, so one that dies, traps or
// sticks is simply replaced, and its questions are asked again.

import { packed } from "virtual:wasm";
import { internalFailure, NO_WASM } from "./errors";
import { inWorker, onThisThread } from "./lines";
import type { Line, News, Report } from "./protocol";

/** Silence is counted in ticks, so that a page that was asleep does not blame its worker. */
const TICK_MS = 250;
const SILENT_TICKS = 12;
const SILENT_TICKS_AFTER_ABORT = 3;
/** The first crash may be due to others' use of memory. The second is the question's own. */
const MOST_CRASHES = 2;
/** An element that is moved, or a program that asks in a loop, keeps what the engine has learnt. */
const LINGER_MS = 1000;

interface Pending {
  name: string;
  question: unknown;
  listen: (news: News) => void;
  crashes: number;
}

export class Supervisor {
  private line?: Line;
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private readonly holders = new Set<object>();
  private workersWork = true;
  /** Whether the present runner has ever spoken. */
  private started = false;
  private silence = 0;
  /** Doubles each time that it runs out, so that a step that is merely slow gets to end. */
  private patience = SILENT_TICKS;
  private abortUnheard = false;
  private watchdog?: ReturnType<typeof setInterval>;
  private linger?: ReturnType<typeof setTimeout>;

  /** Keeps the runner, starting it if need be, until the returned function is called. */
  retain(): () => void {
    const holder = {};
    this.holders.add(holder);
    // A policy that refuses the worker takes a stack trace. With the script's top level on the
    // stack, Chromium would parse the whole script again for it.
    queueMicrotask(() => this.holders.has(holder) && this.open());
    return () => {
      this.holders.delete(holder);
      this.closeWhenIdle();
    };
  }

  /** Tells `listen` how the job goes, until it ends or the returned function aborts it. */
  ask(name: string, question: unknown, listen: (news: News) => void): () => void {
    const id = ++this.lastId;
    this.open();
    // This throws for a question that cannot be cloned, so nothing is recorded before it.
    this.line?.send({ kind: "ask", id, name, question });
    if (this.pending.size === 0) this.silence = 0;
    this.pending.set(id, { name, question, listen, crashes: 0 });
    if (!this.line) this.finish(id, { error: NO_WASM });
    return () => {
      if (!this.pending.delete(id)) return;
      this.abortUnheard = true;
      this.line?.send({ kind: "abort", id });
      this.closeWhenIdle();
    };
  }

  private closeWhenIdle(): void {
    clearTimeout(this.linger);
    this.linger = setTimeout(() => {
      if (this.holders.size === 0 && this.pending.size === 0) this.close();
    }, LINGER_MS);
    // In Node, this timer should not keep the program from ending.
    this.linger.unref?.();
  }

  private open(): void {
    if (this.line || typeof WebAssembly !== "object") return;
    const receive = (report: Report) => {
      if (this.line === line) this.receive(report);
    };
    const line = this.tryWorker(receive) ?? onThisThread(receive);
    this.line = line;
    line.send({ kind: "load", packed });
    for (const [id, { name, question }] of this.pending) {
      line.send({ kind: "ask", id, name, question });
    }
  }

  private tryWorker(receive: (report: Report) => void): Line | undefined {
    try {
      if (!this.workersWork) return undefined;
      const line = inWorker(receive);
      this.watchdog = setInterval(() => this.tick(), TICK_MS);
      return line;
    } catch {
      this.workersWork = false;
      return undefined;
    }
  }

  private close(): void {
    this.line?.close();
    this.line = undefined;
    this.started = this.abortUnheard = false;
    this.silence = 0;
    clearInterval(this.watchdog);
  }

  private replace(): void {
    const refused = !this.started;
    if (refused) this.workersWork = false;
    this.close();
    if (refused || this.pending.size > 0) this.open();
  }

  private tick(): void {
    if (this.pending.size === 0 && !this.abortUnheard) return;
    this.silence++;
    if (this.silence >= this.patience) {
      this.patience *= 2;
      this.replace();
    } else if (this.started && this.abortUnheard && this.silence >= SILENT_TICKS_AFTER_ABORT) {
      this.replace();
    }
  }

  private receive(report: Report): void {
    if (report.kind === "crashed") {
      this.crashed(report.id, report.cause);
      return;
    }
    this.started = true;
    this.abortUnheard = false;
    this.silence = 0;
    if (report.kind === "unable") {
      this.close();
      for (const id of [...this.pending.keys()]) this.finish(id, { error: NO_WASM });
    } else if (report.kind === "news") {
      if ("progress" in report.news) this.pending.get(report.id)?.listen(report.news);
      else this.finish(report.id, report.news);
    }
  }

  private crashed(culprit: number | undefined, cause: string): void {
    for (const [id, pending] of this.pending) {
      const suspected = this.started && (culprit ?? id) === id;
      if (suspected && ++pending.crashes >= MOST_CRASHES) {
        this.finish(id, { error: internalFailure(cause) });
      }
    }
    this.replace();
  }

  private finish(id: number, news: News): void {
    const pending = this.pending.get(id);
    this.pending.delete(id);
    if (this.pending.size === 0) this.patience = SILENT_TICKS;
    this.closeWhenIdle();
    pending?.listen(news);
  }
}
