import { type Buckets, bucketsOf, itemsIn } from "./buckets.ts";
import { type Feed, NONE } from "./feed.ts";

/**
 * What can be an endpoint. The feed's stops and stations come first, under their own numbers. After them is a place
 * for each name that several of those share, as the two sides of a street do.
 */
export class StopPlaces {
  readonly count: number;
  /** For each stop or station, the place of the name that it shares, or NONE. */
  readonly namesake: Int32Array;
  private readonly sharedNames: string[] = [];
  private readonly platforms: Buckets;
  private readonly namesakes: Buckets;
  private readonly byText = new Map<string, number>();

  constructor(private readonly stops: Feed["stops"]) {
    const { id, name, station } = stops;
    const { byText, sharedNames } = this;
    this.namesake = new Int32Array(id.length).fill(NONE);
    for (const [stop, text] of name.entries()) {
      if (text === "" || name[station[stop]] === text) continue;
      const other = byText.get(text) ?? stop;
      const place = other === stop || other >= id.length ? other : id.length + sharedNames.push(text) - 1;
      byText.set(text, place);
      if (place === stop) continue;
      this.namesake[stop] = place;
      if (other < id.length) this.namesake[other] = place;
    }
    for (const [stop, text] of id.entries()) byText.set(text, stop);
    this.count = id.length + sharedNames.length;
    this.platforms = bucketsOf(station, this.count);
    this.namesakes = bucketsOf(this.namesake, this.count);
  }

  /** By id, or else by name. */
  find(text: string): number | undefined {
    return this.byText.get(text);
  }

  /** What `find` takes for it. */
  idOf(place: number): string {
    return this.stops.id[place] ?? this.nameOf(place);
  }

  nameOf(place: number): string {
    const { id, name } = this.stops;
    return place < id.length ? name[place] || id[place] : this.sharedNames[place - id.length];
  }

  /** Whether vehicles may call at the place itself. */
  isStop(place: number): boolean {
    const { first } = this.platforms;
    return place < this.namesake.length && first[place] === first[place + 1];
  }

  /** A station's stops, or the stops and stations that share a name. Empty for a stop. */
  partsOf(place: number): Int32Array {
    return itemsIn(place < this.namesake.length ? this.platforms : this.namesakes, place);
  }

  /** All the stops that the place stands for. */
  stopsOf(place: number): number[] {
    return this.isStop(place) ? [place] : [...this.partsOf(place)].flatMap((part) => this.stopsOf(part));
  }
}
