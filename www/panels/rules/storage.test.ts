import { expect, test } from "vitest";
import { Drafts, mostUnsaved } from "./drafts";
import {
  type Draft,
  decode,
  encode,
  merged,
  type SavedRule,
  Shelf,
  TextStorage,
  updated,
} from "./storage";

const rule = (name: string, text = "(n) -> (n - 1)"): SavedRule => ({ name, game: "rule", text });
const draft = (text: string): Draft => ({ game: "rule", text });
const isExample = ({ text }: Draft) => text === "example";
const add = (added: SavedRule) => (rules: SavedRule[]) => merged(rules, [added]);

function storage(initial: Record<string, string> = {}) {
  const items = new Map(Object.entries(initial));
  const state = { items, isFull: false };
  const api = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem(key: string, text: string) {
      if (state.isFull) throw new Error("full");
      items.set(key, text);
    },
  };
  return Object.assign(state, { open: new TextStorage(() => api as Storage) });
}

test("a file of version 1 is read, with or without a byte-order mark", () => {
  const file = `{"format": "impartial-rules", "version": 1,
    "rules": [{"name": "a", "game": "rule", "text": "(n) -> (n - 1)"}]}`;
  for (const text of [file, `\ufeff${file}`, encode([rule("a")])])
    expect(decode(text)).toEqual([rule("a")]);
});

test("other files are refused in words", () => {
  const head = '"format": "impartial-rules", "version"';
  for (const text of ["", "null", "[]", "{", `{${head}: 1}`, `{${head}: 1, "rules": [null]}`])
    expect(decode(text)).toHaveProperty("en", expect.stringContaining("not a file"));
  expect(decode(`{${head}: 2}`)).toHaveProperty("en", expect.stringContaining("later version"));
});

test("merging never replaces a rule, and never doubles one", () => {
  const once = merged([rule("a")], [rule("a"), rule("a", "other")]);
  expect(once).toEqual([rule("a"), rule("a (2)", "other")]);
  expect(merged(once, [rule("a", "other")])).toEqual(once);
});

test("a rule is updated in its place", () => {
  const rules = [rule("a"), rule("b")];
  expect(updated(rules, rule("a", "new"))).toEqual([rule("a", "new"), rule("b")]);
  expect(updated(rules, rule("c"))).toEqual([...rules, rule("c")]);
});

test("every draft that is displaced is kept, and none of the steps of typing it", () => {
  const { open } = storage();
  const drafts = new Drafts(isExample, open);
  for (const text of ["first", "second", " "]) {
    drafts.edit(draft(text.slice(0, 2)));
    drafts.edit(draft(text));
    drafts.replace(draft("example"));
  }
  drafts.replace(draft("first"));
  const reloaded = new Drafts(isExample, open);
  expect([reloaded.current, reloaded.unsaved]).toEqual([draft("first"), [draft("second")]]);
  for (let count = 0; count < 2 * mostUnsaved; count++) reloaded.replace(draft(`${count}`));
  expect(reloaded.unsaved).toHaveLength(mostUnsaved);
});

test("typing in one tab does not lose the draft of another", () => {
  const { open } = storage();
  const [one, other] = [new Drafts(isExample, open), new Drafts(isExample, open)];
  one.edit(draft("one"));
  other.edit(draft("other"));
  expect(new Drafts(isExample, open).unsaved).toEqual([draft("one")]);
});

test("two tabs keep each other's rules", () => {
  const { open } = storage();
  const [one, other] = [new Shelf(open), new Shelf(open)];
  one.change(add(rule("a")));
  other.change(add(rule("b")));
  expect(new Shelf(open).rules).toEqual([rule("a"), rule("b")]);
});

test("blocked storage loses nothing on screen, and says so", () => {
  const blocked = new TextStorage(() => {
    throw new Error("blocked");
  });
  const [shelf, drafts] = [new Shelf(blocked), new Drafts(isExample, blocked)];
  drafts.edit(draft("mine"));
  drafts.replace(draft("example"));
  shelf.change(add(rule("a")));
  expect([shelf.rules, drafts.unsaved]).toEqual([[rule("a")], [draft("mine")]]);
  expect(shelf.warning?.en).toContain("export");
});

test("what a full storage refused is written once there is room", () => {
  const store = storage({ "impartial.rules": encode([rule("a")]) });
  const shelf = new Shelf(store.open);
  store.isFull = true;
  shelf.change(add(rule("b")));
  store.isFull = false;
  shelf.change(add(rule("c")));
  expect(new Shelf(store.open).rules.map(({ name }) => name)).toEqual(["a", "b", "c"]);
  expect(shelf.warning).toBeUndefined();
});

test("corrupt data is set aside, and a later version's is left alone", () => {
  const corrupt = storage({ "impartial.rules": "{oops", "impartial.rules.draft": "7" });
  const shelf = new Shelf(corrupt.open);
  expect([shelf.warning?.en, new Drafts(isExample, corrupt.open).current]).toEqual([
    expect.stringContaining("could not be read"),
    undefined,
  ]);
  shelf.change(add(rule("a")));
  expect(corrupt.items.get("impartial.rules.unread")).toBe("{oops");

  const future = '{"format": "impartial-rules", "version": 2}';
  const later = storage({ "impartial.rules": future });
  new Shelf(later.open).change(add(rule("a")));
  expect(later.items.get("impartial.rules")).toBe(future);
});
