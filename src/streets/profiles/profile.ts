import { ROAD_CLASSES } from "../../graph/lists.ts";

export type Tags = ReadonlyMap<string, string>;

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
  /** The tags that it reads. */
  readonly keys: readonly string[];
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

export const BARRED = new Set<string | undefined>(["no", "private"]);
const FORWARD_ONLY = new Set<string | undefined>(["yes", "true", "1"]);
const BACKWARD_ONLY = new Set<string | undefined>(["-1", "reverse"]);

/** Null for a value of `highway` that is no road at all. */
export function road(highway: string, oneway: string | undefined, forward: number, backward: number): Road | null {
  const roadClass = CLASS_OF.get(highway);
  if (roadClass === undefined) return null;
  return {
    roadClass,
    forward: BACKWARD_ONLY.has(oneway) ? 0 : forward,
    backward: FORWARD_ONLY.has(oneway) ? 0 : backward,
  };
}
