import type { Point } from "../../../board/board.ts";
import { between, clamp, contains, distance, type Rect, rectAround } from "../../state/plane.ts";
import { type Figure, PAPER, type Pen, type Shape, type Subject, type Text } from "./figure.ts";

/** In points: the longer side of a figure whose labels need no more. It is about the width of a page's text. */
export const USUAL_SIDE = 440;
const MARGIN = 6;
const LINE_HEIGHT = 1.2;
/** TeX takes no length past 16,383 points, so a line is cut this far outside the figure. */
const FARTHEST = 2000;

export type Label = Omit<Text, "at">;

/** Gathers the shapes of a figure, and finds room for its text. */
export class Sheet {
  readonly frame: Rect;
  private readonly shapes: Shape[] = [];
  private readonly taken: Rect[] = [];
  private readonly obstacles: Point[] = [];

  /** `area` is in map units, and `scale` is points to one of those. */
  constructor(
    private readonly area: Rect,
    readonly scale: number,
  ) {
    this.frame = { left: 0, top: 0, right: (area.right - area.left) * scale, bottom: (area.bottom - area.top) * scale };
  }

  readonly place = ({ x, y }: Point): Point => ({
    x: (x - this.area.left) * this.scale,
    y: (y - this.area.top) * this.scale,
  });

  add(shape: Shape): void {
    this.shapes.push(shape);
  }

  lines(lines: readonly (readonly Point[])[], pen: Pen): void {
    const near = widened(this.frame, FARTHEST);
    const cut = lines.flatMap((line) => (line.every((point) => contains(near, point)) ? [line] : within(near, line)));
    if (cut.length > 0) this.add({ is: "lines", lines: cut, pen });
  }

  arrowheads(arrows: readonly (readonly [from: Point, tip: Point])[], length: number, fill: string): void {
    const areas = arrows.flatMap(([from, tip]) => {
      if (!contains(this.frame, tip) || distance(from, tip) === 0) return [];
      const base = between(tip, from, length / distance(from, tip));
      const [x, y] = [0.38 * (tip.y - base.y), 0.38 * (base.x - tip.x)];
      return [[tip, { x: base.x + x, y: base.y + y }, { x: base.x - x, y: base.y - y }]];
    });
    if (areas.length > 0) this.add({ is: "areas", areas, fill });
  }

  /** A ring round the start, and a heavier one round the end. */
  endpoints({ start, end }: Subject, centreOf: (node: number) => Point, radius: number): void {
    const pens = [
      { colour: PAPER.route, width: 1.2 },
      { colour: PAPER.end, width: 2.2 },
    ];
    for (const [index, node] of [start, end].entries()) {
      const at = node === null ? null : this.place(centreOf(node));
      if (at && contains(this.frame, at)) this.add({ is: "disc", at, radius, pen: pens[index] });
    }
  }

  write(text: Text): void {
    this.add({ is: "text", ...text });
  }

  /** Keeps text that looks for room off a square. */
  reserve(at: Point, radius: number): void {
    this.taken.push(rectAround([at], radius));
  }

  /** Text that looks for room would sooner not lie on this line. */
  avoid(line: readonly Point[]): void {
    for (let piece = 1; piece < line.length; piece++) {
      const steps = clamp(Math.ceil(distance(line[piece - 1], line[piece]) / 4), 1, 100);
      for (let step = 0; step < steps; step++) this.obstacles.push(between(line[piece - 1], line[piece], step / steps));
    }
  }

  /** Writes lines of text, one under the other, round the place where they cover least: the earlier among equals. */
  writeAtBest(lines: readonly Label[], places: readonly Point[]): void {
    const half = halfBlockOf(lines);
    const boxes = places.map(({ x, y }) => ({
      left: x - half.x,
      top: y - half.y,
      right: x + half.x,
      bottom: y + half.y,
    }));
    // Text that merely lies close to something else may be taken for its label.
    const faults = boxes.map(
      (box) =>
        20 * this.taken.filter((other) => overlap(box, other)).length +
        this.taken.filter((other) => overlap(widened(box, 9), other)).length +
        4 * this.obstacles.filter((point) => contains(box, point)).length,
    );
    const best = faults.indexOf(Math.min(...faults));
    if (!contains(widened(this.frame, 100), places[best])) return;
    this.taken.push(boxes[best]);
    let { top } = boxes[best];
    for (const line of lines) {
      this.write({ ...line, at: { x: places[best].x, y: top + (LINE_HEIGHT * line.size) / 2 } });
      top += LINE_HEIGHT * line.size;
    }
  }

  /** Writes `gap` away from a point, on whichever side has room. */
  writeBeside(lines: readonly Label[], at: Point, gap: number): void {
    const half = halfBlockOf(lines);
    const places = SIDES.map(([x, y]) => {
      const away = x && y ? 0.8 * gap : gap;
      return { x: at.x + x * (away + half.x), y: at.y + y * (away + half.y) };
    });
    this.writeAtBest(lines, places);
  }

  /** A whole map's box makes room for its text. */
  finish({ area }: Subject, labelled: boolean): Figure {
    const corners = [this.frame, ...this.taken].flatMap(({ left, top, right, bottom }) => [
      { x: left, y: top },
      { x: right, y: bottom },
    ]);
    return { box: area ? this.frame : rectAround(corners, MARGIN), shapes: this.shapes, labelled };
  }
}

const SIDES = [0, 1, -1].flatMap((x) => [-1, 1, 0].map((y) => [x, y])).filter(([x, y]) => x || y);

/** A guess, since the font is the reader's. Scripts from U+1100 on are mostly twice as wide. */
export function widthOf(text: string, size: number): number {
  return (
    size *
    [...text].reduce((sum, letter) => sum + (letter > "\u10ff" ? 1 : /[A-Zmw%@&<>]/.test(letter) ? 0.74 : 0.54), 0)
  );
}

export function boxOf({ text, at: { x, y }, size }: Text): Rect {
  const half = widthOf(text, size) / 2 + 1.2;
  return { left: x - half, top: y - (LINE_HEIGHT * size) / 2, right: x + half, bottom: y + (LINE_HEIGHT * size) / 2 };
}

function halfBlockOf(lines: readonly Label[]): Point {
  const boxes = lines.map((line) => boxOf({ ...line, at: { x: 0, y: 0 } }));
  return { x: Math.max(...boxes.map(({ right }) => right)), y: boxes.reduce((sum, { bottom }) => sum + bottom, 0) };
}

export function longerSideOf({ left, top, right, bottom }: Rect): number {
  return Math.max(right - left, bottom - top);
}

function widened({ left, top, right, bottom }: Rect, by: number): Rect {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

function overlap(a: Rect, b: Rect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** The part of each of the line's pieces that is in the rectangle. */
function within({ left, top, right, bottom }: Rect, line: readonly Point[]): Point[][] {
  return line.slice(1).flatMap((b, piece) => {
    const a = line[piece];
    const across = [left, right].map((x) => (x - a.x) / (b.x - a.x));
    const down = [top, bottom].map((y) => (y - a.y) / (b.y - a.y));
    const enters = Math.max(0, Math.min(...across), Math.min(...down));
    const leaves = Math.min(1, Math.max(...across), Math.max(...down));
    return enters < leaves ? [[between(a, b, enters), between(a, b, leaves)]] : [];
  });
}
