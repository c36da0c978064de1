import { randomInteger, seededRandom } from "../../src/core/random.ts";
import type { Board, Point, QueryOptions } from "../../src/index.ts";
import { atLeast, atMost, memoryOf, printTable, race } from "../measure.ts";
import { boardOf, corners, type Grid, library, noiseGrid, roomsGrid } from "./maps.ts";
import { withDiagonalDijkstra } from "./peers.ts";

const REPEATS = 4000;
const [START, END, EDITED]: Point[] = [
  { x: 500, y: 500 },
  { x: 503, y: 500 },
  { x: 501, y: 502 },
];

/** An edit and a query in turn, beside the query alone. Each edit undoes the last. */
export function benchEdits(): void {
  const [whole, fractional, rooms] = [noiseGrid(1024, "whole"), noiseGrid(1024, "fractional"), roomsGrid(1024)];
  const works: [string, Grid, QueryOptions<Point>][] = [
    ["Dijkstra", whole, {}],
    ["Dijkstra, fractions", fractional, {}],
    ["Dijkstra, binary heap", whole, { queue: "binary" }],
    ["A*, eight moves", whole, { algorithm: "astar", moves: 8 }],
    ["A* with stepCost", whole, { algorithm: "astar", stepCost: (_from, _to, cost) => cost }],
    ["A*, size 2", whole, { algorithm: "astar", size: 2 }],
    ["Breadth-first", whole, { algorithm: "bfs" }],
    ["Greedy", whole, { algorithm: "greedy" }],
    ["Two-way Dijkstra", whole, { algorithm: "bidirectional" }],
    ["Jump points, rooms", rooms, { algorithm: "jps", moves: 8 }],
  ];
  const rows = works.map(([search, grid, options]) => {
    const board = boardOf(grid);
    const finder = library.createFinder(board, options);
    const open = board.costAt(EDITED);
    const editing = (cost: number): { run(): void } => ({
      run(): void {
        for (let i = 0; i < REPEATS; i++) {
          if (cost !== open) board.setCost(EDITED, i % 2 ? open : cost);
          finder.findPath(START, END);
        }
      },
    });
    const { alone, wall } = race({ alone: editing(open), wall: editing(Infinity) }, 7);
    const range = grid === rooms ? null : race({ range: editing(0.5) }, 3).range;
    const micros = ({ ms }: { ms: number }): number => (1000 * ms) / REPEATS;
    const ratio = wall.ms / alone.ms;
    const times = { "query, µs": micros(alone), "with a wall, µs": micros(wall) };
    return {
      search,
      ...times,
      ratio,
      target: atMost(ratio, 5),
      "with a new cheapest cost, µs": range ? micros(range) : "",
    };
  });
  printTable("One cell edited before each three-step query, 1024 × 1024", rows);
}

export function benchFields(): void {
  const rows = (["whole", "fractional"] as const).map((kind) => {
    const grid = noiseGrid(512, kind);
    const [start, goal] = corners(grid);
    const peer = withDiagonalDijkstra(grid);
    let board = boardOf(grid);
    const renew = (): void => {
      board = boardOf(grid);
    };
    const { ours, theirs } = race<string, unknown>(
      {
        ours: { before: renew, run: () => library.createField(board, goal, { moves: 8 }) },
        theirs: { before: peer.reset, run: () => peer.search(start, goal) },
      },
      8,
    );
    const repairs = repairTimes(boardOf(grid), start, goal);
    const median = repairs[repairs.length >> 1];
    const { held, bytes } = memoryOf(() => library.createField(board, goal, { moves: 8 }));
    return {
      costs: kind,
      "corner to corner": held.costFrom(start),
      "build, ms": ours.ms,
      "javascript-astar, ms": theirs.ms,
      ratio: theirs.ms / ours.ms,
      target: atLeast(theirs.ms / ours.ms, 8),
      "repair, median µs": 1000 * median,
      "99th percentile, µs": 1000 * repairs[Math.floor(0.99 * repairs.length)],
      "build over repair": ours.ms / median,
      "repair's target": atLeast(ours.ms / median, 100),
      "bytes a cell": bytes / grid.costs.length,
    };
  });
  printTable("A field on 512 × 512 noise, eight moves", rows);
}

/** Milliseconds from each random wall to the next answer, in order. Each wall is taken away again, off the clock. */
function repairTimes(board: Board, start: Point, goal: Point): Float64Array {
  const random = seededRandom(3);
  const field = library.createField(board, goal, { moves: 8 });
  return Float64Array.from({ length: 1000 }, () => {
    const cell = { x: randomInteger(random, 0, board.width - 1), y: randomInteger(random, 0, board.height - 1) };
    const open = board.costAt(cell);
    const began = performance.now();
    board.setCost(cell, Infinity);
    field.costFrom(start);
    const ms = performance.now() - began;
    board.setCost(cell, open);
    field.costFrom(start);
    return ms;
  }).sort();
}
