// A versioned record in the browser's storage. Each change is made to what is stored now, so two
// tabs agree, and a later release's record is never overwritten.

import type { Untrusted } from "./json";

export class Store<Content extends object> {
  /** Set once the browser has refused a change, which then lasts for the page. */
  private unsaved: Content | undefined;

  constructor(
    private readonly key: string,
    private readonly version: number,
    private readonly read: (stored: Untrusted) => Content,
  ) {}

  get isForgetful(): boolean {
    return this.unsaved !== undefined;
  }

  get content(): Content {
    const stored = this.stored();
    return this.unsaved ?? this.read(stored.version === this.version ? stored : {});
  }

  change(change: (content: Content) => Partial<Content>): void {
    const { content, version } = this;
    this.unsaved = { ...content, ...change(content) };
    if (Number(this.stored().version) > version) return;
    try {
      localStorage.setItem(this.key, JSON.stringify({ version, ...this.unsaved }));
      this.unsaved = undefined;
    } catch {
      // Storage is blocked or full, which `isForgetful` tells.
    }
  }

  private stored(): Untrusted {
    try {
      return Object(JSON.parse(localStorage.getItem(this.key) ?? "{}"));
    } catch {
      return {};
    }
  }
}
