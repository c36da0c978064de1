import type { Problem } from "../algorithms/algorithm.ts";
import { ALGORITHMS } from "../algorithms/catalogue.ts";
import {
  ALGORITHM_IDS,
  DEFAULT_OPTIONS,
  impliedAlgorithm,
  QUEUE_IDS,
  type SearchOptions,
} from "../algorithms/options.ts";
import { InputError } from "../core/errors.ts";
import { HEURISTIC_IDS, type HeuristicId } from "../core/estimate.ts";
import { MOVES, type SearchMap, type StepCost, type StepRules } from "../core/map.ts";
import { badOption } from "../core/option-names.ts";
import { makeAnew } from "../core/reuse.ts";
import type { FindOptions } from "./finder.ts";
import { type Heuristic, withHeuristic, withStepCost } from "./hooks.ts";

/** The options of a query that may bring its own costs and estimate. */
export interface QueryOptions<Where> extends Omit<FindOptions, "heuristic"> {
  /** Prices each step. Its answers may change between queries, but not during one. */
  readonly stepCost?: StepCost<Where>;
  /** A function is used as it is, and never rescaled. */
  readonly heuristic?: HeuristicId | Heuristic<Where>;
  /** Vouches that the estimate never overshoots, so that with a hook A* still promises the cheapest route. */
  readonly admissible?: boolean;
}

export type Departure = Pick<StepRules, "depart">;

export interface AnyOptions<Where> extends QueryOptions<Where>, Departure {
  /** Gives up with the status `limit`, sooner than settle more nodes than this. */
  readonly maxSettled?: number;
  /** On a board, gives the status `partial` and a route to the nearest cell, where no end can be reached. */
  readonly closest?: boolean;
}

/** Options that cannot give the status `limit`. */
export type Unlimited<Options> = Options & { readonly maxSettled?: undefined };

const CHOICES: Record<Exclude<keyof SearchOptions, "weight" | "size"> | "admissible", readonly unknown[]> = {
  algorithm: ALGORITHM_IDS,
  queue: QUEUE_IDS,
  heuristic: HEURISTIC_IDS,
  moves: MOVES,
  cutCorners: [true, false],
  allowNegative: [true, false],
  admissible: [true, false],
  smooth: [true, false],
};

const HOOKS = ["heuristic", "stepCost"] as const;

/** What every search takes, so that one object of options can serve them all. */
export const OPTION_NAMES: readonly string[] = [
  ...Object.keys(CHOICES),
  "weight",
  "size",
  "depart",
  "stepCost",
  "count",
  "onProgress",
];

/** Fills in the defaults. Throws for a value that no option takes, whether or not the algorithm suits the map. */
export function problemOf<Place>(map: SearchMap<Place>, given: AnyOptions<Place>): Problem<Place> {
  if (typeof map?.networkFor !== "function") {
    throw new InputError(
      "The map is neither a Board nor a Graph nor a Space. Make one with Board.fromCosts, Graph.fromEdges or Space.from.",
    );
  }
  const { stepCost, heuristic } = given;
  const named = { ...given, heuristic: typeof heuristic === "function" ? ("auto" as const) : heuristic };
  for (const [name, choices] of Object.entries<readonly unknown[]>({ ...CHOICES, closest: [true, false] })) {
    const value = named[name as keyof SearchOptions] ?? choices[0];
    if (!choices.includes(value)) throw badOption(name, value, `Choose from ${choices.join(", ")}.`);
  }
  const options = {
    algorithm: given.algorithm ?? impliedAlgorithm(named) ?? DEFAULT_OPTIONS.algorithm,
    queue: given.queue ?? DEFAULT_OPTIONS.queue,
    heuristic: named.heuristic ?? DEFAULT_OPTIONS.heuristic,
    weight: given.weight ?? DEFAULT_OPTIONS.weight,
    allowNegative: given.allowNegative ?? DEFAULT_OPTIONS.allowNegative,
    admissible: given.admissible ?? false,
    maxSettled: given.maxSettled ?? Infinity,
    closest: given.closest ?? false,
    smooth: given.smooth ?? false,
  };
  if (!(Number.isFinite(options.weight) && options.weight >= 0)) {
    throw badOption("weight", options.weight, "Give a finite number, 0 or more.");
  }
  if (!(options.maxSettled === Infinity || (Number.isInteger(options.maxSettled) && options.maxSettled >= 0))) {
    throw badOption("maxSettled", options.maxSettled, "Give a whole number, 0 or more.");
  }
  const size = given.size ?? 1;
  if (!(Number.isInteger(size) && size >= 1)) throw badOption("size", size, "Give a whole number, 1 or more.");
  let network = map.networkFor({
    moves: given.moves ?? undefined,
    cutCorners: given.cutCorners ?? false,
    size,
    depart: given.depart,
  });
  const hooks = HOOKS.filter((hook) => typeof given[hook] === "function");
  const problem = { network, options, hooks, reuse: makeAnew };
  network = map.networkToSearch?.(hooks.length === 0 && !ALGORITHMS[options.algorithm].doubt(problem)) ?? network;
  if (stepCost) network = withStepCost(network, stepCost);
  if (typeof heuristic === "function") network = withHeuristic(network, heuristic);
  return { ...problem, network };
}
