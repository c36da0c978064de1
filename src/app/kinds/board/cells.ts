import type { Point } from "../../../board/board.ts";
import { cellsAlong } from "../../../board/line.ts";
import { type Topology, topologyOf } from "../../../board/topology.ts";
import { cached } from "../../../core/cached.ts";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import { between, distance, distanceToSegment, type Rect, rectAround } from "../../state/plane.ts";

// All that the page knows of where cells lie, besides the shader and the painter. Points are in map units, in which
// neighbours are 1 apart and the board's top left is 0,0. A place is a column and a row, which may be off the board.

/** What settles where a board's cells lie. */
export type Tiling = Pick<BoardLayers, "width" | "height" | "moves" | "stagger" | "land">;

export interface Shape extends Pick<Topology, "rowShift" | "columnShift" | "rowHeight" | "columnWidth"> {
  /** A cell's own size. */
  readonly wide: number;
  readonly tall: number;
  placeAt(point: Point): Point;
  /** From one place to another, each sharing a side with the last. Of two equal ways, it takes that nearer `middle`. */
  line(from: Point, to: Point, middle: Point): Point[];
  /** Adds a cell's shape to the context's path, `half` pixels from its middle to its side. */
  outline(context: CanvasRenderingContext2D, at: Point, half: number): void;
}

const SQUARE: Shape = {
  ...topologyOf({ moves: 4 }),
  wide: 1,
  tall: 1,
  placeAt: ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }),
  line: cellsAlong,
  outline: (context, { x, y }, half) => context.roundRect(x - half, y - half, 2 * half, 2 * half, 3),
};

/** It stands on a corner where rows are shifted, and on a side where columns are. */
const hexagonOf = cached((topology: Topology): Shape => {
  const { rowShift, columnShift, rowHeight, columnWidth, metric } = topology;
  return {
    ...topology,
    wide: 1 / columnWidth,
    tall: 1 / rowHeight,
    // A point is in the cell whose centre is nearest, which is in one of the two rows or columns that it lies between.
    placeAt(point) {
      const above = Math.floor((point.y - this.tall / 2) / rowHeight);
      const left = Math.floor((point.x - this.wide / 2) / columnWidth);
      const [a, b] = rowShift
        ? [above, above + 1].map((y) => ({ x: Math.floor(point.x - indentOf(rowShift, y)), y }))
        : [left, left + 1].map((x) => ({ x, y: Math.floor(point.y - indentOf(columnShift, x)) }));
      return distance(point, centreOf(this, a)) <= distance(point, centreOf(this, b)) ? a : b;
    },
    line(from, to, middle) {
      const [a, b] = [centreOf(this, from), centreOf(this, to)];
      const steps = Math.round(metric(Math.abs(a.x - b.x) / columnWidth, Math.abs(a.y - b.y) / rowHeight));
      const axis = rowShift ? "x" : "y";
      const nudge = a[axis] < middle[axis] ? 1e-6 : -1e-6;
      return Array.from({ length: steps + 1 }, (_, step) => {
        const point = between(a, b, step / (steps || 1));
        return this.placeAt({ ...point, [axis]: point[axis] + nudge });
      });
    },
    outline(context, { x, y }, half) {
      const radius = half / (rowHeight * columnWidth);
      for (let corner = 0; corner < 6; corner++) {
        const turn = ((corner + columnShift) * Math.PI) / 3;
        context[corner ? "lineTo" : "moveTo"](x + radius * Math.sin(turn), y - radius * Math.cos(turn));
      }
      context.closePath();
    },
  };
});

export function shapeOf(tiling: Tiling): Shape {
  const { moves, land } = tiling;
  if (moves === 6) return hexagonOf(topologyOf(tiling));
  return land && land.cellHeight !== land.cellWidth ? oblongOf(land.cellHeight / land.cellWidth) : SQUARE;
}

/** The last one made, so that a map keeps its shape through its edits. */
let oblong = SQUARE;

function oblongOf(tall: number): Shape {
  if (oblong.tall !== tall) {
    oblong = {
      ...SQUARE,
      tall,
      rowHeight: tall,
      placeAt: ({ x, y }) => SQUARE.placeAt({ x, y: y / tall }),
      outline: (context, { x, y }, half) => context.roundRect(x - half, y - half * tall, 2 * half, 2 * half * tall, 3),
    };
  }
  return oblong;
}

/** How far a row or a column begins from the board's edge, given how far the odd ones are shifted from the even. */
export function indentOf(shift: number, index: number): number {
  return shift * (index & 1) + Math.max(0, -shift);
}

export function boundsOfCells(tiling: Tiling): Rect {
  const { width, height } = tiling;
  const { rowShift, columnShift, rowHeight, columnWidth, wide, tall } = shapeOf(tiling);
  const right = (width - 1) * columnWidth + wide + (height > 1 ? Math.abs(rowShift) : indentOf(rowShift, 0));
  const bottom = (height - 1) * rowHeight + tall + (width > 1 ? Math.abs(columnShift) : indentOf(columnShift, 0));
  return { left: 0, top: 0, right, bottom };
}

export function centreOfCell(tiling: Tiling, node: number): Point {
  return centreOf(shapeOf(tiling), placeOf(tiling, node));
}

/** The columns and rows that meet the rectangle. The right and the bottom are one past the last. */
export function placesIn(tiling: Tiling, { left, top, right, bottom }: Rect): Rect {
  const { rowShift, columnShift, rowHeight, columnWidth, wide, tall } = shapeOf(tiling);
  return {
    left: Math.max(0, Math.floor((left - Math.abs(rowShift) - wide) / columnWidth) + 1),
    top: Math.max(0, Math.floor((top - Math.abs(columnShift) - tall) / rowHeight) + 1),
    right: Math.min(tiling.width, Math.ceil(right / columnWidth)),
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

/** Where an arrow key leads. It keeps to a row or a column, which among hexagons may be a zigzag. */
export function cellToward(tiling: Tiling, node: number, way: Point): number | null {
  const { x, y } = placeOf(tiling, node);
  return nodeAt(tiling, { x: x + way.x, y: y + way.y });
}

/** An unbroken line of cells, without those off the board. */
export function cellsBetween(tiling: Tiling, from: Point, to: Point): number[] {
  const shape = shapeOf(tiling);
  const { right, bottom } = boundsOfCells(tiling);
  const line = shape.line(shape.placeAt(from), shape.placeAt(to), { x: right / 2, y: bottom / 2 });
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

function centreOf(shape: Shape, { x, y }: Point): Point {
  return {
    x: x * shape.columnWidth + shape.wide / 2 + indentOf(shape.rowShift, y),
    y: y * shape.rowHeight + shape.tall / 2 + indentOf(shape.columnShift, x),
  };
}

function placeOf({ width }: Tiling, node: number): Point {
  return { x: node % width, y: Math.floor(node / width) };
}

function nodeAt({ width, height }: Tiling, { x, y }: Point): number | null {
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : null;
}
