import { randomUUID } from "node:crypto";
import { constants, createReadStream, renameSync, rmSync, writeFileSync } from "node:fs";
import { access, chmod, realpath, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../core/errors.ts";
import { MAX_UNPACKED_BYTES } from "../core/limits.ts";

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

interface OutputFile {
  readonly path: string;
  readonly parts: Iterable<string | Uint8Array>;
}

export function readBytes(path: string): Promise<Uint8Array> {
  return explained(`Cannot read ${path}`, async () => {
    checkSize(path, (await stat(path)).size);
    return readStream(path, createReadStream(path, { highWaterMark: 1 << 20 }));
  });
}

export async function readStream(name: string, stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkSize(name, size);
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  // A Buffer's `slice` does not copy, so readers get the same plain array as they do in a page.
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

function checkSize(name: string, size: number): void {
  if (size > MAX_UNPACKED_BYTES) throw new InputError(`${name} is larger than the limit of 256 MB. Use a smaller map.`);
}

/**
 * Writes files whole or not at all, and removes the `outdated` ones with them. Neither may be read-only or among `inputs`.
 * Each is drafted under a hidden name beside its target, and no draft outlives a failure or Ctrl+C.
 */
export async function writeSafely(
  files: readonly OutputFile[],
  inputs: readonly string[],
  outdated: readonly string[] = [],
): Promise<void> {
  for (const path of [...files.map(({ path }) => path), ...outdated]) await checkReplaceable(path, inputs);
  const targetByDraft = new Map<string, string>();
  const cleanUp = (signal?: NodeJS.Signals): void => {
    for (const draft of targetByDraft.keys()) rmSync(draft, { force: true });
    for (const name of ENDING_SIGNALS) process.off(name, cleanUp);
    if (signal) process.kill(process.pid, signal);
  };
  for (const name of ENDING_SIGNALS) process.on(name, cleanUp);
  try {
    for (const file of files) await explained(`Cannot write ${file.path}`, () => writeDraft(file, targetByDraft));
    // With no pause between these steps, a signal cannot part a pair.
    await explained(`Cannot write ${files[0].path}`, async () => {
      for (const path of outdated) rmSync(path);
      for (const [draft, target] of targetByDraft) renameSync(draft, target);
    });
  } finally {
    cleanUp();
  }
}

async function writeDraft({ path, parts }: OutputFile, targetByDraft: Map<string, string>): Promise<void> {
  const existing = await stat(path).catch(() => null);
  // A pipe, a device or a stream that the shell has opened is written to, and not replaced.
  if (existing && (!existing.isFile() || /^\/dev\/(std|fd\/)/.test(path))) return writeFile(path, parts, { flag: "a" });
  const target = existing ? await realpath(path) : path;
  const draft = join(dirname(target), `.pathfront-${randomUUID()}`);
  // Made and listed in one step, and never made again, so that a signal finds whatever exists.
  writeFileSync(draft, "", { flag: "wx", mode: existing ? 0o600 : undefined });
  targetByDraft.set(draft, target);
  await writeFile(draft, parts, { flag: "r+" });
  if (existing) await chmod(draft, existing.mode);
}

export async function checkReplaceable(path: string, inputs: readonly string[]): Promise<void> {
  const output = await stat(path, { bigint: true }).catch(() => null);
  if (!output?.isFile()) return;
  for (const input of inputs) {
    const original = await stat(input, { bigint: true }).catch(() => null);
    if (original?.dev === output.dev && original.ino === output.ino) {
      throw new InputError(`Writing ${path} would destroy the input ${input}. Give the output another name.`);
    }
  }
  // The system would let root write any file, and anyone rename over one.
  if ((output.mode & 0o222n) === 0n || (await access(path, constants.W_OK).catch(() => "denied"))) {
    throw new InputError(`${path} is read-only. Make it writable, or give the output another name.`);
  }
}

/** Turns the system's refusal into a plain sentence. */
async function explained<Result>(action: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const [, cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw cause ? new InputError(`${action}: ${cause}. Check the path.`) : error;
  }
}
