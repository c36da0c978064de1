import type { Problem } from "../algorithms/algorithm.ts";
import { ALGORITHMS } from "../algorithms/catalogue.ts";
import { InputError } from "../core/errors.ts";
import type { SearchMap } from "../core/map.ts";
import { shown } from "../core/option-names.ts";
import { type GoalOutcome, GoalSearch, settledBy } from "./goal-search.ts";
import { boardOf } from "./lines.ts";
import type { LiveRouter } from "./live-router.ts";
import type { AnyResult } from "./results.ts";
import { type Ends, limitOf } from "./router.ts";

/** A search that does a little at a time, such as once a frame. Drop it to cancel it. */
export interface SlicedSearch<Result> {
  /** Settles at most that many nodes. Undefined until there is a result, which then stays as it is. */
  advance(count: number): Result | undefined;
}

/** `current` gives the router for the map as it now is. */
export function startSearch<Place>(
  map: SearchMap<Place>,
  current: () => LiveRouter<Place>,
  start: Place,
  end: Ends<Place>,
): SlicedSearch<AnyResult<Place>> {
  let router = current();
  checkSlices(router.problem);
  const asked = router.nodesOf(start, end);
  let { ends } = asked;
  let { revision } = map;
  let attempt: Attempt<Place> | undefined;
  let result: AnyResult<Place> | undefined;
  return {
    advance(count: number): AnyResult<Place> | undefined {
      if (typeof count !== "number" || !(count >= 0)) {
        throw new InputError(`advance cannot settle ${shown(count)} nodes. Give a number, 0 or more.`);
      }
      if (result) return result;
      if (revision !== map.revision) {
        router = current();
        revision = map.revision;
        attempt = undefined;
        // Only a board is edited. An endpoint that has since become a wall is no mistake of the caller's.
        const { network, options } = router.problem;
        const board = boardOf(network);
        ends = board.isOpen(asked.from) ? asked.ends.filter((node) => options.closest || board.isOpen(node)) : [];
      }
      const going = attempt ?? attemptAt(router, asked.from, ends);
      // A hook that throws leaves a node half relaxed, and the next slice must then start again.
      attempt = undefined;
      result = going(Math.floor(count));
      if (!result) attempt = going;
      return result;
    },
  };
}

/** Settles so many more nodes. */
type Attempt<Place> = (count: number) => AnyResult<Place> | undefined;

function attemptAt<Place>(router: LiveRouter<Place>, from: number, ends: number[]): Attempt<Place> {
  // After an edit, preparing again would take far longer than a slice may.
  const problem = router.prepared ?? router.problem;
  const { maxSettled } = problem.options;
  const counter = router.counter();
  const finish = (outcome: GoalOutcome): AnyResult<Place> => router.withPlaces(router.resultOf(outcome, ends, counter));
  if (ends.length === 0) return () => finish({ status: "unreachable", settled: 0 });
  const paused = { ...problem, options: { ...problem.options, maxSettled: 0 } };
  const goals = router.goalsOf(from, ends);
  const search = new GoalSearch(paused, from, ends, goals, counter);
  search.begin();
  let settled = 0;
  return (count) => {
    const known = settled === 0 && router.plainlyUnreachable(from, ends, count);
    if (known) return finish(known);
    settled = Math.min(settled + count, maxSettled);
    try {
      const outcome = search.resume(settled);
      router.learnFrom(outcome, from, goals, { limit: count, reached: () => settledBy(search) });
      return outcome.status === "limit" && settled < maxSettled ? undefined : finish(outcome);
    } catch (error) {
      return finish(limitOf(error));
    }
  };
}

function checkSlices({ network, options }: Problem): void {
  const { name, uses } = ALGORITHMS[options.algorithm];
  if (uses.includes("maxSettled")) return;
  const text = `${name} settles nothing until it has finished, so it cannot be advanced in slices.`;
  const choices = network.negativeEdge ? [] : [{ label: "Use Dijkstra", options: { algorithm: "dijkstra" } }];
  const remedy = network.negativeEdge ? "Use findPath." : "Use Dijkstra (dijkstra).";
  throw new InputError(`${text} ${remedy}`, {
    code: "refused",
    text,
    facts: { algorithm: options.algorithm },
    choices,
  });
}
