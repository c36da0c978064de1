import { withRoom } from "../core/columns.ts";
import { edgesFor, isEnd } from "../core/edges.ts";
import { NO_NODE } from "../core/map.ts";
import type { Outcome } from "../core/outcome.ts";
import type { Recorder } from "../core/recorder.ts";
import type { Algorithm, Description, Doubt, Problem, Solver } from "./algorithm.ts";
import { Event } from "./trace.ts";
import { treeFor } from "./tree.ts";

export const bfs: Algorithm = {
  name: "Breadth-first",
  needs: ["no-clock"],
  followsEdits: true,
  uses: ["maxSettled"],
  ties: "oldest",
  doubt({ network }: Problem): Doubt | null {
    const costs = network.costs();
    if (costs?.uniform && costs.cheapest >= 0 && network.grid?.moves !== 8) return null;
    return "counts-steps";
  },
  prepare,
};

export function describeBfs(): Description {
  return {
    summary: "Spreads one step at a time, and so finds the route of fewest steps, whatever they cost.",
    pseudocode: [
      { text: "queue the start", role: "start", events: [Event.reach] },
      { text: "while the queue is not empty:" },
      { text: "  settle u, the longest waiting", events: [Event.settle] },
      { text: "  if u is the end: stop", role: "stop" },
      { text: "  for each edge from u to v:" },
      { text: "    if v is new: queue it at the back", events: [Event.reach] },
      { text: "    else: keep v, whatever the cost", events: [Event.keep] },
    ],
  };
}

function prepare(problem: Problem): Solver {
  const { network, options } = problem;
  const tree = treeFor(problem);
  const edges = edgesFor(network);
  let queue = problem.reuse("list", () => new Int32Array(network.nodeCount));
  let tail = 0;
  /** How many steps out the ring being settled lies, and where in the queue it ends. */
  let steps = 0;
  let ringEnd = 0;
  let end = NO_NODE;
  let recorder: Recorder | undefined;

  function expand(node: number): void {
    const count = network.edgesFrom(node, edges);
    queue = withRoom(queue, network.nodeCount);
    let unrecorded = tail;
    for (let i = 0; i < count; i++) {
      const neighbour = edges.neighbour[i];
      const offer = tree.distanceTo[node] + edges.cost[i];
      if (!tree.isReached(neighbour)) {
        tree.reach(neighbour, node, offer);
        queue[tail++] = neighbour;
      } else if (tree.parentOf[neighbour] === node && offer < tree.distanceTo[neighbour])
        tree.distanceTo[neighbour] = offer;
    }
    if (!recorder) return;
    // Only now is the cheapest of any parallel edges known.
    for (let i = 0; i < count; i++) {
      const neighbour = edges.neighbour[i];
      if (unrecorded < tail && queue[unrecorded] === neighbour) {
        unrecorded++;
        recorder.counts.inserts++;
        recorder.record(Event.reach, neighbour, node, tree.distanceTo[neighbour], steps + 1);
      } else if (recorder.detailed) recorder.record(Event.keep, neighbour, node, tree.distanceTo[node] + edges.cost[i]);
    }
  }

  function resume(maxSettled: number): Outcome {
    for (let head = tree.settledCount; head < tail; head++) {
      if (head >= maxSettled) return { status: "limit", settled: head };
      if (head === ringEnd) {
        steps++;
        ringEnd = tail;
      }
      const node = queue[head];
      tree.settle(node);
      if (recorder) recorder.counts.extractions++;
      recorder?.record(Event.settle, node, tree.parentOf[node], tree.distanceTo[node], steps);
      if (isEnd(network, node, end)) return tree.outcome(node);
      expand(node);
    }
    return tree.outcome(end);
  }

  function solve(start: number, to: number, watcher?: Recorder): Outcome {
    [end, recorder, tail, steps, ringEnd] = [to, watcher, 1, 0, 1];
    tree.clear();
    tree.reach(start, NO_NODE, 0);
    queue[0] = start;
    if (recorder) recorder.counts.inserts++;
    recorder?.record(Event.reach, start, NO_NODE, 0, 0);
    return resume(options.maxSettled);
  }

  return Object.assign(solve, { tree, resume });
}
