import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { unlessBlank } from "../../graph/estimates.ts";
import type { GraphLists } from "../../graph/lists.ts";
import {
  Column,
  degreesUpTo,
  FINITE,
  FLAG,
  lengthOf,
  Names,
  type Rule,
  readColumn,
  wholeFrom,
  writeColumn,
} from "./column.ts";
import { needsVersion2, readStreets, SavedStreets, writeStreets } from "./saved-streets.ts";

export const SavedGraph = v.strictObject({
  kind: v.literal("graph"),
  directed: v.boolean(),
  nodes: v.strictObject({ name: Names, x: v.optional(Column), y: v.optional(Column), h: v.optional(Column) }),
  edges: v.strictObject({ from: Column, to: Column, cost: Column, closed: v.optional(Column) }),
  streets: v.optional(SavedStreets),
});
type SavedGraph = v.InferOutput<typeof SavedGraph>;

const COORDINATE: Rule = { expected: "a finite number or null", allows: (value) => Math.abs(value) !== Infinity };
const ESTIMATE: Rule = {
  expected: "a finite number from 0, or null",
  allows: (value) => !(value < 0 || value === Infinity),
};

export function graphVersionOf({ estimates, streets }: GraphLists): number {
  return estimates || (streets && needsVersion2(streets)) ? 2 : 1;
}

export function writeGraph(lists: GraphLists): object {
  const { directed, names, positions, estimates, from, to, weight, closed, streets } = lists;
  const [x, y] = positions ? [0, 1].map((axis) => writeColumn(coordinatesOn(axis, positions))) : [];
  return {
    kind: "graph",
    directed,
    nodes: { name: names, x, y, h: estimates && writeColumn(estimates) },
    edges: {
      from: writeColumn(from),
      to: writeColumn(to),
      cost: writeColumn(weight),
      closed: closed.includes(1) ? writeColumn(closed) : undefined,
    },
    streets: streets ? writeStreets(streets) : undefined,
  };
}

function coordinatesOn(axis: number, positions: Float64Array): Float64Array {
  return new Float64Array(positions.length / 2).map((_, node) => positions[2 * node + axis]);
}

export function readGraph(saved: SavedGraph): GraphLists {
  const { directed, nodes, edges } = saved;
  const edgeCount = lengthOf("map.edges.from", edges.from);
  checkDistinct(nodes.name);
  if (saved.streets && !directed)
    throw new InputError("map.directed must be true on a street map, where a two-way street is two edges.");
  const node = wholeFrom(0, nodes.name.length - 1);
  return {
    kind: "graph",
    directed,
    names: nodes.name,
    positions: readPositions(saved),
    estimates:
      nodes.h && unlessBlank(new Float64Array(readColumn("map.nodes.h", nodes.h, nodes.name.length, ESTIMATE))),
    from: new Int32Array(readColumn("map.edges.from", edges.from, edgeCount, node)),
    to: new Int32Array(readColumn("map.edges.to", edges.to, edgeCount, node)),
    weight: new Float64Array(readColumn("map.edges.cost", edges.cost, edgeCount, FINITE)),
    closed: edges.closed
      ? new Uint8Array(readColumn("map.edges.closed", edges.closed, edgeCount, FLAG))
      : new Uint8Array(edgeCount),
    streets: saved.streets ? readStreets(saved.streets, nodes.name.length, edgeCount) : null,
  };
}

function checkDistinct(names: readonly string[]): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name)) throw new InputError(`Two nodes are called ${JSON.stringify(name)}. Rename one.`);
    seen.add(name);
  }
}

function readPositions({ nodes: { name, x, y }, streets }: SavedGraph): Float64Array | null {
  if (!x && !y && !streets) return null;
  if (!x || !y) throw new InputError(`map.nodes.${x ? "y" : "x"} is missing. Give both x and y.`);
  const axes = [
    readColumn("map.nodes.x", x, name.length, streets ? degreesUpTo(180) : COORDINATE),
    readColumn("map.nodes.y", y, name.length, streets ? degreesUpTo(90) : COORDINATE),
  ];
  return new Float64Array(2 * name.length).map((_, index) => axes[index & 1][index >> 1]);
}

export function nodeNamed({ names }: GraphLists, name: string): number {
  return names.indexOf(name);
}
