import type { Problem, Solver } from "../algorithms/algorithm.ts";
import { ALGORITHMS } from "../algorithms/catalogue.ts";
import { DEFAULT_OPTIONS } from "../algorithms/options.ts";
import { InputError } from "../core/errors.ts";
import type { Leg } from "../core/legs.ts";
import { NetworkFull, type SearchMap } from "../core/map.ts";
import type { Outcome } from "../core/outcome.ts";
import { departureFor, originalsOf, type Places, placesOf } from "../core/places.ts";
import { type Recorder, zeroCounts } from "../core/recorder.ts";
import { nearestOpenCells } from "./closest.ts";
import { type GoalOutcome, GoalSearch } from "./goal-search.ts";
import { smoothed } from "./lines.ts";
import type { prepared } from "./preparation.ts";
import type { AnyOptions } from "./problem.ts";
import { acceptedProblem } from "./refusal.ts";
import type { AnyResult, Found, Limit, PartialRoute, Unreachable } from "./results.ts";

type InNodes<Route> = Omit<Route, "path" | "waypoints"> & {
  readonly path: Int32Array;
  readonly waypoints?: Int32Array;
  readonly legs?: Leg[];
};

/** A result in node numbers, for a route that may be too long to hold as places. */
export type NodeResult =
  | InNodes<Found<number>>
  | InNodes<PartialRoute<number>>
  | Unreachable
  | Limit
  | { readonly status: "negative-cycle"; readonly cycle: Int32Array };

/** One end, or a list of which the cheapest is wanted. */
export type Ends<Place> = Place | readonly Place[];

/** Answers queries on a map while its facts hold. It prepares only when it must, so a mistyped name waits for no hierarchy. */
export class Router<Place> {
  /** Whether a route to some end may not be the cheapest. */
  private readonly isDoubted: boolean;
  readonly problem: Problem<Place>;
  /** The problem with its landmarks or hierarchy, once a query has needed them. */
  prepared: Problem<Place> | undefined = undefined;
  private readonly places: Places<Place>;
  protected readonly options: AnyOptions<Place>;
  private solver: Solver | undefined = undefined;

  /** `preparation` is for a router that will answer many queries. */
  constructor(
    map: SearchMap<Place>,
    options: AnyOptions<Place>,
    private readonly preparation?: typeof prepared,
  ) {
    this.problem = acceptedProblem(map, options);
    this.places = this.problem.network.places;
    this.options = options;
    this.isDoubted = ALGORITHMS[this.problem.options.algorithm].doubt(this.problem) !== null;
  }

  /** A graph's given estimates may be sound for some ends only. */
  private guarantees(ends: readonly number[]): boolean {
    const { problem } = this;
    return !(this.isDoubted && ends.some((end) => ALGORITHMS[problem.options.algorithm].doubt(problem, end)));
  }

  preparedProblem(): Problem<Place> {
    this.prepared ??= this.preparation?.(this.problem, this.options.onProgress) ?? this.problem;
    return this.prepared;
  }

  prepare(): Solver {
    this.solver ??= this.newSolver(this.preparedProblem());
    return this.solver;
  }

  findPath(start: Place, end: Ends<Place>): AnyResult<Place> {
    return this.withPlaces(this.findNodes(start, end));
  }

  findNodes(start: Place, end: Ends<Place>): NodeResult {
    const { from, ends } = this.nodesOf(start, end);
    const counter = this.counter();
    return this.resultOf(this.search(from, ends, counter), ends, counter);
  }

  /** Throws unless a search can begin and end there. */
  nodesOf(start: Place, end: Ends<Place>): { from: number; ends: number[] } {
    const { places } = this;
    const role = this.problem.options.closest ? undefined : "end";
    const from = places.nodeOf(start, "start");
    // On a board `[x, y]` is a point in the wrong form, and its error should show it whole.
    const ends =
      Array.isArray(end) && !places.takesArrays && !(this.problem.network.grid && typeof end[0] === "number")
        ? [...new Set(Array.from(end, (place) => places.nodeOf(place, role)))]
        : [places.nodeOf(end as Place, role)];
    return { from: departureFor(places, from, ends), ends };
  }

  counter(): Recorder | undefined {
    return this.options.count ? { detailed: false, counts: zeroCounts(), record: () => {} } : undefined;
  }

  resultOf(outcome: GoalOutcome, ends: readonly number[], counter?: Recorder): NodeResult {
    if (outcome.status === "negative-cycle") return outcome;
    const { network, options } = this.problem;
    const { status, settled } = outcome;
    let result: Exclude<NodeResult, { cycle: unknown }> = {
      status: status === "limit" ? status : "unreachable",
      settled,
    };
    if ("path" in outcome) {
      const [cost, path] = [checkedCost(outcome.cost), originalsOf(this.places, outcome.path)];
      result =
        status === "found"
          ? {
              status,
              cost,
              path,
              settled,
              guaranteed: this.guarantees(ends),
              ...network.clock?.journeyFor(outcome.path, cost),
            }
          : { status: "partial", cost, path, settled };
      if (options.smooth) result = { ...result, waypoints: smoothed(network, path) };
    }
    return counter ? { ...result, counts: counter.counts } : result;
  }

  withPlaces(result: NodeResult): AnyResult<Place> {
    const { places } = this;
    if ("cycle" in result) return { ...result, cycle: placesOf(places, result.cycle) };
    if (!("path" in result)) return result;
    const route = { ...result, path: placesOf(places, result.path) } as Found<Place> | PartialRoute<Place>;
    return result.waypoints ? { ...route, waypoints: placesOf(places, result.waypoints) } : route;
  }

  protected newSolver(problem: Problem): Solver {
    return solverFor(problem, this.options);
  }

  protected search(start: number, ends: readonly number[], recorder?: Recorder): GoalOutcome {
    const { network, options } = this.problem;
    if (ends.length === 0) return { status: "unreachable", settled: 0 };
    if (ends.length === 1 && !options.closest) return this.run(start, ends[0], recorder);
    const goals = options.closest ? nearestOpenCells(network, ends) : ends;
    return new GoalSearch(this.preparedProblem(), start, ends, goals, recorder).begin();
  }

  protected run(start: number, end: number, recorder?: Recorder): Outcome {
    const solve = this.prepare();
    // A hook may ask this same finder for a route, and must then get buffers of its own.
    this.solver = undefined;
    try {
      return solve(start, end, recorder);
    } catch (error) {
      return limitOf(error);
    } finally {
      this.solver = solve;
    }
  }
}

/** Any other error, such as a hook's own, passes through. */
export function limitOf(error: unknown): Limit {
  if (error instanceof NetworkFull) return { status: "limit", settled: error.settled };
  throw error;
}

/**
 * The map's own kernel, if it has one and no option asks for more than that can do. A* stands in for `ch` on
 * a board that has no hierarchy.
 */
function solverFor<Place>(problem: Problem, { count, onProgress }: AnyOptions<Place>): Solver {
  const { network, options } = problem;
  if (options.algorithm === "ch" && !network.contracted) {
    return solverFor({ ...problem, options: { ...options, ...DEFAULT_OPTIONS, algorithm: "astar" } }, { count });
  }
  const algorithm = ALGORITHMS[options.algorithm];
  // A kernel aims by the best that its map has.
  const heuristic = options.heuristic === "landmarks" ? "landmarks" : "auto";
  const defaults = { ...DEFAULT_OPTIONS, heuristic, maxSettled: Infinity };
  const isPlain = !count && algorithm.uses.every((option) => options[option] === defaults[option]);
  const kernel = isPlain && network.kernel?.({ algorithm: options.algorithm, reuse: problem.reuse });
  return kernel ? (start, end) => kernel.solve(start, end) : algorithm.prepare(problem, onProgress);
}

export function checkedCost(cost: number): number {
  if (Number.isFinite(cost)) return cost;
  throw new InputError("The route costs more than a number can hold. Use smaller costs, and Infinity for a wall.");
}
