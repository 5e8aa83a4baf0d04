// The lists kept in this browser. Each has a key of its own, so one that is damaged, or is being
// written in another tab, costs no other.

import { parseJson } from "../../base/json";
import { decodeList, encodeList, isList, type SlideList } from "./list";

const prefix = "impartial.list.";

type Keys = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

interface Kept {
  id: string;
  list: SlideList;
  /** When it was last changed or chosen. */
  used: number;
}

export class ListShelf {
  /** The one used last comes first. */
  lists: Kept[] = [];
  /** How many stored lists could not be read. They are left as they are. */
  unread = 0;
  /** What the storage refused, which lasts until the page closes. */
  private readonly refused = new Map<string, Kept>();

  /** `storage` is a function because merely naming `localStorage` can throw. */
  constructor(private readonly storage: () => Keys = () => localStorage) {
    this.refresh();
  }

  get isUnsaved(): boolean {
    return this.refused.size > 0;
  }

  put(id: string, list: SlideList): void {
    const used = Math.max(Date.now(), (this.lists[0]?.used ?? 0) + 1);
    try {
      this.storage().setItem(prefix + id, JSON.stringify({ ...parseJson(encodeList(list)), used }));
      this.refused.delete(id);
    } catch {
      this.refused.set(id, { id, list, used });
    }
    this.refresh();
  }

  remove(id: string): void {
    this.refused.delete(id);
    if (this.stored().has(id)) this.storage().removeItem(prefix + id);
    this.refresh();
  }

  /** Takes up what is stored, which another tab may have changed. */
  refresh(): void {
    const stored = [...this.stored()].filter(([id]) => !this.refused.has(id));
    const readable = stored.flatMap(([id, text]) => {
      const list = decodeList(text);
      return isList(list) ? { id, list, used: Number(parseJson(text).used) || 0 } : [];
    });
    this.unread = stored.length - readable.length;
    this.lists = [...readable, ...this.refused.values()].sort((a, b) => b.used - a.used);
  }

  private stored(): Map<string, string> {
    try {
      const storage = this.storage();
      const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
      const ours = keys.filter((key) => key.startsWith(prefix));
      return new Map(ours.map((key) => [key.slice(prefix.length), storage.getItem(key) ?? ""]));
    } catch {
      return new Map();
    }
  }
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
