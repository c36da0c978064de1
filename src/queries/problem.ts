import type { Problem } from "../algorithms/algorithm.ts";
import { ALGORITHM_IDS, DEFAULT_OPTIONS, QUEUE_IDS, type SearchOptions } from "../algorithms/options.ts";
import { InputError } from "../core/errors.ts";
import { HEURISTIC_IDS } from "../core/estimate.ts";
import { MOVES, type SearchMap } from "../core/map.ts";
import { badOption } from "../core/option-names.ts";

const CHOICES: Record<Exclude<keyof SearchOptions, "weight">, readonly unknown[]> = {
  algorithm: ALGORITHM_IDS,
  queue: QUEUE_IDS,
  heuristic: HEURISTIC_IDS,
  moves: MOVES,
  cutCorners: [true, false],
  allowNegative: [true, false],
};

/** What every search takes, so that one object of options can serve them all. */
export const OPTION_NAMES: readonly string[] = [...Object.keys(CHOICES), "weight", "count", "onProgress"];

/** Fills in the defaults. Throws for a value that no option takes, whether or not the algorithm suits the map. */
export function problemOf<Place>(map: SearchMap<Place>, given: SearchOptions): Problem<Place> {
  if (typeof map?.networkFor !== "function") {
    throw new InputError("The map is neither a Board nor a Graph. Make one with Board.fromCosts or Graph.fromEdges.");
  }
  for (const [name, choices] of Object.entries(CHOICES)) {
    const value = given[name as keyof SearchOptions] ?? choices[0];
    if (!choices.includes(value)) throw badOption(name, value, `Choose from ${choices.join(", ")}.`);
  }
  const options = {
    algorithm: given.algorithm ?? DEFAULT_OPTIONS.algorithm,
    queue: given.queue ?? DEFAULT_OPTIONS.queue,
    heuristic: given.heuristic ?? DEFAULT_OPTIONS.heuristic,
    weight: given.weight ?? DEFAULT_OPTIONS.weight,
    allowNegative: given.allowNegative ?? DEFAULT_OPTIONS.allowNegative,
  };
  if (!(Number.isFinite(options.weight) && options.weight >= 0)) {
    throw badOption("weight", options.weight, "Give a finite number, 0 or more.");
  }
  return {
    network: map.networkFor({ moves: given.moves ?? undefined, cutCorners: given.cutCorners ?? false }),
    options,
  };
}
