import { InputError } from "../core/errors.ts";
import { MAX_EDGES, MAX_NODES } from "../core/limits.ts";
import { NO_NODE } from "../core/map.ts";
import type { GraphLists, Streets } from "../graph/lists.ts";
import { greatCircleMetres } from "./globe.ts";
import { IdTable } from "./id-table.ts";
import { NumberList } from "./number-list.ts";
import { PROFILES } from "./profiles/catalogue.ts";
import type { Profile, Road, Tags } from "./profiles/profile.ts";
import { StreetNames } from "./street-names.ts";

export const CUT_SMALLER = "Cut out a smaller area, for example with osmium extract.";
export const FETCH_AGAIN = "Download or export it again.";

const SECONDS_PER_METRE_AT_1_KMH = 3.6;

/** The roads of an extract, whatever its encoding. Add every way first, then place the nodes, then finish. */
export class Extract {
  readonly profile: Streets["profile"];
  readonly cost: Streets["cost"];
  private readonly nodes = new IdTable();
  /** The nodes of every road, one road after another. */
  private readonly stops = new NumberList();
  /** Five numbers a road: where its stops end, its class, its name, and its speeds forward and backward. */
  private readonly roads = new NumberList();
  private readonly streetNames = new StreetNames();
  private positions: Float64Array | undefined;
  private edgeCount = 0;
  /** A profile for which a way was a road, where it was none for this one. */
  private other: [id: string, profile: Profile] | undefined;

  constructor({ profile = "car", cost = "distance" }: Partial<Pick<Streets, "profile" | "cost">>) {
    const profiles = Object.keys(PROFILES);
    if (!profiles.includes(profile))
      throw new InputError(`There is no profile "${profile}". Use ${profiles.join(" or ")}.`);
    if (cost !== "distance" && cost !== "time")
      throw new InputError(`There is no cost "${cost}". Use distance or time.`);
    this.profile = profile;
    this.cost = cost;
  }

  /** `readIds` is called only if the way is a road. */
  addWay(tags: Tags, readIds: () => NumberList): void {
    const road = PROFILES[this.profile].roadOf(tags);
    if (road) this.addRoad(road, this.streetNames.numberOf(tags), readIds());
    else this.other ??= Object.entries(PROFILES).find(([, { roadOf }]) => roadOf(tags));
  }

  /** A node that lies on no road is passed over. */
  placeNode(id: number, lon: number, lat: number): void {
    const node = this.nodes.find(id);
    if (node === NO_NODE) return;
    if (!isOnEarth(lon, lat)) {
      throw new InputError(
        `Node ${id} lies at latitude ${lat}, longitude ${lon}, which is off the Earth. ${FETCH_AGAIN}`,
      );
    }
    this.positions ??= new Float64Array(2 * this.nodes.ids.length).fill(Number.NaN);
    this.positions[2 * node] = lon;
    this.positions[2 * node + 1] = lat;
  }

  /** `dropped` counts the segments that were left out for lack of a node. */
  finish(): { lists: GraphLists; dropped: number } {
    if (this.edgeCount === 0) throw this.noRoads();
    const joined = this.joinStops(this.positions ?? new Float64Array(0));
    if (joined.lists.from.length > 0) return joined;
    const remedy = 'Export it with its nodes: in Overpass, end the query with "out geom;".';
    throw new InputError(`The extract has roads, but not the nodes that say where they lie. ${remedy}`);
  }

  private addRoad({ roadClass, forward, backward }: Road, name: number, ids: NumberList): void {
    if (ids.length < 2) return;
    this.edgeCount += (ids.length - 1) * (forward > 0 && backward > 0 ? 2 : 1);
    if (this.edgeCount > MAX_EDGES) {
      throw new InputError(`The roads have more edges than the limit of 16 million. ${CUT_SMALLER}`);
    }
    for (let i = 0; i < ids.length; i++) {
      const node = this.nodes.add(ids.values[i]);
      if (node === MAX_NODES)
        throw new InputError(`The roads have more nodes than the limit of 4 million. ${CUT_SMALLER}`);
      this.stops.push(node);
    }
    for (const value of [this.stops.length, roadClass, name, forward, backward]) this.roads.push(value);
  }

  /** Makes edges of the segments whose two ends were placed, and graph nodes of those ends. */
  private joinStops(placed: Float64Array): { lists: GraphLists; dropped: number } {
    const { profile, cost } = this;
    const names: string[] = [];
    const positions = new Float64Array(placed.length);
    const graphNodeOf = new Int32Array(this.nodes.ids.length).fill(NO_NODE);
    const graphNode = (node: number): number => {
      if (graphNodeOf[node] === NO_NODE) {
        positions[2 * names.length] = placed[2 * node];
        positions[2 * names.length + 1] = placed[2 * node + 1];
        graphNodeOf[node] = names.push(String(this.nodes.ids.values[node])) - 1;
      }
      return graphNodeOf[node];
    };

    const from = new Int32Array(this.edgeCount);
    const to = new Int32Array(this.edgeCount);
    const weight = new Float64Array(this.edgeCount);
    const roadClass = new Uint8Array(this.edgeCount);
    const nameOf = new Int32Array(this.edgeCount);
    let count = 0;
    const addEdge = (tail: number, head: number, metres: number, speed: number, kind: number, name: number): void => {
      if (speed === 0) return;
      from[count] = graphNode(tail);
      to[count] = graphNode(head);
      weight[count] = cost === "time" ? (metres * SECONDS_PER_METRE_AT_1_KMH) / speed : metres;
      nameOf[count] = name;
      roadClass[count++] = kind;
    };

    let dropped = 0;
    for (let road = 0, stop = 0; road < this.roads.length; road += 5) {
      const [end, kind, name, forward, backward] = this.roads.values.subarray(road, road + 5);
      for (stop++; stop < end; stop++) {
        const a = this.stops.values[stop - 1];
        const b = this.stops.values[stop];
        if (a === b) continue;
        const metres = greatCircleMetres(placed[2 * a], placed[2 * a + 1], placed[2 * b], placed[2 * b + 1]);
        if (Number.isNaN(metres)) {
          dropped++;
          continue;
        }
        addEdge(a, b, metres, forward, kind, name);
        addEdge(b, a, metres, backward, kind, name);
      }
    }

    const lists: GraphLists = {
      kind: "graph",
      directed: true,
      names,
      positions: positions.slice(0, 2 * names.length),
      from: from.slice(0, count),
      to: to.slice(0, count),
      weight: weight.slice(0, count),
      closed: new Uint8Array(count),
      streets: {
        roadClass: roadClass.slice(0, count),
        names: this.streetNames.finish(nameOf.slice(0, count)),
        profile,
        cost,
        source: "openstreetmap",
      },
    };
    return { lists, dropped };
  }

  private noRoads(): InputError {
    const text = `The extract has no roads for ${PROFILES[this.profile].travellers}.`;
    if (!this.other) return new InputError(`${text} Export an area with streets, keeping the ways and their tags.`);
    const [profile, { label }] = this.other;
    const details = { code: "no-roads", text, choices: [{ label, options: { profile } }] };
    return new InputError(`${text} It has some for the other profile: try --profile ${profile}.`, details);
  }
}

export function isOnEarth(lon: number, lat: number): boolean {
  return Math.abs(lon) <= 180 && Math.abs(lat) <= 90;
}
