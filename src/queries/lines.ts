import type { Board } from "../board/board.ts";
import { Lines } from "../board/sight.ts";
import { waypointsOf } from "../board/smooth.ts";
import { topologyOf } from "../board/topology.ts";
import type { Grid, Network } from "../core/map.ts";

/** The board as the unit finds it. The network must have a grid, here and below. */
export function boardOf({ places }: Network): Board {
  return places as Board;
}

/** Among squares or hexagons, as the search's moves have it. */
export function linesOf(network: Network): Lines {
  const board = boardOf(network);
  return new Lines(board, topologyOf({ moves: (network.grid as Grid).moves, stagger: board.stagger }));
}

export function smoothed(network: Network, path: Int32Array): Int32Array {
  const { portals } = boardOf(network);
  return waypointsOf(linesOf(network), path, (from, to) => portals.costOf(from, to) < Infinity);
}
