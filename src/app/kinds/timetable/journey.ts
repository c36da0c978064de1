import type { Point } from "../../../board/board.ts";
import type { Leg } from "../../../core/legs.ts";
import { secondsOf } from "../../../timetable/clock.ts";
import { type Feed, NONE } from "../../../timetable/feed.ts";
import { placesIn } from "../../../timetable/layout.ts";
import type { Recording } from "../../search/recording.ts";
import { tracksOf } from "./tracks.ts";

/** A leg of the journey, as it is drawn and told. Times are the seconds since midnight. */
export interface Stage {
  readonly leg: Leg;
  /** NONE for a walk. */
  readonly line: number;
  readonly from: number;
  readonly to: number;
  readonly depart: number;
  readonly arrive: number;
  readonly course: readonly Point[];
}

export function stagesOf(feed: Feed, { legs = [] }: Recording): Stage[] {
  const tracks = tracksOf(feed);
  const { stations } = tracks;
  return legs.map((leg) => {
    const stops = leg.stops.map(({ id }) => placesIn(feed).find(id) as number);
    const course =
      leg.kind === "ride"
        ? tracks.through(stops.map((stop) => stations.at(stop))).map((station) => stations.point[station])
        : stops.map((stop) => stations.pointOf(stop));
    const line = leg.kind === "ride" ? feed.lines.id.indexOf(leg.routeId) : NONE;
    const [depart, arrive] = [leg.depart, leg.arrive].map(secondsOf);
    return { leg, line, from: stops[0], to: stops[stops.length - 1], depart, arrive, course };
  });
}
