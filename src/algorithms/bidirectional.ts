import { edgesFor, NO_NODE, type Outward } from "../space.ts";
import type { Algorithm, Problem, Recorder, Solver } from "./algorithm.ts";
import { BestFirst, byDistance } from "./best-first.ts";
import { negativeEdgeDoubt } from "./dijkstra.ts";
import { OFFER_LINES } from "./pseudocode.ts";
import { createQueue } from "./queues/table.ts";
import { isLower } from "./rounding.ts";
import { BACKWARD, Event } from "./trace.ts";

export const bidirectional: Algorithm = {
  name: "Two-way Dijkstra",
  summary: "Searches from both ends, until no better meeting of the two is possible.",
  pseudocode: [
    { text: "queue the start forward, the end backward" },
    { text: "taking each side in turn:" },
    { text: "  settle u, the nearest on this side", events: [Event.settle] },
    { text: "  if the two radii add up to best: stop" },
    { text: "  for each edge between u and v:" },
    { text: "    offer = distance[u] + cost" },
    ...OFFER_LINES,
    { text: "  if a v joins the sides for less: new best", events: [Event.meet] },
  ],
  needs: ["no-negative-edges", "end"],
  bravesNegativeEdges: true,
  uses: ["queue"],
  ties: "oldest",
  doubt: negativeEdgeDoubt,
  prepare,
};

function prepare(problem: Problem): Solver {
  const { space } = problem;
  const forward = new BestFirst(space, createQueue(problem, "oldest"), byDistance);
  const backward = new BestFirst(space.reversed(), createQueue(problem, "oldest"), byDistance);

  function findMeeting(start: number, end: number, recorder?: Recorder): number {
    let meeting = start === end ? start : NO_NODE;
    let best = 0;
    let otherRadius = 0;
    for (let side = forward; side.queue.size > 0; side = side === forward ? backward : forward) {
      const other = (side === forward ? backward : forward).tree;
      const node = side.queue.extract();
      side.settle(node);
      const radius = side.tree.distanceTo[node];
      // First contact is not enough. Only now must any route not yet seen cost as much as the best.
      if (meeting !== NO_NODE && radius + otherRadius >= best) break;
      otherRadius = radius;
      const count = side.relax(node);
      for (let i = 0; i < count; i++) {
        const neighbour = side.edges.neighbour[i];
        if (!other.isReached(neighbour)) continue;
        const total = side.tree.distanceTo[neighbour] + other.distanceTo[neighbour];
        if (meeting !== NO_NODE && !isLower(total, best)) continue;
        meeting = neighbour;
        best = total;
        recorder?.record(Event.meet, meeting, node, best);
      }
    }
    return meeting;
  }

  return (start, end, recorder) => {
    forward.begin([start], end, recorder);
    backward.begin([end], start, recorder && turnedRound(recorder));
    const meeting = findMeeting(start, end, recorder);
    const settled = forward.tree.settledCount + backward.tree.settledCount;
    if (meeting === NO_NODE) return { status: "unreachable", settled };
    const there = forward.tree.pathTo(meeting);
    const onward = backward.tree.pathTo(meeting).reverse();
    const path = new Int32Array(there.length + onward.length - 1);
    path.set(there);
    path.set(onward, there.length - 1);
    return { status: "found", cost: costAlong(space, onward, forward.tree.distanceTo[meeting]), path, settled };
  };
}

function turnedRound(recorder: Recorder): Recorder {
  return {
    detailed: recorder.detailed,
    counts: recorder.counts,
    record: (kind, node, other, value, key) => recorder.record(kind + BACKWARD, node, other, value, key),
  };
}

/** Adds the steps in the order of travel, so that the sum rounds as a one-way search's does. */
function costAlong(space: Outward, path: Int32Array, paid: number): number {
  const edges = edgesFor(space);
  let total = paid;
  for (let step = 1; step < path.length; step++) {
    let cheapest = Infinity;
    for (let i = space.edgesFrom(path[step - 1], edges) - 1; i >= 0; i--) {
      if (edges.neighbour[i] === path[step]) cheapest = Math.min(cheapest, edges.cost[i]);
    }
    total += cheapest;
  }
  return total;
}
