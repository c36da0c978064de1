import { Event } from "../../../algorithms/trace.ts";
import { NO_NODE } from "../../../core/map.ts";
import { NONE, type TimetableColumns } from "../../../timetable/feed.ts";
import { type Layout, layoutOf } from "../../../timetable/layout.ts";
import { quickestStretch, type Stretch } from "../../../timetable/legs.ts";
import { NEVER, type Recording } from "../../search/recording.ts";
import { distance } from "../../state/plane.ts";
import type { PaneSearch } from "../../view/picture.ts";
import { timelineOf } from "./timeline.ts";
import { type Lane, type Tracks, tracksOf } from "./tracks.ts";

/** A vehicle's way from one station to the next, or a walk. Times are the seconds since the departure. */
export interface Hop {
  readonly from: number;
  readonly to: number;
  /** The vehicle stands at `from` until it `leaves`. */
  readonly stands: number;
  readonly leaves: number;
  readonly arrives: number;
  /** When it is drawn whole. */
  readonly shown: number;
  /** Unset for a walk. */
  readonly ride?: { readonly line: number; readonly lane: Lane };
}

/** A vehicle pulls in this many seconds before it is boarded. */
const PULLING_IN = 45;

const spreads = new WeakMap<Recording, Spread>();

export function spreadOf({ recording, answer }: Pick<PaneSearch, "recording" | "answer">): Spread {
  const spread = spreads.get(recording) ?? new Spread(answer.scene.world as TimetableColumns, recording);
  spreads.set(recording, spread);
  return spread;
}

/** How a recorded search came to each station. What is shown goes by its clock, or by its events if it has none. */
export class Spread {
  readonly hasClock: boolean;
  /** By station: when it is first shown as offered and as reached, and the seconds that it takes to reach. */
  readonly offered: Float64Array;
  readonly reached: Float64Array;
  readonly seconds: Float64Array;
  /** Those of the earliest way to each station. */
  readonly hops: Hop[] = [];
  private readonly layout: Layout;
  private readonly tracks: Tracks;
  private readonly ridden = new Set<string>();

  constructor(
    readonly world: TimetableColumns,
    private readonly recording: Recording,
  ) {
    const { kind, node, other, value } = recording.trace;
    const timeline = timelineOf(recording, world.depart);
    this.hasClock = !!timeline;
    this.layout = layoutOf(world);
    this.tracks = tracksOf(world.feed);
    const { stations } = this.tracks;
    [this.offered, this.reached, this.seconds] = [0, 1, 2].map(() =>
      new Float64Array(stations.place.length).fill(NEVER),
    );
    const bestOffer = new Int32Array(2 * this.layout.places.count);
    const firstAt = new Int32Array(stations.place.length).fill(NO_NODE);
    for (let event = 0; event < recording.searchEvents; event++) {
      if (kind[event] > Event.settle) continue;
      const [station, now] = [stations.at(node[event]), timeline?.timeAt(event + 1) ?? event + 1];
      if (kind[event] !== Event.settle) bestOffer[node[event]] = event;
      if (station === NONE) continue;
      const shown = kind[event] === Event.settle ? this.reached : this.offered;
      shown[station] = Math.min(shown[station], now);
      if (value[event] < this.seconds[station]) [this.seconds[station], firstAt[station]] = [value[event], node[event]];
    }
    const isDrawn = new Uint8Array(bestOffer.length);
    for (let link of firstAt) {
      for (; link !== NO_NODE && !isDrawn[link]; link = other[bestOffer[link]]) {
        isDrawn[link] = 1;
        const parent = other[bestOffer[link]];
        if (parent !== NO_NODE) this.addStep(bestOffer[link], value[bestOffer[parent]]);
      }
    }
  }

  /** What a layer's strokes are compared with. */
  now({ time, moment }: Pick<PaneSearch, "time" | "moment">): number {
    return time ?? timelineOf(this.recording, this.world.depart)?.timeAt(moment) ?? moment;
  }

  private addStep(event: number, since: number): void {
    const { layout, world } = this;
    const { node, other, value } = this.recording.trace;
    const [from, to] = [other[event], node[event]].map((end) => this.tracks.stations.at(end));
    if (from === to || from === NONE || to === NONE) return;
    const { count } = layout.places;
    if (node[event] >= count) {
      const shown = this.hasClock ? value[event] : event + 1;
      this.hops.push({ from, to, stands: since, leaves: since, arrives: value[event], shown });
    } else {
      const stretch = quickestStretch(layout, other[event] - count, node[event], world.depart + since);
      if (stretch) this.addRide(stretch, event);
    }
  }

  private addRide({ run, on, off }: Stretch, event: number): void {
    const { tracks, world } = this;
    const { schedule } = this.layout;
    const pattern = world.feed.trips.pattern[schedule.trip[run]];
    const line = world.feed.patterns.line[pattern];
    for (let call = off - 1; call >= on && !this.ridden.has(`${run} ${call}`); call--) {
      this.ridden.add(`${run} ${call}`);
      const way = tracks.through(tracks.stations.calls[pattern].subarray(call, call + 2));
      const lengths = way
        .slice(1)
        .map((to, step) => distance(tracks.stations.point[way[step]], tracks.stations.point[to]));
      const whole = lengths.reduce((sum, length) => sum + length, 0);
      let leaves = schedule.departureOf(run, call) - world.depart;
      let stands = call === on ? leaves - PULLING_IN : schedule.arrivalOf(run, call) - world.depart;
      const taken = schedule.arrivalOf(run, call + 1) - world.depart - leaves;
      for (const [step, length] of lengths.entries()) {
        const [from, to] = [way[step], way[step + 1]];
        const arrives = leaves + taken * (whole > 0 ? length / whole : 1 / lengths.length);
        // Shares of a hop may add up to a shade more than it takes, and the search may end just as it does.
        const shown = this.hasClock ? arrives - 0.01 : event + 1;
        this.hops.push({
          from,
          to,
          stands,
          leaves,
          arrives,
          shown,
          ride: { line, lane: tracks.laneOf(from, to, line) as Lane },
        });
        stands = leaves = arrives;
      }
    }
  }
}
