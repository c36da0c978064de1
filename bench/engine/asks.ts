import type { PathResult, Point } from "../../src/index.ts";
import { printTable, race } from "../measure.ts";
import { boardOf, corners, library, noiseGrid } from "./maps.ts";

/** What each of a game's asks costs, beside the plain query of the same finder. */
export function benchAsks(): void {
  const rows = [256, 1024].map((side) => {
    const grid = noiseGrid(side, "whole");
    const board = boardOf(grid);
    const [start, end] = corners(grid);
    const options = { algorithm: "astar", moves: 8 } as const;
    const finder = library.createFinder(board, options);
    const smoother = library.createFinder(board, { ...options, smooth: true });
    const route = finder.findPath(start, end);
    const ends: Point[] = route.status === "found" ? route.path.slice(-4) : [];
    function inSlices(): PathResult<Point> {
      const search = finder.start(start, end);
      for (;;) {
        const result = search.advance(1000);
        if (result) return result;
      }
    }
    const { plain, several, smooth, sliced, first } = race(
      {
        plain: { run: () => finder.findPath(start, end) },
        several: { run: () => finder.findPath(start, ends) },
        smooth: { run: () => smoother.findPath(start, end) },
        sliced: { run: inSlices },
        first: { run: () => finder.start(start, end).advance(1000) },
      },
      5,
    );
    return {
      side,
      "plain, ms": plain.ms,
      "four ends, ratio": several.ms / plain.ms,
      "smooth, ratio": smooth.ms / plain.ms,
      "in slices, ratio": sliced.ms / plain.ms,
      "start and 1,000 nodes, ms": first.ms,
    };
  });
  printTable("What games ask: A* with eight moves on noise, corner to corner", rows);
}
