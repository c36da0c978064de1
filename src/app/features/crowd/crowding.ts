/** Patches along the map's longer side, and the empty ones around it that spare a look to the side any check. */
const PATCHES = 128;
const BORDER = 4;
const ROW = PATCHES + 2 * BORDER;
/** How many patches to each side a unit looks. */
const GLANCE = 1.7;

/** How many units are in each patch of the map, so that each can lean away from the thick of the crowd. */
export class Crowding {
  private readonly counts = new Int32Array(ROW * ROW);
  /** By unit. Patch 0 is in the border, and holds those that are not on the map. */
  private readonly patchOf: Int32Array;
  private readonly scale: number;
  /** A difference of about this many units is felt. It grows with the crowd, so that streams keep their width. */
  private readonly tolerance: number;

  constructor(units: number, mapSide: number) {
    this.patchOf = new Int32Array(units);
    this.scale = PATCHES / mapSide;
    this.tolerance = 3 + units / 800;
  }

  remove(unit: number): void {
    this.move(unit, 0);
  }

  /** Notes where a unit is, and gives from -1 to 1 how much it is pushed clockwise from the way that it faces. */
  pushOn(unit: number, x: number, y: number, cosine: number, sine: number): number {
    const column = x * this.scale + BORDER;
    const row = y * this.scale + BORDER;
    this.move(unit, (row | 0) * ROW + (column | 0));
    const left = this.counts[((row - GLANCE * cosine) | 0) * ROW + ((column + GLANCE * sine) | 0)];
    const right = this.counts[((row + GLANCE * cosine) | 0) * ROW + ((column - GLANCE * sine) | 0)];
    return (left - right) / (left + right + this.tolerance);
  }

  private move(unit: number, patch: number): void {
    this.counts[this.patchOf[unit]]--;
    this.counts[patch]++;
    this.patchOf[unit] = patch;
  }
}
