// A teacher's list of positions, and its text in links, files and the browser's storage.

import { parseJson } from "../../base/json";
import { spliced as splicedItems } from "../../base/lists";
import { type Phrase, phrase } from "../../base/words";

export interface Slide {
  position: string;
  note: string;
}

export interface SlideList {
  title: string;
  slides: Slide[];
}

export const emptyList: SlideList = { title: "", slides: [] };
const version = 1;

const damaged = phrase(
  "This list cannot be read. Its link may have been cut short.",
  "无法读取这份讲稿，链接可能不完整。",
);
const tooNew = phrase(
  "This list was made by a later version of Impartial.",
  "这份讲稿由更新版本的 Impartial 制作。",
);

export function encodeList({ title, slides }: SlideList): string {
  return JSON.stringify({ version, title, slides });
}

/** The list in a text, or why there is none. */
export function decodeList(text: string): SlideList | Phrase {
  const { version: written, title = "", slides } = parseJson(text);
  if (typeof written === "number" && written > version) return tooNew;
  if (written !== version || typeof title !== "string" || !Array.isArray(slides)) return damaged;
  const read = slides.map(Object).map(({ position, note = "" }) => ({ position, note }));
  const isSound = read.every(
    (it) => typeof it.position === "string" && typeof it.note === "string",
  );
  return isSound ? { title, slides: read } : damaged;
}

export function isList(read: SlideList | Phrase | undefined): read is SlideList {
  return read !== undefined && "slides" in read;
}

/** `list` with `count` slides from `index` on replaced by others. */
export function spliced(list: SlideList, index: number, count: number, ...put: Slide[]): SlideList {
  return { ...list, slides: splicedItems(list.slides, index, count, ...put) };
}
