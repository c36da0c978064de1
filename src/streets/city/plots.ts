import type { ROAD_CLASSES } from "../../graph/lists.ts";

export type RoadClass = (typeof ROAD_CLASSES)[number];

/** Metres from the middle of the city, on a plan where every road and the river are still straight. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Junction extends Point {
  /** The earlier road that it was placed on. Null for the two ends of the first bridge, and for dead ends. */
  readonly host: Road | null;
}

export interface Road {
  readonly roadClass: RoadClass;
  /** In order, from the end nearer the middle of the city. */
  readonly stops: Junction[];
  /** 1 for one-way along `stops`, -1 for one-way against them, 0 for two-way. */
  readonly flow: number;
}

/** A convex piece of land. Each side runs along `road` from `corner` to the corner of the next. */
export type Plot = readonly { readonly corner: Junction; readonly road: Road }[];

/** The points whose dot product with the unit vector `normal` is `offset`. */
export interface Line {
  readonly normal: Point;
  readonly offset: number;
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
}

export function quarterTurn({ x, y }: Point): Point {
  return { x: -y, y: x };
}

/** `flow` is 1 for one-way from `a` to `b`, and -1 for the reverse. */
export function roadBetween(a: Junction, b: Junction, roadClass: RoadClass, flow = 0): Road {
  return dot(a, a) <= dot(b, b) ? { roadClass, stops: [a, b], flow } : { roadClass, stops: [b, a], flow: -flow };
}

/** The junction of `road` that lies within `snap` of a point on it, or else a new one there. */
export function junctionAt(road: Road, point: Point, snap: number): Junction {
  const { stops } = road;
  const along = distance(stops[0], point);
  let next = 1;
  while (next < stops.length - 1 && distance(stops[0], stops[next]) < along) next++;
  const nearest = distance(stops[next], point) < distance(stops[next - 1], point) ? stops[next] : stops[next - 1];
  if (distance(nearest, point) <= snap) return nearest;
  const junction = { x: point.x, y: point.y, host: road };
  stops.splice(next, 0, junction);
  return junction;
}

/**
 * Lays a road across a plot and returns the land below and above the line, or null if it would cut nothing off.
 * An end that falls near a junction moves to it, which makes crossroads.
 */
export function cut(plot: Plot, line: Line, snap: number, roadClass: RoadClass, flow = 0): [Plot, Plot] | null {
  const heights = plot.map(({ corner }) => dot(corner, line.normal) - line.offset);
  const after = (side: number): number => (side + 1) % plot.length;
  const rising = heights.findIndex((height, side) => height < 0 && heights[after(side)] >= 0);
  const falling = heights.findIndex((height, side) => height >= 0 && heights[after(side)] < 0);
  if (rising < 0) return null;
  const [up, down] = [rising, falling].map((side) => {
    const share = heights[side] / (heights[side] - heights[after(side)]);
    return junctionAt(plot[side].road, between(plot[side].corner, plot[after(side)].corner, share), snap);
  });
  const road = roadBetween(up, down, roadClass, flow);
  const piece = (first: Junction, firstSide: number, last: Junction, lastSide: number): Plot => {
    const sides = [{ corner: first, road: plot[firstSide].road }];
    for (let side = after(firstSide); side !== after(lastSide); side = after(side)) sides.push(plot[side]);
    sides.push({ corner: last, road });
    return sides.filter(({ corner }, side) => corner !== sides[side + 1]?.corner);
  };
  const pieces: [Plot, Plot] = [piece(down, falling, up, rising), piece(up, rising, down, falling)];
  return pieces.every((sides) => sides.length >= 3) ? pieces : null;
}

export function middleOf(plot: Plot): Point {
  const mean = (axis: keyof Point): number => plot.reduce((sum, { corner }) => sum + corner[axis], 0) / plot.length;
  return { x: mean("x"), y: mean("y") };
}

/** The lowest and highest that a plot reaches in a direction. */
export function spanOf(plot: Plot, direction: Point): [number, number] {
  const heights = plot.map(({ corner }) => dot(corner, direction));
  return [Math.min(...heights), Math.max(...heights)];
}

export function longestSide(plot: Plot): { road: Road; middle: Point; direction: Point; length: number } {
  const ends = plot.map((_, side) => plot[(side + 1) % plot.length].corner);
  const lengths = plot.map(({ corner }, side) => distance(corner, ends[side]));
  const length = Math.max(...lengths);
  const side = lengths.indexOf(length);
  const { corner, road } = plot[side];
  const direction = { x: (ends[side].x - corner.x) / length, y: (ends[side].y - corner.y) / length };
  return { road, middle: between(corner, ends[side], 0.5), direction, length };
}
