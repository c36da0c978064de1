import { BucketSearch } from "../../src/board/kernels/bucket-search.ts";
import { Board, createFinder, type FindOptions, Graph, type Point, type QueryOptions } from "../../src/index.ts";
import { recordRun } from "../../src/queries/record.ts";
import { generateCity } from "../../src/streets/city.ts";
import { atLeast, printTable, race } from "../measure.ts";
import { corners, noiseGrid } from "./maps.ts";

const SIDE = 1024;

/** Each kernel beside the next simplest way to do its work. Both sides run from the source. */
export function benchKernels(): void {
  const [whole, fractional] = (["whole", "fractional"] as const).map((kind) => noiseGrid(SIDE, kind));
  const [bytes, fractions] = [whole, fractional].map(({ costs }) => Board.fromCosts(SIDE, SIDE, costs));
  const city = new Graph(generateCity(100_000, 1));
  const onBoard = (board: Board, options: QueryOptions<Point>) => {
    const finder = createFinder(board, options);
    return () => finder.findCost(...corners(whole));
  };
  const inCity = (options: FindOptions) => {
    const finder = createFinder(city, options);
    return () => finder.findCost("1", "80000");
  };
  const byBuckets = (board: Board) => {
    const search = new BucketSearch(board.networkFor({}), 0);
    return () => search.solve(0, SIDE * SIDE - 1);
  };
  // The size at which the page is to answer an edit within a frame.
  const small = Board.fromCosts(256, 256, noiseGrid(256, "whole").costs);
  const recorded = (options: FindOptions) => () => recordRun(small, 0, 256 * 256 - 1, options).outcome;
  const besideLoop = (options: QueryOptions<Point>) => [
    onBoard(bytes, options),
    onBoard(bytes, { ...options, queue: "binary" }),
  ];
  const works: [kernel: string, beside: string, runs: (() => unknown)[]][] = [
    ["byte-flood", "bucket-search", [onBoard(bytes, {}), byBuckets(bytes)]],
    ["wide-flood", "bucket-search", [onBoard(fractions, {}), byBuckets(fractions)]],
    ["bucket-search, Dijkstra", "the shared loop", besideLoop({ moves: 8 })],
    ["bucket-search, A*", "the shared loop", besideLoop({ moves: 8, algorithm: "astar" })],
    ["two-way", "the shared loop", besideLoop({ moves: 8, algorithm: "bidirectional" })],
    [
      "priced-search",
      "the shared loop",
      besideLoop({ moves: 8, algorithm: "astar", stepCost: (_from, _to, cost) => cost }),
    ],
    ["recorded-flood, 256 × 256", "the shared loop", [recorded({}), recorded({ queue: "buckets" })]],
    ["graph", "the shared loop", [inCity({}), inCity({ queue: "binary" })]],
  ];
  const rows = works.map(([kernel, beside, runs]) => {
    const { own, other } = race({ own: { run: runs[0] }, other: { run: runs[1] } }, 6);
    const ratio = other.ms / own.ms;
    return { kernel, ms: own.ms, beside, "its ms": other.ms, "times faster": ratio, target: atLeast(ratio, 2) };
  });
  printTable("Kernels, on 1024 × 1024 noise and a city of 100,000 nodes", rows);
}
