import { InputError } from "../core/errors.ts";
import { greatCircleMetres } from "../streets/globe.ts";
import { NONE } from "./feed.ts";
import type { Layout } from "./layout.ts";

const MAX_SNAP_METRES = 1000;
const LONGEST_COMPARED = 60;

/** The places whose names are most like the text, best first. Each is what its name stands for as an endpoint. */
export function nearestNames({ feed, places }: Layout, text: string, count: number): number[] {
  const typed = plain(text);
  const pairs = pairsIn(typed);
  const scored = [...new Set(feed.stops.name)].map((name) => {
    const known = plain(name);
    const own = pairsIn(known);
    const shared = [...own].filter((pair) => pairs.has(pair)).length;
    const holds = known.startsWith(typed) ? 2 : Number(known.includes(typed));
    return { place: places.find(name), score: holds + (2 * shared) / (own.size + pairs.size) };
  });
  return scored
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .flatMap(({ place }) => place ?? [])
    .slice(0, count);
}

/** Without case, accents or punctuation. */
function plain(name: string): string {
  const letters = name.slice(0, LONGEST_COMPARED).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return letters.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}

function pairsIn(text: string): Set<string> {
  return new Set(Array.from({ length: text.length + 1 }, (_, at) => ` ${text} `.slice(at, at + 2)));
}

/** The nearest stop at which any trip calls, or its station. Throws if that is more than 1 km away. */
export function nearestStop(layout: Layout, lat: number, lon: number): number {
  const { latitude, longitude, station } = layout.feed.stops;
  const { stop, metres } = nearestServed(layout, lat, lon);
  if (metres <= MAX_SNAP_METRES) return station[stop] === NONE ? stop : station[stop];
  const remedy =
    nearestServed(layout, lon, lat).metres <= MAX_SNAP_METRES
      ? `Latitude comes first: did you mean ${lon},${lat}?`
      : `Give lat,lon within 1 km of one, such as ${latitude[stop].toFixed(5)},${longitude[stop].toFixed(5)}.`;
  const cause =
    metres < Infinity
      ? `${(metres / 1000).toFixed(1)} km from the nearest stop`
      : "not on the Earth, and so near no stop";
  throw new InputError(`The point ${lat},${lon} is ${cause}. ${remedy}`, { code: "far-from-stops" });
}

function nearestServed({ feed, closedStops }: Layout, lat: number, lon: number): { stop: number; metres: number } {
  const { latitude, longitude } = feed.stops;
  let nearest = { stop: 0, metres: Infinity };
  if (Math.abs(lat) > 90 || Math.abs(lon) > 180) return nearest;
  for (const stop of new Set(feed.patterns.stop)) {
    const metres = greatCircleMetres(lon, lat, longitude[stop], latitude[stop]);
    if (metres < nearest.metres && !closedStops[stop]) nearest = { stop, metres };
  }
  return nearest;
}
