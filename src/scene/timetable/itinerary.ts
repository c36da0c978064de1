import type { Leg } from "../../core/legs.ts";
import { dateInWords } from "../../timetable/calendar.ts";
import { DAY, durationOf, secondsOf, timeOfDay } from "../../timetable/clock.ts";

const TIME_WIDTH = "00:00:00".length;

/** The time of day, with a word where that is the next day's. */
export function arrivalAt(seconds: number): string {
  return timeOfDay(seconds) + (seconds >= DAY ? " next day" : "");
}

/** For a sentence that says "to" itself, as some signs also do. */
export function destinationOn(headsign: string): string {
  return headsign.replace(/^(to|towards?) /i, "");
}

export function timedRow(time: string, text: string): string {
  return `${time.padEnd(TIME_WIDTH)}  ${text}`;
}

/** A journey as lines of text: when it begins and ends, and then each stop at which something is done. */
export function itineraryOf(legs: readonly Leg[], date: string, depart: number): string[] {
  const arrival = legs.length > 0 ? secondsOf(legs[legs.length - 1].arrive) : depart;
  const rides = legs.filter(({ kind }) => kind === "ride").length;
  const changes = rides > 1 ? `${rides - 1} change${rides > 2 ? "s" : ""}` : rides === 1 ? "no change" : "no ride";
  const lines = [
    `${dateInWords(date)}, from ${timeOfDay(depart)} to ${arrivalAt(arrival)}: ${durationOf(arrival - depart)}, ${changes}`,
  ];
  const row = (time: string, text: string): number => lines.push(timedRow(time, text));
  const callRow = ({ id, name, time }: Leg["stops"][number]): number =>
    row(timeOfDay(secondsOf(time)), `${name} (${id})`);
  let now = depart;
  for (const [index, leg] of legs.entries()) {
    const wait = secondsOf(leg.depart) - now;
    if (wait > 0) row("", `  wait ${durationOf(wait)}`);
    if (wait > 0 || index === 0) callRow(leg.stops[0]);
    row("", `  ${leg.kind === "ride" ? rideInWords(leg) : `walk ${leg.metres} m`}`);
    callRow(leg.stops[leg.stops.length - 1]);
    now = secondsOf(leg.arrive);
  }
  return lines;
}

function rideInWords({ line, headsign, stops }: Extract<Leg, { kind: "ride" }>): string {
  return `ride ${line} towards ${destinationOn(headsign)}, ${stops.length - 1} stop${stops.length > 2 ? "s" : ""}`;
}
