import { ALGORITHMS } from "../../algorithms/catalogue.ts";
import { BACKWARD, Event } from "../../algorithms/trace.ts";
import { type Method, STYLES } from "./algorithm-styles.ts";
import { chainAt, type Direction, type Recording, reachedAt } from "./recording.ts";
import { traceIndexOf } from "./trace-index.ts";

/** The nodes in a queue, the next first, or in what an algorithm keeps in place of one. */
export interface QueueView extends Entries {
  readonly title: string;
  /** How many there are, and what the number beside each is. */
  readonly remark: string;
  /** Whether the first entry is the next to be settled, unless a better one comes before its turn. */
  readonly hasNext: boolean;
}

interface Entries {
  readonly entries: readonly { readonly node: number; readonly key: number }[];
  /** How many more there are than `entries` lists, or null if some more go uncounted. */
  readonly more: number | null;
}

const QUEUE_ORDERS: Partial<Record<Method, string>> = {
  nearest: "distance",
  estimated: "distance + estimate",
  greedy: "estimate",
  breadth: "steps from the start",
};

/** One for each queue that the algorithm keeps, listing no more than `most` entries. */
export function queuesAt(recording: Recording, moment: number, most: number): QueueView[] {
  const { method, twoWay } = STYLES[recording.algorithm];
  const isOver = moment >= recording.searchEvents;
  const view = (title: string, state: string, order: string, { entries, more }: Entries): QueueView => {
    const remark = more === null ? order : `${entries.length + more} ${state}, ${order}`;
    return { title, remark, entries, more, hasNext: method in QUEUE_ORDERS && !isOver && entries.length > 0 };
  };
  const queue = (title: string, direction: Direction): QueueView =>
    view(
      title,
      isOver ? "left over" : "waiting",
      `by ${QUEUE_ORDERS[method]}`,
      liveEntries(direction, recording, moment, most),
    );
  if (method === "matrix" || recording.own) return [];
  if (method === "depth") return [view("Stack", "deep", "with distances", stackedVisits(recording, moment, most))];
  if (method === "rounds")
    return [view("Changed this round", "in all", "latest first", changedThisRound(recording, moment, most))];
  return twoWay ? [queue("Forward queue", 0), queue("Backward queue", BACKWARD)] : [queue("Queue", 0)];
}

function liveEntries(direction: Direction, recording: Recording, moment: number, most: number): Entries {
  const { kind, node, key, value } = recording.trace;
  const keys = key ?? value;
  const newestFirst = ALGORITHMS[recording.algorithm].ties === "newest";
  const overtakes = (newer: number, older: number): boolean =>
    newestFirst ? keys[newer] <= keys[older] : keys[newer] < keys[older];
  const front: number[] = [];
  let size = 0;
  traceIndexOf(recording).forEachLive(moment, (event) => {
    if ((kind[event] & BACKWARD) !== direction) return;
    size++;
    let place = front.length;
    while (place > 0 && overtakes(event, front[place - 1])) place--;
    if (place < most) front.splice(place, 0, event);
    if (front.length > most) front.pop();
  });
  return { entries: front.map((event) => ({ node: node[event], key: keys[event] })), more: size - front.length };
}

/** The visits under way are the chain of parents of the node whose edges are being tried. */
function stackedVisits(recording: Recording, moment: number, most: number): Entries {
  const { kind, node, other } = recording.trace;
  const isExhausted = moment === kind.length && recording.outcome.status !== "found";
  if (moment === 0 || isExhausted) return { entries: [], more: 0 };
  const chain = chainAt(recording, (kind[moment - 1] === Event.keep ? other : node)[moment - 1], moment, most + 1);
  return withDistances(recording, chain, moment, most);
}

function changedThisRound(recording: Recording, moment: number, most: number): Entries {
  const { kind, node } = recording.trace;
  const changed = new Set<number>();
  for (let event = moment - 1; event >= 0 && kind[event] !== Event.round && changed.size <= most; event--) {
    if (kind[event] !== Event.keep) changed.add(node[event]);
  }
  return withDistances(recording, [...changed], moment, most);
}

function withDistances(recording: Recording, nodes: readonly number[], moment: number, most: number): Entries {
  const entries = nodes
    .slice(0, most)
    .map((node) => ({ node, key: reachedAt(recording, node, moment)?.distance ?? 0 }));
  return { entries, more: nodes.length > most ? null : 0 };
}
