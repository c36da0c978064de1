import type { Network } from "../core/map.ts";
import { BoardNetwork } from "./network.ts";

/** A board's steps and open portals, each direction apart. Undefined for any other map. Only a recording needs it. */
export function countSteps(network: Network): number | undefined {
  if (!(network instanceof BoardNetwork)) return undefined;
  const board = network.places;
  let count = [...board.portals].filter(({ from, to }) => board.isOpen(from) && board.isOpen(to)).length;
  for (let cell = 0; cell < board.nodeCount; cell++) {
    if (board.isOpen(cell)) for (let exits = network.exitsOf(cell); exits !== 0; exits &= exits - 1) count++;
  }
  return count;
}
