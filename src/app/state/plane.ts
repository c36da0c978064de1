import type { Point } from "../../board/board.ts";

export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function rectAround(points: readonly Point[], margin = 0): Rect {
  const rect = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    rect.left = Math.min(rect.left, x - margin);
    rect.top = Math.min(rect.top, y - margin);
    rect.right = Math.max(rect.right, x + margin);
    rect.bottom = Math.max(rect.bottom, y + margin);
  }
  return rect;
}

export function contains({ left, top, right, bottom }: Rect, { x, y }: Point): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The point that lies `share` of the way from `a` to `b`. */
export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const [x, y, across, down] = [point.x - a.x, point.y - a.y, b.x - a.x, b.y - a.y];
  const along = clamp((x * across + y * down) / (across ** 2 + down ** 2 || 1), 0, 1);
  return Math.sqrt((x - along * across) ** 2 + (y - along * down) ** 2);
}

/** Whether segment ab meets segment cd. Segments on one line do not. */
export function crosses(a: Point, b: Point, c: Point, d: Point): boolean {
  return sideOf(a, b, c) !== sideOf(a, b, d) && sideOf(c, d, a) !== sideOf(c, d, b);
}

function sideOf(a: Point, b: Point, point: Point): number {
  return Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));
}
