import { existsSync, lstatSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { InputError } from "../core/errors.ts";
import { companionsOf } from "../formats/companions.ts";
import type { InputFile } from "../formats/format.ts";
import { tableNamed } from "../formats/gtfs/table-names.ts";
import { unpack } from "../formats/io/compression.ts";
import { baseNameOf } from "../formats/io/file-names.ts";
import { checkReplaceable, readBytes } from "./disk.ts";

/** The files that are read together with this one, such as a robot map's picture. */
export async function companionPathsOf(file: InputFile): Promise<string[]> {
  return (await companionsOf(unpack(file))).flatMap(({ path, required }) => {
    const places = placesOf(path, file);
    return places.find(existsSync) ?? (required ? places[0] : []);
  });
}

/** The tables of the GTFS feed in a folder. Null for anything but such a folder. */
export async function tablesIn(source: string): Promise<string[] | null> {
  const tables = (await readdir(source).catch(() => [])).filter(tableNamed);
  return tables.length > 0 ? tables.map((table) => join(source, table)) : null;
}

/** A file that the map names, such as a tileset, if there is one. */
export async function loadNamed(path: string, map: InputFile): Promise<InputFile | undefined> {
  const name = placesOf(path.replaceAll("\\", "/"), map).find((place) => existsSync(place) && statSync(place).isFile());
  return name === undefined ? undefined : unpack({ name, bytes: await readBytes(name) });
}

function placesOf(path: string, map: InputFile): string[] {
  const named = isAbsolute(path) ? path : join(dirname(map.name), path);
  // A map holds the path on the machine that saved it, which a copied map no longer has.
  const moved = join(dirname(map.name), baseNameOf(path));
  return [named, `${named}.gz`, moved, `${moved}.gz`];
}

/**
 * The files to remove when these are written, as they would be read with the new map and belong to the old one.
 * Throws if a file that nobody named is in the way, unless it goes with the map that is being replaced.
 */
export async function outdatedBy(
  [map, ...companions]: readonly InputFile[],
  inputs: readonly string[],
): Promise<string[]> {
  const written = companions.map(({ name }) => name);
  // A plain file is read in place of its gzipped namesake.
  const outdated = (await companionPathsOf(map)).filter((path) => !written.includes(path.replace(/\.gz$/, "")));
  for (const path of [...written, ...outdated]) {
    if (!lstatSync(path, { throwIfNoEntry: false }) || (await goesWith(path, map.name))) continue;
    await checkReplaceable(path, inputs);
    const harm = written.includes(path) ? `would destroy ${path}` : `would pair it with ${path}`;
    throw new InputError(`Writing ${map.name} ${harm}, which is not its own. Move that, or give OUT another name.`);
  }
  return outdated;
}

async function goesWith(path: string, map: string): Promise<boolean> {
  if (!statSync(map, { throwIfNoEntry: false })?.isFile()) return false;
  if (path === scenarioPathOf(map)) return true;
  // A map that cannot be read vouches for nothing.
  const own = await companionPathsOf({ name: map, bytes: await readBytes(map) }).catch(() => []);
  return own.some((companion) => resolve(companion) === resolve(path));
}

/** A scenario is named after its map, but is read only when it is asked for. */
export function scenarioPathOf(map: string): string {
  return `${map.replace(/\.gz$/i, "")}.scen`;
}
