import { cached } from "../core/cached.ts";
import { type Feed, NONE, type TimetableColumns } from "./feed.ts";
import { StopPlaces } from "./places.ts";
import { Schedule } from "./schedule.ts";
import { type Walks, walksOf } from "./walks.ts";

/** All that a search reads. */
export interface Layout {
  readonly feed: Feed;
  readonly places: StopPlaces;
  readonly schedule: Schedule;
  readonly walks: Walks;
  /** By stop, whether it was closed itself or with its station. */
  readonly closedStops: Uint8Array;
  readonly closedLines: Uint8Array;
}

export const placesIn = cached((feed: Feed) => new StopPlaces(feed.stops));
const scheduleOn = keepingLast((feed, date: string) => new Schedule(feed, date));
const walksWithin = keepingLast(walksOf);

/** Closing a stop or a line works out neither the schedule nor the walks again. */
export function layoutOf({ feed, date, walk, closedStops, closedLines }: TimetableColumns): Layout {
  const { station } = feed.stops;
  return {
    feed,
    places: placesIn(feed),
    schedule: scheduleOn(feed, date),
    walks: walksWithin(feed, walk),
    closedStops: closedStops.map((closed, stop) => closed | (station[stop] === NONE ? 0 : closedStops[station[stop]])),
    closedLines,
  };
}

function keepingLast<Setting, Made>(make: (feed: Feed, setting: Setting) => Made): typeof make {
  const kept = new WeakMap<Feed, { setting: Setting; made: Made }>();
  return (feed, setting) => {
    let last = kept.get(feed);
    if (!last || last.setting !== setting) last = { setting, made: make(feed, setting) };
    kept.set(feed, last);
    return last.made;
  };
}
