import type { Leg } from "../core/legs.ts";
import type { Counts } from "../core/recorder.ts";

export interface Found<Where> {
  readonly status: "found";
  /** The real cost of `path`. */
  readonly cost: number;
  /** Every point or name on the way, both ends included. */
  readonly path: Where[];
  /** With `smooth`, the part of `path` at which a unit that walks in straight lines must turn, with both ends. */
  readonly waypoints?: Where[];
  readonly settled: number;
  /** Whether this algorithm, with these options, on this map, promises the cheapest route. */
  readonly guaranteed: boolean;
  readonly counts?: Counts;
}

/** On a timetable. `cost` is the seconds from the departure to the arrival, and `path` has every stop passed. */
export interface FoundJourney extends Found<string> {
  readonly legs: Leg[];
}

/** With `closest`, no end can be reached, and this route leads as near to one as any does. */
export interface PartialRoute<Where> extends Omit<Found<Where>, "status" | "guaranteed"> {
  readonly status: "partial";
}

export interface Unreachable {
  readonly status: "unreachable";
  readonly settled: number;
  readonly counts?: Counts;
  readonly waypoints?: undefined;
}

/** The search gave up: at `maxSettled`, or on meeting more of a space's states than a graph may have nodes. */
export interface Limit extends Omit<Unreachable, "status"> {
  readonly status: "limit";
}

export interface NegativeCycle<Where> {
  readonly status: "negative-cycle";
  /** Each has an edge to the next, and the last repeats the first. */
  readonly cycle: Where[];
  readonly waypoints?: undefined;
}

export type PathResult<Where> = Found<Where> | Unreachable | NegativeCycle<Where>;

export type AnyResult<Where> = PathResult<Where> | PartialRoute<Where> | Limit;

/** The options that shape a result, each with the type that a call gives it. One that is left out is `unknown`. */
export interface Asking<MaxSettled, Closest, Smooth> {
  readonly maxSettled?: MaxSettled;
  readonly closest?: Closest;
  readonly smooth?: Smooth;
}

/** `Then` if the option may be on. Options that are `any` count as off, as they did before these existed. */
type If<Option, Then> = unknown extends Option ? never : Option extends false | undefined ? never : Then;

type Smoothed<Route, Where, Smooth> = unknown extends Smooth
  ? Route
  : [Smooth] extends [true]
    ? Route & { readonly waypoints: Where[] }
    : Route;

export type JourneyResult<MaxSettled = unknown> = FoundJourney | Unreachable | If<MaxSettled, Limit>;

/** What a call with those options can give. */
export type ResultOf<Where, MaxSettled, Closest, Smooth> =
  | Smoothed<Found<Where>, Where, Smooth>
  | Unreachable
  | NegativeCycle<Where>
  | If<MaxSettled, Limit>
  | If<Closest, Smoothed<PartialRoute<Where>, Where, Smooth>>;
