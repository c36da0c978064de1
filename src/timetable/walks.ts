import Flatbush from "flatbush";
import { withRoom } from "../core/columns.ts";
import { InputError } from "../core/errors.ts";
import { EARTH_RADIUS, greatCircleMetres, RADIANS_PER_DEGREE } from "../streets/globe.ts";
import { type Buckets, bucketsOf, itemsIn } from "./buckets.ts";
import { type Feed, NONE, Transfer } from "./feed.ts";
import { MAX_WALKS } from "./limits.ts";

const METRES_AN_HOUR = 5000;

/** The ways to change from stop s are from `first[s]` up to `first[s + 1]`. Changing within s is one of them. */
export interface Walks {
  readonly first: Int32Array;
  readonly to: Int32Array;
  readonly seconds: Int32Array;
}

export function metresBetween({ stops: { longitude, latitude } }: Feed, from: number, to: number): number {
  return greatCircleMetres(longitude[from], latitude[from], longitude[to], latitude[to]);
}

/** Infinity where there is no such change. */
export function secondsToChange(walks: Walks, from: number, to: number): number {
  const walk = walks.to.subarray(walks.first[from], walks.first[from + 1]).indexOf(to);
  return walk < 0 ? Infinity : walks.seconds[walks.first[from] + walk];
}

/** By the feed's most specific rule, or else in a straight line to the stops of the same station or within `reach`. */
export function walksOf(feed: Feed, reach: number): Walks {
  const { stops, transfers } = feed;
  const count = stops.id.length;
  const platforms = bucketsOf(stops.station, count);
  const rules = bucketsOf(transfers.from, count);
  const isStation = (stop: number): boolean => platforms.first[stop + 1] > platforms.first[stop];
  const near = reach > 0 ? neighbourhoods(feed, reach) : () => [];
  const first = new Int32Array(count + 1);
  let [to, seconds]: Int32Array[] = [new Int32Array(count), new Int32Array(count)];
  let [size, tried] = [0, 0];
  const decidedFor = new Int32Array(count).fill(NONE);

  /** The first word on each pair of stops stands. */
  function add(from: number, stop: number, given: number): void {
    if (++tried > 2 * MAX_WALKS || size === MAX_WALKS) throw tooManyWalks(reach);
    if (decidedFor[stop] === from || isStation(stop)) return;
    decidedFor[stop] = from;
    if (given === Transfer.forbidden) return;
    to = withRoom(to, size + 1);
    seconds = withRoom(seconds, size + 1);
    to[size] = stop;
    seconds[size++] = given >= 0 ? given : Math.ceil((3600 * metresBetween(feed, from, stop)) / METRES_AN_HOUR);
  }

  for (let from = 0; from < count; from++) {
    if (!isStation(from)) {
      const station = stops.station[from];
      for (const rows of [itemsIn(rules, from), itemsOrNone(rules, station)]) {
        for (const row of rows) add(from, transfers.to[row], transfers.seconds[row]);
        for (const row of rows) {
          for (const stop of itemsIn(platforms, transfers.to[row])) add(from, stop, transfers.seconds[row]);
        }
      }
      for (const stop of [from, ...itemsOrNone(platforms, station), ...near(from)]) add(from, stop, Transfer.walked);
    }
    first[from + 1] = size;
  }
  return { first, to: to.slice(0, size), seconds: seconds.slice(0, size) };
}

function itemsOrNone(buckets: Buckets, key: number): Iterable<number> {
  return key === NONE ? [] : itemsIn(buckets, key);
}

function neighbourhoods(feed: Feed, reach: number): (stop: number) => number[] {
  const { longitude, latitude } = feed.stops;
  const index = new Flatbush(latitude.length);
  for (const [stop, y] of latitude.entries()) index.add(longitude[stop], y);
  index.finish();
  const north = reach / EARTH_RADIUS / RADIANS_PER_DEGREE;
  return (from) => {
    const [x, y] = [longitude[from], latitude[from]];
    const east = north / Math.cos(Math.min(90, Math.abs(y) + north) * RADIANS_PER_DEGREE);
    const middles = Math.abs(x) + east > 180 ? [x, x - 360 * Math.sign(x)] : [x];
    const isNear = (stop: number): boolean => metresBetween(feed, from, stop) <= reach;
    return middles.flatMap((middle) => index.search(middle - east, y - north, middle + east, y + north, isNear));
  };
}

function tooManyWalks(reach: number): InputError {
  const remedy = reach > 0 ? `Allow a walk shorter than ${reach} m.` : "Check its stations and transfers.txt.";
  return new InputError(`The feed has more walks between its stops than the limit of 16 million. ${remedy}`, {
    code: "too-large",
    choices: reach > 0 ? [{ label: "Walk only within stations", options: { walk: 0 } }] : [],
  });
}
