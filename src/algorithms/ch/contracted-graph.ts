import type { Contracted } from "../../core/kernel.ts";
import { NO_NODE } from "../../core/map.ts";
import type { Outcome } from "../../core/outcome.ts";
import type { Recorder } from "../../core/recorder.ts";
import type { HierarchySearch } from "./hierarchy-search.ts";
import { manyToMany } from "./many-to-many.ts";

/** Answers queries on a map whose every node is in the hierarchy. */
export class ContractedGraph implements Contracted {
  constructor(private readonly search: HierarchySearch) {}

  solve(start: number, end: number, recorder?: Recorder): Outcome {
    const { search } = this;
    const summit = this.findSummit(start, end, recorder);
    const settled = search.settledCount;
    if (summit === null) return { status: "limit", settled };
    if (summit === NO_NODE) return { status: "unreachable", settled };
    return { status: "found", cost: search.best, path: search.routeOver(summit, recorder), settled };
  }

  cost(start: number, end: number): number {
    return this.findSummit(start, end) === null ? Number.NaN : this.search.best;
  }

  matrix(starts: readonly number[], ends: readonly number[]): number[][] {
    return manyToMany(this.search, starts, ends);
  }

  private findSummit(start: number, end: number, recorder?: Recorder): number | null {
    const { forward, backward } = this.search;
    forward.restart(recorder);
    backward.restart(recorder);
    forward.enter(start, 0);
    backward.enter(end, 0);
    return this.search.findSummit(Infinity, recorder);
  }
}
