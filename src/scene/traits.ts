import type { Point } from "../board/board.ts";
import type { Leg } from "../core/legs.ts";
import type { FiniteMap, Moves } from "../core/map.ts";
import type { OnProgress } from "../core/progress.ts";
import type { GraphLists, Streets } from "../graph/lists.ts";
import type { World } from "./kinds.ts";

/** A point on a board, and a name in a graph. */
export type Place = Point | string;

/** An endpoint as it was given to the command. */
export interface TypedEndpoint {
  readonly role: "start" | "end";
  readonly flag: string;
  readonly text: string;
  /** Set where the text is two numbers. */
  readonly pair: readonly number[] | null;
  /** Set where it need not be a place that a route can use. */
  readonly mayBeBlocked?: boolean;
}

export const UNITS = { distance: { symbol: "m", name: "metres" }, time: { symbol: "s", name: "seconds" } };

/** What the page, the command and the writers of results may ask of a world. An optional member is an ability. */
export interface Traits {
  compile(): FiniteMap<Place>;
  /** Worlds that have the same one give their nodes the same numbers. */
  readonly numbering: string;
  /** Without the obstacles that were drawn on it. */
  cleared(): World;
  /** The fields of a place, which a table gives a column each. Unset where a place is a name. */
  readonly axes?: readonly (keyof Point)[];
  /** Set where nodes have names, and edges are listed and can be closed. */
  readonly lists?: GraphLists;
  /** How an endpoint is typed: "x,y". */
  readonly endpointForm: string;
  /** Throws unless a search can begin or end there. */
  readEndpoint(typed: TypedEndpoint, map: FiniteMap<Place>): { node: number; note?: string };
  /** Set where a node's name tells a person nothing: its street, and its number among that street's nodes. */
  addressOf?(node: number): { street: string; number: number };
  /** Of a cost. */
  readonly unit?: { readonly symbol: string; readonly name: string };
  /** What must go with anything made from the map. */
  readonly credit?: { readonly text: string; readonly licence: string; readonly url: string };
  /** The longitude, then the latitude, of each node. */
  readonly degrees?: Float64Array | null;
  /** Set where a step costs by its slope. In metres. */
  heightOf?(node: number): number;
  /** Set where nodes lie on the Earth: the longitude, the latitude and, if it is known, the height in metres. */
  coordinatesOf?(node: number): readonly number[];
  /** Set where it was made for one way of travelling, and its extract could give another. */
  readonly travel?: Pick<Streets, "profile" | "cost" | "source" | "rules" | "ignoreRestrictions">;
  /** Set where a search may have several nodes for one place: the own node of the place that one stands for. */
  originalOf?(node: number): number;
  /** Set where a route has a length besides its cost. */
  metresAlong?(path: Int32Array): number;
  /** Set where a cost is the seconds since a time of departure. */
  readonly clock?: {
    /** The time of day at that cost, and the name of the place. */
    arrivalAt(node: number, cost: number): string;
    /** The cost of coming to each node of the path that has these legs. */
    costsAlong(legs: readonly Leg[]): Float64Array;
    /** As lines of text. */
    itineraryOf(legs: readonly Leg[]): string[];
  };
  /** A clause to follow "No route: ", for two nodes that have none. */
  whyUnreachable(start: number, end: number): string;
  /** Set where there are portals: whether the cheapest step between two nodes is through one. */
  isJump?(from: number, to: number): boolean;
  /** Set where a unit may be larger than a node: whether one of that size can stand there. */
  hasRoom?(node: number, size: number): boolean;
  /** Takes the ground and the walls of another reading of its file, and keeps what was drawn. Null if they do not fit. */
  withMapOf?(read: World): World | null;
  readonly moves?: Moves;
  withMoves?(moves: Moves): World;
  /** Why it cannot have those moves, if it cannot. */
  refusalOfMoves?(moves: Moves): string | undefined;
  /** Set where nodes may lack positions. Gives each a place to be drawn at. */
  laidOut?(onProgress?: OnProgress): Promise<World>;
}
