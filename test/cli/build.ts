import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll } from "vitest";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Builds the command for the tests of one file, beside an empty page, and gives the path of its script. */
export function builtCommand() {
  const folder = mkdtempSync(join(tmpdir(), "pathfront-build-"));
  beforeAll(() => {
    copyFileSync(join(ROOT, "package.json"), join(folder, "package.json"));
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
    mkdirSync(join(folder, "dist/page"), { recursive: true });
    writeFileSync(join(folder, "dist/page/index.html"), "<head></head>");
    const flags = ["-p", "tsconfig.command.json", "--noCheck", "--outDir", join(folder, "dist/lib")];
    execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { cwd: ROOT });
  }, 120_000);
  afterAll(() => rmSync(folder, { recursive: true }));
  return join(folder, "dist/lib/cli/main.js");
}
