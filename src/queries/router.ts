import type { Problem, Solver } from "../algorithms/algorithm.ts";
import { ALGORITHMS } from "../algorithms/catalogue.ts";
import { DEFAULT_OPTIONS } from "../algorithms/options.ts";
import { InputError } from "../core/errors.ts";
import { type Places, placesOf, type SearchMap } from "../core/map.ts";
import { type Recorder, zeroCounts } from "../core/recorder.ts";
import type { Finder, FindOptions, Found, PathResult, Unreachable } from "./finder.ts";
import { acceptedProblem } from "./refusal.ts";

/** A result in node numbers, for a route that may be too long to hold as places. */
export type NodeResult =
  | (Omit<Found<number>, "path"> & { readonly path: Int32Array })
  | Unreachable
  | { readonly status: "negative-cycle"; readonly cycle: Int32Array };

/** Answers queries on one revision of a map. It prepares only when it must, so a mistyped name waits for no hierarchy. */
export class Router<Place> implements Finder<Place> {
  readonly revision: number;
  /** Why a route may not be the cheapest, or null where it is promised to be. */
  readonly doubt: string | null;
  private readonly problem: Problem<Place>;
  private readonly places: Places<Place>;
  private readonly options: FindOptions;
  private solver: Solver | undefined;

  constructor(map: SearchMap<Place>, options: FindOptions) {
    this.problem = acceptedProblem(map, options);
    this.revision = map.revision;
    this.places = this.problem.network.places;
    this.options = options;
    this.doubt = ALGORITHMS[this.problem.options.algorithm].doubt(this.problem);
  }

  prepare(): Solver {
    this.solver ??= solverFor(this.problem, this.options);
    return this.solver;
  }

  findPath(start: Place, end: Place): PathResult<Place> {
    const result = this.findNodes(start, end);
    if (result.status === "found") return { ...result, path: placesOf(this.places, result.path) };
    return result.status === "negative-cycle" ? { ...result, cycle: placesOf(this.places, result.cycle) } : result;
  }

  findNodes(start: Place, end: Place): NodeResult {
    const [from, to] = [this.places.nodeOf(start, "start"), this.places.nodeOf(end, "end")];
    const counter = this.options.count ? countingRecorder() : undefined;
    const outcome = this.prepare()(from, to, counter);
    if (outcome.status === "negative-cycle") return outcome;
    const { settled } = outcome;
    const result: NodeResult =
      outcome.status === "found"
        ? { status: "found", cost: checkedCost(outcome.cost), path: outcome.path, settled, guaranteed: !this.doubt }
        : { status: "unreachable", settled };
    return counter ? { ...result, counts: counter.counts } : result;
  }

  findCost(start: Place, end: Place): number {
    const [from, to] = [this.places.nodeOf(start, "start"), this.places.nodeOf(end, "end")];
    const solve = this.prepare();
    if (solve.cost) return solve.cost(from, to);
    const outcome = solve(from, to);
    if (outcome.status === "negative-cycle") return -Infinity;
    return outcome.status === "found" ? checkedCost(outcome.cost) : Infinity;
  }
}

/** The map's own kernel, if it has one and no option asks for more than that can do. */
function solverFor(problem: Problem, { count, onProgress }: FindOptions): Solver {
  const { network, options } = problem;
  const algorithm = ALGORITHMS[options.algorithm];
  const isPlain = !count && algorithm.uses.every((option) => options[option] === DEFAULT_OPTIONS[option]);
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
