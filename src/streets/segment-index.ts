import Flatbush from "flatbush";
import type { GraphLists } from "../graph/lists.ts";

/** A street's segments are listed in order, so one box holds this many, and the index is that much quicker to build. */
const RUN = 16;

/** Finds the segments in a rectangle. `points` has x then y of each node, in any unit. */
export class SegmentIndex {
  private readonly runs: Flatbush | undefined;

  constructor(
    private readonly lists: Pick<GraphLists, "from" | "to">,
    private readonly points: Float64Array,
  ) {
    const { from, to } = lists;
    if (from.length === 0) return;
    this.runs = new Flatbush(Math.ceil(from.length / RUN));
    for (let first = 0; first < from.length; first += RUN) {
      let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
      for (let edge = first; edge < Math.min(first + RUN, from.length); edge++) {
        const a = 2 * from[edge];
        const b = 2 * to[edge];
        minX = Math.min(minX, points[a], points[b]);
        maxX = Math.max(maxX, points[a], points[b]);
        minY = Math.min(minY, points[a + 1], points[b + 1]);
        maxY = Math.max(maxY, points[a + 1], points[b + 1]);
      }
      this.runs.add(minX, minY, maxX, maxY);
    }
    this.runs.finish();
  }

  /** The edges whose bounding boxes meet it, in the order of their list. */
  search(minX: number, minY: number, maxX: number, maxY: number): number[] {
    const { points } = this;
    const { from, to } = this.lists;
    const edges: number[] = [];
    for (const run of Int32Array.from(this.runs?.search(minX, minY, maxX, maxY) ?? []).sort()) {
      for (let edge = run * RUN; edge < Math.min((run + 1) * RUN, from.length); edge++) {
        const a = 2 * from[edge];
        const b = 2 * to[edge];
        if (Math.max(points[a], points[b]) < minX || Math.min(points[a], points[b]) > maxX) continue;
        if (Math.max(points[a + 1], points[b + 1]) < minY || Math.min(points[a + 1], points[b + 1]) > maxY) continue;
        edges.push(edge);
      }
    }
    return edges;
  }
}
