import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { READ_FLAGS, SEARCH_FLAGS } from "../../src/cli/flags.ts";
import { builtCommand } from "../cli/build.ts";
import { inFolderWith, jsonOf } from "../cli/command.ts";
import { expectSessionsToHold, scenesIn } from "./examples.ts";

const [command, saving] = ["command", "saving"].map((name) =>
  readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8"),
);

const main = builtCommand();
inFolderWith({});

test("every example of the command prints what is shown", () => expectSessionsToHold(command, main));

test("every shared flag is listed, with its choices", () => {
  for (const { long, argChoices = [] } of [...SEARCH_FLAGS, ...READ_FLAGS]) {
    const row = command.split("\n").find((line) => line.startsWith("|") && line.includes(`\`${long}\``));
    for (const word of [long, ...argChoices]) expect(row, long).toContain(`\`${word}\``);
  }
});

test("the example scene files cost what is said", async () => {
  const examples = scenesIn(saving);
  expect(examples).toHaveLength(2);
  for (const { cost, input } of examples) expect((await jsonOf("solve -", { input })).cost).toBe(cost);
});
