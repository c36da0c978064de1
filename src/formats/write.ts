import { gzipSync } from "fflate";
import { DEFAULT_OPTIONS } from "../algorithms/options.ts";
import { InputError, type Note } from "../core/errors.ts";
import type { Scene, World } from "../scene/scene.ts";
import { FORMATS, type Format } from "./catalogue.ts";
import type { Holds, InputFile, Writer } from "./format.ts";
import { formatNamed } from "./identify.ts";
import { extensionOf } from "./io/file-names.ts";
import { asNote } from "./io/wording.ts";
import { KINDS } from "./kinds.ts";

export interface Writing {
  /** The file asked for, and then any that go with it. */
  readonly files: InputFile[];
  /** What the format could not hold. */
  readonly warnings: Note[];
}

/**
 * The scene as a file of this name and any that go with it, gzipped if the name ends in `.gz`. Without a format's id,
 * the name's extension and the kind of map choose one. Throws where the format would change a cost.
 */
export async function writeFiles(scene: Scene, formatId: string | undefined, fileName: string): Promise<Writing> {
  const plainName = fileName.replace(/\.gz$/i, "");
  const formats = formatId === undefined ? formatsFor(fileName, scene) : [formatNamed(formatId)];
  const { files, warnings } = await writeFirst(formats, scene, plainName);
  if (plainName === fileName) return { files, warnings };
  return { files: files.with(0, { name: fileName, bytes: gzipSync(files[0].bytes, { mtime: 0 }) }), warnings };
}

function formatsFor(fileName: string, { world }: Scene): Format[] {
  const named = FORMATS.filter(({ extensions }) => extensions.includes(extensionOf(fileName)));
  const fitting = named.filter(({ kind }) => kind === world.kind);
  if (named.length > 0) return fitting.length > 0 ? fitting : named;
  throw new InputError(`The name ${fileName} does not say which format to write. End it in ${writableExtensions()}.`);
}

/** A `.txt` is a maze if the board fits in one, and otherwise a matrix. */
async function writeFirst([format, ...others]: readonly Format[], scene: Scene, fileName: string): Promise<Writing> {
  if (!format.writer)
    throw new InputError(`Pathfront does not write the format "${format.id}". Write ${writableExtensions()}.`);
  const write = (await format.writer()) as Writer<World>;
  const { world } = scene;
  if (!format.kind) return { files: write(world, fileName, scene).files, warnings: [] };
  const kind = KINDS[world.kind];
  const name = `${/^[aeiou]/.test(format.name) ? "an" : "a"} ${format.name}`;
  try {
    if (format.kind !== world.kind) {
      throw new InputError(
        `This map is a ${world.kind}, and ${name} holds only a ${format.kind}. Write ${kind.extensions}.`,
      );
    }
    const written = write(kind.flattened(world, format.holds ?? {}, name), fileName, scene);
    const holds = { ...format.holds, ...written.holds };
    const losses = [...kind.losses(world, holds), ...lossesOf(scene, holds), ...(written.warnings ?? [])];
    return { files: written.files, warnings: losses.filter((loss) => loss !== false).map(asNote) };
  } catch (error) {
    if (error instanceof InputError && others.length > 0) return writeFirst(others, scene, fileName);
    throw error;
  }
}

/** What the scene has beside its map and the format does not hold, among false values. */
function lossesOf({ start, end, options, queries }: Scene, holds: Holds): (string | false)[] {
  const usual = { ...DEFAULT_OPTIONS, size: 1, smooth: false };
  const settings = Object.entries(options).filter(([key, value]) => value !== Reflect.get(usual, key));
  return [
    !holds.endpoints && (start !== null || end !== null) && "The start and the end are not kept.",
    settings.length > 0 && `The search settings are not kept: ${settings.map((pair) => pair.join(" ")).join(", ")}.`,
    !holds.queries && queries.length > 0 && "The scenario's queries are not kept.",
  ];
}

function writableExtensions(): string {
  return `one of ${[...new Set(FORMATS.flatMap(({ writer, extensions }) => (writer ? extensions.slice(0, 1) : [])))].join(", ")}`;
}
