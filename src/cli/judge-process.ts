import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { InputError } from "../core/errors.ts";

export interface Run {
  /** Why it was stopped, if it did not end by itself. */
  readonly stopped: "time" | "flood" | null;
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stdout: string;
  /** Its end, which is where an error is. */
  readonly stderr: string;
}

const MAX_STDOUT = 65_536;
const KEPT_STDERR = 4096;
/** How long output may still arrive after the program's end, from a process that it left behind. */
const LINGER_MS = 200;
const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const HAS_GROUPS = process.platform !== "win32";

/** Runs a command with no shell, in a process group of its own, which is killed whole however the run ends. */
export async function runOnce(command: readonly string[], input: string, seconds: number): Promise<Run> {
  let child: ChildProcessWithoutNullStreams | undefined;
  // Ctrl+C does not reach another group, so it is passed on before it ends this process.
  const interrupt = (signal: NodeJS.Signals): void => {
    killGroup(child);
    process.kill(process.pid, signal);
  };
  for (const signal of INTERRUPTS) process.once(signal, interrupt);
  try {
    child = spawn(command[0], command.slice(1), { detached: HAS_GROUPS });
    await once(child, "spawn");
    return await watch(child, input, seconds);
  } catch (error) {
    throw cannotStart(command[0], error as NodeJS.ErrnoException);
  } finally {
    killGroup(child);
    for (const signal of INTERRUPTS) process.off(signal, interrupt);
  }
}

async function watch(child: ChildProcessWithoutNullStreams, input: string, seconds: number): Promise<Run> {
  let [stdout, stderr] = ["", ""];
  let stopped: Run["stopped"] = null;
  const stop = (why: Run["stopped"]): void => {
    stopped ??= why;
    killGroup(child);
    for (const stream of child.stdio) stream?.destroy();
  };
  let timer = setTimeout(stop, 1000 * seconds, "time");
  child.once("exit", () => {
    clearTimeout(timer);
    // Timers run before pipes are read, so what is already in them gets one more turn.
    timer = setTimeout(() => setImmediate(stop, null), LINGER_MS);
  });
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    stdout += text;
    if (stdout.length > MAX_STDOUT) stop("flood");
  });
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-KEPT_STDERR);
  });
  // A program need not read its input.
  child.stdin.on("error", () => {}).end(input);
  const [status, signal] = await once(child, "close");
  clearTimeout(timer);
  return { stopped, status, signal, stdout, stderr };
}

function killGroup(child: ChildProcessWithoutNullStreams | undefined): void {
  if (child?.pid === undefined) return;
  try {
    if (HAS_GROUPS) process.kill(-child.pid, "SIGKILL");
    else child.kill("SIGKILL");
  } catch {
    // Nothing of it is left.
  }
}

function cannotStart(name: string, { code }: NodeJS.ErrnoException): InputError {
  const cause = code === "ENOENT" ? "there is no such command" : code === "EACCES" ? "it is not executable" : code;
  const remedy = existsSync(name)
    ? "Put its interpreter first, as in python3 solve.py, or give an executable's path, as in ./solve."
    : "Give the command and each argument as separate words, as in -- python3 solve.py.";
  return new InputError(`Cannot start "${name}": ${cause}. ${remedy}`);
}
