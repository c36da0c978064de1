import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { AWK_PROGRAMS, PYTHON_PROGRAMS } from "../judge/programs.ts";
import { inFolderWith, jsonOf, pathfront } from "./command.ts";

const [TSX, MAIN] = ["../../node_modules/tsx/dist/loader.mjs", "../../src/cli/main.ts"].map(
  (path) => new URL(path, import.meta.url).pathname,
);

/** The interpreter itself, since a version manager's stand-in takes longer to start than it does. */
const PYTHON = String(execFileSync("python3", ["-c", "import sys; print(sys.executable)"])).trim();

inFolderWith({ "solve.py": PYTHON_PROGRAMS.correct, "solve.awk": AWK_PROGRAMS.correct });

async function judged(command, flags = []) {
  const { status, stdout } = await pathfront(["judge", "--json", "--cases", "22", ...flags, "--", ...command]);
  return { status, ...JSON.parse(stdout) };
}

/** Whether the process whose id is in the file `pid` has ended, though nobody may have collected it. */
function hasEnded() {
  const states = execFileSync("sh", ["-c", "cat /proc/$(cat pid)/stat 2>/dev/null || true"]);
  return /^$|\) Z/.test(String(states));
}

describe.each([
  ["Python", [PYTHON, "-S", "-c"], PYTHON_PROGRAMS],
  ["AWK", ["awk"], AWK_PROGRAMS],
])("in %s", (_, interpreter, { correct, ...wrong }) => {
  test("a correct program passes", async () => {
    expect(await judged([...interpreter, correct])).toEqual({ status: 0, total: 22, failed: 0 });
  });

  test.each(Object.entries(wrong))("%s is named, with a small case and its link", async (mistake, program) => {
    const { status, mistakes, counterexample, link } = await judged([...interpreter, program]);
    expect({ status, mistakes }).toEqual({ status: 1, mistakes: [mistake] });
    expect(Number.parseInt(counterexample.input, 10)).toBeLessThanOrEqual(6);
    expect((await jsonOf(`solve ${link}`)).cost ?? -1).toBe(counterexample.expected);
  });
});

test("CRLF, 3.0, chatter on standard error and a process left behind are no faults", async () => {
  const script = `sleep 30 & echo $! > pid; echo chatter >&2; printf '%s.0\\r\\n\\r\\n' $(awk -f solve.awk | head -1)`;
  expect(await judged(["sh", "-c", script], ["--cases", "2"])).toMatchObject({ total: 2, failed: 0 });
  await expect.poll(hasEnded).toBe(true);
});

test.each([
  ["true", "printed nothing"],
  ["yes", "far more than an answer"],
  ["echo inf", '"inf" in place of a cost'],
  ["echo 1; echo done", "not a list of nodes"],
  ["echo at 0; echo at 1; awk -f solve.awk", "to standard error"],
  ["kill -SEGV $$", "SIGSEGV"],
  ["awk -f solve.awk | head -1; echo '[7, 8]'", "not a node"],
])("%s fails, and no mistake is made up", async (script, fault) => {
  const { counterexample, diagnosis } = await judged(["sh", "-c", script]);
  expect(counterexample.fault).toContain(fault);
  expect(counterexample.got.length).toBeLessThan(100);
  expect(diagnosis).toBeNull();
});

test("a seed gives the same report each time, and another seed other cases", async () => {
  const program = `tee -a cases | awk '${AWK_PROGRAMS["never-lowers"]}'`;
  const runs = [];
  for (const seed of ["7", "7", "8"]) {
    writeFileSync("cases", "");
    runs.push([await judged(["sh", "-c", program], ["--seed", seed]), readFileSync("cases", "utf8")]);
  }
  expect(runs[1]).toEqual(runs[0]);
  expect(runs[2][1]).not.toBe(runs[0][1]);
});

test("a crash is shown with what it said, made harmless", async () => {
  const { stdout } = await pathfront(["judge", "sh", "-c", "printf '\\033[2JKeyError\\n' >&2; exit 3"]);
  expect(stdout).toContain("Standard error\n  \\u001b[2JKeyError\nIt ended with exit status 3.");
});

test("running out of time ends the program and all that it started", async () => {
  const report = await judged(["sh", "-c", "sleep 30 & echo $! > pid; wait"], ["--time-limit", "0.2"]);
  expect(report).toMatchObject({
    failed: 22,
    skipped: 18,
    counterexample: { fault: expect.stringContaining("0.2 s") },
  });
  await expect.poll(hasEnded).toBe(true);
});

test("so does Ctrl+C", async () => {
  writeFileSync("pid", "");
  const args = ["judge", "--time-limit", "60", "--", "sh", "-c", "sleep 60 & echo $! > pid; wait"];
  const child = spawn(process.execPath, ["--import", TSX, MAIN, ...args]);
  await expect.poll(() => readFileSync("pid", "utf8"), { timeout: 50_000 }).not.toBe("");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  await expect.poll(hasEnded).toBe(true);
});

test.each([
  [["--", "python3 solve.py"], "separate words"],
  [["--", "./solve.py"], "not executable"],
  [["--", "sh", "-c", "./missing"], "could not start"],
  [["--cases", "0", "--", "true"], "from 1 to"],
  [[], "CMD"],
])("judge %j is refused", async (args, words) => {
  expect(await pathfront(["judge", ...args])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
});
