import { gzipSync } from "fflate";
import { InputError } from "../core/errors.ts";
import type { Scene } from "../scene/scene.ts";
import { FORMATS, type Format } from "./catalogue.ts";
import type { Writing } from "./format.ts";
import { formatNamed } from "./identify.ts";
import { extensionOf } from "./io/file-names.ts";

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
  const write = await format.writer();
  try {
    return write(scene, fileName);
  } catch (error) {
    if (error instanceof InputError && others.length > 0) return writeFirst(others, scene, fileName);
    throw error;
  }
}

function writableExtensions(): string {
  return `one of ${[...new Set(FORMATS.flatMap(({ writer, extensions }) => (writer ? extensions.slice(0, 1) : [])))].join(", ")}`;
}
