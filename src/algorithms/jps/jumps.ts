import type { Edges, Outward } from "../../core/edges.ts";
import { type Grid, NO_NODE } from "../../core/map.ts";
import { linesOf, type OpenLines } from "./open-lines.ts";

/**
 * A uniform grid as jump point search sees it. The edges of a cell are its jumps, and which ways are worth a jump
 * depends on the way the cell was entered.
 */
export class Jumps implements Outward {
  readonly nodeCount: number;
  readonly maxDegree = 8;
  /** Cells passed over since `aim`. */
  scanned = 0;
  private readonly width: number;
  private rows: OpenLines;
  private columns: OpenLines;
  private endX = 0;
  private endY = 0;

  constructor(
    private readonly grid: Grid,
    private readonly cellCost: number,
    private readonly parentOf: Int32Array,
  ) {
    this.nodeCount = grid.width * grid.height;
    this.width = grid.width;
    ({ rows: this.rows, columns: this.columns } = linesOf(grid, 0));
  }

  aim(start: number, end: number): void {
    ({ rows: this.rows, columns: this.columns } = linesOf(this.grid, this.grid.walls[start]));
    this.endX = end % this.width;
    this.endY = (end / this.width) | 0;
    this.scanned = 0;
  }

  edgesFrom(node: number, edges: Edges): number {
    const { width, rows } = this;
    const x = node % width;
    const y = (node / width) | 0;
    const parent = this.parentOf[node];
    let count = 0;
    if (parent === NO_NODE) {
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) if (dx !== 0 || dy !== 0) count = this.#jump(x, y, dx, dy, edges, count);
      }
      return count;
    }
    const dx = Math.sign(x - (parent % width)) | 0;
    const dy = Math.sign(y - ((parent / width) | 0)) | 0;
    count = this.#jump(x, y, dx, dy, edges, count);
    if (dx !== 0 && dy !== 0) return this.#jump(x, y, 0, dy, edges, this.#jump(x, y, dx, 0, edges, count));
    // After a straight jump, turning is worth it only round the end of a wall.
    for (let side = -1; side <= 1; side += 2) {
      const sideX = dx === 0 ? side : 0;
      const sideY = dy === 0 ? side : 0;
      if (!rows.isOpen(y + sideY, x + sideX) || rows.isOpen(y + sideY - dy, x + sideX - dx)) continue;
      count = this.#jump(x, y, sideX, sideY, edges, count);
      count = this.#jump(x, y, dx + sideX, dy + sideY, edges, count);
    }
    return count;
  }

  /** Adds the jump in one direction, if it leads anywhere, to the `count` edges so far. Returns the new count. */
  #jump(x: number, y: number, dx: number, dy: number, edges: Edges, count: number): number {
    const diagonal = dx !== 0 && dy !== 0;
    const steps = diagonal
      ? this.#stepsAslant(x, y, dx, dy)
      : dy === 0
        ? this.#stepsAcross(x, y, dx)
        : this.#stepsDown(x, y, dy);
    if (steps === 0) return count;
    edges.neighbour[count] = (y + steps * dy) * this.width + x + steps * dx;
    edges.cost[count] = steps * this.cellCost * (diagonal ? Math.SQRT2 : 1);
    this.scanned--;
    return count + 1;
  }

  #stepsAslant(fromX: number, fromY: number, dx: number, dy: number): number {
    const { rows } = this;
    for (let steps = 1, x = fromX + dx, y = fromY + dy; ; steps++, x += dx, y += dy) {
      if (!rows.isOpen(y - dy, x) || !rows.isOpen(y, x - dx) || !rows.isOpen(y, x)) return 0;
      this.scanned++;
      if (x === this.endX && y === this.endY) return steps;
      if (this.#stepsAcross(x, y, dx) > 0 || this.#stepsDown(x, y, dy) > 0) return steps;
    }
  }

  #stepsAcross(x: number, y: number, dx: number): number {
    return this.#stepsAlong(this.rows, y, x, dx, y === this.endY ? (this.endX - x) * dx : 0);
  }

  #stepsDown(x: number, y: number, dy: number): number {
    return this.#stepsAlong(this.columns, x, y, dy, x === this.endX ? (this.endY - y) * dy : 0);
  }

  /** The steps to the next jump point of a line, or 0 if a wall comes first. `toEnd` is above 0 if the end lies ahead. */
  #stepsAlong(lines: OpenLines, line: number, from: number, step: number, toEnd: number): number {
    const stop = lines.stop(line, from, step);
    const toStop = (stop - from) * step;
    const steps = toEnd > 0 && toEnd < toStop ? toEnd : lines.isOpen(line, stop) ? toStop : 0;
    this.scanned += steps > 0 ? steps : toStop - 1;
    return steps;
  }
}
