import type { AlgorithmId, SearchOptions } from "../algorithms/options.ts";
import type { Board, Point } from "../board/board.ts";
import { InputError } from "../core/errors.ts";
import { badOption, checkOptionNames } from "../core/option-names.ts";
import type { Graph } from "../graph/graph.ts";
import { mapOf } from "../scene/scene.ts";
import type { InputFile, Note, ReadOptions } from "./format.ts";
import { KINDS } from "./kinds.ts";
import { readFiles } from "./read.ts";

/** A map with its endpoints and settings: `findPath(map, start, end, options)` gives the answer that was saved. */
export interface LoadedScene {
  readonly name: string;
  readonly map: Board | Graph;
  /** A point on a board and a name in a graph. Undefined where the file marks none. */
  readonly start: Point | string | undefined;
  readonly end: Point | string | undefined;
  readonly options: SearchOptions;
  readonly compareWith: AlgorithmId | undefined;
  /** From a Moving AI scenario, each with its published cost. */
  readonly queries: readonly { readonly start: Point | string; readonly end: Point | string; readonly cost: number }[];
  /** On a robot map, the side of a cell. A route's cost times this is its length. */
  readonly metresPerCell: number | undefined;
}

/** Reads a map from its file and any that go with it. The notes say how it was read, and `details` has each as data. */
export async function readScene(
  files: readonly InputFile[],
  options: ReadOptions = {},
): Promise<{ scene: LoadedScene; notes: string[]; details: Note[] }> {
  checkOptionNames(options, [
    "as",
    "wall",
    "undirected",
    "radius",
    "profile",
    "cost",
    "ignoreRestrictions",
    "costFrom",
    "level",
    "maxSlope",
    "onProgress",
  ]);
  for (const [name, value] of Object.entries(options)) {
    const isObject = [value].flat().some((item) => typeof item === "object" && item !== null);
    if (isObject) throw badOption(name, value, "Give a plain value, as for the command's flag.");
  }
  const { scene, notes, warnings } = await readFiles(files, options);
  if (KINDS[scene.world.kind].hasClock) {
    const message = "This is a timetable, which is neither a Board nor a Graph. Read it with readTimetable.";
    throw new InputError(message, { code: "is-timetable" });
  }
  const details = [...notes, ...warnings];
  const map = mapOf(scene.world);
  const placeOf = (node: number): Point | string => map.placeOf(node);
  return {
    scene: {
      name: scene.name,
      map: map as Board | Graph,
      start: scene.start === null ? undefined : placeOf(scene.start),
      end: scene.end === null ? undefined : placeOf(scene.end),
      options: { ...scene.options },
      compareWith: scene.compareWith ?? undefined,
      queries: scene.queries.map(({ start, end, cost }) => ({ start: placeOf(start), end: placeOf(end), cost })),
      metresPerCell: KINDS[scene.world.kind].metresPerCell?.(scene.world),
    },
    notes: details.map(({ message }) => message),
    details,
  };
}
