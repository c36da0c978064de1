import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as pathfront from "../../src/index.ts";

const manual = readFileSync(new URL("../../docs/library.md", import.meta.url), "utf8");
const examples = [...manual.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
const AsyncFunction = (async () => {}).constructor;

test.each(examples)("example %# gives what its comments say", async (code) => {
  const checked = code
    .replace(/^import (\{.*\}) from "pathfront";/, "const $1 = pathfront;")
    .replaceAll(/^(.+); \/\/ → (.+)$/gm, "expect($1).toEqual($2);");
  expect.assertions(Math.max(1, code.split("// →").length - 1));
  await new AsyncFunction("pathfront", "expect", checked)(pathfront, expect);
});

test("every export is documented", () => {
  expect(Object.keys(pathfront).filter((name) => !manual.includes(name))).toEqual([]);
});
