import type { SearchOptions } from "../algorithms/options.ts";
import { InputError } from "../core/errors.ts";
import { kindNameOf, loadKind } from "../scene/kinds.ts";
import type { Scene } from "../scene/scene.ts";
import { sceneOf } from "../scene/scene.ts";
import type { Format } from "./catalogue.ts";
import { FileError, type InputFile, type Note, type ReaderOptions, withFileName } from "./format.ts";
import { formatNamed, identify } from "./identify.ts";
import { unpack } from "./io/compression.ts";
import { baseNameOf, stemOf } from "./io/file-names.ts";
import { NamedFiles } from "./io/named-files.ts";
import { asNote } from "./io/wording.ts";
import { KINDS } from "./kinds.ts";
import { type Unnested, unnested } from "./tables/array.ts";
import { unheededIn } from "./unheeded.ts";
import { UNREAD } from "./unread.ts";

interface Identified {
  readonly file: InputFile;
  readonly format: Format | undefined;
  readonly placed?: Unnested["placed"];
}

interface Result {
  readonly format: Format;
  readonly scene: Scene;
  readonly notes: Note[];
  readonly warnings: readonly Note[];
}

/** Reads one map from its file and any that go with it, in any order. Each may be gzipped. */
export async function readFiles(
  files: readonly InputFile[],
  options: ReaderOptions & Pick<SearchOptions, "moves"> = {},
): Promise<Result> {
  const given = checked(files).map(unpack).map(identified);
  const main = mainOf(given);
  const { file } = main;
  const others = given.filter((other) => other !== main);
  const unused = new Set(others.map((other) => other.file));
  try {
    const { format, remarks = [] } = await formatOf(main, options);
    if (!format.reader) throw new FileError(file.name, null, format.alone ?? "It is not a map.");
    if (options.costFrom !== undefined && !format.namesCosts) {
      const text = `This ${format.name} has no columns or attributes to take the cost from.`;
      throw new InputError(`${text} Leave out --cost-from.`, { code: "no-such-cost", text });
    }
    if (options.level !== undefined && !format.hasLevels) {
      const text = `This ${format.name} has no levels to choose from.`;
      throw new InputError(`${text} Leave out --level.`, { code: "no-such-level", text });
    }
    const takeCompanion = (name: string): InputFile | undefined => {
      const taken =
        others.find((other) => isSameName(other.file.name, name)) ?? others.find((other) => goesWith(format, other));
      if (taken) unused.delete(taken.file);
      return taken?.file;
    };
    const named = new NamedFiles(file, unused, options.loadNamed);
    const read = await format.reader();
    const as = options.as === undefined ? undefined : formatNamed(options.as).id;
    const { scene, notes, warnings = [] } = await read(file, { ...options, as }, takeCompanion, named);
    await loadKind(kindNameOf(scene.world));
    const kind = KINDS[scene.world.kind];
    if (options.radius && !kind.metresPerCell?.(scene.world)) {
      const text = "A radius in metres needs a robot map. Open the map's .yaml";
      throw new InputError(`${text}, or leave out --radius.`, { code: "needs-robot-map", text: `${text}.` });
    }
    if (options.maxSlope !== undefined && !kind.hasHeights?.(scene.world)) {
      const text = "Only a map of heights has slopes.";
      throw new InputError(`${text} Leave out --max-slope.`, { code: "needs-heights", text });
    }
    const timed = (["date", "depart", "walk"] as const).find((name) => options[name] !== undefined);
    if (timed && !kind.hasClock) {
      const text = `This ${format.name} is no timetable.`;
      throw new InputError(`${text} Leave out --${timed}.`, { code: "needs-timetable", text });
    }
    const world = kind.adjusted(scene.world, options);
    options.onProgress?.(1);
    const leftOver = [...unused].map((other) => `${other.name} not used, as it is no part of ${file.name}`);
    const all = [...kind.summary(world, format.name, options), ...notes, ...remarks, ...leftOver];
    return {
      format,
      scene: sceneOf(stemOf(file.name), world, { ...scene, world }),
      notes: all.map(asNote),
      warnings: [...warnings, ...unheededIn(options, format, world)],
    };
  } catch (error) {
    // The limits are checked in layers that know nothing of files, and an array's reader knows nothing of its lines.
    throw main.placed?.(error) ?? withFileName(error, file.name);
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

async function formatOf(
  { file, format }: Identified,
  options: ReaderOptions,
): Promise<{ format: Format; remarks?: (string | Note)[] }> {
  if (file.bytes.length === 0) throw new FileError(file.name, null, "The file is empty. Save or export it again.");
  const named = options.as === undefined ? undefined : formatNamed(options.as);
  if (named) return { format: format?.id === UNREAD || format?.readsAs?.includes(named.id) ? format : named };
  if (format) return { format };
  const { id, notes } = (await import("./tables/recognise.ts")).recogniseTable(file, options);
  return { format: formatNamed(id), remarks: notes };
}
