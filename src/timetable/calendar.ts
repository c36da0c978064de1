import { InputError } from "../core/errors.ts";
import { badOption } from "../core/option-names.ts";
import { DAY } from "./clock.ts";
import type { Feed } from "./feed.ts";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const DAYS_TRIED = 366;
/** A weekday with less than this share of the busiest one's trips is taken for a holiday. */
const NORMAL_SHARE = 0.8;

/** The day of YYYY-MM-DD, or NaN if there is no such date. */
export function dayOf(date: string): number {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) / (1000 * DAY) : Number.NaN;
  return Number.isInteger(day) && dateOf(day) === date ? day : Number.NaN;
}

function dateOf(day: number): string {
  return new Date(1000 * DAY * day).toISOString().slice(0, 10);
}

/** "Wednesday 2025-01-08". */
export function dateInWords(date: string): string {
  return `${WEEKDAYS[weekdayOf(dayOf(date))]} ${date}`;
}

/** 0 for Monday. */
function weekdayOf(day: number): number {
  return (((day + 3) % 7) + 7) % 7;
}

/** 1 for each service that runs on that day. */
export function servicesOn({ services, exceptions }: Feed, day: number): Uint8Array {
  const { weekdays, firstDay, lastDay } = services;
  const bit = weekdayOf(day);
  const runs = weekdays.map((days, service) =>
    firstDay[service] <= day && day <= lastDay[service] ? (days >> bit) & 1 : 0,
  );
  for (let row = exceptions.day.indexOf(day); row >= 0; row = exceptions.day.indexOf(day, row + 1)) {
    runs[exceptions.service[row]] = exceptions.runs[row];
  }
  return runs;
}

/** The first and last days that the calendars give to any of these services. The first is Infinity if they give none. */
function spanOf({ services, exceptions }: Feed, counts: (service: number) => boolean): [first: number, last: number] {
  let [first, last] = [Infinity, -Infinity];
  function add(service: number, from: number, to: number): void {
    if (counts(service) && from <= to) [first, last] = [Math.min(first, from), Math.max(last, to)];
  }
  for (const [service, days] of services.weekdays.entries()) {
    if (days !== 0) add(service, services.firstDay[service], services.lastDay[service]);
  }
  for (const [row, day] of exceptions.day.entries()) if (exceptions.runs[row]) add(exceptions.service[row], day, day);
  return [first, last];
}

function tripsByService({ services, trips }: Feed): Int32Array {
  const counts = new Int32Array(services.weekdays.length);
  for (const service of trips.service) counts[service]++;
  return counts;
}

/** The first and last dates of the services that have trips. Throws if there are none. */
export function datesCovered(feed: Feed): { first: string; last: string } {
  const counts = tripsByService(feed);
  const [first, last] = spanOf(feed, (service) => counts[service] > 0);
  if (first <= last) return { first: dateOf(first), last: dateOf(last) };
  throw new InputError("No trip runs on any date. Check calendar.txt and calendar_dates.txt.", { code: "no-service" });
}

/** Throws unless it is a date that the feed covers. */
export function checkDate(feed: Feed, date: string): void {
  if (typeof date !== "string" || Number.isNaN(dayOf(date)))
    throw badOption("date", date, "Give a date as YYYY-MM-DD.");
  const { first, last } = datesCovered(feed);
  if (first <= date && date <= last) return;
  const usual = normalDate(feed);
  throw new InputError(
    `The feed covers ${first} to ${last}, and not ${date}. Give one of its dates, such as ${usual}.`,
    {
      code: "date-not-covered",
      facts: { date, first, last },
      choices: [{ label: `Use ${dateInWords(usual)}`, options: { date: usual } }],
    },
  );
}

/** How many trips set out on that date. */
export function tripCountOn(feed: Feed, date: string): number {
  return countOn(feed, tripsByService(feed), dayOf(date));
}

function countOn(feed: Feed, counts: Int32Array, day: number): number {
  return servicesOn(feed, day).reduce((sum, runs, service) => sum + runs * counts[service], 0);
}

/** By this machine's clock, in its own time zone. */
export function today(): string {
  const now = new Date();
  return dateOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / (1000 * DAY));
}

/** A weekday with the usual number of trips, in the first year of the largest service. Failing that, any such day. */
export function normalDate(feed: Feed): string {
  const counts = tripsByService(feed);
  const largest = counts.indexOf(counts.reduce((most, count) => Math.max(most, count), 0));
  const [first, last] = spanOf(feed, (service) => counts[service] > 0);
  const [begins] = spanOf(feed, (service) => service === largest);
  const from = begins < Infinity ? begins : first;
  const days = Array.from({ length: Math.min(DAYS_TRIED, last - from + 1) }, (_, after) => from + after)
    .map((day) => ({ day, count: countOn(feed, counts, day) }))
    .filter(({ count }) => count > 0);
  const weekdays = days.filter(({ day }) => weekdayOf(day) < 5);
  const tried = weekdays.length > 0 ? weekdays : days;
  const busiest = Math.max(...tried.map(({ count }) => count));
  const normal = tried.filter(({ count }) => count >= NORMAL_SHARE * busiest);
  const usual = normal.map(({ count }) => count).sort((one, other) => one - other)[normal.length >> 1];
  return dateOf(normal.find(({ count }) => count === usual)?.day ?? first);
}
