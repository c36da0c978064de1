import { edgesFor, isEnd } from "../core/edges.ts";
import { NO_NODE } from "../core/map.ts";
import type { Outcome } from "../core/outcome.ts";
import type { Recorder } from "../core/recorder.ts";
import type { Algorithm, Description, Problem, Solver } from "./algorithm.ts";
import { Event } from "./trace.ts";
import { treeFor } from "./tree.ts";

export const dfs: Algorithm = {
  name: "Depth-first",
  needs: ["no-clock"],
  followsEdits: true,
  uses: ["maxSettled"],
  ties: "newest",
  doubt: () => "first-route",
  prepare,
};

export function describeDfs(): Description {
  return {
    summary: "Follows one way as far as it goes before backing up. It finds a route, seldom a good one.",
    pseudocode: [
      { text: "visit(start), where visit(u) is:", role: "start", events: [Event.reach] },
      { text: "  settle u", events: [Event.settle] },
      { text: "  if u is the end: stop", role: "stop" },
      { text: "  for each edge from u to v:" },
      { text: "    if v is settled: keep v", events: [Event.keep] },
      { text: "    else: visit(v) at once", events: [Event.reach] },
    ],
  };
}

/** A stack stands in for the recursion. A node's parent is whichever stacked it last, so it is recorded on its visit. */
function prepare(problem: Problem): Solver {
  const { network, options } = problem;
  const tree = treeFor(problem);
  const edges = edgesFor(network);
  let stack: number[] = [];
  let end = NO_NODE;
  let recorder: Recorder | undefined;

  function solve(start: number, to: number, watcher?: Recorder): Outcome {
    [stack, end, recorder] = [[start], to, watcher];
    tree.clear();
    tree.reach(start, NO_NODE, 0);
    return resume(options.maxSettled);
  }

  function resume(maxSettled: number): Outcome {
    for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
      if (tree.isSettled(node)) continue;
      if (tree.settledCount >= maxSettled) {
        stack.push(node);
        return { status: "limit", settled: tree.settledCount };
      }
      tree.settle(node);
      if (recorder) {
        recorder.counts.inserts++;
        recorder.record(Event.reach, node, tree.parentOf[node], tree.distanceTo[node]);
        recorder.counts.extractions++;
        recorder.record(Event.settle, node, tree.parentOf[node], tree.distanceTo[node]);
      }
      if (isEnd(network, node, end)) return tree.outcome(node);
      for (let i = network.edgesFrom(node, edges) - 1; i >= 0; i--) {
        const neighbour = edges.neighbour[i];
        const offer = tree.distanceTo[node] + edges.cost[i];
        if (tree.isSettled(neighbour)) {
          if (recorder?.detailed) recorder.record(Event.keep, neighbour, node, offer);
          continue;
        }
        const isParallel = tree.isReached(neighbour) && tree.parentOf[neighbour] === node;
        tree.reach(neighbour, node, isParallel ? Math.min(offer, tree.distanceTo[neighbour]) : offer);
        stack.push(neighbour);
      }
    }
    return tree.outcome(end);
  }

  return Object.assign(solve, { tree, resume });
}
