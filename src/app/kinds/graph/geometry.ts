import Flatbush from "flatbush";
import type { Point } from "../../../board/board.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { NODE_SPACING } from "../../../graph/samples.ts";
import { between, crosses, distance, distanceToSegment, type Rect, rectAround } from "../../state/plane.ts";

/** Past this many edges, those that share both ends are not bent apart. */
const MOST_EDGES_BENT = 30_000;
const MOST_EDGES_IN_A_BUNDLE = 12;
const PIECES_IN_A_BEND = 12;

const geometries = new WeakMap<object, GraphGeometry>();

/** Turns positions on the Earth into points on the plane. Edges on the Earth are never bent apart. */
type Projector = (positions: Float64Array) => Float64Array;

/** One geometry serves every edit that leaves the graph's shape alone. */
export function graphGeometryOf(lists: GraphLists, Geometry = GraphGeometry): GraphGeometry {
  const key = lists.layout ?? lists.positions ?? lists;
  let geometry = geometries.get(key);
  if (geometry?.lists.from !== lists.from) {
    geometry = new Geometry(lists);
    geometries.set(key, geometry);
  }
  return geometry;
}

/** Where a graph's nodes and edges lie on the plane, and what lies near a point. */
export class GraphGeometry {
  readonly lists: Pick<GraphLists, "from" | "to">;
  readonly bounds: Rect;
  readonly spacing: number;
  protected readonly points: Float64Array;
  /** The edges between each pair of nodes. */
  private readonly bundles = new Map<number, number[]>();
  private nodeIndex: Flatbush | undefined;
  private edgeIndex: Flatbush | undefined;

  constructor(lists: Pick<GraphLists, "from" | "to" | "layout" | "positions" | "names">, project?: Projector) {
    const { from, to, layout, positions, names } = lists;
    this.lists = { from, to };
    const places = layout ?? positions ?? new Float64Array(2 * names.length);
    this.points = project?.(places) ?? places;
    const { left, top, right, bottom } = extentOf(this.points);
    const typical = this.typicalEdgeLength() || NODE_SPACING;
    const roomEach = Math.sqrt(((right - left + typical) * (bottom - top + typical)) / Math.max(1, names.length));
    this.spacing = Math.min(typical, roomEach);
    const margin = (names.length < 2 ? 2.5 : 0.5) * this.spacing;
    this.bounds = { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };

    if (project || from.length > MOST_EDGES_BENT) return;
    from.forEach((tail, edge) => {
      const pair = this.pairOf(tail, to[edge]);
      const bundle = this.bundles.get(pair) ?? [];
      if (bundle.length < MOST_EDGES_IN_A_BUNDLE) this.bundles.set(pair, [...bundle, edge]);
    });
  }

  pointOf(node: number): Point {
    return { x: this.points[2 * node], y: this.points[2 * node + 1] };
  }

  /** From the edge's tail to its head: straight, bent clear of its twins, or a loop. */
  courseOf(edge: number): Point[] {
    const [tail, head] = [this.lists.from[edge], this.lists.to[edge]];
    const [a, b] = [this.pointOf(tail), this.pointOf(head)];
    const bundle = this.bundles.get(this.pairOf(tail, head)) ?? [edge];
    const place = Math.max(0, bundle.indexOf(edge));
    if (tail === head) return loopAt(a, this.spacing * (0.17 + 0.07 * place));
    const bulge = (place - (bundle.length - 1) / 2) * (tail < head ? 0.24 : -0.24);
    if (bulge === 0) return [a, b];
    return Array.from({ length: PIECES_IN_A_BEND + 1 }, (_, piece) => {
      const share = piece / PIECES_IN_A_BEND;
      const { x, y } = between(a, b, share);
      const out = 4 * share * (1 - share) * bulge;
      return { x: x + (b.y - a.y) * out, y: y - (b.x - a.x) * out };
    });
  }

  /** Along the cheapest open edge between the nodes, or straight where there is none, as for a shortcut. */
  courseBetween({ weight, closed, directed }: GraphLists, tail: number, head: number): Point[] {
    const { from } = this.lists;
    const [edge] = (this.bundles.get(this.pairOf(tail, head)) ?? [])
      .filter((one) => !closed[one] && (!directed || from[one] === tail))
      .sort((one, other) => weight[one] - weight[other]);
    if (edge === undefined) return [this.pointOf(tail), this.pointOf(head)];
    return from[edge] === tail ? this.courseOf(edge) : this.courseOf(edge).reverse();
  }

  nodesIn({ left, top, right, bottom }: Rect): number[] {
    this.nodeIndex ??= indexOf(this.points.length / 2, (node) => [this.pointOf(node)]);
    return this.nodeIndex?.search(left, top, right, bottom) ?? [];
  }

  /** Those whose bounding boxes meet the rectangle. */
  edgesIn({ left, top, right, bottom }: Rect): number[] {
    this.edgeIndex ??= indexOf(this.lists.from.length, (edge) => this.courseOf(edge));
    return this.edgeIndex?.search(left, top, right, bottom) ?? [];
  }

  nodeNear(point: Point, reach: number): number | null {
    return nearest(this.nodesIn(rectAround([point], reach)), reach, (node) => distance(point, this.pointOf(node)));
  }

  /** Of the nodes ahead, the one that is nearest and most nearly that way. */
  nodeToward(node: number, way: Point): number {
    const from = this.pointOf(node);
    const effortTo = (other: number): number => {
      const to = this.pointOf(other);
      const ahead = (to.x - from.x) * way.x + (to.y - from.y) * way.y;
      return ahead > 0 ? distance(from, to) ** 3 / ahead ** 2 : Infinity;
    };
    const near = this.nodesIn(rectAround([from], 40 * this.spacing)).filter((other) => effortTo(other) < Infinity);
    const ahead = near.length > 0 ? near : this.nodesIn(this.bounds);
    return ahead.reduce((best, other) => (effortTo(other) < effortTo(best) ? other : best), node);
  }

  edgeNear(point: Point, reach: number): number | null {
    return nearest(this.edgesIn(rectAround([point], reach)), reach, (edge) =>
      Math.min(...piecesOf(this.courseOf(edge)).map(([a, b]) => distanceToSegment(point, a, b))),
    );
  }

  edgesCrossed(from: Point, to: Point): number[] {
    const near = this.edgesIn(rectAround([from, to]));
    return near.filter((edge) => piecesOf(this.courseOf(edge)).some(([a, b]) => crosses(from, to, a, b)));
  }

  private pairOf(a: number, b: number): number {
    return Math.min(a, b) * this.points.length + Math.max(a, b);
  }

  private typicalEdgeLength(): number {
    const { from, to } = this.lists;
    const lengths: number[] = [];
    for (let edge = 0; edge < from.length; edge += Math.ceil(from.length / 500)) {
      if (from[edge] !== to[edge]) lengths.push(distance(this.pointOf(from[edge]), this.pointOf(to[edge])));
    }
    return lengths.sort((a, b) => a - b)[lengths.length >> 1] ?? 0;
  }
}

function piecesOf(course: readonly Point[]): [Point, Point][] {
  return course.slice(1).map((point, index) => [course[index], point]);
}

function loopAt({ x, y }: Point, radius: number): Point[] {
  return Array.from({ length: 2 * PIECES_IN_A_BEND + 1 }, (_, piece) => {
    const angle = (Math.PI * piece) / PIECES_IN_A_BEND;
    return { x: x + radius * Math.sin(angle), y: y + radius * (1 - Math.cos(angle)) };
  });
}

export function extentOf(points: Float64Array): Rect {
  let [left = 0, top = 0] = points;
  let [right, bottom] = [left, top];
  for (let index = 0; index < points.length; index += 2) {
    left = Math.min(left, points[index]);
    right = Math.max(right, points[index]);
    top = Math.min(top, points[index + 1]);
    bottom = Math.max(bottom, points[index + 1]);
  }
  return { left, top, right, bottom };
}

function indexOf(count: number, pointsOf: (item: number) => Point[]): Flatbush | undefined {
  if (count === 0) return undefined;
  const index = new Flatbush(count);
  for (let item = 0; item < count; item++) {
    const { left, top, right, bottom } = rectAround(pointsOf(item));
    index.add(left, top, right, bottom);
  }
  index.finish();
  return index;
}

function nearest(items: readonly number[], reach: number, distanceTo: (item: number) => number): number | null {
  let best: number | null = null;
  let least = reach;
  for (const item of items) {
    const away = distanceTo(item);
    if (away <= least) [best, least] = [item, away];
  }
  return best;
}
