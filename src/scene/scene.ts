import { type AlgorithmId, DEFAULT_OPTIONS, type SearchOptions } from "../algorithms/options.ts";
import type { Point } from "../board/board.ts";
import type { FiniteMap } from "../core/map.ts";
import { Graph } from "../graph/graph.ts";
import type { GraphLists } from "../graph/lists.ts";
import { StreetMap } from "../streets/street-map.ts";
import { type BoardLayers, compileBoard } from "./board/layers.ts";

/** A map in the form in which it is edited and saved. */
export type World = BoardLayers | GraphLists;

/** A pair of endpoints with its published cost, from a Moving AI scenario. */
export interface Query {
  readonly start: number;
  readonly end: number;
  readonly cost: number;
}

/** All that is saved. Plain data that never changes: an edit makes a new scene, sharing what it leaves alone. */
export interface Scene {
  readonly name: string;
  readonly world: World;
  /** Node numbers: `y * width + x` on a board. */
  readonly start: number | null;
  readonly end: number | null;
  /** A board's moves are part of its layers. */
  readonly options: Required<Omit<SearchOptions, "moves">>;
  readonly compareWith: AlgorithmId | null;
  /** Whether the search ignores the end and goes on to every node. */
  readonly toEveryNode: boolean;
  readonly queries: readonly Query[];
}

export function sceneOf(name: string, world: World, rest: Partial<Scene> = {}): Scene {
  const blank = { start: null, end: null, compareWith: null, toEveryNode: false, queries: [] };
  return { name, world, options: DEFAULT_OPTIONS, ...blank, ...rest };
}

/** A point on a board, and a name in a graph. */
export type Place = Point | string;

const compiled = new WeakMap<World, FiniteMap<Place>>();

/** The searchable form of a world, compiled once. */
export function mapOf(world: World): FiniteMap<Place> {
  let map = compiled.get(world);
  if (!map) {
    map = world.kind === "board" ? compileBoard(world) : new (world.streets ? StreetMap : Graph)(world);
    compiled.set(world, map);
  }
  return map;
}
