import type { Point } from "../../board/board.ts";
import { NEVER } from "../search/recording.ts";

export interface StrokeLook {
  readonly width?: number;
  /** From 0 to 1, plus `BACKWARD_SHADE` in the search from the end. */
  readonly shade?: number;
  /** It shows from moment `from` up to `until`, and is fresh before `turn`. */
  readonly from?: number;
  readonly turn?: number;
  readonly until?: number;
}

export const BACKWARD_SHADE = 2;

/** A row is x1, y1, x2, y2, from, turn, until, width, shade. */
export const STROKE_FIELDS = 9;

/** Round-ended line segments, each with its time on show. A segment of no length is a disc. */
export class StrokeList {
  /** Rows are measured from here, since 32 bits cannot hold a large coordinate exactly. */
  origin: Point = { x: 0, y: 0 };
  count = 0;
  rows = new Float32Array(64 * STROKE_FIELDS);

  /** A course of one point is a disc. */
  add(course: readonly Point[], { width = 1, shade = 0, from = 0, turn = 0, until = NEVER }: StrokeLook = {}): void {
    if (this.count === 0) this.origin = course[0];
    const { x, y } = this.origin;
    for (let end = Math.min(1, course.length - 1); end < course.length; end++) {
      const a = course[Math.max(0, end - 1)];
      const b = course[end];
      if (this.rows.length === this.count * STROKE_FIELDS) {
        const full = this.rows;
        this.rows = new Float32Array(2 * full.length);
        this.rows.set(full);
      }
      const { rows } = this;
      const row = STROKE_FIELDS * this.count++;
      rows[row] = a.x - x;
      rows[row + 1] = a.y - y;
      rows[row + 2] = b.x - x;
      rows[row + 3] = b.y - y;
      rows[row + 4] = from;
      rows[row + 5] = turn;
      rows[row + 6] = until;
      rows[row + 7] = width;
      rows[row + 8] = shade;
    }
  }
}
