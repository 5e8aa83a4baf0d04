// What users have stored must open in every later release. Add to these files; never change an entry.
// tests/browser/stored.spec.ts reads those that need a page.

import { expect, test } from "vitest";
import { analyze } from "../../www/entries/api";
import { draw } from "../../www/panels/worksheet/items";
import { ask, type ExerciseTask } from "../../www/solver";
import positions from "./positions-1.json" with { type: "json" };
import { exercises, worksheets } from "./seeds-1.json" with { type: "json" };

test.each(positions)("$text keeps its meaning", async ({ text, ...meaning }) => {
  for (const spelling of [text, meaning.position])
    expect(await analyze(spelling, { moves: 0 })).toMatchObject(meaning);
});

test.each(exercises)("$ruleset of size $size keeps its exercise", async (stored) => {
  const { ruleset: text, size, seed, position } = stored;
  const task = stored.task as ExerciseTask;
  expect(await ask("exercise", { task, text, size, seed, key: false })).toMatchObject({ position });
});

test.each(worksheets)("$ruleset keeps its worksheet", async ({ positions, ...order }) => {
  const items = await draw(order, {});
  expect(items.map(({ exercise }) => exercise.position)).toEqual(positions);
});
