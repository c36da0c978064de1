import type { InputFile } from "./format.ts";
import { identify } from "./identify.ts";
import { stemOf } from "./io/file-names.ts";
import { unpack } from "./io/gzip.ts";

/** The files to load beside this one. Each path is relative to the file's folder, unless it is absolute. */
export async function companionsOf(given: InputFile): Promise<{ path: string; required: boolean }[]> {
  const file = unpack(given);
  const id = identify(file)?.id;
  if (id === "ros") return [{ path: (await import("./ros/settings.ts")).readRosSettings(file).image, required: true }];
  // The DIMACS challenge publishes both files gzipped.
  if (id === "dimacs")
    return [{ path: `${stemOf(file.name)}.co${/\.gz$/i.test(given.name) ? ".gz" : ""}`, required: false }];
  return [];
}
