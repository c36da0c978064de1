import { badOption } from "../../core/option-names.ts";
import { checkDate, dateInWords, tripCountOn } from "../../timetable/calendar.ts";
import { departureOf } from "../../timetable/clock.ts";
import type { TimetableColumns } from "../../timetable/feed.ts";
import { MAX_WALK_METRES } from "../../timetable/limits.ts";
import type { TimetableOptions } from "../format.ts";
import { counted } from "../io/wording.ts";

/** Only a scene file holds a timetable, so no writer is ever given one to flatten. */
export const timetable = {
  extensions: ".json",
  hasClock: true,
  adjusted(map: TimetableColumns, { date = map.date, depart, walk = map.walk }: TimetableOptions): TimetableColumns {
    checkDate(map.feed, date);
    if (!(typeof walk === "number" && walk >= 0 && walk <= MAX_WALK_METRES)) {
      throw badOption("walk", walk, "Give metres from 0 to 10,000.");
    }
    return { ...map, date, walk, depart: depart === undefined ? map.depart : departureOf(depart) };
  },
  summary: ({ feed, date }: TimetableColumns, format: string): string[] => [
    `${format}, ${counted(feed.stops.id.length, "stop")} and ${counted(feed.lines.id.length, "line")}`,
    `${counted(tripCountOn(feed, date), "trip")} on ${dateInWords(date)}`,
  ],
  flattened: (map: TimetableColumns): TimetableColumns => map,
  losses: (): [] => [],
};
