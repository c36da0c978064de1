import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Scores, scoreOf, starsOf } from "../../../src/app/features/games/scores.ts";
import { memoryStorage } from "../lessons/visit.ts";

const KEY = "pathfront-scores";

function opened(open) {
  const warnings = [];
  return { scores: new Scores(open, (text) => warnings.push(text)), warnings };
}

function refuse() {
  throw new DOMException("Refused");
}

test("only a cheapest route gets the full score and three stars", () => {
  expect([scoreOf(1000, 1000), scoreOf(1001, 1000), scoreOf(40, 20)]).toEqual([100, 99, 50]);
  expect([100, 99, 90, 89, 70, 69].map(starsOf)).toEqual([3, 2, 2, 1, 1, 0]);
});

test("version 1 is read, and written back in the same form", () => {
  const fixture = readFileSync(new URL("../../fixtures/version-1/scores.json", import.meta.url), "utf8");
  const storage = memoryStorage({ [KEY]: fixture });
  const { scores, warnings } = opened(() => storage);
  expect([scores.best.value, scores.nextLevel, warnings]).toEqual([{ 1: 100, 2: 92, 4: 61 }, 3, []]);
  scores.record(2, 50);
  expect(storage.items[KEY]).toBe(fixture.trim());
});

test("two tabs keep each other's best", () => {
  const storage = memoryStorage();
  const [one, other] = [opened(() => storage).scores, opened(() => storage).scores];
  one.record(1, 90);
  other.record(1, 80);
  other.record(2, 70);
  expect(opened(() => storage).scores.best.value).toEqual({ 1: 90, 2: 70 });
});

test.each([
  ["blocked", refuse],
  ["full", () => ({ getItem: () => null, setItem: refuse })],
])("%s storage warns once, and the scores last for the visit", (_, open) => {
  const { scores, warnings } = opened(open);
  scores.record(1, 80);
  scores.record(1, 70);
  expect([scores.best.value, warnings]).toEqual([{ 1: 80 }, [expect.stringContaining("blocked or full")]]);
});

test.each([
  "",
  "{",
  "null",
  "[]",
  '{"version":1}',
  '{"version":1,"levels":{"1":"x"}}',
  '{"version":1,"levels":{"1":101}}',
])("the damaged text %j is set aside with a warning", (text) => {
  const storage = memoryStorage({ [KEY]: text });
  const { scores, warnings } = opened(() => storage);
  scores.record(3, 75);
  expect(warnings).toEqual([expect.stringContaining("damaged")]);
  expect(storage.items).toEqual({ [KEY]: '{"version":1,"levels":{"3":75}}', "pathfront-scores-damaged": text });
});

test("a newer version is never written over", () => {
  const storage = memoryStorage({ [KEY]: '{"version":2}' });
  const { scores, warnings } = opened(() => storage);
  scores.record(1, 80);
  expect([storage.items, warnings]).toEqual([{ [KEY]: '{"version":2}' }, [expect.stringContaining("newer")]]);
});
