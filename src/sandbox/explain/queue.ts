import { ALGORITHMS } from "../../algorithms/catalogue.ts";
import { BACKWARD, Event } from "../../algorithms/trace.ts";
import { chainAt, type Direction, type Recording, reachedAt } from "../recording.ts";
import { STYLES, type Style } from "./styles.ts";
import { traceIndexOf } from "./trace-index.ts";

/** The nodes that wait for their turn, the next first. */
export interface Waiting {
  readonly title: string;
  /** What the number beside each node is. */
  readonly keyName: string;
  readonly entries: readonly { readonly node: number; readonly key: number }[];
  /** How many more there are than `entries` lists, or null if some more go uncounted. */
  readonly more: number | null;
}

type Entries = Pick<Waiting, "entries" | "more">;
type ReadEntries = (recording: Recording, moment: number, most: number) => Entries;

const forward: ReadEntries = (...given) => liveEntries(0, ...given);
const backward: ReadEntries = (...given) => liveEntries(BACKWARD, ...given);

const LINES: Record<Style, readonly (readonly [title: string, keyName: string, read: ReadEntries])[]> = {
  nearest: [["Queue", "by distance", forward]],
  estimated: [["Queue", "by distance + estimate", forward]],
  greedy: [["Queue", "by estimate", forward]],
  breadth: [["Queue", "by steps from the start", forward]],
  depth: [["Stack", "of visits, with distances", stackedVisits]],
  "two-way": [
    ["Forward queue", "by distance", forward],
    ["Backward queue", "by distance", backward],
  ],
  rounds: [["Changed this round", "latest first", changedThisRound]],
  matrix: [],
};

/** One for each queue that the algorithm keeps, listing no more than `most` entries. */
export function queuesAt(recording: Recording, moment: number, most: number): Waiting[] {
  return LINES[STYLES[recording.algorithm]].map(([title, keyName, read]) => ({
    title,
    keyName,
    ...read(recording, moment, most),
  }));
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
