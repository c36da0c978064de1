import type { Board, Point } from "../../../board/board.ts";
import { cellsAlong } from "../../../board/line.ts";

/** Cells from the start on. Each shares a side with the last, and none is a wall or comes twice. */
export type DrawnRoute = readonly number[];

export function tipOf(route: DrawnRoute): number {
  return route[route.length - 1];
}

export function costOf(board: Board, route: DrawnRoute): number {
  return route.slice(1).reduce((sum, node) => sum + board.terrain[node], 0);
}

/** The route cut back to `target` if that is on it, and otherwise drawn on towards it, never beyond `end`. */
export function drawnTo(board: Board, route: DrawnRoute, target: Point, end: number): DrawnRoute {
  if (route.includes(board.nodeOf(target))) return steppedTo(route, board.nodeOf(target));
  return cellsTowards(board, board.placeOf(tipOf(route)), target).reduce(
    (drawn, cell) => (tipOf(drawn) === end ? drawn : steppedTo(drawn, board.nodeOf(cell))),
    route,
  );
}

function steppedTo(route: DrawnRoute, node: number): DrawnRoute {
  if (node === tipOf(route)) return route;
  return route.includes(node) ? route.slice(0, route.indexOf(node) + 1) : [...route, node];
}

/** A straight line, which slides along a wall for as long as that brings it nearer. It never finds a way round. */
function cellsTowards(board: Board, from: Point, target: Point): Point[] {
  const isOpen = (cell: Point): boolean => board.costAt(cell) < Infinity;
  const line = cellsAlong(from, target);
  const blocked = line.findIndex((cell) => !isOpen(cell));
  if (blocked < 0) return line.slice(1);
  const { x, y } = line[blocked - 1];
  const aside = [
    { x: x + Math.sign(target.x - x), y },
    { x, y: y + Math.sign(target.y - y) },
  ].find((cell) => (cell.x !== x || cell.y !== y) && isOpen(cell));
  return [...line.slice(1, blocked), ...(aside ? [aside, ...cellsTowards(board, aside, target)] : [])];
}
