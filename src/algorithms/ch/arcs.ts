import { doubled } from "../../core/columns.ts";

/** What each arc of a hierarchy stands for: one edge of the graph, or a shortcut made of two earlier arcs. */
export class Arcs {
  count = 0;
  /** Two numbers an arc: its halves in the order of travel. A half that is an edge is written as `~head`. */
  private halves = new Int32Array(128);
  private edgeCounts = new Int32Array(64);
  private pending = new Int32Array(64);

  /** An edge takes no room: its arc is a negative number that says where it leads. */
  static edgeTo(head: number): number {
    return ~head;
  }

  addShortcut(first: number, second: number): number {
    if (this.count === this.edgeCounts.length) {
      this.halves = doubled(this.halves);
      this.edgeCounts = doubled(this.edgeCounts);
    }
    this.halves[2 * this.count] = first;
    this.halves[2 * this.count + 1] = second;
    this.edgeCounts[this.count] = this.edgesIn(first) + this.edgesIn(second);
    return this.count++;
  }

  edgesIn(arc: number): number {
    return arc < 0 ? 1 : this.edgeCounts[arc];
  }

  /** Visits every shortcut in a route, breadth first: those taken, then their halves, and so on. */
  forEachShortcut(
    start: number,
    route: readonly number[],
    visit: (from: number, via: number, to: number) => void,
  ): void {
    const queue = route.map((arc, i) => ({ arc, from: i === 0 ? start : this.headOf(route[i - 1]) }));
    for (const { arc, from } of queue) {
      if (arc < 0) continue;
      const via = this.headOf(this.halves[2 * arc]);
      visit(from, via, this.headOf(arc));
      queue.push({ arc: this.halves[2 * arc], from }, { arc: this.halves[2 * arc + 1], from: via });
    }
  }

  /** Every node on the way from `start` along these arcs. */
  unpack(start: number, route: readonly number[]): Int32Array {
    const { halves } = this;
    const path = new Int32Array(route.reduce((length, arc) => length + this.edgesIn(arc), 1));
    // No more halves can be waiting than there are edges to come.
    if (this.pending.length < path.length) this.pending = new Int32Array(2 * path.length);
    const { pending } = this;
    let waiting = 0;
    for (let i = route.length - 1; i >= 0; i--) pending[waiting++] = route[i];
    path[0] = start;
    for (let step = 1; waiting > 0; step++) {
      let arc = pending[--waiting];
      for (; arc >= 0; arc = halves[2 * arc]) pending[waiting++] = halves[2 * arc + 1];
      path[step] = ~arc;
    }
    return path;
  }

  private headOf(arc: number): number {
    let last = arc;
    while (last >= 0) last = this.halves[2 * last + 1];
    return ~last;
  }
}
