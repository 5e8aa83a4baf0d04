// Small pieces of markup that many panels show.

import { html, nothing, type TemplateResult } from "lit";
import type { Phrase, Progress } from "../solver";
import { phrase } from "../words";

export type Say = (words: Phrase) => string;

/** An SG value as a badge: ∗3. */
export function valueBadge(value: string): TemplateResult {
  return html`<span class="value ${value === "0" ? "zero" : ""}" part="value">∗${value}</span>`;
}

/** The characters kept on each side of a mistake. */
const context = 60;

/** `text` with `span`, which the core counts in code points, underlined. */
export function underlined(text: string, span: readonly [number, number] | null): TemplateResult {
  const [start, end] = span ?? [0, 0];
  const letters = Array.from(text.slice(0, 2 * (end + context)));
  const piece = (from: number, to: number) => letters.slice(Math.max(from, 0), to).join("");
  const shownEnd = Math.min(end, start + context);
  const marked = span ? html`<mark>${piece(start, shownEnd) || "\u00a0\u00a0"}</mark>` : nothing;
  return html`<code>${piece(start - context, start)}${marked}${piece(shownEnd, shownEnd + context)}</code>`;
}

export function progressBar({ done, total, what }: Progress, say: Say): TemplateResult {
  const label = say(phrase("Progress", "进度"));
  const count = [done, total].flatMap((it) => (it === null ? [] : it.toLocaleString("en")));
  return html`${
    total === null
      ? html`<progress aria-label=${label}></progress>`
      : html`<progress aria-label=${label} max=${total} value=${done}></progress>`
  }<span class="muted">${done > 0 ? `${count.join(" / ")} ${say(what)}` : nothing}</span>`;
}
