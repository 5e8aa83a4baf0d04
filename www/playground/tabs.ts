// The tabs, and the fields of each as the address and the history entry hold them.

import type { Fields } from "../base/fields";

export const tabs = ["play", "explore", "rules", "judge", "worksheet", "present"] as const;
export type Tab = (typeof tabs)[number];
export type TabFields = Partial<Record<Tab, Fields>>;

const ofSurvey = ["over", "losing", "only"];
const ofTable = ["to", "view", "n", "guess", "lost", "from", "genera", "heaps", "apart"];
/** The fields that an address names. The history entry keeps the others too. */
export const linked: Record<Tab, string[]> = {
  play: [],
  explore: ["ruleset", ...ofSurvey, ...ofTable],
  rules: ["rule", "kind", "start", ...ofSurvey, ...ofTable],
  judge: ["judge", "input", "random", "case"],
  worksheet: ["ruleset", "task", "size", "count", "sheet-seed"],
  present: ["list", "slide"],
};
/** In characters. Both are written at each keystroke, and browsers limit their sizes. */
const longest = { linked: 10_000, kept: 2_000_000 };

function texts(fields: unknown, most: number): [string, string][] {
  return Object.entries(Object(fields)).flatMap(([name, text]) =>
    typeof text === "string" && text.length <= most ? [[name, text]] : [],
  );
}

export function fieldsToLink(tab: Tab, all: TabFields): [string, string][] {
  return texts(all[tab], longest.linked).filter(([name]) => linked[tab].includes(name));
}

export function fieldsInLink(tab: Tab, link: Map<string, string>): TabFields {
  return { [tab]: Object.fromEntries([...link].filter(([name]) => linked[tab].includes(name))) };
}

/** What a history entry can hold of `all`, which may itself come from one. */
export function keptFields(all: unknown): TabFields {
  const of = (tab: Tab) => Object.fromEntries(texts(Object(all)[tab], longest.kept));
  return Object.fromEntries(tabs.map((tab) => [tab, of(tab)]));
}
