import { type AlgorithmId, DEFAULT_OPTIONS, type SearchOptions } from "../algorithms/options.ts";
import { cached } from "../core/cached.ts";
import { boardTraits } from "./board/traits.ts";
import type { Code } from "./code.ts";
import { graphTraits } from "./graph/traits.ts";
import { byKind, deferred, type World } from "./kinds.ts";
import type { Simulations } from "./simulations.ts";

export type { World };

/** A pair of endpoints with its published cost, from a Moving AI scenario. */
export interface Query {
  readonly start: number;
  readonly end: number;
  readonly cost: number;
}

/** All that is saved. Plain data that never changes: an edit makes a new scene, sharing what it leaves alone. */
export interface Scene extends Simulations {
  readonly name: string;
  readonly world: World;
  /** Node numbers: `y * width + x` on a board. */
  readonly start: number | null;
  readonly end: number | null;
  /** A board's moves are part of its layers. */
  readonly options: typeof DEFAULT_OPTIONS & Pick<SearchOptions, "size" | "smooth">;
  readonly compareWith: AlgorithmId | null;
  /** Whether the search ignores the end and goes on to every node. */
  readonly toEveryNode: boolean;
  readonly queries: readonly Query[];
  /** Only in a file or a link. In the page it outlasts the map, and is no part of an undo step. */
  readonly code?: Code;
}

export function sceneOf(name: string, world: World, rest: Partial<Scene> = {}): Scene {
  const blank = { start: null, end: null, compareWith: null, toEveryNode: false, queries: [] };
  return { name, world, options: DEFAULT_OPTIONS, ...blank, ...rest };
}

/** The options that go on to the next map. A unit's size and its smoothing stay with their board. */
export function carriedOptions({ options: { size: _, smooth: __, ...carried } }: Scene): Scene["options"] {
  return carried;
}

/** Throws if a unit of that size is larger than the map. */
export function checkUnitSize(world: World, size = 1): void {
  if (size > 1) mapOf(world).networkFor({ size });
}

export const traitsOf = byKind({
  board: boardTraits,
  graph: graphTraits,
  streets: deferred("streets", async () => (await import("./streets/traits.ts")).streetTraits),
  timetable: deferred("timetable", async () => (await import("./timetable/traits.ts")).timetableTraits),
});

/** The searchable form of a world. */
export const mapOf = cached((world: World) => traitsOf(world).compile());
