import type { Point } from "../../board/board.ts";
import { InputError } from "../../core/errors.ts";
import { unlessBlank } from "../../graph/estimates.ts";
import type { GraphLists } from "../../graph/lists.ts";
import { letterName } from "../../graph/samples.ts";
import type { Scene } from "../scene.ts";

/** Placing one node by hand accepts the places of the rest, so a layout becomes the positions. */
export function withNode({ layout, ...lists }: GraphLists, at: Point): GraphLists {
  const positions = new Float64Array(2 * lists.names.length + 2);
  positions.set(layout ?? lists.positions ?? []);
  positions.set([at.x, at.y], positions.length - 2);
  const estimates = lists.estimates && Float64Array.from([...lists.estimates, Number.NaN]);
  return { ...lists, names: [...lists.names, unusedName(lists.names)], positions, estimates };
}

/** A number where the other nodes are numbered, and otherwise a letter. */
function unusedName(names: readonly string[]): string {
  const taken = new Set(names);
  const nameOf = names.length > 0 && names.every((name) => /^\d+$/.test(name)) ? String : letterName;
  let index = 0;
  while (taken.has(nameOf(index))) index++;
  return nameOf(index);
}

/** As in `withNode`, a layout becomes the positions. */
export function withNodeAt({ layout, ...lists }: GraphLists, node: number, at: Point): GraphLists {
  const positions = (layout ?? lists.positions)?.slice() ?? null;
  positions?.set([at.x, at.y], 2 * node);
  return { ...lists, positions };
}

export function withNodeNamed(lists: GraphLists, node: number, name: string): GraphLists {
  if (name === lists.names[node]) return lists;
  if (name === "") throw new InputError("A node needs a name.");
  if (lists.names.includes(name)) throw new InputError(`Another node is already called "${name}".`);
  return { ...lists, names: lists.names.with(node, name) };
}

/** NaN takes the node's estimate away. */
export function withEstimate(lists: GraphLists, node: number, estimate: number): GraphLists {
  const known = lists.estimates ?? new Float64Array(lists.names.length).fill(Number.NaN);
  return Object.is(known[node], estimate) ? lists : { ...lists, estimates: unlessBlank(known.with(node, estimate)) };
}

/** Later nodes move down by one, and the scene's endpoints follow them. */
export function withoutNode(scene: Scene, lists: GraphLists, node: number): Scene {
  const renumbered = (other: number): number => (other > node ? other - 1 : other);
  const endpoint = (other: number | null): number | null =>
    other === null || other === node ? null : renumbered(other);
  const rest = keepingEdges(lists, (edge) => lists.from[edge] !== node && lists.to[edge] !== node);
  const world: GraphLists = {
    ...rest,
    names: lists.names.toSpliced(node, 1),
    positions: lists.positions?.filter((_, index) => index >> 1 !== node) ?? null,
    layout: lists.layout?.filter((_, index) => index >> 1 !== node),
    estimates: unlessBlank(lists.estimates?.filter((_, other) => other !== node)),
    from: rest.from.map(renumbered),
    to: rest.to.map(renumbered),
  };
  return { ...scene, world, start: endpoint(scene.start), end: endpoint(scene.end) };
}

export function withEdge(lists: GraphLists, from: number, to: number, weight: number): GraphLists {
  return {
    ...lists,
    from: Int32Array.from([...lists.from, from]),
    to: Int32Array.from([...lists.to, to]),
    weight: Float64Array.from([...lists.weight, weight]),
    closed: Uint8Array.from([...lists.closed, 0]),
  };
}

export function withWeight(lists: GraphLists, edge: number, weight: number): GraphLists {
  return weight === lists.weight[edge] ? lists : { ...lists, weight: lists.weight.with(edge, weight) };
}

export function withoutEdge(lists: GraphLists, edge: number): GraphLists {
  return keepingEdges(lists, (other) => other !== edge);
}

function keepingEdges(lists: GraphLists, keeps: (edge: number) => boolean): GraphLists {
  const kept = (_: number, edge: number): boolean => keeps(edge);
  const { from, to, weight, closed } = lists;
  return {
    ...lists,
    from: from.filter(kept),
    to: to.filter(kept),
    weight: weight.filter(kept),
    closed: closed.filter(kept),
  };
}

export function withClosed(lists: GraphLists, edges: readonly number[], closing: boolean): GraphLists {
  if (edges.every((edge) => Boolean(lists.closed[edge]) === closing)) return lists;
  const closed = lists.closed.slice();
  for (const edge of edges) closed[edge] = closing ? 1 : 0;
  return { ...lists, closed };
}

export function reopened(lists: GraphLists): GraphLists {
  return lists.closed.includes(1) ? { ...lists, closed: new Uint8Array(lists.closed.length) } : lists;
}

/** The edge with those that run back along it: what one cable, or one street, amounts to in a directed graph. */
export function linkOf({ from, to, directed }: GraphLists, edge: number): number[] {
  const link = [edge];
  for (let other = 0; directed && other < from.length; other++) {
    if (other !== edge && from[other] === to[edge] && to[other] === from[edge]) link.push(other);
  }
  return link;
}

/** Carries positions, estimates, failed links and endpoints over from the scene's graph to `lists`, by name. */
export function inheriting(scene: Scene, lists: GraphLists): Pick<Scene, "start" | "end"> & { world: GraphLists } {
  const old = scene.world;
  if (old.kind !== "graph") return { world: lists, start: null, end: null };
  const nodeNamed = new Map(lists.names.map((name, node) => [name, node]));
  const heirs = old.names.map((name) => nodeNamed.get(name) ?? null);
  const inherited = (column: Float64Array | null | undefined, width: number): Float64Array | undefined => {
    const kept = new Float64Array(width * lists.names.length).fill(Number.NaN);
    heirs.forEach((heir, node) => {
      if (heir !== null && column) kept.set(column.subarray(width * node, width * (node + 1)), width * heir);
    });
    return unlessBlank(kept);
  };
  const [positions = null, layout] = [old.positions, old.layout].map((places) => inherited(places, 2));
  const failed = new Set<string>();
  old.closed.forEach((closed, edge) => {
    if (closed) failed.add(`${heirs[old.from[edge]]} ${heirs[old.to[edge]]}`);
  });
  const closed = lists.closed.map((_, edge) => Number(failed.delete(`${lists.from[edge]} ${lists.to[edge]}`)));
  const [start, end] = [scene.start, scene.end].map((node) => heirs[node ?? -1] ?? null);
  return { world: { ...lists, positions, layout, estimates: inherited(old.estimates, 1), closed }, start, end };
}
