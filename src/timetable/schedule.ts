import { type Buckets, bucketsOf, itemsIn } from "./buckets.ts";
import { dayOf, servicesOn } from "./calendar.ts";
import { DAY } from "./clock.ts";
import { type Feed, Forbid, NONE } from "./feed.ts";

/** A run that overtakes the last of so many convoys begins one of its own. */
const CONVOYS_TRIED = 8;

/**
 * The vehicles of one date, with those of the days before and after it. A run is a trip on one of those days, and its
 * times count from the date's midnight. A convoy is runs of one pattern that never overtake each other, so that the
 * first to leave a stop is the first at every later one. A slot is one call of a convoy.
 */
export class Schedule {
  /** By run. Those of convoy c are from `firstRun[c]` up to `firstRun[c + 1]`, earliest first. */
  readonly trip: Int32Array;
  readonly start: Int32Array;
  readonly timing: Int32Array;
  /** By convoy. */
  readonly pattern: Int32Array;
  readonly firstRun: Int32Array;
  readonly firstSlot: Int32Array;
  /** By slot. */
  readonly convoy: Int32Array;
  /** For each stop, the slots at which one can board. */
  readonly boardings: Buckets;

  constructor(
    readonly feed: Feed,
    date: string,
  ) {
    const { trips, patterns, stops } = feed;
    const runs = runsAround(feed, dayOf(date));
    const { convoyOf, patternOf } = convoysOf(feed, runs);
    const { first, items } = bucketsOf(convoyOf, patternOf.length);
    this.trip = items.map((run) => runs.trip[run]);
    this.start = items.map((run) => runs.start[run]);
    this.timing = this.trip.map((trip) => trips.timing[trip]);
    this.pattern = Int32Array.from(patternOf);
    this.firstRun = first;
    this.firstSlot = new Int32Array(first.length);
    for (const [convoy, pattern] of patternOf.entries()) {
      this.firstSlot[convoy + 1] = this.firstSlot[convoy] + callCountOf(feed, pattern);
    }
    this.convoy = new Int32Array(this.firstSlot[patternOf.length]);
    const boardedAt = new Int32Array(this.convoy.length).fill(NONE);
    for (const [convoy, pattern] of patternOf.entries()) {
      const [from, to] = this.firstSlot.subarray(convoy);
      this.convoy.fill(convoy, from, to);
      for (let slot = from, call = patterns.firstCall[pattern]; slot < to - 1; slot++, call++) {
        if (!(patterns.forbids[call] & Forbid.boarding)) boardedAt[slot] = patterns.stop[call];
      }
    }
    this.boardings = bucketsOf(boardedAt, stops.id.length);
  }

  /** At the run's call of that index, from 0. */
  arrivalOf(run: number, index: number): number {
    return this.start[run] + this.feed.timings.arrival[this.timing[run] + index];
  }

  departureOf(run: number, index: number): number {
    return this.start[run] + this.feed.timings.departure[this.timing[run] + index];
  }

  /** The first of the convoy's runs before `bound` to leave that call at `time` or later. `bound` if there is none. */
  nextRun(convoy: number, index: number, time: number, bound: number = this.firstRun[convoy + 1]): number {
    let low = this.firstRun[convoy];
    if (bound === low || this.departureOf(bound - 1, index) < time) return bound;
    for (let high = bound - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.departureOf(middle, index) < time) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

export function callCountOf({ patterns }: Feed, pattern: number): number {
  return patterns.firstCall[pattern + 1] - patterns.firstCall[pattern];
}

interface Runs {
  readonly trip: Int32Array;
  readonly start: Int32Array;
}

/** Those that have not ended before the day begins, earliest first. */
function runsAround(feed: Feed, day: number): Runs {
  const { trips, timings } = feed;
  const [trip, start] = [new Int32Array(3 * trips.id.length), new Int32Array(3 * trips.id.length)];
  let count = 0;
  for (const shift of [-1, 0, 1]) {
    const runs = servicesOn(feed, day + shift);
    for (let row = 0; row < trips.id.length; row++) {
      const leaves = trips.start[row] + shift * DAY;
      const ends = leaves + timings.arrival[trips.timing[row] + callCountOf(feed, trips.pattern[row]) - 1];
      if (!runs[trips.service[row]] || ends < 0) continue;
      trip[count] = row;
      start[count++] = leaves;
    }
  }
  const order = new Int32Array(count).map((_, run) => run).sort((one, other) => start[one] - start[other]);
  return { trip: order.map((run) => trip[run]), start: order.map((run) => start[run]) };
}

function convoysOf(feed: Feed, runs: Runs): { convoyOf: Int32Array; patternOf: number[] } {
  const { trips, timings, patterns } = feed;
  function overtakes(run: number, ahead: number, callCount: number): boolean {
    const [own, other] = [trips.timing[runs.trip[run]], trips.timing[runs.trip[ahead]]];
    const lead = runs.start[run] - runs.start[ahead];
    for (let index = 0; own !== other && index < callCount; index++) {
      if (timings.arrival[other + index] - timings.arrival[own + index] > lead) return true;
      if (timings.departure[other + index] - timings.departure[own + index] > lead) return true;
    }
    return false;
  }
  const byPattern = bucketsOf(
    runs.trip.map((trip) => trips.pattern[trip]),
    patterns.line.length,
  );
  const convoyOf = new Int32Array(runs.trip.length);
  const patternOf: number[] = [];
  const lastRunOf: number[] = [];
  for (let pattern = 0; pattern < patterns.line.length; pattern++) {
    const firstConvoy = patternOf.length;
    for (const run of itemsIn(byPattern, pattern)) {
      let convoy = Math.max(firstConvoy, patternOf.length - CONVOYS_TRIED);
      while (convoy < patternOf.length && overtakes(run, lastRunOf[convoy], callCountOf(feed, pattern))) convoy++;
      convoyOf[run] = convoy;
      patternOf[convoy] = pattern;
      lastRunOf[convoy] = run;
    }
  }
  return { convoyOf, patternOf };
}
