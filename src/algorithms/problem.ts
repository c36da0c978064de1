import { Board } from "../board/board.ts";
import { BoardSpace } from "../board/board-space.ts";
import { InputError } from "../core/errors.ts";
import { shown } from "../core/option-names.ts";
import { Graph } from "../graph/graph.ts";
import type { AnyMap, Problem } from "./algorithm.ts";
import { ALGORITHM_IDS, DEFAULT_OPTIONS, HEURISTIC_IDS, QUEUE_IDS, type SearchOptions } from "./options.ts";

const CHOICES: Record<Exclude<keyof SearchOptions, "weight">, readonly unknown[]> = {
  algorithm: ALGORITHM_IDS,
  queue: QUEUE_IDS,
  heuristic: HEURISTIC_IDS,
  moves: [4, 8],
  cutCorners: [true, false],
  allowNegative: [true, false],
};

/** What every search takes, so that one object of options can serve them all. */
export const OPTION_NAMES: readonly string[] = [...Object.keys(CHOICES), "weight", "count", "onProgress"];

/** Fills in the defaults. Throws for a value that no option takes, whether or not the algorithm suits the map. */
export function problemOf(map: AnyMap, given: SearchOptions): Problem {
  if (!(map instanceof Board || map instanceof Graph)) {
    throw new InputError("The map is neither a Board nor a Graph. Make one with Board.fromCosts or Graph.fromEdges.");
  }
  const options: Required<SearchOptions> = {
    algorithm: given.algorithm ?? DEFAULT_OPTIONS.algorithm,
    queue: given.queue ?? DEFAULT_OPTIONS.queue,
    heuristic: given.heuristic ?? DEFAULT_OPTIONS.heuristic,
    weight: given.weight ?? DEFAULT_OPTIONS.weight,
    moves: given.moves ?? (map instanceof Board ? map.moves : 4),
    cutCorners: given.cutCorners ?? DEFAULT_OPTIONS.cutCorners,
    allowNegative: given.allowNegative ?? DEFAULT_OPTIONS.allowNegative,
  };
  for (const [name, choices] of Object.entries(CHOICES)) {
    const value = options[name as keyof SearchOptions];
    if (choices.includes(value)) continue;
    throw new InputError(`The option ${name} cannot be ${shown(value)}. Choose from ${choices.join(", ")}.`);
  }
  if (!(Number.isFinite(options.weight) && options.weight >= 0)) {
    throw new InputError(`The option weight cannot be ${shown(options.weight)}. Give a finite number, 0 or more.`);
  }
  const space = map instanceof Board ? new BoardSpace(map, options.moves, options.cutCorners) : map.adjacency;
  return { map, space, options };
}

/** Changes whenever the map does. */
export function revisionOf(map: AnyMap): number {
  return map instanceof Board ? map.revision : 0;
}
