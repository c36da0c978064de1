import { noiseField } from "../../src/board/noise.ts";
import { atMost, printTable, race } from "../measure.ts";
import { boardOf, library, noiseGrid } from "./maps.ts";

const SIDE = 1201;
const [START, END] = [0, SIDE - 1].map((at) => ({ x: at, y: at }));

/** Corner to corner over hills 1,500 m high in cells of 90 m, beside eight-move Dijkstra on costs of that size. */
export function benchHeights(): void {
  const field = noiseField(SIDE, SIDE, 100, 1);
  const rows = (["whole", "fractional"] as const).map((values) => {
    const metres = field.map((share) => (values === "whole" ? Math.round(1500 * share) : 1500 * share));
    const hills = library.boardFromHeights(SIDE, SIDE, metres, { cellSize: 90 });
    const board = boardOf(noiseGrid(SIDE, values));
    const { costs, heights, aimed } = race(
      {
        costs: { run: () => void library.findPath(board, START, END, { moves: 8 }) },
        heights: { run: () => void library.findPath(hills, START, END) },
        aimed: { run: () => void library.findPath(hills, START, END, { algorithm: "astar" }) },
      },
      5,
    );
    const ratio = heights.ms / costs.ms;
    return {
      values,
      "costs, ms": costs.ms,
      "heights, ms": heights.ms,
      ratio,
      target: atMost(ratio, 2),
      "A*, ms": aimed.ms,
    };
  });
  printTable("Heights, 1201 × 1201, corner to corner", rows);
}
