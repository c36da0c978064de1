import type { Finder, FindOptions, PathResult, Point, QueryOptions } from "../../src/index.ts";
import { race } from "../measure.ts";
import { boardOf, type Grid, library, type Pair } from "./maps.ts";
import type { Contender } from "./peers.ts";

export interface Score {
  /** The mean over the queries of each one's best time. */
  readonly ms: number;
  /** Added up from each route by the benchmark, not taken on the finder's word. */
  readonly costs: number[];
}

/** In each round every contender in turn answers all the queries, so that a busy spell slows all of them alike. */
export function contest(grid: Grid, pairs: readonly Pair[], contenders: Contender[], rounds: number): Score[] {
  const tasks = contenders.flatMap(({ reset, search }) =>
    pairs.map((pair) => ({ before: reset, run: () => search(...pair) })),
  );
  const timings = Object.values(race(Object.fromEntries(tasks.entries()), rounds));
  return contenders.map((_, index) => {
    const own = timings.slice(index * pairs.length, (index + 1) * pairs.length);
    return {
      ms: own.reduce((total, { ms }) => total + ms, 0) / pairs.length,
      costs: own.map(({ result }, query) => costOfRoute(grid, result(), pairs[query][1])),
    };
  });
}

/** `findPath` on a new board each time, so that nothing is kept from one round to the next. */
export function oneOff(grid: Grid, options: FindOptions = {}): Contender {
  let board = boardOf(grid);
  return {
    reset() {
      board = boardOf(grid);
    },
    search: (start, end) => routeOf(library.findPath(board, start, end, options)),
  };
}

export function withFinder(grid: Grid, options: QueryOptions<Point> = {}): Contender {
  return asContender(library.createFinder(boardOf(grid), options));
}

export function asContender(finder: Finder<Point>): Contender {
  return { search: (start, end) => routeOf(finder.findPath(start, end)) };
}

function routeOf(result: PathResult<Point>): () => Point[] {
  return () => (result.status === "found" ? result.path : []);
}

function costOfRoute({ width, costs }: Grid, route: readonly Point[], end: Point): number {
  if (route.length === 0) return Infinity;
  let { x, y } = route[0];
  let total = 0;
  for (const next of route) {
    while (x !== next.x || y !== next.y) {
      const [across, down] = [Math.sign(next.x - x), Math.sign(next.y - y)];
      x += across;
      y += down;
      total += costs[y * width + x] * Math.hypot(across, down);
    }
  }
  return x === end.x && y === end.y ? total : Infinity;
}
