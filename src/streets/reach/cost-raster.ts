import type { GraphLists } from "../../graph/lists.ts";
import { EARTH_RADIUS, RADIANS_PER_DEGREE, shortWayRound } from "../globe.ts";
import { forEachWithin, type Stretches } from "./stretches.ts";

const METRES_PER_DEGREE = EARTH_RADIUS * RADIANS_PER_DEGREE;
const FINEST_CELL_METRES = 2;
/** How far from a street the land counts as reached: less in a small area, and a few cells in a large one. */
const MARGIN = { leastMetres: 15, mostMetres: 90, shareOfArea: 0.06, leastCells: 4 };
/** Beyond the margin, so that no outline comes to the raster's edge. */
const SPARE_CELLS = 8;
const NONE = -1;

/** What it costs to reach each cell of a grid in degrees. Rows run from the north. */
export class CostRaster {
  readonly width: number;
  readonly height: number;
  /** Longitudes go on past 180 where the area does, and that meridian then lies between two columns. */
  readonly west: number;
  readonly north: number;
  /** The sides of a cell, in degrees. */
  readonly across: number;
  readonly down: number;
  /** In cells. */
  readonly margin: number;
  /** That of the nearest street, or Infinity if it is beyond the budget or the margin. */
  readonly cost: Float64Array;
  /** 1 for a cell that a street passes. */
  readonly isStreet: Uint8Array;
  private readonly startLon: number;

  /** The area that is reached is cut into at most `side` cells each way. */
  constructor(
    { from, to }: GraphLists,
    private readonly degrees: Float64Array,
    stretches: Stretches,
    budget: number,
    side: number,
  ) {
    const { tail, head, entered, cost } = stretches;
    this.startLon = degrees[2 * tail[0]];
    const { west, east, south, north } = this.extentOf(stretches, budget);
    const narrowing = Math.max(0.01, Math.cos(((south + north) / 2) * RADIANS_PER_DEGREE));
    const span = Math.max((east - west) * narrowing, north - south) * METRES_PER_DEGREE;
    const cell = Math.max(FINEST_CELL_METRES, span / side);
    const marginMetres = Math.min(MARGIN.mostMetres, MARGIN.leastMetres + MARGIN.shareOfArea * span);
    this.margin = Math.max(MARGIN.leastCells, marginMetres / cell);
    // Streets just outside the margin still claim the land that is nearer to them.
    const border = Math.ceil(2 * this.margin) + SPARE_CELLS;
    this.down = cell / METRES_PER_DEGREE;
    this.across = this.down / narrowing;
    const meridian = this.startLon < 0 ? -180 : 180;
    this.west = meridian + (Math.floor((west - meridian) / this.across) - border) * this.across;
    this.north = north + border * this.down;
    this.width = Math.ceil((east - this.west) / this.across) + border;
    this.height = Math.ceil((this.north - south) / this.down) + border;
    this.cost = new Float64Array(this.width * this.height).fill(Infinity);
    this.isStreet = new Uint8Array(this.cost.length);

    for (let edge = 0; edge < from.length; edge++) this.trace(from[edge], to[edge], 1, Infinity, 0);
    forEachWithin(stretches, budget, (stretch, share) =>
      this.trace(tail[stretch], head[stretch], share, entered[stretch], cost[stretch]),
    );
    this.fillLand();
  }

  private lonOf(node: number): number {
    return this.startLon + shortWayRound(this.degrees[2 * node] - this.startLon);
  }

  private extentOf(stretches: Stretches, budget: number): Record<"west" | "east" | "south" | "north", number> {
    const { degrees } = this;
    const extent = { west: Infinity, east: -Infinity, south: Infinity, north: -Infinity };
    forEachWithin(stretches, budget, (stretch, share) => {
      const [a, b] = [stretches.tail[stretch], stretches.head[stretch]];
      const lon = this.lonOf(a) + share * (this.lonOf(b) - this.lonOf(a));
      const lat = degrees[2 * a + 1] + share * (degrees[2 * b + 1] - degrees[2 * a + 1]);
      extent.west = Math.min(extent.west, lon);
      extent.east = Math.max(extent.east, lon);
      extent.south = Math.min(extent.south, lat);
      extent.north = Math.max(extent.north, lat);
    });
    return extent;
  }

  /** Marks the four cells round each point of a street, so that an outline between cells cannot cut it. */
  private trace(tail: number, head: number, share: number, entered: number, whole: number): void {
    const { width, height, cost, isStreet, degrees } = this;
    const x = (this.lonOf(tail) - this.west) / this.across - 0.5;
    const y = (this.north - degrees[2 * tail + 1]) / this.down - 0.5;
    const dx = shortWayRound(degrees[2 * head] - degrees[2 * tail]) / this.across;
    const dy = (degrees[2 * tail + 1] - degrees[2 * head + 1]) / this.down;
    // A street may be far longer than the raster, so only the part that is on it is walked.
    const first = Math.max(0, Math.min(-x / dx, (width - x) / dx) || 0, Math.min(-y / dy, (height - y) / dy) || 0);
    const last = Math.min(share, Math.max(-x / dx, (width - x) / dx) || 0, Math.max(-y / dy, (height - y) / dy) || 0);
    if (first > last) return;
    const steps = Math.ceil(2 * (last - first) * Math.max(Math.abs(dx), Math.abs(dy))) || 1;
    for (let step = 0; step <= steps; step++) {
      const along = first + ((last - first) * step) / steps;
      const column = Math.floor(x + along * dx);
      const row = Math.floor(y + along * dy);
      if (column < 0 || row < 0 || column >= width - 1 || row >= height - 1) continue;
      // The cost of the step before, which covers all that lies between the two and any rounding.
      const paid = entered + whole * Math.max(first, along - (last - first) / steps);
      for (let corner = 0; corner < 4; corner++) {
        const cell = (row + (corner >> 1)) * width + column + (corner & 1);
        isStreet[cell] = 1;
        if (paid < cost[cell]) cost[cell] = paid;
      }
    }
  }

  /** Two sweeps hand each cell the nearest street cell that one of its neighbours knows. */
  private fillLand(): void {
    const { width, height, cost, isStreet, margin } = this;
    const nearestX = new Int16Array(cost.length).fill(NONE);
    const nearestY = new Int16Array(cost.length);
    const squaredGap = new Float32Array(cost.length).fill(margin * margin);
    for (const way of [1, -1]) {
      const passed = [-way, -way * (width - 1), -way * width, -way * (width + 1)];
      for (let y = way > 0 ? 1 : height - 2; y > 0 && y < height - 1; y += way) {
        for (let x = way > 0 ? 1 : width - 2; x > 0 && x < width - 1; x += way) {
          const cell = y * width + x;
          if (isStreet[cell]) {
            nearestX[cell] = x;
            nearestY[cell] = y;
            continue;
          }
          for (let side = 0; side < 4; side++) {
            const other = cell + passed[side];
            if (nearestX[other] === NONE) continue;
            const gap = (nearestX[other] - x) ** 2 + (nearestY[other] - y) ** 2;
            if (gap >= squaredGap[cell]) continue;
            squaredGap[cell] = gap;
            nearestX[cell] = nearestX[other];
            nearestY[cell] = nearestY[other];
            cost[cell] = cost[nearestY[other] * width + nearestX[other]];
          }
        }
      }
    }
  }
}
