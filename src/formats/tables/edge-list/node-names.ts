import { likenessOf } from "../../../graph/likeness.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { quoted } from "../../io/wording.ts";

/** Larger graphs are not typed, and the comparison would take as much memory as the graph. */
const MOST_NAMES_COMPARED = 100_000;
const WHOLE = /^(0|[1-9]\d{0,14})$/;
const AS_FLOAT = /^\d+\.0+$/;
const WITH_EXPONENT = /^\d(\.\d+)?e\+\d\d$/i;

/** NumPy writes the node 1 as 1.000e+00, and pandas as 1.0 in a column that once had a gap. Where all are so, an endpoint tells. */
export function hasFloatNames({ names, from, to }: GraphLists, endpoint = ""): boolean {
  const isSpelt = (ends: Int32Array, spelling: RegExp): boolean => ends.every((node) => spelling.test(names[node]));
  const spellings = [
    [WITH_EXPONENT, WITH_EXPONENT],
    [AS_FLOAT, WHOLE],
    [WHOLE, AS_FLOAT],
    ...(WHOLE.test(endpoint) ? [[AS_FLOAT, AS_FLOAT]] : []),
  ];
  const isAny = from.length > 1 && spellings.some(([tails, heads]) => isSpelt(from, tails) && isSpelt(to, heads));
  return isAny && names.every((name) => WHOLE.test(String(Number(name))));
}

/** A note on the first two names that differ so little that one may be a slip for the other. */
export function lookalikeNotes(names: readonly string[]): string[] {
  if (names.length > MOST_NAMES_COMPARED) return [];
  const seen = new Map<string, string>();
  for (const name of names) {
    const likeness = likenessOf(name);
    const other = seen.get(likeness);
    if (other !== undefined) return [`${quoted(other)} and ${quoted(name)} look alike, but are different nodes`];
    seen.set(likeness, name);
  }
  return [];
}

/** Sorts nodes whose names are all whole numbers, and adds those that a count of nodes implies but no edge touches. */
export function inNumberOrder(lists: GraphLists, nodeCount: number, hasFloats = false): GraphLists {
  if (!hasFloats && !lists.names.every((name) => /^(0|[1-9]\d{0,8})$/.test(name))) return lists;
  const numbers = Float64Array.from(lists.names, Number);
  let sorted = numbers.toSorted().filter((number, at, all) => number !== all[at - 1]);
  const base = sorted.at(-1) === nodeCount ? 1 : 0;
  if (nodeCount > 0 && (sorted[0] ?? base) >= base && (sorted.at(-1) ?? 0) < nodeCount + base) {
    sorted = new Float64Array(nodeCount).map((_, node) => node + base);
  }
  const places = numbers.map((number) => placeOf(number, sorted));
  const renumbered = (ends: Int32Array): Int32Array => ends.map((node) => places[node]);
  return { ...lists, names: Array.from(sorted, String), from: renumbered(lists.from), to: renumbered(lists.to) };
}

function placeOf(number: number, sorted: Float64Array): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < number) low = middle + 1;
    else high = middle;
  }
  return low;
}
