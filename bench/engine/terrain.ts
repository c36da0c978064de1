import { atLeast, printTable } from "../measure.ts";
import { contest, oneOff, withFinder } from "./contest.ts";
import { corners, noiseGrid, verdictOn } from "./maps.ts";
import { GRAPH_PEERS, TILE_PEERS, WEIGHTED_PEERS } from "./peers.ts";

const WORKS = [
  { kind: "whole", slowPeers: { ...GRAPH_PEERS, ...TILE_PEERS }, target: 25 },
  { kind: "fractional", slowPeers: GRAPH_PEERS, target: 10 },
] as const;

/** javascript-astar races us over several rounds. The others take several times as long, and run once. */
export function benchTerrain(): void {
  for (const { kind, slowPeers, target } of WORKS) {
    const grid = noiseGrid(1024, kind);
    const pairs = [corners(grid)];
    const rivals = Object.values(WEIGHTED_PEERS).map((enter) => enter(grid));
    const [plain, kept, ...raced] = contest(grid, pairs, [oneOff(grid), withFinder(grid), ...rivals], 6);
    const peers = [
      ...Object.keys(WEIGHTED_PEERS).map((name, index) => ({ name, ...raced[index] })),
      ...Object.entries(slowPeers).map(([name, enter]) => ({ name, ...contest(grid, pairs, [enter(grid)], 1)[0] })),
    ];
    const peerMs = Math.min(...peers.map(({ ms }) => ms));
    const rows = [
      { name: "Pathfront findPath", ...plain, target: atLeast(peerMs / plain.ms, target) },
      { name: "Pathfront finder", ...kept, target: atLeast(peerMs / kept.ms, target) },
      ...peers.map((score) => ({ ...score, target: "" })),
    ];
    printTable(
      `Dijkstra, 1024 × 1024 noise, ${kind} costs 1 to 255, four moves, corner to corner`,
      rows.map(({ name, ms, costs, target }) => ({
        finder: name,
        ms,
        "times the fastest peer": peerMs / ms,
        costs: verdictOn(costs, plain.costs),
        target,
      })),
    );
  }
}
