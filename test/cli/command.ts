import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Readable, Writable } from "node:stream";
import { afterEach, beforeEach } from "vitest";
import { run } from "../../src/cli/program.ts";

/** Runs each test of the file in a new folder that holds these files. */
export function inFolderWith(files) {
  const home = process.cwd();
  let folder = "";
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), "pathfront-"));
    process.chdir(folder);
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(name), { recursive: true });
      writeFileSync(name, content);
    }
  });
  afterEach(() => {
    process.chdir(home);
    rmSync(folder, { recursive: true });
  });
}

/** Runs the command in this process. A string of arguments is split at its spaces. */
export async function pathfront(args, { input = "", isTTY = false } = {}) {
  const [stdout, stderr] = [[], []];
  const into = (chunks) =>
    Object.assign(new Writable({ write: (chunk, _, done) => done(void chunks.push(chunk)) }), { isTTY });
  const streams = { stdin: Readable.from([Buffer.from(input)]), stdout: into(stdout), stderr: into(stderr) };
  const status = await run(typeof args === "string" ? args.split(" ") : args, streams);
  return { status, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() };
}

export async function jsonOf(args, options) {
  const { stdout, stderr } = await pathfront(`${args} --json`, options);
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}
