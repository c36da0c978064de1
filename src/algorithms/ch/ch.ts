import type { CostRange } from "../../core/cost-range.ts";
import { type ArcTable, NO_NODE } from "../../core/map.ts";
import type { Outcome } from "../../core/outcome.ts";
import type { OnProgress } from "../../core/progress.ts";
import type { Recorder } from "../../core/recorder.ts";
import type { Algorithm, Description, Problem, Solver } from "../algorithm.ts";
import { Event } from "../trace.ts";
import { contract } from "./contract.ts";
import { UpwardSearch } from "./upward-search.ts";

/** An edge this much cheaper than the dearest may vanish in a sum, as a zero edge does. */
const NEGLIGIBLE = 1e-9;

export const ch: Algorithm = {
  name: "Contraction hierarchies",
  needs: ["fixed-costs", "stored-edges", "no-negative-edges", "finite-sums", "end"],
  uses: ["maxSettled"],
  ties: "oldest",
  doubt: () => null,
  prepare,
};

export function describeCh(): Description {
  return {
    summary: "Ranks the nodes and adds shortcuts once, then answers by climbing from both ends.",
    pseudocode: [
      { text: "once: rank the nodes, and add shortcuts" },
      { text: "queue the start forward, the end backward", role: "start", events: [Event.reach] },
      { text: "taking each side in turn:" },
      { text: "  settle u, the nearest on this side", events: [Event.settle] },
      { text: "  if distance[u] ≥ best: this side stops", role: "stop" },
      { text: "  if u joins the sides for less: new best", events: [Event.meet] },
      { text: "  if u is cheaper from above: skip it" },
      { text: "  for each arc from u up to a higher v:" },
      { text: "    offer = distance[u] + cost" },
      { text: "    if v is new: queue it at offer", events: [Event.reach] },
      { text: "    else if offer ≥ distance[v]: keep v", events: [Event.keep] },
      { text: "    else: lower v to offer", events: [Event.lower] },
      { text: "split each shortcut until only edges remain", events: [Event.unpack] },
    ],
  };
}

function prepare({ network, options }: Problem, onProgress?: OnProgress): Solver {
  const hierarchy = contract(network.adjacency as ArcTable, onProgress);
  const { arcs, nodeAt } = hierarchy;
  const forward = new UpwardSearch(hierarchy, "start");
  const backward = new UpwardSearch(hierarchy, "end");
  const { cheapest, dearest } = network.costs() as CostRange;
  const mayLoop = cheapest <= NEGLIGIBLE * dearest;

  /** The highest rank on the cheapest route, NO_NODE if there is no route, or null at the limit. */
  function findSummit(start: number, end: number, recorder?: Recorder): number | null {
    forward.begin(start, recorder);
    backward.begin(end, recorder);
    let summit = NO_NODE;
    let best = Infinity;
    let side = forward;
    let other = backward;
    for (let climbing = 2; climbing > 0; ) {
      if (side.isWaiting && forward.tree.settledCount + backward.tree.settledCount >= options.maxSettled) return null;
      const rank = side.settleNext();
      if (rank === NO_NODE || side.tree.distanceTo[rank] >= best) {
        climbing--;
      } else {
        if (other.tree.isReached(rank) && costVia(rank) < best) {
          summit = rank;
          best = costVia(rank);
          recorder?.record(Event.meet, nodeAt[rank], NO_NODE, best);
        }
        if (!side.isStalled(rank)) side.relax(rank);
        if (climbing === 1) continue;
      }
      const finished = side;
      side = other;
      other = finished;
    }
    return summit;
  }

  function costVia(rank: number): number {
    return forward.tree.distanceTo[rank] + backward.tree.distanceTo[rank];
  }

  function solve(start: number, end: number, recorder?: Recorder): Outcome {
    const summit = findSummit(start, end, recorder);
    const settled = forward.tree.settledCount + backward.tree.settledCount;
    if (summit === null) return { status: "limit", settled };
    if (summit === NO_NODE) return { status: "unreachable", settled };
    const route = forward.arcsDownFrom(summit).reverse().concat(backward.arcsDownFrom(summit));
    if (recorder) arcs.forEachShortcut(start, route, (from, via, to) => recorder.record(Event.unpack, to, from, via));
    const walk = arcs.unpack(start, route);
    return { status: "found", cost: costVia(summit), path: mayLoop ? withoutLoops(walk) : walk, settled };
  }

  solve.cost = (start: number, end: number): number => {
    const summit = findSummit(start, end);
    if (summit === null) return Number.NaN;
    return summit === NO_NODE ? Infinity : costVia(summit);
  };
  return solve;
}

/** Where edges cost nothing, two shortcuts of a cheapest route may pass the same node. */
function withoutLoops(walk: Int32Array): Int32Array {
  const lastVisit = new Map<number, number>();
  for (let step = 0; step < walk.length; step++) lastVisit.set(walk[step], step);
  let length = 0;
  for (let step = 0; step < walk.length; step = (lastVisit.get(walk[step]) as number) + 1) walk[length++] = walk[step];
  return walk.subarray(0, length);
}
