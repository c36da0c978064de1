import type { CostRange } from "../core/cost-range.ts";
import { InputError } from "../core/errors.ts";
import type { StepRules } from "../core/map.ts";
import { shown } from "../core/option-names.ts";
import type { Copies } from "../core/places.ts";
import { departureOf } from "./clock.ts";
import { NONE, type TimetableColumns } from "./feed.ts";
import { nearestNames, nearestStop } from "./find-stops.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { anyWait, TimetableNetwork } from "./network.ts";

const LAT_LON = /^\s*([+-]?\d+(?:\.\d+)?)\s*,\s*([+-]?\d+(?:\.\d+)?)\s*$/;
const NAMES_OFFERED = 3;

export interface Stop {
  readonly id: string;
  readonly name: string;
  readonly lat: number;
  readonly lon: number;
  /** The id of the station that it belongs to. */
  readonly station: string | undefined;
}

/** A feed on one date, from `readTimetable`. A place is a stop's id, or else a name, or else "lat,lon". It never changes. */
export class Timetable {
  /** YYYY-MM-DD. */
  readonly date: string;
  /** @internal */
  readonly layout: Layout;
  /** @internal */
  readonly revision = 0;
  /** @internal */
  readonly nodeCount: number;
  /** @internal */
  readonly copies: Copies;
  private readonly depart: number;
  private listed: readonly Stop[] | undefined;

  /** @internal */
  constructor(columns: TimetableColumns) {
    this.date = columns.date;
    this.depart = columns.depart;
    this.layout = layoutOf(columns);
    const { count } = this.layout.places;
    this.nodeCount = count;
    this.copies = {
      placeCount: count,
      listedCount: columns.feed.stops.id.length,
      originalOf: (node) => node % count,
      departureOf: (node) => count + node,
    };
  }

  /** Stops and stations, in the feed's order. */
  get stops(): readonly Stop[] {
    const { id, name, latitude, longitude, station } = this.layout.feed.stops;
    this.listed ??= id.map((own, stop) => ({
      id: own,
      name: name[stop],
      lat: latitude[stop],
      lon: longitude[stop],
      station: station[stop] === NONE ? undefined : id[station[stop]],
    }));
    return this.listed;
  }

  /** @internal */
  networkFor({ depart }: StepRules): TimetableNetwork {
    return new TimetableNetwork(this.layout, this, depart === undefined ? this.depart : departureOf(depart));
  }

  /** @internal */
  costRange(): CostRange {
    return anyWait();
  }

  /** @internal */
  isOpen(node: number): boolean {
    const { places, closedStops } = this.layout;
    return places.isStop(node) ? !closedStops[node] : places.partsOf(node).some((part) => this.isOpen(part));
  }

  /** @internal */
  placeOf(node: number): string {
    return this.layout.places.idOf(node % this.nodeCount);
  }

  /** @internal */
  nameOf(node: number): string {
    return this.layout.places.nameOf(node % this.nodeCount);
  }

  /** @internal */
  nodeOf(place: string, role?: "start" | "end" | "source"): number {
    const node = this.find(place);
    if (!role || this.isOpen(node)) return node;
    const message = `The ${role}, ${shown(this.nameOf(node))}, is closed. Choose another stop, or open it again.`;
    throw new InputError(message, { code: "closed-stop", facts: { role, place } });
  }

  private find(place: string): number {
    if (typeof place !== "string" && typeof place !== "number") {
      throw new InputError(`${shown(place)} is not a stop. Give its id, its name or "lat,lon" as a string.`);
    }
    const { layout } = this;
    const { places } = layout;
    const text = String(place);
    // An accent can be stored in two ways, and a keyboard gives only one.
    const node = places.find(text) ?? places.find(text.trim().normalize("NFC")) ?? places.find(text.normalize("NFD"));
    if (node !== undefined) return node;
    const point = LAT_LON.exec(text);
    if (point) return nearestStop(layout, Number(point[1]), Number(point[2]));
    const nearest = nearestNames(layout, text, NAMES_OFFERED).map((known) => places.nameOf(known));
    const remedy =
      nearest.length > 0
        ? `The nearest names are ${nearest.map(shown).join(", ")}.`
        : `Give a stop's id or name, such as ${shown(places.nameOf(0))}, or lat,lon.`;
    throw new InputError(`The timetable has no stop ${shown(text)}. ${remedy}`, {
      code: "unknown-stop",
      facts: { place: text, nearest },
    });
  }
}
