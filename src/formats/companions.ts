import type { InputFile } from "./format.ts";
import { identify } from "./identify.ts";
import { unpack } from "./io/compression.ts";
import { stemOf } from "./io/file-names.ts";

/** The files to load beside this one. Each path is relative to the file's folder, unless it is absolute. */
export async function companionsOf(given: InputFile): Promise<{ path: string; required: boolean }[]> {
  const file = unpack(given);
  const id = identify(file)?.id;
  if (id === "ros") return [{ path: (await import("./ros/settings.ts")).readRosSettings(file).image, required: true }];
  if (id === "asc") return [{ path: `${stemOf(file.name)}.prj`, required: false }];
  return id === "dimacs" ? [{ path: `${stemOf(file.name)}.co`, required: false }] : [];
}
