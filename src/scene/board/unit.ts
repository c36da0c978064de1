import type { Board } from "../../board/board.ts";
import { firstOf } from "../../board/topology.ts";

/** The cells that a unit on `node` covers, as far as they are on the board. */
export function footprintOf({ width, height }: Board, node: number, size: number): number[] {
  const [left, top] = [node % width, Math.floor(node / width)];
  const cells: number[] = [];
  for (let y = top; y < Math.min(height, top + size); y++) {
    for (let x = left; x < Math.min(width, left + size); x++) cells.push(y * width + x);
  }
  return cells;
}

/** Whether a unit can stand there, wholly on land or wholly on water. */
export function hasRoom(board: Board, node: number, size: number): boolean {
  const cells = footprintOf(board, node, size);
  return (
    cells.length === size * size && board.isOpen(node) && cells.every((cell) => board.walls[cell] === board.walls[node])
  );
}

/** Whether the cheapest step from one cell to the other is through a portal. */
export function isJump(board: Board, from: number, to: number): boolean {
  const cost = board.portals.costOf(from, to);
  if (cost === Infinity) return false;
  const network = board.networkFor({});
  for (let exits = board.isOpen(from) ? network.exitsOf(from) : 0; exits !== 0; exits &= exits - 1) {
    if (from + network.strides[firstOf(exits)] === to) return cost < network.stepCost(from, to, firstOf(exits));
  }
  return true;
}
