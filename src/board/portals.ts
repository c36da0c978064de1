/** A one-way step between any two cells, in node numbers. */
export interface Portal {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
}

/** For each cell that has portals, the cost of each by the cell at its other end. */
type Links = Map<number, Map<number, number>>;

/** A board's portals. There is at most one from one cell to another. */
export class Portals {
  readonly leaving: Links = new Map();
  readonly entering: Links = new Map();
  /** No cell has more portals out, or in. */
  maxDegree = 0;
  revision = 0;

  get isEmpty(): boolean {
    return this.leaving.size === 0;
  }

  /** Infinity where there is no such portal. */
  costOf(from: number, to: number): number {
    return this.leaving.get(from)?.get(to) ?? Infinity;
  }

  /** A cost of Infinity removes the portal. */
  set(from: number, to: number, cost: number): void {
    this.write(this.leaving, from, to, cost);
    this.write(this.entering, to, from, cost);
    this.revision++;
  }

  *[Symbol.iterator](): Iterator<Portal> {
    for (const [from, links] of this.leaving) for (const [to, cost] of links) yield { from, to, cost };
  }

  private write(side: Links, cell: number, other: number, cost: number): void {
    const links = side.get(cell) ?? new Map<number, number>();
    side.set(cell, links.set(other, cost));
    if (cost === Infinity) links.delete(other);
    if (links.size === 0) side.delete(cell);
    this.maxDegree = Math.max(this.maxDegree, links.size);
  }
}
