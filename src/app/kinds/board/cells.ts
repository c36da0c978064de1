import type { Point } from "../../../board/board.ts";
import { cellsAlong } from "../../../board/line.ts";
import type { Size } from "../../state/camera.ts";
import { distanceToSegment, type Rect, rectAround } from "../../state/plane.ts";

// All that the page knows of where cells lie, besides the shader and the painter.
// Points are in map units, in which cell x,y spans x to x + 1 and y to y + 1.

export function boundsOfCells({ width, height }: Size): Rect {
  return { left: 0, top: 0, right: width, bottom: height };
}

export function centreOfCell({ width }: Size, node: number): Point {
  return { x: (node % width) + 0.5, y: Math.floor(node / width) + 0.5 };
}

/** Adds a cell's shape to the context's path, `half` pixels from its middle to its side. */
export function outlineCell(context: CanvasRenderingContext2D, { x, y }: Point, half: number): void {
  context.roundRect(x - half, y - half, 2 * half, 2 * half, 3);
}

/** Those that meet the rectangle. */
export function cellsIn({ width, height }: Size, { left, top, right, bottom }: Rect): number[] {
  const nodes: number[] = [];
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, bottom); y++) {
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, right); x++) nodes.push(y * width + x);
  }
  return nodes;
}

/** Null off the board. */
export function cellAt({ width, height }: Size, point: Point): number | null {
  const { x, y } = floored(point);
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : null;
}

/** Where an arrow key leads. */
export function cellToward(size: Size, node: number, way: Point): number | null {
  const { x, y } = centreOfCell(size, node);
  return cellAt(size, { x: x + way.x, y: y + way.y });
}

/** An unbroken line of cells, without those off the board. */
export function cellsBetween(size: Size, from: Point, to: Point): number[] {
  return cellsAlong(floored(from), floored(to)).flatMap((cell) => cellAt(size, cell) ?? []);
}

/** The cells that a round brush sweeps between two cells, each with its weight: 1 in the middle, near 0 at the rim. */
export function cellsUnderBrush(size: Size, from: Point, to: Point, radius: number): Map<number, number> {
  const [a, b] = [from, to].map(floored).map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
  // However small the brush, its trail has no gap.
  const rim = Math.max(radius, 0.75);
  const weights = new Map<number, number>();
  for (const node of cellsIn(size, rectAround([a, b], rim))) {
    const away = distanceToSegment(centreOfCell(size, node), a, b);
    if (away < rim) weights.set(node, 1 - away / rim);
  }
  return weights;
}

function floored({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}
