import type { Problem, Solver } from "../algorithms/algorithm.ts";
import { ALGORITHMS } from "../algorithms/catalogue.ts";
import { DEFAULT_OPTIONS } from "../algorithms/options.ts";
import { InputError } from "../core/errors.ts";
import { NetworkFull, type Places, placesOf, type SearchMap } from "../core/map.ts";
import type { Outcome } from "../core/outcome.ts";
import { type Recorder, zeroCounts } from "../core/recorder.ts";
import type { Found, Limit, PathResult, Unreachable } from "./finder.ts";
import type { prepared } from "./preparation.ts";
import type { AnyOptions } from "./problem.ts";
import { acceptedProblem } from "./refusal.ts";

/** A result in node numbers, for a route that may be too long to hold as places. */
export type NodeResult =
  | (Omit<Found<number>, "path"> & { readonly path: Int32Array })
  | Unreachable
  | Limit
  | { readonly status: "negative-cycle"; readonly cycle: Int32Array };

/** Answers queries on one revision of a map. It prepares only when it must, so a mistyped name waits for no hierarchy. */
export class Router<Place> {
  readonly revision: number;
  /** Why a route may not be the cheapest, or null where it is promised to be. */
  readonly doubt: string | null;
  readonly problem: Problem<Place>;
  private readonly places: Places<Place>;
  private readonly options: AnyOptions<Place>;
  private solver: Solver | undefined;

  /** `preparation` is for a router that will answer many queries. */
  constructor(
    map: SearchMap<Place>,
    options: AnyOptions<Place>,
    private readonly preparation?: typeof prepared,
  ) {
    this.problem = acceptedProblem(map, options);
    this.revision = map.revision;
    this.places = this.problem.network.places;
    this.options = options;
    this.doubt = ALGORITHMS[this.problem.options.algorithm].doubt(this.problem);
  }

  /** As `doubt`, for one end. A graph's given estimates may be sound for some ends only. */
  doubtTo(end: number): string | null {
    return this.doubt && ALGORITHMS[this.problem.options.algorithm].doubt(this.problem, end);
  }

  prepare(): Solver {
    this.solver ??= solverFor(this.preparation?.(this.problem, this.options.onProgress) ?? this.problem, this.options);
    return this.solver;
  }

  findPath(start: Place, end: Place): PathResult<Place> | Limit {
    const result = this.findNodes(start, end);
    if (result.status === "found") return { ...result, path: placesOf(this.places, result.path) };
    return result.status === "negative-cycle" ? { ...result, cycle: placesOf(this.places, result.cycle) } : result;
  }

  findNodes(start: Place, end: Place): NodeResult {
    const [from, to] = [this.places.nodeOf(start, "start"), this.places.nodeOf(end, "end")];
    const counter = this.options.count ? countingRecorder() : undefined;
    const outcome = this.run(from, to, counter);
    if (outcome.status === "negative-cycle") return outcome;
    const { settled } = outcome;
    const result: Exclude<NodeResult, { cycle: unknown }> =
      outcome.status === "found"
        ? {
            status: "found",
            cost: checkedCost(outcome.cost),
            path: outcome.path,
            settled,
            guaranteed: !this.doubtTo(to),
          }
        : { status: outcome.status === "limit" ? "limit" : "unreachable", settled };
    return counter ? { ...result, counts: counter.counts } : result;
  }

  findCost(start: Place, end: Place): number {
    const [from, to] = [this.places.nodeOf(start, "start"), this.places.nodeOf(end, "end")];
    const { cost } = this.prepare();
    if (cost) return cost(from, to);
    const outcome = this.run(from, to);
    if (outcome.status === "found") return checkedCost(outcome.cost);
    return outcome.status === "negative-cycle" ? -Infinity : outcome.status === "limit" ? Number.NaN : Infinity;
  }

  private run(start: number, end: number, recorder?: Recorder): Outcome {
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
  const kernel = isPlain && network.kernel?.({ algorithm: options.algorithm });
  return kernel ? (start, end) => kernel.solve(start, end) : algorithm.prepare(problem, onProgress);
}

function checkedCost(cost: number): number {
  if (Number.isFinite(cost)) return cost;
  throw new InputError("The route costs more than a number can hold. Use smaller costs, and Infinity for a wall.");
}

function countingRecorder(): Recorder {
  return { detailed: false, counts: zeroCounts(), record: () => {} };
}
