// An assignment and a student's answers, each as one line that a link, a file or a message can hold:
// impartial-KIND.VERSION.BODY.CHECK. crates/cli/src/mark/codes.rs reads them too.

import type { Untrusted } from "../../base/json";
import { toBase64 } from "../share/files";

export const tasks = ["outcome", "value", "move"] as const;
export type Task = (typeof tasks)[number];

export interface Question {
  task: Task;
  /** A position; or, with a size, the rulesets to generate one from. */
  text: string;
  size: number | null;
  points: number;
  wording: string;
}

export interface Assignment {
  title: string;
  questions: Question[];
}

export interface HandIn {
  /** The assignment's id. */
  assignment: string;
  name: string;
  /** `N`, `P` or `D`; a value; the position moved to, or `none`; `null` for no answer. */
  answers: (string | null)[];
}

export type Unreadable = "damaged" | "newer";

const version = "1";
export const most = { questions: 60, points: 1000, size: 5, name: 80 };

/** FNV-1a. */
export function hash(text: string): number {
  const step = (sum: number, byte: number) => Math.imul(sum ^ byte, 0x01000193) >>> 0;
  return new TextEncoder().encode(text).reduce(step, 0x811c9dc5);
}

const digest = (text: string) => hash(text).toString(16).padStart(8, "0");

/** Points and wording are left out, so that they can be changed afterwards. */
export function idOf({ title, questions }: Assignment): string {
  return digest(title + questions.map((it) => `\n${it.task} ${it.size ?? 0} ${it.text}`).join(""));
}

/** A name as it is handed in, however it was typed. */
export function tidyName(typed: string): string {
  const plain = typed.normalize("NFKC").replace(/[\p{Cf}\p{Cs}]/gu, "");
  return [...plain.replace(/[\s\p{Cc}]+/gu, " ").trim()].slice(0, most.name).join("");
}

/** What of a name seeds its version. */
export function nameKey(name: string): string {
  return name.replaceAll(" ", "").replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

function pack(kind: string, content: Assignment | HandIn): string {
  const wellFormed = (_: string, it: unknown) =>
    typeof it === "string" ? it.replace(/\p{Cs}/gu, "\uFFFD") : it;
  const base64 = toBase64(JSON.stringify(content, wellFormed));
  const body = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `impartial-${kind}.${version}.${body}.${digest(body)}`;
}

export const assignmentCode = (assignment: Assignment) => pack("assignment", assignment);
export const handInCode = (handIn: HandIn) => pack("answers", handIn);

function codesIn<Content>(
  text: string,
  kind: string,
  read: (content: Untrusted) => Content | undefined,
): (Content | Unreadable)[] {
  // A code is ASCII, so this undoes any encoding, and a mail program's wrapping and quoting.
  const codes = text.replace(/[^!-=?-~]+/g, "").split(`impartial-${kind}.`);
  return codes.slice(1).map((code) => {
    const [, written, body = "", check] = /^(\d{1,3})\.(?:([\w-]*)\.(.{8}))?/.exec(code) ?? [];
    if (written !== undefined && written !== version) return "newer";
    if (check !== digest(body)) return "damaged";
    try {
      const binary = atob(body.replaceAll("-", "+").replaceAll("_", "/"));
      const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
      return read(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes))) ?? "damaged";
    } catch {
      return "damaged";
    }
  });
}

export const isWhole = (it: unknown, least: number, greatest: number): it is number =>
  typeof it === "number" && Number.isInteger(it) && it >= least && it <= greatest;

function readQuestion({ task: named, text, size = null, points, wording }: Untrusted): Question[] {
  const task = tasks.find((it) => it === named);
  if (!task || typeof text !== "string" || !isWhole(points, 0, most.points)) return [];
  if (size !== null && !isWhole(size, 1, most.size)) return [];
  return [{ task, text, size, points, wording: typeof wording === "string" ? wording : "" }];
}

export function assignmentsIn(text: string): (Assignment | Unreadable)[] {
  return codesIn(text, "assignment", ({ title, questions: written }) => {
    if (typeof title !== "string" || !Array.isArray(written)) return undefined;
    const questions = written.flatMap(readQuestion);
    const isSound = questions.length === written.length;
    return isSound && isWhole(written.length, 1, most.questions) ? { title, questions } : undefined;
  });
}

export function handInsIn(text: string): (HandIn | Unreadable)[] {
  return codesIn(text, "answers", ({ assignment, name, answers }) => {
    if (typeof assignment !== "string" || typeof name !== "string") return undefined;
    if (!isWhole([...name].length, 1, most.name) || /[\p{Cc}\p{Cs}]/u.test(name)) return undefined;
    const isAnswer = (it: unknown) => it === null || typeof it === "string";
    return Array.isArray(answers) && answers.every(isAnswer)
      ? { assignment, name, answers }
      : undefined;
  });
}
