import type { Edges, Space } from "../core/map.ts";
import type { Board, Moves } from "./board.ts";

// The eight directions: east, south, west and north, then the diagonals from south-east, all clockwise.
export const ACROSS = Int8Array.of(1, 0, -1, 0, 1, -1, -1, 1);
export const DOWN = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1);
export const LENGTHS = Float64Array.of(1, 1, 1, 1, Math.SQRT2, Math.SQRT2, Math.SQRT2, Math.SQRT2);

/** The lowest direction in a set of exits. */
export function firstOf(exits: number): number {
  return 31 - Math.clz32(exits & -exits);
}

/** A board's cells as nodes, numbered row by row, and its steps as edges. Nothing is stored: edits show at once. */
export class BoardSpace implements Space {
  readonly nodeCount: number;
  readonly maxDegree: Moves;
  /** What a step in each direction adds to a node's number. */
  readonly strides: readonly number[];
  readonly board: Board;
  readonly cutCorners: boolean;
  /** Turned round, a step costs the cell that is left. */
  private readonly backward: boolean;

  constructor(board: Board, moves: Moves, cutCorners: boolean, backward = false) {
    this.nodeCount = board.width * board.height;
    this.maxDegree = moves;
    this.strides = Array.from(ACROSS, (across, direction) => across + DOWN[direction] * board.width);
    this.board = board;
    this.cutCorners = cutCorners;
    this.backward = backward;
  }

  edgesFrom(node: number, { neighbour, cost }: Edges): number {
    const { terrain } = this.board;
    let count = 0;
    for (let exits = this.exitsOf(node); exits !== 0; exits &= exits - 1) {
      const direction = firstOf(exits);
      const next = node + this.strides[direction];
      neighbour[count] = next;
      cost[count++] = terrain[this.backward ? node : next] * LENGTHS[direction];
    }
    return count;
  }

  /** A bit for each direction in which a step can be taken. */
  exitsOf(node: number): number {
    const { width, walls } = this.board;
    const x = node % width;
    const right = x + 1 < width;
    const below = node + width < this.nodeCount;
    const left = x > 0;
    const above = node >= width;
    let exits = 0;
    if (right && walls[node + 1] === 0) exits |= 1;
    if (below && walls[node + width] === 0) exits |= 2;
    if (left && walls[node - 1] === 0) exits |= 4;
    if (above && walls[node - width] === 0) exits |= 8;
    if (this.maxDegree === 4) return exits;
    // Diagonal 4 + n lies between the straight directions n and n + 1.
    const nextRound = (exits >> 1) | ((exits & 1) << 3);
    const clear = this.cutCorners ? exits | nextRound : exits & nextRound;
    if (clear & 1 && right && below && walls[node + width + 1] === 0) exits |= 16;
    if (clear & 2 && left && below && walls[node + width - 1] === 0) exits |= 32;
    if (clear & 4 && left && above && walls[node - width - 1] === 0) exits |= 64;
    if (clear & 8 && right && above && walls[node - width + 1] === 0) exits |= 128;
    return exits;
  }

  countEdges(): number {
    const { walls } = this.board;
    let count = 0;
    for (let node = 0; node < walls.length; node++) {
      if (walls[node] === 0) for (let exits = this.exitsOf(node); exits !== 0; exits &= exits - 1) count++;
    }
    return count;
  }

  reversed(): BoardSpace {
    return new BoardSpace(this.board, this.maxDegree, this.cutCorners, !this.backward);
  }
}
