import type { HierarchySearch } from "../../algorithms/ch/hierarchy-search.ts";
import type { Aim, UpwardSearch } from "../../algorithms/ch/upward-search.ts";
import { BACKWARD, Event } from "../../algorithms/trace.ts";
import type { Estimate } from "../../core/estimate.ts";
import type { Contracted } from "../../core/kernel.ts";
import { NO_NODE } from "../../core/map.ts";
import type { Outcome } from "../../core/outcome.ts";
import type { Recorder } from "../../core/recorder.ts";
import type { Board } from "../board.ts";
import type { BoardNetwork } from "../network.ts";
import { type Corners, NO_CORNER } from "./corners.ts";
import type { Course } from "./headings.ts";

/** Joins a query's two ends to the corners near them, and climbs the corners' hierarchy from there. */
export class ContractedBoard implements Contracted {
  private readonly board: Board;
  private readonly cellCost: number;
  private readonly estimate: Estimate;

  constructor(
    network: BoardNetwork,
    private readonly corners: Corners,
    private readonly search: HierarchySearch,
  ) {
    this.board = network.places;
    this.cellCost = network.grid.costs().cheapest;
    this.estimate = network.estimate("auto");
  }

  solve(start: number, end: number, recorder?: Recorder): Outcome {
    const { search } = this;
    const { cells } = this.corners;
    const inCells = recorder && recordingCells(recorder, cells, start, end);
    const summit = this.findSummit(start, end, recorder, inCells);
    const settled = search.settledCount;
    if (summit === null) return { status: "limit", settled };
    if (search.best === Infinity) return { status: "unreachable", settled };
    const stops = [start];
    if (summit !== NO_NODE) for (const corner of search.routeOver(summit, inCells)) stops.push(cells[corner]);
    stops.push(end);
    return { status: "found", cost: search.best, path: this.pathThrough(stops), settled };
  }

  cost(start: number, end: number): number {
    return this.findSummit(start, end) === null ? Number.NaN : this.search.best;
  }

  /** NO_NODE also where the cheapest route needs no corner. */
  private findSummit(start: number, end: number, recorder?: Recorder, inCells?: Recorder): number | null {
    const { search, corners } = this;
    const course = corners.headings.courseBetween(start, end);
    const direct = corners.isOpen(start, course) ? this.costOf(course) : Infinity;
    // A recording shows the textbook's climb, and a portal would make a straight line overshoot.
    const aims = !recorder && this.board.portals.isEmpty;
    search.forward.restart(inCells, aims ? this.aimAt(end) : undefined);
    search.backward.restart(inCells, aims ? this.aimAt(start) : undefined);
    // Only a portal can beat the direct way.
    const climbs = direct === Infinity || !this.board.portals.isEmpty;
    const entered =
      this.enter(search.forward, start, climbs, 0, recorder) &&
      this.enter(search.backward, end, climbs, BACKWARD, recorder);
    if (!entered) return null;
    if (direct < Infinity) recorder?.record(Event.meet, end, NO_NODE, direct);
    return search.findSummit(direct, inCells);
  }

  /** An end that is no corner lies below the whole hierarchy, and is settled first. False at the limit. */
  private enter(side: UpwardSearch, cell: number, climbs: boolean, direction: number, recorder?: Recorder): boolean {
    const own = this.corners.cornerAt(cell);
    if (climbs && own !== NO_CORNER) {
      side.enter(own, 0);
      return true;
    }
    if (this.search.isAtLimit) return false;
    side.tree.settledCount++;
    if (recorder) {
      recorder.counts.inserts++;
      recorder.record(Event.reach + direction, cell, NO_NODE, 0);
      recorder.counts.extractions++;
      recorder.record(Event.settle + direction, cell, NO_NODE, 0);
    }
    if (climbs) this.corners.forEachNear(cell, (corner, length) => side.enter(corner, length * this.cellCost));
    return true;
  }

  private aimAt(cell: number): Aim {
    const { gap, rate } = this.estimate;
    const { cells } = this.corners;
    return (corner) => rate * gap(cells[corner], cell);
  }

  private costOf(course: Course): number {
    return this.corners.headings.lengthOf(course) * this.cellCost;
  }

  /** Fills in the cells between the start, the corners and the end. */
  private pathThrough(stops: readonly number[]): Int32Array {
    const { headings } = this.corners;
    const legs: (Course | null)[] = [];
    let length = 1;
    for (let leg = 1; leg < stops.length; leg++) {
      const course = this.courseOrPortal(stops[leg - 1], stops[leg]);
      legs.push(course);
      length += course ? course.oddSteps + course.evenSteps : 1;
    }
    const path = new Int32Array(length);
    path[0] = stops[0];
    for (let leg = 0, at = 0; leg < legs.length; leg++) {
      const course = legs[leg];
      if (!course) {
        path[++at] = stops[leg + 1];
      } else if (leg > 0 && leg === legs.length - 1) {
        // This way was found from the end, so its order is the other one.
        at = headings.walk(path, at, course.even, course.evenSteps);
        at = headings.walk(path, at, course.odd, course.oddSteps);
      } else {
        at = headings.walk(path, at, course.odd, course.oddSteps);
        at = headings.walk(path, at, course.even, course.evenSteps);
      }
    }
    return path;
  }

  /** Null where a portal is the way to go. */
  private courseOrPortal(from: number, to: number): Course | null {
    const course = this.corners.headings.courseBetween(from, to);
    const portal = this.board.portals.isEmpty ? Infinity : this.board.portals.costOf(from, to);
    if (portal === Infinity) return course;
    return portal < this.costOf(course) || !this.corners.isOpen(from, course) ? null : course;
  }
}

/** Turns the corners in a search's events into cells. Those that it entered by hang from the start or the end. */
function recordingCells(recorder: Recorder, cells: readonly number[], start: number, end: number): Recorder {
  return {
    detailed: recorder.detailed,
    counts: recorder.counts,
    record(kind: number, node: number, other: number, value: number): void {
      const source = kind & BACKWARD ? end : start;
      const root = kind === Event.meet || cells[node] === source ? NO_NODE : source;
      recorder.record(kind, cells[node], cells[other] ?? root, kind === Event.unpack ? cells[value] : value);
    },
  };
}
