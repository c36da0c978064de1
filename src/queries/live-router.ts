import type { Problem, Solver } from "../algorithms/algorithm.ts";
import { ALGORITHMS } from "../algorithms/catalogue.ts";
import type { SearchMap } from "../core/map.ts";
import { checkOptionNames } from "../core/option-names.ts";
import type { Outcome } from "../core/outcome.ts";
import type { Recorder } from "../core/recorder.ts";
import { goalsNear } from "./closest.ts";
import { type GoalOutcome, GoalSearch } from "./goal-search.ts";
import { prepared } from "./preparation.ts";
import type { AnyOptions, Departure } from "./problem.ts";
import { usesLandmarks } from "./refusal.ts";
import { rimOf } from "./rim.ts";
import { checkedCost, type Ends, Router } from "./router.ts";
import { Spares } from "./spares.ts";
import { WalledOff } from "./walled-off.ts";

/** On a board of up to this many cells, a flood is too quick to be worth avoiding. */
const FEW_CELLS = 1024;
/** With more, one search to them all is quicker than even a quick query for each. */
const MOST_ENDS_ASKED_EACH = 64;

/** What one finder's routers hand on to each other. */
interface Estate {
  readonly spares: Spares;
  readonly walledOff: WalledOff | null;
  /** How many searches are under way. A hook may ask the same finder for a route. */
  running: number;
}

/** The last slice of a search, which has time to look at only `limit` more cells. */
interface Slice {
  readonly limit: number;
  reached(): Int32Array;
}

/**
 * A finder's router. Most edits leave it as it is, since its solver reads the log. After one that changes a fact of
 * the map, such as the cheapest cost, it gives way to a new router, which takes over its buffers.
 */
export class LiveRouter<Place> extends Router<Place> {
  private revision: number;
  private readonly followsEdits: boolean;
  private readonly estate: Estate;

  constructor(
    private readonly map: SearchMap<Place>,
    options: AnyOptions<Place>,
    estate?: Estate,
  ) {
    super(map, options, prepared);
    const { problem } = this;
    this.revision = map.revision;
    this.followsEdits = Boolean(ALGORITHMS[problem.options.algorithm].followsEdits) && !usesLandmarks(problem);
    this.estate = estate ?? { spares: new Spares(), walledOff: this.newWalledOff(), running: 0 };
  }

  /** The router for the map as it now is. */
  current(): LiveRouter<Place> {
    const { map, options } = this;
    const { network } = this.problem;
    if (network.grows) return new LiveRouter(map, options);
    if (this.revision === map.revision) return this;
    if (!(this.followsEdits && network.catchUp?.())) return new LiveRouter(map, options, this.estate);
    this.revision = map.revision;
    return this;
  }

  /** For a query that has a time of departure of its own. It borrows the buffers, as a timetable is never edited. */
  departing(departure: Departure): LiveRouter<Place> {
    checkOptionNames(departure, ["depart"]);
    const { depart = this.options.depart } = departure;
    return depart === this.options.depart ? this : new LiveRouter(this.map, { ...this.options, depart }, this.estate);
  }

  findCost(start: Place, end: Ends<Place>): number {
    const { from, ends } = this.nodesOf(start, end);
    const contracted = ends.length === 1 && !this.problem.options.closest && this.prepare().contracted;
    if (contracted) return contracted.cost(from, ends[0]);
    const outcome = this.search(from, ends);
    if ("cost" in outcome) return checkedCost(outcome.cost);
    return outcome.status === "negative-cycle" ? -Infinity : outcome.status === "limit" ? Number.NaN : Infinity;
  }

  /** Where a search for the ends is to stop. With `closest`, a finder looks past what it knows to be walled off. */
  goalsOf(start: number, ends: readonly number[]): readonly number[] {
    const { network, options } = this.problem;
    const goals = options.closest ? goalsNear(network, start, ends, this.estate.walledOff?.cutOffFrom(start)) : ends;
    return network.grid ? rimOf(network, start, goals) : goals;
  }

  /** The answer, if it takes no search to see that there is no route. It looks at no more than `limit` cells. */
  plainlyUnreachable(start: number, ends: readonly number[], limit?: number): GoalOutcome | null {
    if (ends.length === 0) return { status: "unreachable", settled: 0 };
    const settled = this.problem.options.closest ? null : this.estate.walledOff?.check(start, ends, limit);
    return typeof settled === "number" ? { status: "unreachable", settled } : null;
  }

  /** Remembers the wall that kept a search from its goals, if one did. */
  learnFrom(outcome: GoalOutcome, start: number, goals: readonly number[], slice?: Slice): void {
    const { walledOff } = this.estate;
    const fellShort = outcome.status === "partial" && !goals.includes(outcome.path[outcome.path.length - 1]);
    if (!walledOff || !(outcome.status === "unreachable" || fellShort)) return;
    if (!walledOff.learn(start, goals, outcome.settled, slice?.limit) && slice) walledOff.learnReach(slice.reached());
  }

  protected override newSolver(problem: Problem): Solver {
    const { spares, running } = this.estate;
    return super.newSolver(this.followsEdits && running === 0 ? { ...problem, reuse: spares.lend() } : problem);
  }

  protected override search(start: number, ends: readonly number[], recorder?: Recorder): GoalOutcome {
    const { estate } = this;
    const known = this.plainlyUnreachable(start, ends);
    if (known) return known;
    if (this.followsEdits && estate.running === 0) this.prepare();
    estate.running++;
    try {
      const goals = this.goalsOf(start, ends);
      const outcome = this.quickestSearch(start, ends, goals, recorder);
      this.learnFrom(outcome, start, goals);
      return outcome;
    } finally {
      estate.running--;
    }
  }

  /** The finder's own solver is the quickest, but cannot share a limit between searches or look for the nearest cell. */
  private quickestSearch(
    start: number,
    ends: readonly number[],
    goals: readonly number[],
    recorder?: Recorder,
  ): GoalOutcome {
    const { algorithm, closest, maxSettled } = this.problem.options;
    if (ends.length === 1 && !closest) return this.run(start, ends[0], recorder);
    const most = ALGORITHMS[algorithm].asksEachEnd ? MOST_ENDS_ASKED_EACH : 1;
    let settled = 0;
    if (maxSettled === Infinity && goals.length <= most) {
      let best: Extract<Outcome, { path: unknown }> | undefined;
      for (const goal of goals) {
        const outcome = this.run(start, goal, recorder);
        if ("settled" in outcome) settled += outcome.settled;
        if (outcome.status === "found" && !(best && best.cost <= outcome.cost)) best = outcome;
      }
      if (best) return { ...best, status: ends.includes(goals[0]) ? "found" : "partial", settled };
      if (!closest) return { status: "unreachable", settled };
    }
    const outcome = new GoalSearch(this.preparedProblem(), start, ends, goals, recorder).begin();
    return "settled" in outcome ? { ...outcome, settled: settled + outcome.settled } : outcome;
  }

  private newWalledOff(): WalledOff | null {
    const { map } = this;
    const { count, closest, stepCost, size } = this.options;
    const { grid, nodeCount } = this.problem.network;
    const isQuickAnyway =
      nodeCount <= FEW_CELLS || (ALGORITHMS[this.problem.options.algorithm].asksEachEnd && !closest);
    // Counts are of the algorithm's own work.
    if (!grid || isQuickAnyway || count) return null;
    const rules = { moves: grid.moves, cutCorners: grid.cutCorners, size: size ?? 1 };
    return new WalledOff(() => map.networkFor(rules), Boolean(stepCost));
  }
}
