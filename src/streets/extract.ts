import { InputError } from "../core/errors.ts";
import { NO_NODE } from "../core/map.ts";
import { type GraphLists, PROFILE_IDS, type ProfileId, type Streets } from "../graph/lists.ts";
import { NumberList } from "./number-list.ts";
import type { Tags } from "./profiles/access.ts";
import { PROFILES } from "./profiles/catalogue.ts";
import { blocks, restrictionOf } from "./profiles/profile.ts";
import { type Member, RestrictionList } from "./restrictions.ts";
import { Roads } from "./roads.ts";
import { StreetNames } from "./street-names.ts";

export const FETCH_AGAIN = "Download or export it again.";

/** What became of an extract's parts. */
export interface Tally {
  /** Segments that were left out for lack of a node. */
  readonly dropped: number;
  /** Turn restrictions: those in force, those that are broken or off the roads, and those for other traffic. */
  readonly applied: number;
  readonly skipped: number;
  readonly forOthers: number;
  /** Barriers that let this profile through or lie off its roads. */
  readonly skippedBarriers: number;
  readonly lostNames: boolean;
}

/** The roads of an extract, whatever its encoding. Add every way before any node is placed, and then finish. */
export class Extract {
  readonly profile: ProfileId;
  readonly cost: Streets["cost"];
  private readonly roads = new Roads();
  private readonly streetNames = new StreetNames();
  private readonly restrictions = new RestrictionList();
  private readonly barrierIds = new NumberList();
  private barrierCount = 0;
  private readonly relationCounts = { own: 0, forOthers: 0 };
  private positions: Float64Array | undefined;
  /** A profile for which a way was a road, where it was none for this one. */
  private other: ProfileId | undefined;

  constructor({ profile = "car", cost = "distance" }: Partial<Pick<Streets, "profile" | "cost">>) {
    if (!PROFILE_IDS.includes(profile))
      throw new InputError(`There is no profile "${profile}". Use ${PROFILE_IDS.join(" or ")}.`);
    if (cost !== "distance" && cost !== "time")
      throw new InputError(`There is no cost "${cost}". Use distance or time.`);
    this.profile = profile;
    this.cost = cost;
  }

  /** `readIds` is called only if the way is a road. */
  addWay(id: number, tags: Tags, readIds: () => NumberList): void {
    if (!tags.has("highway")) return;
    const road = PROFILES[this.profile].roadOf(tags);
    if (road) this.roads.add(id, road, this.streetNames.numberOf(tags), readIds());
    else this.other ??= PROFILE_IDS.find((other) => PROFILES[other].roadOf(tags));
  }

  tagNode(id: number, tags: Tags, mayBeOnRoad = true): void {
    if (tags.has("barrier")) this.barrierCount++;
    if (mayBeOnRoad && blocks(PROFILES[this.profile], tags)) this.barrierIds.push(id);
  }

  /** `readMembers` is called only for a turn restriction that binds this profile. */
  addRelation(tags: Tags, readMembers: () => readonly Member[]): void {
    if (!tags.get("type")?.startsWith("restriction")) return;
    const restriction = restrictionOf(PROFILES[this.profile], tags);
    this.relationCounts[restriction === undefined ? "forOthers" : "own"]++;
    if (restriction !== undefined) this.restrictions.add(restriction, readMembers());
  }

  /** False for a node that lies on no road, which is passed over. */
  placeNode(id: number, lon: number, lat: number): boolean {
    const { nodes } = this.roads;
    const node = nodes.find(id);
    if (node === NO_NODE) return false;
    if (!isOnEarth(lon, lat)) {
      throw new InputError(
        `Node ${id} lies at latitude ${lat}, longitude ${lon}, which is off the Earth. ${FETCH_AGAIN}`,
      );
    }
    this.positions ??= new Float64Array(2 * nodes.ids.length).fill(Number.NaN);
    this.positions[2 * node] = lon;
    this.positions[2 * node + 1] = lat;
    return true;
  }

  finish(): { lists: GraphLists; tally: Tally } {
    const { profile, cost, roads, streetNames } = this;
    if (roads.edgeCount === 0) throw this.noRoads();
    const {
      roadClass,
      nameOf,
      speeds: kmh,
      graphNodeOf,
      dropped,
      ...columns
    } = roads.join(this.positions ?? new Float64Array(0), cost);
    if (columns.from.length === 0) {
      const remedy = 'Export it with its nodes: in Overpass, end the query with "out geom;".';
      throw new InputError(`The extract has roads, but not the nodes that say where they lie. ${remedy}`);
    }
    const barriers = this.barriersAmong(graphNodeOf);
    const { restrictions, applied } = this.restrictions.finish(roads, graphNodeOf);
    const rules = barriers.length + applied > 0 ? { barriers, restrictions } : undefined;
    const names = streetNames.finish(nameOf);
    const speeds = names && cost === "distance" ? kmh : undefined;
    const streets: Streets = { roadClass, names, speeds, rules, profile, cost, source: "openstreetmap" };
    const { own, forOthers } = this.relationCounts;
    const skippedBarriers = this.barrierCount - barriers.length;
    return {
      lists: { kind: "graph", directed: true, ...columns, closed: new Uint8Array(roadClass.length), streets },
      tally: { dropped, applied, skipped: own - applied, forOthers, skippedBarriers, lostNames: streetNames.isFull },
    };
  }

  private barriersAmong(graphNodeOf: Int32Array): Int32Array {
    const nodes = Int32Array.from(this.barrierIds.listed(), (id) => graphNodeOf[this.roads.nodes.find(id)] ?? NO_NODE);
    return nodes.sort().filter((node, at) => node !== NO_NODE && node !== nodes[at - 1]);
  }

  private noRoads(): InputError {
    const text = `The extract has no roads for ${PROFILES[this.profile].travellers}.`;
    const { other: profile } = this;
    if (!profile) return new InputError(`${text} Export an area with streets, keeping the ways and their tags.`);
    const { label, travellers } = PROFILES[profile];
    const details = { code: "no-roads", text, choices: [{ label, options: { profile } }] };
    return new InputError(`${text} It has some for ${travellers}: try --profile ${profile}.`, details);
  }
}

export function isOnEarth(lon: number, lat: number): boolean {
  return Math.abs(lon) <= 180 && Math.abs(lat) <= 90;
}
