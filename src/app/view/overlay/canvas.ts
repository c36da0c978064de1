import type { Point } from "../../../board/board.ts";
import { type Rect, rectAround } from "../../state/plane.ts";

const FONT = '"Inter Variable", system-ui, sans-serif';
/** Outlines whatever must show on any ground. */
export const SHADOW = "rgba(8, 10, 16, 0.8)";

export const ABOVE: Point = { x: 0, y: -1 };
export const BELOW: Point = { x: 0, y: 1 };
export const RIGHT: Point = { x: 1, y: 0 };
export const LEFT: Point = { x: -1, y: 0 };
export const SIDES: readonly Point[] = [ABOVE, BELOW, RIGHT, LEFT];

export interface TextStyle {
  readonly size: number;
  readonly colour: string;
  /** An outline around the letters. */
  readonly halo?: string;
  /** A rounded plate behind them. */
  readonly plate?: string;
  /** Leaves the text out where it would overlap text already written. */
  readonly yields?: boolean;
}

/** Text and small marks, in pixels, on the canvas that lies over the map. */
export class OverlayCanvas {
  private readonly taken: Rect[] = [];
  private size = 0;

  constructor(readonly context: CanvasRenderingContext2D) {
    Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
  }

  /** Strokes the path that `trace` makes, over an outline if one is given. */
  stroke(trace: () => void, colour: string, width: number, outline?: string, dashes: number[] = []): void {
    const { context } = this;
    context.beginPath();
    trace();
    context.setLineDash(dashes);
    if (outline) Object.assign(context, { strokeStyle: outline, lineWidth: width + 2.5 }).stroke();
    Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke();
    context.setLineDash([]);
  }

  trace(points: readonly Point[]): void {
    points.forEach(({ x, y }, index) => {
      if (index === 0) this.context.moveTo(x, y);
      else this.context.lineTo(x, y);
    });
  }

  /** A triangle with its tip at `tip`, pointing away from `from`. Each side is `spread` radians off its axis. */
  arrowhead(from: Point, tip: Point, length: number, colour: string, spread = 0.48): void {
    const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
    const barb = (turn: number): Point => ({
      x: tip.x - length * Math.cos(angle + turn),
      y: tip.y - length * Math.sin(angle + turn),
    });
    this.context.beginPath();
    this.trace([tip, barb(spread), barb(-spread)]);
    Object.assign(this.context, { fillStyle: colour }).fill();
  }

  /** Keeps yielding text off a square. */
  reserve({ x, y }: Point, radius: number): void {
    this.taken.push({ left: x - radius, top: y - radius, right: x + radius, bottom: y + radius });
  }

  widthOf(text: string, size: number): number {
    if (size !== this.size) this.context.font = `600 ${size}px ${FONT}`;
    this.size = size;
    return this.context.measureText(text).width;
  }

  /** Writes `gap` away from a point, on the first of `sides` that has room. False if none has. */
  textBeside(text: string, at: Point, gap: number, sides: readonly Point[], style: TextStyle): boolean {
    const half = this.halfBoxOf(text, style.size);
    return sides.some(({ x, y }) =>
      this.text(text, { x: at.x + x * (gap + half.x), y: at.y + y * (gap + half.y) }, { yields: true, ...style }),
    );
  }

  /** False if it gave way to other text. */
  text(text: string, { x, y }: Point, { size, colour, halo, plate, yields }: TextStyle): boolean {
    const { context, taken } = this;
    const half = this.halfBoxOf(text, size);
    const box = { left: x - half.x, top: y - half.y, right: x + half.x, bottom: y + half.y };
    if (yields && this.isTaken(box)) return false;
    if (yields || plate) taken.push(box);
    if (plate) {
      context.beginPath();
      context.roundRect(box.left, box.top, 2 * half.x, 2 * half.y, 0.45 * size);
      Object.assign(context, { fillStyle: plate }).fill();
    }
    if (halo)
      Object.assign(context, { strokeStyle: halo, lineWidth: 0.28 * size }).strokeText(text, x, y + 0.05 * size);
    Object.assign(context, { fillStyle: colour }).fillText(text, x, y + 0.05 * size);
    return true;
  }

  /** Turned by `angle` about its middle. False if it gave way to other text. */
  textAlong(text: string, { x, y }: Point, angle: number, style: TextStyle): boolean {
    const { context } = this;
    const half = this.halfBoxOf(text, style.size);
    const squares = Array.from({ length: Math.ceil(half.x / half.y) }, (_, square) => {
      const along = (2 * square + 1) * half.y - half.x;
      return rectAround([{ x: x + along * Math.cos(angle), y: y + along * Math.sin(angle) }], half.y);
    });
    if (squares.some((square) => this.isTaken(square))) return false;
    this.taken.push(...squares);
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    this.text(text, { x: 0, y: 0 }, style);
    context.restore();
    return true;
  }

  private isTaken({ left, top, right, bottom }: Rect): boolean {
    return this.taken.some(
      (other) => left < other.right && other.left < right && top < other.bottom && other.top < bottom,
    );
  }

  private halfBoxOf(text: string, size: number): Point {
    return { x: Math.max(this.widthOf(text, size) / 2 + 0.36 * size, 0.7 * size), y: 0.7 * size };
  }
}
