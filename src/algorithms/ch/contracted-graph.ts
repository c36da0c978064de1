import type { CostRange } from "../../core/cost-range.ts";
import { type Contracted, NO_NODE } from "../../core/map.ts";
import type { Outcome } from "../../core/outcome.ts";
import type { Recorder } from "../../core/recorder.ts";
import { Event } from "../trace.ts";
import type { Hierarchy } from "./hierarchy.ts";
import { HierarchySearch } from "./hierarchy-search.ts";

/** An edge this much cheaper than the dearest may vanish in a sum, as a zero edge does. */
const NEGLIGIBLE = 1e-9;

/** Answers queries on a map whose every node is in the hierarchy. */
export class ContractedGraph implements Contracted {
  private readonly search: HierarchySearch;
  private readonly mayLoop: boolean;

  constructor(
    private readonly hierarchy: Hierarchy,
    { cheapest, dearest }: CostRange,
    maxSettled: number,
  ) {
    this.search = new HierarchySearch(hierarchy, maxSettled);
    this.mayLoop = cheapest <= NEGLIGIBLE * dearest;
  }

  solve(start: number, end: number, recorder?: Recorder): Outcome {
    const { search } = this;
    const { arcs } = this.hierarchy;
    const summit = this.findSummit(start, end, recorder);
    const settled = search.settledCount;
    if (summit === null) return { status: "limit", settled };
    if (summit === NO_NODE) return { status: "unreachable", settled };
    const route = search.arcsOver(summit);
    if (recorder) arcs.forEachShortcut(start, route, (from, via, to) => recorder.record(Event.unpack, to, from, via));
    const walk = arcs.unpack(start, route);
    return { status: "found", cost: search.best, path: this.mayLoop ? withoutLoops(walk) : walk, settled };
  }

  cost(start: number, end: number): number {
    return this.findSummit(start, end) === null ? Number.NaN : this.search.best;
  }

  private findSummit(start: number, end: number, recorder?: Recorder): number | null {
    this.search.forward.begin(start, recorder);
    this.search.backward.begin(end, recorder);
    return this.search.findSummit(Infinity, recorder);
  }
}

/** Where edges cost nothing, two shortcuts of a cheapest route may pass the same node. */
function withoutLoops(walk: Int32Array): Int32Array {
  const lastVisit = new Map<number, number>();
  for (let step = 0; step < walk.length; step++) lastVisit.set(walk[step], step);
  let length = 0;
  for (let step = 0; step < walk.length; step = (lastVisit.get(walk[step]) as number) + 1) walk[length++] = walk[step];
  return walk.subarray(0, length);
}
