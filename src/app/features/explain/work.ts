import { QUEUE_DESCRIPTIONS } from "../../../algorithms/queues/descriptions.ts";
import { Event } from "../../../algorithms/trace.ts";
import type { Run } from "../../../queries/run.ts";
import { mapOf, type World } from "../../../scene/scene.ts";
import { type Method, STYLES } from "../../search/algorithm-styles.ts";
import type { Recording } from "../../search/recording.ts";
import { traceIndexOf } from "../../search/trace-index.ts";

export type Figure = readonly [name: string, count: number];

export interface Bound {
  /** What the bound is owed to: "Binary heap". */
  readonly owedTo: string;
  readonly formula: string;
  /** The formula's letters on this map. */
  readonly letters: readonly Figure[];
  /** The formula worked out, with logarithms to base 2. */
  readonly value: number;
}

type Growth = (v: number, e: number, dearest: number) => number;

const heapGrowth: Growth = (v, e) => (v + e) * Math.log2(v);

const QUEUE_GROWTH: Record<NonNullable<Run["queue"]>, Growth> = {
  scan: (v) => v * v,
  binary: heapGrowth,
  pairing: heapGrowth,
  fibonacci: (v, e) => e + v * Math.log2(v),
  buckets: (v, e, dearest) => e + v * dearest,
};

const OWN_BOUNDS: Partial<Record<Method, readonly [owedTo: string, formula: string, growth: Growth]>> = {
  breadth: ["Plain queue", "O(V + E)", (v, e) => v + e],
  depth: ["Stack", "O(V + E)", (v, e) => v + e],
  rounds: ["Up to V rounds", "O(V·E)", (v, e) => v * e],
  matrix: ["V pivots", "O(V³)", (v) => v ** 3],
};

export function boundOf(world: World, { algorithm, queue, size }: Recording): Bound {
  const id = queue ?? "binary";
  const [owedTo, formula, growth] = OWN_BOUNDS[STYLES[algorithm].method] ?? [
    QUEUE_DESCRIPTIONS[id].name,
    QUEUE_DESCRIPTIONS[id].bound,
    QUEUE_GROWTH[id],
  ];
  const dearest = queue === "buckets" ? Math.max(0, mapOf(world).costRange().dearest) : 0;
  const letters: Figure[] = [
    ["V", size.nodes],
    ["E", size.edges],
  ];
  if (queue === "buckets") letters.push(["C", dearest]);
  return { owedTo, formula, letters, value: Math.round(growth(size.nodes, size.edges, dearest)) };
}

/** The operations so far. What the trace does not time is given for the whole search, and its name says so. */
export function workAt(recording: Recording, moment: number): Figure[] {
  const { algorithm, trace, counts } = recording;
  const { method } = STYLES[algorithm];
  const tally = traceIndexOf(recording).tallyAt(moment);
  if (method === "matrix") {
    return [
      ["Pivots", tally[Event.pivot]],
      ["Entries written", tally[Event.improve]],
      ["Routes read off", tally[Event.settle]],
    ];
  }
  const rounds = method === "rounds";
  const figures: Figure[] = [
    rounds ? ["Rounds", tally[Event.round]] : ["Settled", tally[Event.settle]],
    [rounds ? "Reached" : "Inserted", tally[Event.reach]],
    ["Lowered", tally[Event.lower]],
  ];
  if (trace.detailed) figures.push(["Offers refused", tally[Event.keep] + tally[Event.miss]]);
  if (counts.comparisons > 0) {
    const soFar = trace.comparisons?.[moment - 1] ?? 0;
    figures.push(trace.comparisons ? ["Comparisons", soFar] : ["Comparisons in all", counts.comparisons]);
  }
  if (counts.scanned > 0) figures.push(["Scanned in all", counts.scanned]);
  return figures;
}
