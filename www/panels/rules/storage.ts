// Users' rules, in the browser's storage and in files. Storage may be blocked, full or corrupt.

import { parseJson } from "../../base/json";
import { phrase } from "../../base/words";
import type { Phrase } from "../../solver";

export interface Draft {
  game: "rule" | "coins";
  text: string;
}

export interface SavedRule extends Draft {
  name: string;
}

const format = "impartial-rules";
const version = 1;
const keys = {
  rules: "impartial.rules",
  unread: "impartial.rules.unread",
};

const notRules = phrase("That is not a file of saved rules.", "这不是保存规则的文件。");
const tooNew = phrase(
  "These rules were saved by a later version, so this one leaves them as they are.",
  "这些规则由更新的版本保存，本版本不会改动它们。",
);
const damaged = phrase(
  "The rules saved in this browser could not be read. A copy of their data is kept.",
  "无法读取浏览器中保存的规则，原始数据已另存一份。",
);
const unsaved = phrase(
  "This browser would not store your rules. They stay until you close the page: export them to keep them.",
  "浏览器无法存储你的规则。它们只保留到页面关闭，请导出保存。",
);

export function isDraft(data: unknown): data is Draft {
  const { game, text } = Object(data);
  return (game === "rule" || game === "coins") && typeof text === "string";
}

export function isSameRule(one: Draft | undefined, other: Draft | undefined): boolean {
  return one?.game === other?.game && one?.text === other?.text;
}

function isSavedRule(data: unknown): data is SavedRule {
  return isDraft(data) && typeof Object(data).name === "string";
}

export function encode(rules: SavedRule[]): string {
  return JSON.stringify({ format, version, rules }, null, 2);
}

/** The rules of a file, or why it has none. */
export function decode(file: string): SavedRule[] | Phrase {
  const data = parseJson(file);
  if (data.format !== format || typeof data.version !== "number") return notRules;
  if (data.version > version) return tooNew;
  if (!Array.isArray(data.rules) || !data.rules.every(isSavedRule)) return notRules;
  return data.rules.map(({ name, game, text }) => ({ name, game, text }));
}

/** `rules` and those of `more` that are new. A different rule of a taken name gets a number. */
export function merged(rules: SavedRule[], more: SavedRule[]): SavedRule[] {
  const byName = new Map(rules.map((rule) => [rule.name, rule]));
  for (const rule of more) {
    const clashes = (other?: SavedRule) => other && !isSameRule(other, rule);
    let name = rule.name;
    for (let count = 2; clashes(byName.get(name)); count++) name = `${rule.name} (${count})`;
    byName.set(name, { ...rule, name });
  }
  return [...byName.values()];
}

/** `rules` with `rule` in the place of the one that has its name, or else at the end. */
export function updated(rules: SavedRule[], rule: SavedRule): SavedRule[] {
  return [...new Map([...rules, rule].map((it) => [it.name, it])).values()];
}

/** The saved rules. They are right on screen even when they cannot be stored. */
export class Shelf {
  rules: SavedRule[] = [];
  /** What the user should know about the storage. */
  warning: Phrase | undefined;
  /** Whether `rules` has changes that the storage lacks. */
  private isAhead = false;

  constructor(private readonly store = new TextStorage()) {
    this.refresh();
  }

  /** Applies a change to the latest rules, which another tab may have added to. */
  change(edit: (rules: SavedRule[]) => SavedRule[]): void {
    const isWritable = this.refresh();
    this.rules = edit(this.rules);
    this.isAhead = !isWritable || !this.store.write(keys.rules, encode(this.rules));
    this.warning = this.isAhead ? unsaved : undefined;
  }

  /** Takes up what is stored, and says whether it may be written over. */
  refresh(): boolean {
    const stored = this.store.read(keys.rules);
    if (stored === null) return true;
    const rules = decode(stored);
    if (Array.isArray(rules)) {
      if (!this.isAhead) this.rules = rules;
      return true;
    }
    this.warning = rules === tooNew ? tooNew : damaged;
    return rules !== tooNew && this.store.write(keys.unread, stored);
  }
}

/** The browser's storage, which here never throws. */
export class TextStorage {
  /** `storage` is a function because merely naming `localStorage` can throw. */
  constructor(private readonly storage: () => Storage = () => localStorage) {}

  read(key: string): string | null {
    try {
      return this.storage().getItem(key);
    } catch {
      return null;
    }
  }

  write(key: string, text: string): boolean {
    try {
      this.storage().setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}
