// Type-checked, and never run: what the types say of hooks, limits and spaces.
import { expectTypeOf } from "vitest";
import {
  Board,
  createFinder,
  type FindOptions,
  findDistances,
  findPath,
  Graph,
  type Point,
  type SearchOptions,
  Space,
} from "../../src/index.ts";

type Released = "found" | "unreachable" | "negative-cycle";

export function hooks(board: Board, graph: Graph, a: Point, table: Record<string, number>): void {
  const priced = findPath(board, a, a, { stepCost: (from, to, cost) => cost + from.x + to.y });
  expectTypeOf(priced.status).toEqualTypeOf<Released>();
  const aimed = findPath(graph, "S", "G", { algorithm: "astar", heuristic: (place) => table[place], admissible: true });
  expectTypeOf(aimed.status).toEqualTypeOf<Released>();
  expectTypeOf(
    findDistances(board, a, { stepCost: (from, _to, cost) => cost + from.x }).status,
  ).toEqualTypeOf<"found">();
  // @ts-expect-error A graph's places are names.
  findPath(graph, "S", "G", { stepCost: (from: Point) => from.x });
  Board.fromCosts(1, 1, [1], { moves: 6 });
}

export function limits(board: Board, map: Board | Graph, a: Point, kept: FindOptions & { maxSettled?: number }): void {
  const options = { algorithm: "astar", maxSettled: 500 } as const;
  expectTypeOf(findPath(board, a, a, { maxSettled: 500 }).status).toEqualTypeOf<Released | "limit">();
  expectTypeOf(findPath(board, a, a, options).status).toEqualTypeOf<Released | "limit">();
  expectTypeOf(findPath(board, a, a, kept).status).toEqualTypeOf<Released | "limit">();
  expectTypeOf(findPath(map, a, "A", options).status).toEqualTypeOf<Released | "limit">();
  const finder = createFinder(board, { maxSettled: 9, stepCost: (from, _to, cost) => cost + from.x });
  expectTypeOf(finder.findPath(a, a).status).toEqualTypeOf<Released | "limit">();
  expectTypeOf<keyof (FindOptions & SearchOptions) & "maxSettled">().toBeNever();
}

export function spaces(start: number[]): void {
  const puzzle = Space.from({
    neighbours: (state: number[]) => [[state.toReversed(), 1]],
    key: (state) => state.join(),
  });
  const result = findPath(puzzle, start, (state) => state[0] === 0, {
    algorithm: "astar",
    heuristic: (state) => state[0],
  });
  expectTypeOf(result.status).toEqualTypeOf<"found" | "unreachable" | "limit">();
  if (result.status === "found") expectTypeOf(result.path).toEqualTypeOf<number[][]>();
  const counting = Space.from<number>({ neighbours: (n) => [n + 1, 2 * n].map((next) => [next, 1]) });
  createFinder(counting, { heuristic: (n, goal) => goal - n }).findPath(1, (n) => n > 9);
  expectTypeOf(findDistances(counting, 1, { budget: 3 }).status).toEqualTypeOf<"found" | "limit">();
}

// @ts-expect-error Only `fromCosts` makes a board that works.
export const board = new Board();
// @ts-expect-error Only `fromEdges` makes a graph that works.
export const graph = new Graph();
