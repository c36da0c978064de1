import { Event } from "../../algorithms/trace.ts";
import { Tree } from "../../algorithms/tree.ts";
import type { Kernel } from "../../core/kernel.ts";
import { type Network, NO_NODE } from "../../core/map.ts";
import type { Outcome } from "../../core/outcome.ts";
import type { Recorder } from "../../core/recorder.ts";
import { BoardNetwork } from "../network.ts";
import { firstOf } from "../topology.ts";
import { BucketRing } from "./buckets.ts";

/** Null where it does not serve. It is in no catalogue, so that a program which records nothing does not bundle it. */
export function recordedFloodFor(network: Network): Kernel | null {
  if (!(network instanceof BoardNetwork) || network.hasPortals || !network.costs()) return null;
  return network.grid.moves !== 8 && network.places.terrain instanceof Uint8Array ? new RecordedFlood(network) : null;
}

/**
 * Dijkstra for whole costs up to 255 and steps of one length, where no distance is ever lowered. It writes the very trace
 * and counts that the shared loop would on buckets, though never a detailed trace. It needs no end.
 */
class RecordedFlood implements Kernel {
  constructor(private readonly network: BoardNetwork) {}

  solve(start: number, end: number, recorder?: Recorder): Outcome {
    const { network } = this;
    const { strides } = network;
    const { terrain } = network.places;
    const tree = new Tree(network.nodeCount);
    const ring = new BucketRing(256);
    let reached = 1;
    tree.reach(start, NO_NODE, 0);
    ring.push(0, start);
    recorder?.record(Event.reach, start, NO_NODE, 0);
    search: for (let distance = 0; ring.size > 0; distance++) {
      const cells = ring.cellsIn(distance);
      for (let i = 0, count = ring.empty(distance); i < count; i++) {
        const cell = cells[i];
        tree.settle(cell);
        recorder?.record(Event.settle, cell, tree.parentOf[cell], distance);
        if (cell === end) break search;
        for (let exits = network.exitsOf(cell); exits !== 0; exits &= exits - 1) {
          const next = cell + strides[firstOf(exits)];
          if (tree.isReached(next)) continue;
          const offer = distance + terrain[next];
          tree.reach(next, cell, offer);
          ring.push(offer, next);
          reached++;
          recorder?.record(Event.reach, next, cell, offer);
        }
      }
    }
    if (recorder) Object.assign(recorder.counts, { inserts: reached, extractions: tree.settledCount });
    return tree.outcome(end);
  }
}
