import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Board, Point } from "../../src/index.ts";
import { atLeast, printTable } from "../measure.ts";
import { contest, withFinder } from "./contest.ts";
import { type Grid, library, openPairs, type Pair, roomsGrid, verdictOn } from "./maps.ts";
import { GRAPH_PEERS, TILE_PEERS, UNIFORM_PEERS, WEIGHTED_PEERS, withPathFindingJumps } from "./peers.ts";

const PUBLIC_MAPS = ["32room_000", "Paris_1_512", "maze512-32-0"];
const QUERIES = 50;

interface Course {
  readonly name: string;
  readonly grid: Grid;
  readonly pairs: Pair[];
}

export async function benchJumps(data?: string): Promise<void> {
  const courses = data ? await Promise.all(PUBLIC_MAPS.map((name) => publicCourse(data, name))) : [roomsCourse()];
  const rows = courses.map(({ name, grid, pairs }) => {
    const contenders = [withFinder(grid, { algorithm: "jps", moves: 8 }), withPathFindingJumps(grid)];
    const [ours, peer] = contest(grid, pairs, contenders, 3);
    return {
      map: name,
      "Pathfront, ms": ours.ms,
      "PathFinding.js, ms": peer.ms,
      "times faster": peer.ms / ours.ms,
      costs: verdictOn(peer.costs, ours.costs),
      target: atLeast(peer.ms / ours.ms, 25),
    };
  });
  printTable(`Jump point search with a finder, mean of ${QUERIES} queries`, rows);
  if (!data) console.log(`\nGive --data DIR to run ${PUBLIC_MAPS.join(", ")} from DIR/movingai.`);
}

export function benchUniform(): void {
  const { grid, pairs } = roomsCourse();
  const peers = Object.entries({ ...UNIFORM_PEERS, ...WEIGHTED_PEERS, ...GRAPH_PEERS, ...TILE_PEERS });
  const names = ["Pathfront A*", "Pathfront Dijkstra", ...peers.map(([name]) => name)];
  const ours = [withFinder(grid, { algorithm: "astar" }), withFinder(grid)];
  const scores = contest(grid, pairs.slice(0, 20), [...ours, ...peers.map(([, enter]) => enter(grid))], 3);
  printTable(
    "Uniform costs and four moves, 512 × 512 rooms, mean of 20 queries",
    scores.map(({ ms, costs }, index) => ({
      finder: names[index],
      ms,
      "times our A*'s time": ms / scores[0].ms,
      costs: verdictOn(costs, scores[0].costs),
    })),
  );
}

export function roomsCourse(): Course {
  const grid = roomsGrid(512);
  return { name: "generated rooms", grid, pairs: openPairs(grid, QUERIES) };
}

/** Queries are taken evenly from the whole scenario, which runs from short to long. */
export async function publicCourse(data: string, name: string): Promise<Course> {
  const read = async (file: string) => ({ name: file, bytes: await readFile(join(data, "movingai", file)) });
  const { scene } = await library.readScene([await read(`${name}.map`), await read(`${name}.map.scen`)]);
  const board = scene.map as Board;
  const { width, height } = board;
  const costs = new Float64Array(width * height).map((_, cell) =>
    board.costAt({ x: cell % width, y: Math.floor(cell / width) }),
  );
  const pairs = Array.from({ length: QUERIES }, (_, index): Pair => {
    const { start, end } = scene.queries[Math.floor(((index + 0.5) * scene.queries.length) / QUERIES)];
    return [start as Point, end as Point];
  });
  return { name, grid: { width, height, costs }, pairs };
}
