import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as pathfront from "../../src/index.ts";
import { blocksIn, expectCommentsToHold } from "./examples.ts";

const manual = ["library", "custom", "games", "timetables", "heights"]
  .map((page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), "utf8"))
  .join("\n");

test.each(blocksIn(manual, "js"))("example %# gives what its comments say", (code) =>
  expectCommentsToHold(code, pathfront),
);

test("every export is documented", () => {
  expect(Object.keys(pathfront).filter((name) => !manual.includes(name))).toEqual([]);
});
