import type { Point } from "../../../board/board.ts";
import { cached } from "../../../core/cached.ts";
import { type Feed, NONE } from "../../../timetable/feed.ts";
import { distance, distanceToSegment, rectAround } from "../../state/plane.ts";
import { GraphGeometry } from "../graph/geometry.ts";
import { laneColoursOf } from "./colours.ts";
import { type Stations, stationsOf } from "./stations.ts";

/** An express is drawn through the stations that it passes, if that is no more than this much longer. */
const LONGEST_DETOUR = 1.25;
const MOST_PASSED = 24;
const MOST_PATTERNS_TRIED = 48;
/** However many colours share a track, it is no wider than this many lanes. */
const WIDEST_TRACK = 4;

/** The lines of one colour between two neighbouring stations. */
export interface Lane {
  readonly index: number;
  readonly from: number;
  readonly to: number;
  readonly colour: string;
  readonly lines: number[];
  /** All those between the two stations, side by side. */
  readonly track: Lane[];
}

export const tracksOf = cached((feed: Feed) => new Tracks(feed));

/** Where the lines are drawn. */
export class Tracks {
  readonly stations: Stations;
  readonly lanes: Lane[] = [];
  readonly byColour = new Map<string, Lane[]>();
  /** Its nodes are the stations, and its edges the lanes. */
  readonly geometry: GraphGeometry;
  private readonly colours: readonly string[];
  private readonly byEnds = new Map<number, Lane[]>();
  private readonly passed = new Map<number, readonly number[]>();
  /** By station, the calls of some patterns from there on. */
  private readonly onward: Int32Array[][];

  constructor(feed: Feed) {
    this.stations = stationsOf(feed);
    this.colours = laneColoursOf(feed);
    const { calls, point } = this.stations;
    this.onward = point.map(() => []);
    for (const pattern of calls.toSorted((one, other) => other.length - one.length)) {
      for (const [call, station] of pattern.entries()) {
        if (this.onward[station].length < MOST_PATTERNS_TRIED) this.onward[station].push(pattern.subarray(call));
      }
    }
    for (const [pattern, line] of feed.patterns.line.entries()) {
      const way = this.through(calls[pattern]);
      for (let step = 1; step < way.length; step++) this.lay(way[step - 1], way[step], line);
    }
    for (const track of this.byEnds.values()) track.sort((one, other) => (one.colour < other.colour ? -1 : 1));
    const [from, to] = (["from", "to"] as const).map((end) => Int32Array.from(this.lanes, (lane) => lane[end]));
    const positions = Float64Array.from(point.flatMap(({ x, y }) => [x, y]));
    const names = point.map((_, station) => this.stations.nameOf(station));
    this.geometry = new GraphGeometry({ from, to, positions, names }, (metres) => metres);
  }

  /** The stations called at, with those passed on the way. */
  through(calls: ArrayLike<number>): number[] {
    const way = [calls[0]];
    for (let call = 1; call < calls.length; call++) {
      const [from, to] = [calls[call - 1], calls[call]];
      if (from !== to) way.push(...this.passedBetween(from, to), to);
    }
    return way;
  }

  /** Along the line that joins two stations most directly. Undefined if none does. */
  wayBetween(from: number, to: number): number[] | undefined {
    if (from === NONE) return;
    const rides = this.onward[from].map((calls) => calls.subarray(0, calls.indexOf(to) + 1));
    const [shortest] = rides.filter(({ length }) => length > 0).sort((one, other) => one.length - other.length);
    return shortest && this.through(shortest);
  }

  laneOf(from: number, to: number, line: number): Lane | undefined {
    return this.byEnds.get(this.keyOf(from, to))?.find(({ colour }) => colour === this.colours[line]);
  }

  /** `gap` is the map units from the middle of one lane to the next. It runs from the station `first`. */
  courseOf(lane: Lane, gap: number, first = lane.from): [Point, Point] {
    const { track } = lane;
    const [a, b] = [this.stations.point[lane.from], this.stations.point[lane.to]];
    const aside = (track.indexOf(lane) - (track.length - 1) / 2) * gap * narrowingOf(lane);
    const share = aside / (distance(a, b) || 1);
    const moved = ({ x, y }: Point): Point => ({ x: x + (b.y - a.y) * share, y: y - (b.x - a.x) * share });
    return first === lane.from ? [moved(a), moved(b)] : [moved(b), moved(a)];
  }

  laneNear(point: Point, reach: number, gap: number): number | null {
    const awayFrom = (lane: number): number => distanceToSegment(point, ...this.courseOf(this.lanes[lane], gap));
    const near = this.geometry.edgesIn(rectAround([point], reach + WIDEST_TRACK * gap));
    return near.filter((lane) => awayFrom(lane) <= reach).sort((a, b) => awayFrom(a) - awayFrom(b))[0] ?? null;
  }

  private lay(from: number, to: number, line: number): void {
    const lane = this.laneOf(from, to, line);
    if (lane && !lane.lines.includes(line)) lane.lines.push(line);
    if (lane) return;
    const track = this.byEnds.get(this.keyOf(from, to)) ?? [];
    this.byEnds.set(this.keyOf(from, to), track);
    const ends = { from: track[0]?.from ?? from, to: track[0]?.to ?? to };
    const made = { index: this.lanes.length, ...ends, colour: this.colours[line], lines: [line], track };
    track.push(made);
    this.lanes.push(made);
    const alike = this.byColour.get(made.colour) ?? [];
    this.byColour.set(made.colour, alike);
    alike.push(made);
  }

  private passedBetween(from: number, to: number): readonly number[] {
    const key = from * this.onward.length + to;
    let passed = this.passed.get(key);
    if (passed) return passed;
    const [out, back] = [this.findPassed(from, to), this.findPassed(to, from).reverse()];
    // Stops on a one-way street are passed only one way, so a line's own direction has the first word.
    passed = out.length > 0 ? out : back;
    this.passed.set(key, passed);
    return passed;
  }

  /** Those at which the slowest other pattern calls. */
  private findPassed(from: number, to: number): number[] {
    const { point } = this.stations;
    const longest = LONGEST_DETOUR * distance(point[from], point[to]);
    let most: number[] = [];
    for (const calls of this.onward[from]) {
      let length = 0;
      for (let call = 1; call < Math.min(calls.length, MOST_PASSED) && length <= longest; call++) {
        length += distance(point[calls[call - 1]], point[calls[call]]);
        if (calls[call] !== to) continue;
        if (length <= longest && call - 1 > most.length) most = [...calls.subarray(1, call)];
        break;
      }
    }
    return [...new Set(most)].filter((station) => station !== from);
  }

  private keyOf(one: number, other: number): number {
    return Math.min(one, other) * this.onward.length + Math.max(one, other);
  }
}

/** A factor on the lane's width. */
export function narrowingOf({ track }: Lane): number {
  return Math.min(1, WIDEST_TRACK / track.length);
}
