import { InputError, noteOf } from "../core/errors.ts";
import { withRadius } from "../scene/robot.ts";
import type { Scene, World } from "../scene/scene.ts";
import type { Format } from "./catalogue.ts";
import { AmbiguityError, FileError, type InputFile, type Note, type ReadOptions } from "./format.ts";
import { formatNamed, identify } from "./identify.ts";
import { baseNameOf } from "./io/file-names.ts";
import { unpack } from "./io/gzip.ts";
import { counted } from "./io/wording.ts";
import { unnested } from "./tables/array.ts";

interface Identified {
  readonly file: InputFile;
  readonly format: Format | undefined;
  /** For an array that was laid out again with a row to a line. */
  readonly sourceLines?: Int32Array;
}

interface Result {
  readonly scene: Scene;
  readonly notes: Note[];
  readonly warnings: readonly Note[];
}

/** Reads one map from its file and any that go with it, in any order. Each may be gzipped. */
export async function readFiles(files: readonly InputFile[], options: ReadOptions = {}): Promise<Result> {
  const given = checked(files).map(unpack).map(identified);
  const main = mainOf(given);
  const { file } = main;
  const unused = new Set(given.filter((other) => other !== main));
  try {
    const format = await formatOf(main, options);
    if (!format.reader) throw new FileError(file.name, null, format.alone ?? "It is not a map.");
    const takeCompanion = (name: string): InputFile | undefined => {
      const others = [...unused];
      const taken =
        others.find((other) => isSameName(other.file.name, name)) ?? others.find((other) => goesWith(format, other));
      if (taken) unused.delete(taken);
      return taken?.file;
    };
    const read = await format.reader();
    const as = options.as === undefined ? undefined : formatNamed(options.as).id;
    const { scene, notes, warnings = [] } = read(file, { ...options, as }, takeCompanion);
    const world = adjusted(scene.world, options);
    options.onProgress?.(1);
    const leftOver = [...unused].map((other) => `${other.file.name} not used, as it is no part of ${file.name}`);
    const all = [...summaryOf(format, world, options), ...notes, ...leftOver];
    return {
      scene: { ...scene, world },
      notes: all.map((note) => (typeof note === "string" ? noteOf(note) : note)),
      warnings,
    };
  } catch (error) {
    throw withPlace(error, main);
  }
}

function checked(files: readonly InputFile[]): readonly InputFile[] {
  const isFile = (file: InputFile): boolean => typeof file?.name === "string" && ArrayBuffer.isView(file.bytes);
  if (Array.isArray(files) && files.length > 0 && files.every(isFile)) return files;
  throw new InputError("Give a list of one or more files, each as { name, bytes } with the bytes in a Uint8Array.");
}

function identified(file: InputFile): Identified {
  return { file, format: undefined, ...(unnested(file) ?? { format: identify(file) }) };
}

/** The first file that is surely a map and no other's companion, or else the first that may be a map. */
function mainOf(given: readonly Identified[]): Identified {
  const free = given.filter((file) => !given.some(({ format }) => goesWith(format, file)));
  return free.find(({ format }) => format?.reader) ?? free.find(({ format }) => !format) ?? given[0];
}

function goesWith(format: Format | undefined, other: Identified): boolean {
  return format?.companions?.includes(other.format?.id ?? "") ?? false;
}

function isSameName(a: string, b: string): boolean {
  return baseNameOf(a).toLowerCase() === baseNameOf(b).toLowerCase();
}

async function formatOf({ file, format }: Identified, options: ReadOptions): Promise<Format> {
  if (file.bytes.length === 0) throw new FileError(file.name, null, "The file is empty. Save or export it again.");
  const named = options.as === undefined ? undefined : formatNamed(options.as);
  if (named) return format?.readsAs?.includes(named.id) ? format : named;
  return format ?? formatNamed((await import("./tables/recognise.ts")).guessTable(file, options));
}

/** Applies the options that mean the same whatever the format. */
function adjusted(world: World, { undirected, radius }: ReadOptions): World {
  if (world.kind === "board" && world.robot) return radius === undefined ? world : withRadius(world, radius);
  if (radius) {
    const text = "A radius in metres needs a robot map. Open the map's .yaml";
    throw new InputError(`${text}, or leave out --radius.`, { code: "needs-robot-map", text: `${text}.` });
  }
  return world.kind === "graph" && undirected && !world.streets ? { ...world, directed: false } : world;
}

function summaryOf({ name }: Format, world: World, { undirected }: ReadOptions): string[] {
  if (world.kind === "board") {
    const margin = world.robot?.radius ? [`walls thickened by ${world.robot.radius} m`] : [];
    return [`${name}, ${world.width} × ${world.height}`, ...margin];
  }
  if (world.streets) return undirected ? ["one-way streets stay one-way: the foot profile walks them both ways"] : [];
  const size = `${counted(world.names.length, "node")} and ${counted(world.from.length, "edge")}`;
  return [`${name}, ${size}`, world.directed ? "directed" : "undirected"];
}

/** The limits are checked in layers that know nothing of files, and an array's reader knows nothing of its lines. */
function withPlace(error: unknown, { file, sourceLines }: Identified): unknown {
  if (sourceLines && error instanceof FileError && error.line !== null) {
    return new FileError(file.name, sourceLines[error.line - 1], `In row ${error.line} of the array: ${error.reason}`);
  }
  const isNamed = error instanceof FileError || error instanceof AmbiguityError;
  if (isNamed || !(error instanceof InputError)) return error;
  return new FileError(file.name, null, error.message, error);
}
