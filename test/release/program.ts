import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** What 1.0 offered. These files are never rewritten: a failure is a broken promise. */
export const RELEASE = join(ROOT, "test/fixtures/release-1.0");

/** Type-checks and runs the program written for 1.0, in a folder where "pathfront" can be imported. */
export function expectReleasedProgramToWork(folder) {
  cpSync(join(RELEASE, "program"), join(folder, "program"), { recursive: true });
  const node = (...args) => spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  const modules = join(ROOT, "node_modules");
  const compiled = node(join(modules, "typescript/bin/tsc"), "-p", "program", "--typeRoots", join(modules, "@types"));
  expect.soft(compiled.status, compiled.stdout + compiled.stderr).toBe(0);
  const ran = node("--test-reporter=dot", "program/main.js");
  expect(ran.status, ran.stdout + ran.stderr).toBe(0);
}
