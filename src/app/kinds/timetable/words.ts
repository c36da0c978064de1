import type { Leg } from "../../../core/legs.ts";
import { durationOf, timeOfDay } from "../../../timetable/clock.ts";
import { counted } from "../../state/wording.ts";

/** As a station's clock shows the seconds since midnight. */
export function minuteOf(seconds: number): string {
  return timeOfDay(60 * Math.floor(seconds / 60));
}

/** From one time to another, as their two minutes would have it. */
export function minutesBetween(from: number, to: number): string {
  return durationOf(60 * (Math.floor(to / 60) - Math.floor(from / 60)));
}

/** "2 changes", "no changes" or "on foot". */
export function changesOf(legs: readonly Leg[]): string {
  const rides = legs.filter(({ kind }) => kind === "ride").length;
  return rides > 1 ? counted(rides - 1, "change") : rides === 0 && legs.length > 0 ? "on foot" : "no changes";
}
