import { QUEUE_IDS } from "../../src/algorithms/options.ts";
import * as source from "../../src/index.ts";
import { recordRun } from "../../src/queries/record.ts";
import { atMost, memoryOf, printTable, race } from "../measure.ts";
import { contest, oneOff } from "./contest.ts";
import { boardOf, corners, library, noiseGrid, verdictOn } from "./maps.ts";

/** Only the page records, so the built library has no recorder, and both sides here run from the source. */
export function benchRecording(): void {
  const grid = noiseGrid(1024, "whole");
  const board = source.Board.fromCosts(grid.width, grid.height, grid.costs);
  const works: source.SearchOptions[] = [
    { algorithm: "dijkstra", moves: 4, queue: "binary" },
    { algorithm: "dijkstra", moves: 8, queue: "binary" },
    { algorithm: "astar", moves: 8, queue: "binary" },
  ];
  const rows = works.map((options) => {
    const finder = source.createFinder(board, options);
    const { plain, recorded } = race(
      {
        plain: { run: () => finder.findPath(...corners(grid)).status },
        recorded: { run: () => recordRun(board, 0, grid.costs.length - 1, options).outcome.status },
      },
      5,
    );
    const ratio = recorded.ms / plain.ms;
    const search = `${options.algorithm}, ${options.moves} moves`;
    return { search, "plain, ms": plain.ms, "recorded, ms": recorded.ms, ratio, target: atMost(ratio, 1.5) };
  });
  printTable("Recording a trace: the shared loop on a binary heap, 1024 × 1024 noise", rows);
}

/** Heap and array buffers that a finder holds after one search from corner to corner, its route included. */
export function benchMemory(): void {
  const works: [string, "whole" | "fractional", source.SearchOptions][] = [
    ["Dijkstra", "whole", {}],
    ["Dijkstra", "fractional", {}],
    ["Dijkstra, binary heap", "whole", { queue: "binary" }],
    ["Dijkstra, Fibonacci heap", "whole", { queue: "fibonacci" }],
    ["A*, eight moves", "whole", { algorithm: "astar", moves: 8 }],
    ["Breadth-first", "whole", { algorithm: "bfs" }],
    ["Two-way Dijkstra", "whole", { algorithm: "bidirectional" }],
  ];
  const rows = works.map(([search, kind, options]) => {
    const grid = noiseGrid(1024, kind);
    const board = boardOf(grid);
    const { bytes } = memoryOf(() => {
      const finder = library.createFinder(board, options);
      return [finder, finder.findPath(...corners(grid))];
    });
    const perCell = bytes / grid.costs.length;
    return { search, costs: kind, "bytes a cell": perCell, target: atMost(perCell, 24) };
  });
  printTable("Memory of a search without a trace, 1024 × 1024 noise", rows);
}

export function benchScaling(): void {
  const sides = [
    [324, 1024],
    [1024, 3238],
  ];
  const rows = (["whole", "fractional"] as const).flatMap((kind) =>
    sides.map((pair) => {
      const [small, large] = pair.map((side) => {
        const grid = noiseGrid(side, kind);
        const { reset, search } = oneOff(grid);
        return { before: reset, run: () => search(...corners(grid)) };
      });
      const timings = race({ small, large }, 5);
      const ratio = timings.large.ms / timings.small.ms;
      const times = { "small, ms": timings.small.ms, "large, ms": timings.large.ms };
      return { costs: kind, sides: pair.join(" to "), ...times, ratio, target: atMost(ratio, 15) };
    }),
  );
  printTable("Ten times the cells: Dijkstra by findPath on noise, corner to corner", rows);
}

export function benchQueues(): void {
  const grid = noiseGrid(256, "whole");
  const contenders = QUEUE_IDS.map((queue) => oneOff(grid, { queue }));
  const scores = contest(grid, [corners(grid)], contenders, 5);
  printTable(
    "Dijkstra with each queue, 256 × 256 noise, whole costs",
    scores.map(({ ms, costs }, index) => ({ queue: QUEUE_IDS[index], ms, costs: verdictOn(costs, scores[0].costs) })),
  );
}
