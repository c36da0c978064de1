import type { Point } from "../../src/index.ts";
import { atLeast, printTable } from "../measure.ts";
import { contest, withFinder } from "./contest.ts";
import { noiseGrid, openPairs, verdictOn } from "./maps.ts";
import { withDiagonalAstar } from "./peers.ts";

const unchanged = (_from: Point, _to: Point, cost: number): number => cost;

const WORKS = [
  { side: 64, queries: 300, target: 5 },
  { side: 512, queries: 20, target: 12 },
  { side: 512, queries: 20, target: 3, stepCost: unchanged },
];

export function benchAimed(): void {
  const rows = WORKS.map(({ side, queries, target, stepCost }) => {
    const grid = noiseGrid(side, "whole");
    const contenders = [withFinder(grid, { algorithm: "astar", moves: 8, stepCost }), withDiagonalAstar(grid)];
    const [ours, peer] = contest(grid, openPairs(grid, queries), contenders, 4);
    return {
      work: `${side} × ${side}, ${queries} pairs${stepCost ? ", with stepCost" : ""}`,
      "Pathfront, ms": ours.ms,
      "javascript-astar, ms": peer.ms,
      "times faster": peer.ms / ours.ms,
      costs: verdictOn(peer.costs, ours.costs),
      target: atLeast(peer.ms / ours.ms, target),
    };
  });
  printTable("A* with eight moves and a finder, on noise of whole costs 1 to 255, between random pairs", rows);
}
