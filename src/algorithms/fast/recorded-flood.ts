import { BoardSpace, firstOf } from "../../board/board-space.ts";
import { NO_NODE } from "../../core/map.ts";
import type { Outcome, Problem, Recorder, Solver } from "../algorithm.ts";
import { Event } from "../trace.ts";
import { Tree } from "../tree.ts";
import { BucketRing } from "./bucket-ring.ts";

/**
 * Dijkstra for four moves and whole costs up to 255, where no distance is ever lowered. It writes the very trace and
 * counts that the shared loop would on buckets, though never a detailed trace. Null for any other problem.
 */
export function recordedFloodFor({ space, options: { algorithm, moves, queue } }: Problem): Solver | null {
  const hasBytes = space instanceof BoardSpace && space.board.terrain instanceof Uint8Array;
  if (!hasBytes || algorithm !== "dijkstra" || moves !== 4 || queue !== "auto") return null;
  return (start, end, recorder) => flood(space, start, end, recorder);
}

function flood(space: BoardSpace, start: number, end: number, recorder?: Recorder): Outcome {
  const { strides } = space;
  const { terrain } = space.board;
  const tree = new Tree(space.nodeCount);
  const ring = new BucketRing(256);
  let reached = 1;
  tree.reach(start, NO_NODE, 0);
  ring.push(0, start);
  recorder?.record(Event.reach, start, NO_NODE, 0);
  search: for (let distance = 0; tree.settledCount < reached; distance++) {
    const bucket = distance & ring.mask;
    for (let i = 0; i < ring.sizeOf[bucket]; i++) {
      const node = ring.cellsIn[bucket][i];
      tree.settle(node);
      recorder?.record(Event.settle, node, tree.parentOf[node], distance);
      if (node === end) break search;
      for (let exits = space.exitsOf(node); exits !== 0; exits &= exits - 1) {
        const next = node + strides[firstOf(exits)];
        if (tree.isReached(next)) continue;
        const offer = distance + terrain[next];
        reached++;
        tree.reach(next, node, offer);
        ring.push(offer & ring.mask, next);
        recorder?.record(Event.reach, next, node, offer);
      }
    }
    ring.sizeOf[bucket] = 0;
  }
  if (recorder) Object.assign(recorder.counts, { inserts: reached, extractions: tree.settledCount });
  return tree.outcome(end);
}
