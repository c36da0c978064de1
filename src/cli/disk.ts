import { createReadStream } from "node:fs";
import { appendFile, chmod, mkdtemp, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../core/errors.ts";
import { MAX_UNPACKED_BYTES } from "../core/limits.ts";

export interface OutputFile {
  readonly path: string;
  readonly bytes: Uint8Array;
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

/** Writes files of one folder whole or not at all, and never over one of `inputs`. */
export async function writeSafely(files: readonly OutputFile[], inputs: readonly string[]): Promise<void> {
  for (const { path } of files) await checkNotAnInput(path, inputs);
  const drafts: Draft[] = [];
  try {
    for (const file of files) await explained(`Cannot write ${file.path}`, () => draft(file, drafts));
    for (const { folder, target } of drafts) {
      await explained(`Cannot write ${target}`, () => rename(join(folder, basename(target)), target));
    }
  } finally {
    for (const { folder } of drafts) await rm(folder, { recursive: true, force: true });
  }
}

/** A finished file, waiting in a temporary folder beside its target. */
interface Draft {
  readonly folder: string;
  readonly target: string;
}

async function draft({ path, bytes }: OutputFile, drafts: Draft[]): Promise<void> {
  const existing = await stat(path).catch(() => null);
  // A pipe, a device or a stream that the shell has opened is written to, and not replaced.
  if (existing && (!existing.isFile() || /^\/dev\/(std|fd\/)/.test(path))) return appendFile(path, bytes);
  const target = existing ? await realpath(path) : path;
  const folder = await mkdtemp(join(dirname(target), ".pathfront-"));
  drafts.push({ folder, target });
  await writeFile(join(folder, basename(target)), bytes);
  if (existing) await chmod(join(folder, basename(target)), existing.mode);
}

async function checkNotAnInput(path: string, inputs: readonly string[]): Promise<void> {
  const output = await stat(path, { bigint: true }).catch(() => null);
  if (!output?.isFile()) return;
  for (const input of inputs) {
    const original = await stat(input, { bigint: true }).catch(() => null);
    if (original?.dev === output.dev && original.ino === output.ino) {
      throw new InputError(`Writing ${path} would destroy the input ${input}. Give the output another name.`);
    }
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
