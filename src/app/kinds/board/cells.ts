import type { Point } from "../../../board/board.ts";
import { cellsAlong } from "../../../board/line.ts";
import { TOPOLOGIES } from "../../../board/topology.ts";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import { between, distance, distanceToSegment, type Rect, rectAround } from "../../state/plane.ts";

// All that the page knows of where cells lie, besides the shader and the painter. Points are in map units, in which a
// cell is 1 wide and the board's top left is 0,0. A place is a column and a row, which may be off the board.

/** What settles where a board's cells lie. */
export type Tiling = Pick<BoardLayers, "width" | "height" | "moves">;

interface Shape {
  /** How far odd rows are shifted to the right. */
  readonly stagger: number;
  readonly rowHeight: number;
  /** From a cell's top to its bottom. */
  readonly tall: number;
  placeAt(point: Point): Point;
  /** From one place to another, each sharing a side with the last. Of two equal ways, it takes that nearer `middle`. */
  line(from: Point, to: Point, middle: number): Point[];
  /** Adds a cell's shape to the context's path, `half` pixels from its middle to its side. */
  outline(context: CanvasRenderingContext2D, at: Point, half: number): void;
}

const SQUARE: Shape = {
  stagger: 0,
  rowHeight: 1,
  tall: 1,
  placeAt: ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }),
  line: cellsAlong,
  outline: (context, { x, y }, half) => context.roundRect(x - half, y - half, 2 * half, 2 * half, 3),
};

/** It stands on a corner. */
export const HEXAGON: Shape = {
  stagger: TOPOLOGIES[6].stagger,
  rowHeight: TOPOLOGIES[6].rowHeight,
  tall: 1 / TOPOLOGIES[6].rowHeight,
  // A point is in the cell whose centre is nearest, which is in the row above it or the row below.
  placeAt(point) {
    const above = Math.floor((point.y - this.tall / 2) / this.rowHeight);
    const [a, b] = [above, above + 1].map((y) => ({ x: Math.floor(point.x - this.stagger * (y & 1)), y }));
    return distance(point, centreOf(this, a)) <= distance(point, centreOf(this, b)) ? a : b;
  },
  line(from, to, middle) {
    const [a, b] = [centreOf(this, from), centreOf(this, to)];
    const steps = TOPOLOGIES[6].metric(Math.abs(a.x - b.x), Math.abs(from.y - to.y));
    const nudge = a.x < middle ? 1e-6 : -1e-6;
    return Array.from({ length: steps + 1 }, (_, step) => {
      const { x, y } = between(a, b, step / (steps || 1));
      return this.placeAt({ x: x + nudge, y });
    });
  },
  outline(context, { x, y }, half) {
    const radius = half * HEXAGON.tall;
    context.moveTo(x, y - radius);
    for (let corner = 1; corner < 6; corner++) {
      const turn = (corner * Math.PI) / 3;
      context.lineTo(x + radius * Math.sin(turn), y - radius * Math.cos(turn));
    }
    context.closePath();
  },
};

export function shapeOf({ moves }: Tiling): Shape {
  return moves === 6 ? HEXAGON : SQUARE;
}

export function boundsOfCells(tiling: Tiling): Rect {
  const { width, height } = tiling;
  const { stagger, rowHeight, tall } = shapeOf(tiling);
  return { left: 0, top: 0, right: width + (height > 1 ? stagger : 0), bottom: (height - 1) * rowHeight + tall };
}

export function centreOfCell(tiling: Tiling, node: number): Point {
  return centreOf(shapeOf(tiling), placeOf(tiling, node));
}

/** The columns and rows that meet the rectangle. The right and the bottom are one past the last. */
export function placesIn(tiling: Tiling, { left, top, right, bottom }: Rect): Rect {
  const { stagger, rowHeight, tall } = shapeOf(tiling);
  return {
    left: Math.max(0, Math.floor(left - stagger)),
    top: Math.max(0, Math.floor((top - tall) / rowHeight) + 1),
    right: Math.min(tiling.width, Math.ceil(right)),
    bottom: Math.min(tiling.height, Math.ceil(bottom / rowHeight)),
  };
}

/** Those of `placesIn`. */
export function cellsIn(tiling: Tiling, rect: Rect): number[] {
  const { left, top, right, bottom } = placesIn(tiling, rect);
  const nodes: number[] = [];
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) nodes.push(y * tiling.width + x);
  return nodes;
}

/** Null off the board. */
export function cellAt(tiling: Tiling, point: Point): number | null {
  return nodeAt(tiling, shapeOf(tiling).placeAt(point));
}

/** Where an arrow key leads. Up and down keep to a column, which among hexagons is a zigzag. */
export function cellToward(tiling: Tiling, node: number, way: Point): number | null {
  const { x, y } = placeOf(tiling, node);
  return nodeAt(tiling, { x: x + way.x, y: y + way.y });
}

/** An unbroken line of cells, without those off the board. */
export function cellsBetween(tiling: Tiling, from: Point, to: Point): number[] {
  const shape = shapeOf(tiling);
  const line = shape.line(shape.placeAt(from), shape.placeAt(to), (tiling.width + shape.stagger) / 2);
  return line.flatMap((place) => nodeAt(tiling, place) ?? []);
}

/** The cells that a round brush sweeps between two cells, each with its weight: 1 in the middle, near 0 at the rim. */
export function cellsUnderBrush(tiling: Tiling, from: Point, to: Point, radius: number): Map<number, number> {
  const shape = shapeOf(tiling);
  const [a, b] = [from, to].map((point) => centreOf(shape, shape.placeAt(point)));
  // However small the brush, its trail has no gap.
  const rim = Math.max(radius, 0.75);
  const weights = new Map<number, number>();
  for (const node of cellsIn(tiling, rectAround([a, b], rim))) {
    const away = distanceToSegment(centreOfCell(tiling, node), a, b);
    if (away < rim) weights.set(node, 1 - away / rim);
  }
  return weights;
}

function centreOf({ stagger, rowHeight, tall }: Shape, { x, y }: Point): Point {
  return { x: x + 0.5 + stagger * (y & 1), y: y * rowHeight + tall / 2 };
}

function placeOf({ width }: Tiling, node: number): Point {
  return { x: node % width, y: Math.floor(node / width) };
}

function nodeAt({ width, height }: Tiling, { x, y }: Point): number | null {
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : null;
}
