import type { Point } from "../../../board/board.ts";
import { cached } from "../../../core/cached.ts";
import { type Feed, NONE } from "../../../timetable/feed.ts";
import { placesIn } from "../../../timetable/layout.ts";
import type { StopPlaces } from "../../../timetable/places.ts";
import { distance, rectAround } from "../../state/plane.ts";
import { inMetres } from "../streets/geometry.ts";

/** In metres. Stops of one name that lie farther apart are different places to a traveller. */
const WIDEST_STATION = 200;

export const stationsOf = cached((feed: Feed) => new Stations(feed));

/** What the map shows as one dot: a station, the stops that face each other under one name, or a lone stop. */
export class Stations {
  /** By station, the place that a click on it means. */
  readonly place: number[] = [];
  /** In metres. */
  readonly point: Point[] = [];
  /** The lines that call there. */
  readonly lines: number[][] = [];
  /** By pattern, the stations that it calls at. */
  readonly calls: Int32Array[];
  /** Those at which a pattern ends. */
  readonly termini: Set<number>;
  private readonly places: StopPlaces;
  private readonly metres: Float64Array;
  private readonly stationOfPlace: Int32Array;

  constructor(private readonly feed: Feed) {
    const { stops, patterns } = feed;
    this.places = placesIn(feed);
    this.metres = inMetres(
      new Float64Array(2 * stops.id.length).map((_, at) => (at % 2 ? stops.latitude : stops.longitude)[at >> 1]),
    );
    this.stationOfPlace = new Int32Array(this.places.count).fill(NONE);
    const called = patterns.stop.map((stop) => (this.at(stop) === NONE ? this.add(stop) : this.at(stop)));
    this.calls = Array.from(patterns.line, (line, pattern) => {
      const calls = called.subarray(patterns.firstCall[pattern], patterns.firstCall[pattern + 1]);
      for (const station of calls) if (!this.lines[station].includes(line)) this.lines[station].push(line);
      return calls;
    });
    this.termini = new Set(this.calls.map((calls) => calls[calls.length - 1]));
    for (const lines of this.lines) lines.sort((one, other) => one - other);
  }

  /** The station of any node of a search. NONE where nothing calls, and for a name that several stations share. */
  at(node: number): number {
    return this.stationOfPlace[node % this.places.count];
  }

  nameOf(station: number): string {
    return this.places.nameOf(this.place[station]);
  }

  pointOf(node: number): Point {
    return this.point[this.at(node)] ?? this.ownPointOf(this.places.stopsOf(node % this.places.count)[0]);
  }

  private add(stop: number): number {
    const { places } = this;
    const whole = this.feed.stops.station[stop] === NONE ? stop : this.feed.stops.station[stop];
    const name = places.namesake[whole];
    const points = name === NONE ? [] : Array.from(places.partsOf(name), (part) => this.ownPointOf(part));
    const { left, top, right, bottom } = rectAround(points);
    const isOne = distance({ x: left, y: top }, { x: right, y: bottom }) <= WIDEST_STATION;
    const station = this.place.push(isOne ? name : whole) - 1;
    this.point.push(isOne ? { x: (left + right) / 2, y: (top + bottom) / 2 } : this.ownPointOf(whole));
    this.lines.push([]);
    const claim = (place: number): void => {
      this.stationOfPlace[place] = station;
      for (const part of places.partsOf(place)) claim(part);
    };
    claim(this.place[station]);
    return station;
  }

  private ownPointOf(stop: number): Point {
    return { x: this.metres[2 * stop], y: this.metres[2 * stop + 1] };
  }
}
