import { execFileSync } from "node:child_process";
import { expect } from "vitest";

const AsyncFunction = (async () => {}).constructor;

/** The code of each block in this language. */
export function blocksIn(markdown, language) {
  return Array.from(markdown.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms")), ([, code]) => code);
}

/** Runs an example of the library, and checks each of its `// →` comments. */
export async function expectCommentsToHold(code, pathfront) {
  const checked = code
    .replace(/^import (\{.*\}) from "pathfront";/, "const $1 = pathfront;")
    .replaceAll(/^(.+); \/\/ → (.+)$/gm, "expect($1).toEqual($2);");
  expect.assertions(Math.max(1, code.split("// →").length - 1));
  await new AsyncFunction("pathfront", "expect", checked)(pathfront, expect);
}

/** Runs each `$` line of the `console` blocks in the current folder, with the script `main` as the command. */
export function expectSessionsToHold(markdown, main) {
  const examples = blocksIn(markdown, "console").join("").split(/^\$ /m).slice(1);
  expect(examples.length).toBeGreaterThan(10);
  for (const example of examples) {
    const [line, ...shown] = example.split("\n");
    const script = `set -o pipefail; built=("$@"); pathfront() { "\${built[@]}" "$@"; }; ${line}`;
    const printed = execFileSync("bash", ["-c", script, "bash", process.execPath, main], { stdio: "pipe" });
    expect(String(printed).replaceAll("\r", ""), line).toBe(shown.join("\n"));
  }
}

/** The example scene files, each with the cost that the text before it gives. */
export function scenesIn(markdown) {
  const examples = markdown.matchAll(/at a cost of (\d+):\s+```json\n(.*?)```/gs);
  return Array.from(examples, ([, cost, input]) => ({ cost: Number(cost), input }));
}
