import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Point } from "../../board/board.ts";
import type { SceneDocument } from "./document.ts";
import { contains, type Rect } from "./plane.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How map units become pixels within a pane: times `scale`, plus `x` and `y`. */
export interface Projection extends Size {
  readonly scale: number;
  readonly x: number;
  readonly y: number;
}

const PADDING = 8;
const GUTTER = 8;
/** Room above each of two panes for its algorithm's name. */
export const TITLE = 26;
const WIDEST_ZOOM = 0.5;
/** The closest view puts neighbouring nodes this many pixels apart. */
const CLOSEST_SPACING = 220;

/** The one view that all panes share. Sizes are CSS pixels. */
export class Camera {
  readonly stage = signal<Size>({ width: 800, height: 600 });
  /** Side by side or one above the other, whichever shows the map larger. */
  readonly panes: ReadonlySignal<readonly Rect[]> = computed(() => {
    const { width, height } = this.stage.value;
    if (!this.split.value) return [{ left: 0, top: 0, right: width, bottom: height }];
    const beside = { width: Math.floor((width - GUTTER) / 2), height: height - TITLE };
    const above = { width, height: Math.floor(height / 2) - TITLE };
    const size = this.fittingScale(beside) >= this.fittingScale(above) ? beside : above;
    return [
      { left: 0, top: TITLE, right: size.width, bottom: TITLE + size.height },
      { left: width - size.width, top: height - size.height, right: width, bottom: height },
    ];
  });
  readonly projection: ReadonlySignal<Projection> = computed(() => {
    const [pane] = this.panes.value;
    const [width, height] = [pane.right - pane.left, pane.bottom - pane.top];
    const { left, top, right, bottom } = this.document.frame.value;
    const { zoom, centre } = this.aim.value ?? { zoom: 1, centre: { x: (left + right) / 2, y: (top + bottom) / 2 } };
    const scale = zoom * this.fittingScale({ width, height });
    return { width, height, scale, x: width / 2 - centre.x * scale, y: height / 2 - centre.y * scale };
  });
  /** Null while the whole map is fitted. Zoom is relative to that, so a resize keeps the same view. */
  private readonly aim = signal<{ readonly zoom: number; readonly centre: Point } | null>(null);

  constructor(
    private readonly document: SceneDocument,
    private readonly split: ReadonlySignal<boolean>,
    private readonly spacing: () => number,
  ) {
    document.frame.subscribe(() => (this.aim.value = null));
  }

  fit(): void {
    this.document.reframe();
  }

  /** Zooms by `factor`, and brings what was at `from` in a pane to `to`. */
  move(from: Point, to: Point, factor: number): void {
    const projection = this.projection.value;
    const fitting = this.fittingScale(projection);
    const closest = Math.max(4 * fitting, CLOSEST_SPACING / this.spacing());
    const scale = Math.min(closest, Math.max(WIDEST_ZOOM * fitting, projection.scale * factor));
    const held = toMap(projection, from);
    const { left, top, right, bottom } = this.document.frame.value;
    // The middle of the view stays on the map, so that the map cannot be lost.
    const x = Math.min(right, Math.max(left, held.x + (projection.width / 2 - to.x) / scale));
    const y = Math.min(bottom, Math.max(top, held.y + (projection.height / 2 - to.y) / scale));
    this.aim.value = { zoom: scale / fitting, centre: { x, y } };
  }

  zoom(factor: number): void {
    this.move(this.middle, this.middle, factor);
  }

  /** Brings a point of the map to the middle if it is out of sight. */
  reveal(point: Point): void {
    const projection = this.projection.value;
    if (!contains(visibleRect(projection), point)) this.move(toPane(projection, point), this.middle, 1);
  }

  private get middle(): Point {
    const { width, height } = this.projection.value;
    return { x: width / 2, y: height / 2 };
  }

  private fittingScale({ width, height }: Size): number {
    const { left, top, right, bottom } = this.document.frame.value;
    const room = (side: number): number => Math.max(1, side - 2 * PADDING);
    return Math.min(room(width) / (right - left), room(height) / (bottom - top));
  }
}

export function toPane({ scale, x, y }: Projection, point: Point): Point {
  return { x: point.x * scale + x, y: point.y * scale + y };
}

export function toMap({ scale, x, y }: Projection, point: Point): Point {
  return { x: (point.x - x) / scale, y: (point.y - y) / scale };
}

export function visibleRect(projection: Projection): Rect {
  const { x: left, y: top } = toMap(projection, { x: 0, y: 0 });
  const { x: right, y: bottom } = toMap(projection, { x: projection.width, y: projection.height });
  return { left, top, right, bottom };
}
