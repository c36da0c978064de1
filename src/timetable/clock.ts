import { badOption } from "../core/option-names.ts";

/** In seconds. No journey is longer. */
export const DAY = 86_400;

const TWO_DIGITS = Array.from({ length: 100 }, (_, number) => String(number).padStart(2, "0"));

/** The seconds since midnight of H:MM or H:MM:SS, or NaN. Hours may pass 24. */
export function secondsOf(text: string): number {
  const colon = text.indexOf(":");
  const after = text.length - colon;
  if (colon < 1 || colon > 3 || !(after === 3 || (after === 6 && text[colon + 3] === ":"))) return Number.NaN;
  const minutes = digitsIn(text, colon + 1, colon + 3);
  const seconds = digitsIn(text, colon + 4, text.length);
  return minutes < 60 && seconds < 60 ? 3600 * digitsIn(text, 0, colon) + 60 * minutes + seconds : Number.NaN;
}

/** NaN unless all are digits. A feed has millions of times, and a pattern would be slower. */
function digitsIn(text: string, start: number, end: number): number {
  let number = 0;
  for (let at = start; at < end; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return Number.NaN;
    number = 10 * number + digit;
  }
  return number;
}

/** Throws unless it is a time of day. */
export function departureOf(depart: string): number {
  const seconds = typeof depart === "string" ? secondsOf(depart) : Number.NaN;
  if (seconds < DAY) return seconds;
  throw badOption("depart", depart, 'Give a time of day from "00:00" to "23:59", as HH:MM or HH:MM:SS.');
}

/** HH:MM:SS as GTFS writes it, with hours from 24 on the next day. */
export function clockOf(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  return `${TWO_DIGITS[hours] ?? hours}:${TWO_DIGITS[Math.floor(seconds / 60) % 60]}:${TWO_DIGITS[seconds % 60]}`;
}

/** As a station's clock shows it: "00:15" after midnight, and with seconds only where there are any. */
export function timeOfDay(seconds: number): string {
  return clockOf(seconds % DAY).replace(/:00$/, "");
}

/** "40 s", "3 min", "1 h 29 min". */
export function durationOf(seconds: number): string {
  const parts = { h: Math.floor(seconds / 3600), min: Math.floor(seconds / 60) % 60, s: seconds % 60 };
  const words = Object.entries(parts).flatMap(([unit, count]) => (count > 0 ? `${count} ${unit}` : []));
  return words.join(" ") || "0 min";
}
