// What the browser keeps of homework.

import type { Untrusted } from "../../base/json";
import { Store } from "../../base/store";
import { type Assignment, assignmentCode, assignmentsIn, idOf, type Task, tasks } from "./codes";

const version = 1;

const text = (it: unknown) => (typeof it === "string" ? it : "");
const list = (it: unknown): unknown[] => (Array.isArray(it) ? it : []);

export interface Attempts {
  /** Who was at work last. */
  name: string;
  /** Several students may share a computer. An answer is as it was typed, and "" is none. */
  students: { key: string; answers: string[] }[];
}

export function attemptsAt(assignment: Assignment): Store<Attempts> {
  return new Store(`impartial.homework.${idOf(assignment)}`, version, ({ name, students }) => ({
    name: text(name),
    students: list(students)
      .map(Object)
      .map((it: Untrusted) => ({ key: text(it.key), answers: list(it.answers).map(text) })),
  }));
}

/** A question as it was typed. With a `size` of "", `text` is a position. */
export interface DraftQuestion extends Record<"text" | "size" | "points" | "wording", string> {
  task: Task;
}

export interface Draft {
  title: string;
  questions: DraftQuestion[];
}

export interface Desk extends Draft {
  /** The class, a name on each line, for paper. */
  names: string;
  /** The codes of the assignments that were handed out or opened here, the latest first. */
  known: string[];
}

export function openDesk(): Store<Desk> {
  return new Store("impartial.homework", version, ({ title, questions, names, known }) => ({
    title: text(title),
    questions: list(questions)
      .map(Object)
      .map((it: Untrusted) => ({
        task: tasks.find((task) => task === it.task) ?? "outcome",
        text: text(it.text),
        size: text(it.size),
        points: text(it.points),
        wording: text(it.wording),
      })),
    names: text(names),
    known: list(known).map(text),
  }));
}

export function knownAssignments({ known }: Desk): Assignment[] {
  return known.flatMap(assignmentsIn).filter((it) => typeof it !== "string");
}

/** Puts an assignment first, in place of any that differs only in its points or wording. */
export function remember(desk: Store<Desk>, assignment: Assignment): void {
  desk.change((content) => {
    const others = knownAssignments(content).filter((it) => idOf(it) !== idOf(assignment));
    return { known: [assignment, ...others].map(assignmentCode) };
  });
}
