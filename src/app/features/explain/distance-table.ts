import { BACKWARD, Event } from "../../../algorithms/trace.ts";
import type { Reached } from "../../../board/item.ts";
import { cached } from "../../../core/cached.ts";
import { NO_NODE } from "../../../core/map.ts";
import type { World } from "../../../scene/scene.ts";
import { traitsOf } from "../../../scene/scene.ts";
import { directionAt, kindAt, lineOf, type Recording, reachedAt, tracedTo } from "../../search/recording.ts";
import { traceIndexOf } from "../../search/trace-index.ts";
import type { Moment } from "../../state/playback.ts";

/** A graph up to this size has all its rows from the start, as on paper. A larger map's rows come as they are reached. */
const MOST_NODES_LISTED = 100;

const UNSEEN: Reached = { distance: Infinity, parent: NO_NODE, settled: false, estimate: null };

/** The distance is Infinity until the node is reached. */
export interface Row extends Reached {
  readonly node: number;
  /** Whether the numbers are those of the search from the end. */
  readonly backward: boolean;
  /** Whether the trace back has passed through it. */
  readonly onRoute: boolean;
}

/** The table of node, distance and from at one moment. A row is looked up only when it is asked for. */
export interface DistanceTable {
  readonly length: number;
  /** The node that the latest step is about, or NO_NODE. */
  readonly current: number;
  rowAt(index: number): Row;
  /** -1 for a node that has no row. */
  indexOf(node: number): number;
}

export function distanceTableAt(world: World, recording: Recording, moment: Moment): DistanceTable {
  const { events } = moment;
  const listsAll = !!traitsOf(world).lists && recording.size.nodes <= MOST_NODES_LISTED;
  const arrivals = listsAll ? null : traceIndexOf(recording).arrivalsAt(events);
  const line = lineOf(recording);
  const tip = tracedTo(recording, moment.traced);
  const tracing = moment.traced > 0 && line.length > 0;
  const { trace } = recording;
  const isAboutNode = events > 0 && kindAt(trace, events - 1) <= Event.meet;
  return {
    length: arrivals?.nodes.length ?? recording.size.nodes,
    current: tracing ? line[tip] : isAboutNode ? trace.node[events - 1] : NO_NODE,
    rowAt(index: number): Row {
      const node = arrivals?.nodes[index] ?? index;
      const reached = reachedAt(recording, node, events) ?? UNSEEN;
      const backward = directionAt(recording, node, events) === BACKWARD;
      const onRoute = tracing && placesOnLine(recording)[node] > tip;
      return { ...reached, node, backward, onRoute };
    },
    indexOf: (node) => arrivals?.placeOf(node) ?? node,
  };
}

/** Counted from 1, with 0 for a node that is not on the line. */
const placesOnLine = cached((recording: Recording) => {
  const placeOf = new Int32Array(recording.size.nodes);
  for (const [place, node] of lineOf(recording).entries()) placeOf[node] = place + 1;
  return placeOf;
});
