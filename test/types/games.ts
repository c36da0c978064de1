// Type-checked, and never run: what the types say of several ends, `closest`, `smooth` and slices.
import { expectTypeOf } from "vitest";
import {
  type Board,
  createFinder,
  type FindOptions,
  findPath,
  type Graph,
  type Point,
  type SearchOptions,
} from "../../src/index.ts";

type Released = "found" | "unreachable" | "negative-cycle";

export function statuses(board: Board, graph: Graph, a: Point, maybe: boolean): void {
  expectTypeOf(findPath(board, a, [a, a]).status).toEqualTypeOf<Released>();
  expectTypeOf(findPath(graph, "S", ["A", "B"] as const).status).toEqualTypeOf<Released>();
  expectTypeOf(findPath(board, a, a, { size: 2, smooth: true, closest: false }).status).toEqualTypeOf<Released>();
  expectTypeOf(findPath(board, a, a, { closest: true }).status).toEqualTypeOf<Released | "partial">();
  expectTypeOf(findPath(board, a, a, { closest: maybe }).status).toEqualTypeOf<Released | "partial">();
  const both = { closest: true, maxSettled: 9 };
  expectTypeOf(findPath(board, a, a, both).status).toEqualTypeOf<Released | "partial" | "limit">();
  const slice = createFinder(board, { closest: true }).start(a, [a]).advance(9);
  expectTypeOf(slice?.status).toEqualTypeOf<Released | "partial" | undefined>();
  expectTypeOf(createFinder(graph).start("A", "B").advance(9)?.status).toEqualTypeOf<Released | undefined>();
  expectTypeOf<keyof (FindOptions & SearchOptions) & "closest">().toBeNever();
  // @ts-expect-error It is on or off.
  findPath(board, a, a, { closest: "yes" });
}

export function waypoints(board: Board, a: Point): void {
  const result = findPath(board, a, a, { smooth: true, closest: true });
  expectTypeOf(result.waypoints).toExtend<Point[] | undefined>();
  if (result.status === "found" || result.status === "partial") expectTypeOf(result.waypoints).toExtend<Point[]>();
}
