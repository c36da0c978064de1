/** Classes of road, widest first. `Streets.roadClass` holds indexes into this. */
export const ROAD_CLASSES = ["motorway", "primary", "secondary", "tertiary", "street", "service", "path"] as const;

export const PROFILE_IDS = ["car", "foot", "bike"] as const;
export type ProfileId = (typeof PROFILE_IDS)[number];

/** Runs of three nodes or more, one after another in `nodes`. */
export interface Restrictions {
  readonly nodes: Int32Array;
  readonly lengths: Int32Array;
  /** 0 for a run that may not be travelled whole. 1 for one that may not be left once its first segment is travelled. */
  readonly only: Uint8Array;
}

export interface TrafficRules {
  /** The nodes that a route may start or end at, and not pass through. */
  readonly barriers: Int32Array;
  readonly restrictions: Restrictions;
}

/** What makes a graph a street map. Such a graph is directed, with a two-way street as two edges. */
export interface Streets {
  /** For each edge. */
  readonly roadClass: Uint8Array;
  /** Edge e is called `texts[ofEdge[e]]`, which is "" for no name. Unset where no street has one. */
  readonly names?: { readonly texts: readonly string[]; readonly ofEdge: Int32Array };
  /** For each edge, in km/h. Set on named roads whose weights are metres, to time the legs of a route. */
  readonly speeds?: Float32Array;
  /** Unset where there are none. */
  readonly rules?: TrafficRules;
  readonly ignoreRestrictions?: boolean;
  readonly profile: ProfileId;
  /** Whether weights are metres or seconds. */
  readonly cost: "distance" | "time";
  /** Set where they are neither, but were read from this property. */
  readonly costFrom?: string;
  /** A generated city owes no credit. Lines come from GeoJSON, and have no rules of travel. */
  readonly source: "openstreetmap" | "generated" | "lines";
}

/** A graph as it is edited and saved: plain columns, never changed in place. `Graph` is compiled from them. */
export interface GraphLists {
  readonly kind: "graph";
  readonly directed: boolean;
  /** Distinct. A node is its index here. */
  readonly names: readonly string[];
  /** x then y of each node, y downward, NaN where unknown. On a street map: longitude then latitude, in degrees. */
  readonly positions: Float64Array | null;
  /** Where the page draws each node, if some have no position. Being made up, it is neither saved nor aimed by. */
  readonly layout?: Float64Array;
  /** Someone's own guess at what is left to pay from each node: 0 or more, or NaN where none was given. */
  readonly estimates?: Float64Array;
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly weight: Float64Array;
  /** 1 for a failed link or a closed street: still drawn, never travelled. */
  readonly closed: Uint8Array;
  readonly streets: Streets | null;
}

export type StreetLists = GraphLists & { readonly streets: Streets };
