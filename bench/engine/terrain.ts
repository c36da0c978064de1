import { atLeast, printTable } from "../measure.ts";
import { contest, oneOff, withFinder } from "./contest.ts";
import { corners, noiseGrid, verdictOn } from "./maps.ts";
import { TILE_PEERS, WEIGHTED_PEERS } from "./peers.ts";

const WORKS = [
  { kind: "whole", peers: { ...WEIGHTED_PEERS, ...TILE_PEERS }, target: 25 },
  { kind: "fractional", peers: WEIGHTED_PEERS, target: 10 },
] as const;

/** Every peer runs once, to find the fastest. That one then races us. */
export function benchTerrain(): void {
  for (const { kind, peers, target } of WORKS) {
    const grid = noiseGrid(1024, kind);
    const pairs = [corners(grid)];
    const [fastest, ...slower] = Object.entries(peers)
      .map(([name, enter]) => ({ name, ...contest(grid, pairs, [enter(grid)], 1)[0] }))
      .sort((one, other) => one.ms - other.ms);
    const [peer, plain, kept] = contest(grid, pairs, [peers[fastest.name](grid), oneOff(grid), withFinder(grid)], 7);
    const peerMs = Math.min(peer.ms, fastest.ms);
    const rows = [
      { name: "Pathfront findPath", ...plain, target: atLeast(peerMs / plain.ms, target) },
      { name: "Pathfront finder", ...kept, target: atLeast(peerMs / kept.ms, target) },
      ...[{ ...fastest, ms: peerMs }, ...slower].map((score) => ({ ...score, target: "" })),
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
