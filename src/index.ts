export type { AlgorithmId, QueueId, SearchOptions } from "./algorithms/options.ts";
export { Board, type Point } from "./board/board.ts";
export { boardFromHeights, type HeightOptions } from "./board/heights/from-heights.ts";
export { HeightBoard } from "./board/heights/height-board.ts";
export type { Stagger } from "./board/topology.ts";
export { InputError } from "./core/errors.ts";
export type { HeuristicId } from "./core/estimate.ts";
export type { Leg, Ride, Walk } from "./core/legs.ts";
export type { Moves, StepCost } from "./core/map.ts";
export type { Counts } from "./core/recorder.ts";
export {
  AmbiguityError,
  type Choice,
  FileError,
  type InputFile,
  type Note,
  type ReadOptions,
  type TimetableOptions,
} from "./formats/format.ts";
export { type LoadedTimetable, readTimetable } from "./formats/gtfs/read-timetable.ts";
export { type LoadedScene, readScene } from "./formats/read-scene.ts";
export { type Edge, Graph, type GraphOptions } from "./graph/graph.ts";
export {
  type AllPairs,
  type AllPairsOptions,
  type DistanceOptions,
  type Distances,
  findAllPairs,
  findDistances,
} from "./queries/distances.ts";
export { createField, type Field, type FieldOptions } from "./queries/field.ts";
export { findMatrix } from "./queries/find-matrix.ts";
export { createFinder, type Finder, type FindOptions, findPath, type JourneyFinder } from "./queries/finder.ts";
export type { Heuristic } from "./queries/hooks.ts";
export type { QueryOptions } from "./queries/problem.ts";
export type {
  Found,
  FoundJourney,
  JourneyResult,
  Limit,
  NegativeCycle,
  PartialRoute,
  PathResult,
  Unreachable,
} from "./queries/results.ts";
export type { SlicedSearch } from "./queries/sliced-search.ts";
export { Space, type SpaceRules } from "./space/space.ts";
export type { Stop, Timetable } from "./timetable/timetable.ts";
