import type { SearchOptions } from "../../algorithms/options.ts";
import { InputError } from "../../core/errors.ts";
import { checkOptionNames } from "../../core/option-names.ts";
import { mapOf } from "../../scene/scene.ts";
import type { Timetable } from "../../timetable/timetable.ts";
import type { InputFile, Note, ReadOptions, TimetableOptions } from "../format.ts";
import { KINDS } from "../kinds.ts";
import { readFiles } from "../read.ts";

/** `findPath(timetable, start, end, options)` gives the answer that a scene saved. */
export interface LoadedTimetable {
  readonly timetable: Timetable;
  /** Undefined where the file marks none. */
  readonly start: string | undefined;
  readonly end: string | undefined;
  readonly options: SearchOptions;
  /** How it was read, and what was dropped. `details` has each as data. */
  readonly notes: string[];
  readonly details: Note[];
}

/** Reads a GTFS feed from its zip or its tables, or a scene file or link that holds one. */
export async function readTimetable(
  files: readonly InputFile[],
  options: TimetableOptions & Pick<ReadOptions, "onProgress"> = {},
): Promise<LoadedTimetable> {
  checkOptionNames(options, ["date", "depart", "walk", "onProgress"]);
  const { format, scene, notes } = await readFiles(files, options);
  if (!KINDS[scene.world.kind].hasClock) {
    throw new InputError(`This ${format.name} is no timetable. Read it with readScene.`, { code: "needs-timetable" });
  }
  const timetable = mapOf(scene.world) as Timetable;
  const [start, end] = [scene.start, scene.end].map((node) => (node === null ? undefined : timetable.placeOf(node)));
  return {
    timetable,
    start,
    end,
    options: { ...scene.options },
    notes: notes.map(({ message }) => message),
    details: notes,
  };
}
