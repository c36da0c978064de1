import { Event } from "../../algorithms/trace.ts";
import { NO_NODE } from "../../core/map.ts";
import type { Recording } from "./recording.ts";

/** Floyd–Warshall's distances at one moment. An entry is `from * size + to`. */
export interface Matrix {
  readonly size: number;
  readonly distance: Float64Array;
  /** NO_NODE while the edges are written in, and once the routes are being read off. */
  readonly pivot: number;
  /** The entries that this pivot has changed, each with the value that it had. */
  readonly changed: ReadonlyMap<number, number>;
  /** The entry that the latest event changed, or -1. */
  readonly latest: number;
}

/** Null where no matrix was recorded. One is only on the smallest maps, so it is quick to go through its events. */
export function matrixAt({ trace, size: { nodes: size } }: Recording, moment: number): Matrix | null {
  const { kind, node, other, value } = trace;
  if (kind[0] !== Event.improve && kind[0] !== Event.pivot) return null;
  const distance = Float64Array.from({ length: size * size }, (_, entry) => (entry % (size + 1) ? Infinity : 0));
  const changed = new Map<number, number>();
  let pivot = NO_NODE;
  let latest = -1;
  for (let event = 0; event < moment; event++) {
    if (kind[event] === Event.improve) {
      latest = other[event] * size + node[event];
      changed.set(latest, distance[latest]);
      distance[latest] = value[event];
    } else {
      pivot = kind[event] === Event.pivot ? node[event] : NO_NODE;
      latest = -1;
      changed.clear();
    }
  }
  return { size, distance, pivot, changed, latest };
}
