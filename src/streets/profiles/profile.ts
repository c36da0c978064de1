import { ROAD_CLASSES } from "../../graph/lists.ts";
import { firstOf, isClosed, partsOf, type Tags } from "./access.ts";

/** How a way can be travelled: km/h along its nodes and against them, 0 where that direction is barred. */
export interface Road {
  readonly roadClass: number;
  readonly forward: number;
  readonly backward: number;
}

/** Who travels, and how OpenStreetMap's tags bear on them. */
export interface Profile {
  readonly travellers: string;
  /** For a button that chooses it. */
  readonly label: string;
  /** The access tags that speak for it, the most particular first. */
  readonly accessKeys: readonly string[];
  /** The other tags that `roadOf` reads. */
  readonly keys: readonly string[];
  /** The values of `barrier` that stop it, where no access tag says. */
  readonly barriers: readonly string[];
  /** The tags of a relation that restrict its turns, the most particular first. */
  readonly restrictionKeys: readonly string[];
  /** The values of `except` that free it from a restriction. */
  readonly exceptions: readonly string[];
  /** Null where a way with these tags is no road for it. */
  roadOf(tags: Tags): Road | null;
}

const HIGHWAYS: Record<(typeof ROAD_CLASSES)[number], string[]> = {
  motorway: ["motorway", "trunk"],
  primary: ["primary", "motorway_link", "trunk_link"],
  secondary: ["secondary", "primary_link"],
  tertiary: ["tertiary", "secondary_link", "tertiary_link"],
  street: ["unclassified", "residential", "road", "living_street"],
  service: ["service", "pedestrian", "track"],
  path: ["footway", "path", "cycleway", "bridleway", "corridor", "platform", "steps"],
};
const CLASS_OF = new Map(ROAD_CLASSES.flatMap((name, index) => HIGHWAYS[name].map((highway) => [highway, index])));

export const FORWARD_ONLY = new Set<string | undefined>(["yes", "true", "1"]);
export const BACKWARD_ONLY = new Set<string | undefined>(["-1", "reverse"]);

/** Null for a value of `highway` that is no road at all, and for a road that is barred both ways. */
export function road(highway: string, oneway: string | undefined, along: number, against: number): Road | null {
  const roadClass = CLASS_OF.get(highway);
  const forward = BACKWARD_ONLY.has(oneway) ? 0 : along;
  const backward = FORWARD_ONLY.has(oneway) ? 0 : against;
  return roadClass === undefined || forward + backward === 0 ? null : { roadClass, forward, backward };
}

/** Whether a node with these tags cannot be passed through. */
export function blocks({ accessKeys, barriers }: Profile, tags: Tags): boolean {
  const barrier = tags.get("barrier");
  if (barrier === undefined) return false;
  const access = firstOf(tags, accessKeys);
  return access === undefined ? tags.get("locked") === "yes" || barriers.includes(barrier) : isClosed(access);
}

/** What a restriction with these tags says, such as `no_left_turn`. Undefined if it is for other traffic. */
export function restrictionOf({ restrictionKeys, exceptions }: Profile, tags: Tags): string | undefined {
  // An older style names the traffic in the type, as in type=restriction:hgv.
  const type = tags.get("type") ?? "";
  const isForOthers = type !== "restriction" && !restrictionKeys.includes(type);
  if (isForOthers || partsOf(tags.get("except")).some((part) => exceptions.includes(part))) return undefined;
  return firstOf(tags, [...restrictionKeys, ...(type === "restriction" ? [] : ["restriction"])]);
}
