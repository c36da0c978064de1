import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as pathfront from "../../src/index.ts";
import { builtCommand } from "../cli/build.ts";
import { inFolderWith, jsonOf } from "../cli/command.ts";
import { blocksIn, expectCommentsToHold, expectSessionsToHold, scenesIn } from "../docs/examples.ts";
import { expectReleasedProgramToWork, RELEASE } from "./program.ts";

const [library, command, flags] = ["library", "command", "flags"].map((name) =>
  readFileSync(join(RELEASE, `${name}.md`), "utf8"),
);

const main = builtCommand();
inFolderWith({});

test("a program written against the types of 1.0 type-checks and passes", () => {
  // Inside a package, its own name can be imported.
  expectReleasedProgramToWork(join(main, "../../../.."));
});

test.each(blocksIn(library, "js"))("the library's example %# of 1.0 holds", (code) =>
  expectCommentsToHold(code, pathfront),
);

test("the command's examples of 1.0 hold", () => expectSessionsToHold(command, main));

test("the flags of 1.0 do what they did", () => expectSessionsToHold(flags, main));

test("the example scenes of 1.0 cost what they did", async () => {
  const scenes = scenesIn(command);
  expect(scenes).toHaveLength(2);
  for (const { cost, input } of scenes) expect((await jsonOf("solve -", { input })).cost).toBe(cost);
});
