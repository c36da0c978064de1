import type { Outward } from "../core/edges.ts";
import { NO_NODE } from "../core/map.ts";
import type { Recorder } from "../core/recorder.ts";
import type { Algorithm, Description, Problem, Solver } from "./algorithm.ts";
import { DijkstraSearch, negativeEdgeDoubt } from "./dijkstra.ts";
import { OFFER_LINES } from "./pseudocode.ts";
import { createQueue } from "./queues/catalogue.ts";
import { isLower } from "./rounding.ts";
import { BACKWARD, Event } from "./trace.ts";
import { joinedRoute, treeFor } from "./tree.ts";

export const bidirectional: Algorithm = {
  name: "Two-way Dijkstra",
  needs: ["no-clock", "whole-map", "no-negative-edges", "end"],
  endsOnNegativeEdges: true,
  followsEdits: true,
  uses: ["queue", "maxSettled"],
  standIn: "dijkstra",
  ties: "oldest",
  doubt: negativeEdgeDoubt,
  prepare,
};

export function describeBidirectional(): Description {
  return {
    summary: "Searches from both ends, until no better meeting of the two is possible.",
    pseudocode: [
      { text: "queue the start forward, the end backward", role: "start", events: [Event.reach] },
      { text: "taking each side in turn:" },
      { text: "  settle u, the nearest on this side", events: [Event.settle] },
      { text: "  if the two radii add up to best: stop", role: "stop" },
      { text: "  for each edge between u and v:" },
      { text: "    offer = distance[u] + cost" },
      ...OFFER_LINES,
      { text: "  if a v joins the sides for less: new best", events: [Event.meet] },
    ],
  };
}

function prepare(problem: Problem): Solver {
  const { network, options } = problem;
  const forward = new DijkstraSearch(network, createQueue(problem, "oldest"), { tree: treeFor(problem) });
  const backward = new DijkstraSearch(network.reversed?.() as Outward, createQueue(problem, "oldest"), {
    tree: treeFor(problem),
  });

  /** NO_NODE if there is no route, and null at the limit. */
  function findMeeting(start: number, end: number, recorder?: Recorder): number | null {
    let meeting = start === end ? start : NO_NODE;
    let best = 0;
    let otherRadius = 0;
    for (let side = forward; side.queue.size > 0; side = side === forward ? backward : forward) {
      const other = (side === forward ? backward : forward).tree;
      if (side.tree.settledCount + other.settledCount >= options.maxSettled) return null;
      const node = side.queue.extract();
      side.settle(node);
      const radius = side.tree.distanceTo[node];
      // First contact is not enough. Only now must any route not yet seen cost as much as the best.
      if (meeting !== NO_NODE && radius + otherRadius >= best) break;
      otherRadius = radius;
      const count = side.relaxEdgesFrom(node);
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
    if (meeting === null) return { status: "limit", settled };
    if (meeting === NO_NODE) return { status: "unreachable", settled };
    const route = joinedRoute(network, forward.tree.pathTo(meeting), backward.tree.pathTo(meeting));
    return { status: "found", ...route, settled };
  };
}

function turnedRound(recorder: Recorder): Recorder {
  return {
    detailed: recorder.detailed,
    counts: recorder.counts,
    record: (kind, node, other, value, key) => recorder.record(kind + BACKWARD, node, other, value, key),
  };
}
