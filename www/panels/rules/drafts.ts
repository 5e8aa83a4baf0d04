// The rule being written, and the unsaved ones that something else took the place of.

import { parseJson } from "../../base/json";
import { type Draft, isDraft, isSameRule, TextStorage } from "./storage";

const version = 1;
const keys = { draft: "impartial.rules.draft", unsaved: "impartial.rules.unsaved" };
export const mostUnsaved = 20;

export class Drafts {
  /** What this tab is writing. Another tab may have stored its own since. */
  current: Draft | undefined;
  private displaced: Draft[] = [];
  /** Whether `displaced` has changes that the storage lacks. */
  private isAhead = false;

  /** `isKept` says which rules are safe elsewhere. */
  constructor(
    private readonly isKept: (draft: Draft) => boolean,
    private readonly store = new TextStorage(),
  ) {
    this.current = this.stored;
    this.refresh();
  }

  /** The latest first. */
  get unsaved(): Draft[] {
    return this.displaced.filter((it) => !isSameRule(it, this.current) && !this.isKept(it));
  }

  /** The text was typed in: `draft` is a later state of the current one. */
  edit(draft: Draft): void {
    const { stored } = this;
    if (!isSameRule(stored, this.current)) this.setAside(stored);
    this.current = draft;
    this.store.write(keys.draft, JSON.stringify({ version, game: draft.game, text: draft.text }));
  }

  /** Another rule takes the current one's place. */
  replace(draft: Draft): void {
    const { current } = this;
    if (isSameRule(draft, current)) return;
    this.edit(draft);
    this.setAside(current);
  }

  /** Takes up what another tab has set aside. */
  refresh(): void {
    const data = parseJson(this.store.read(keys.unsaved) ?? "");
    if (this.isAhead || data.version !== version || !Array.isArray(data.rules)) return;
    this.displaced = data.rules.filter(isDraft);
  }

  private get stored(): Draft | undefined {
    const data = parseJson(this.store.read(keys.draft) ?? "");
    return data.version === version && isDraft(data)
      ? { game: data.game, text: data.text }
      : undefined;
  }

  private setAside(draft: Draft | undefined): void {
    this.refresh();
    const latest = draft?.text.trim() && !this.isKept(draft) ? [draft] : [];
    const others = this.unsaved.filter((it) => !isSameRule(it, draft));
    const rules = [...latest, ...others].slice(0, mostUnsaved);
    this.displaced = rules;
    this.isAhead = !this.store.write(keys.unsaved, JSON.stringify({ version, rules }));
  }
}
