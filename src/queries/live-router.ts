import type { Problem, Solver } from "../algorithms/algorithm.ts";
import { ALGORITHMS } from "../algorithms/catalogue.ts";
import type { SearchMap } from "../core/map.ts";
import type { Outcome } from "../core/outcome.ts";
import type { Recorder } from "../core/recorder.ts";
import { goalsNear } from "./closest.ts";
import { type GoalOutcome, GoalSearch } from "./goal-search.ts";
import { prepared } from "./preparation.ts";
import type { AnyOptions } from "./problem.ts";
import { usesLandmarks } from "./refusal.ts";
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

  get walledOff(): WalledOff | null {
    return this.estate.walledOff;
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

  findCost(start: Place, end: Ends<Place>): number {
    const { from, ends } = this.nodesOf(start, end);
    const contracted = ends.length === 1 && !this.problem.options.closest && this.prepare().contracted;
    if (contracted) return contracted.cost(from, ends[0]);
    const outcome = this.search(from, ends);
    if ("cost" in outcome) return checkedCost(outcome.cost);
    return outcome.status === "negative-cycle" ? -Infinity : outcome.status === "limit" ? Number.NaN : Infinity;
  }

  /** Where a search for the ends is to stop. A finder also looks past small closed rooms. */
  goalsOf(start: number, ends: readonly number[]): readonly number[] {
    const { network, options } = this.problem;
    return options.closest ? goalsNear(network, start, ends) : ends;
  }

  protected override newSolver(problem: Problem): Solver {
    const { spares, running } = this.estate;
    return super.newSolver(this.followsEdits && running === 0 ? { ...problem, reuse: spares.lend() } : problem);
  }

  protected override search(start: number, ends: readonly number[], recorder?: Recorder): GoalOutcome {
    const { estate } = this;
    const settled = estate.walledOff?.check(start, ends) ?? null;
    if (settled !== null) return { status: "unreachable", settled };
    if (this.followsEdits && estate.running === 0) this.prepare();
    estate.running++;
    try {
      const outcome = this.quickestSearch(start, ends, recorder);
      if (outcome.status === "unreachable") estate.walledOff?.learn(start, ends, outcome.settled);
      return outcome;
    } finally {
      estate.running--;
    }
  }

  /** The finder's own solver is the quickest, but cannot share a limit between searches or give a partial route. */
  private quickestSearch(start: number, ends: readonly number[], recorder?: Recorder): GoalOutcome {
    const { algorithm, closest, maxSettled } = this.problem.options;
    if (ends.length <= (closest ? 0 : 1)) return super.search(start, ends, recorder);
    const goals = this.goalsOf(start, ends);
    const most = ALGORITHMS[algorithm].asksEachEnd ? MOST_ENDS_ASKED_EACH : 1;
    let settled = 0;
    if (maxSettled === Infinity && goals.length <= most && ends.includes(goals[0])) {
      let best: Extract<Outcome, { path: unknown }> | undefined;
      for (const goal of goals) {
        const outcome = this.run(start, goal, recorder);
        if ("settled" in outcome) settled += outcome.settled;
        if (outcome.status === "found" && !(best && best.cost <= outcome.cost)) best = outcome;
      }
      if (best) return { ...best, settled };
      if (!closest) return { status: "unreachable", settled };
    }
    const outcome = new GoalSearch(this.preparedProblem(), start, ends, goals, recorder).begin();
    return "settled" in outcome ? { ...outcome, settled: settled + outcome.settled } : outcome;
  }

  private newWalledOff(): WalledOff | null {
    const { map } = this;
    const { count, closest, stepCost, size } = this.options;
    const { grid, nodeCount } = this.problem.network;
    // Counts are of the algorithm's own work, and `closest` needs the flood.
    if (!grid || nodeCount <= FEW_CELLS || !this.followsEdits || count || closest) return null;
    const rules = { moves: grid.moves, cutCorners: grid.cutCorners, size: size ?? 1 };
    return new WalledOff(() => map.networkFor(rules), Boolean(stepCost));
  }
}
