import type { Edges, Space } from "../space.ts";
import type { Board, Moves } from "./board.ts";

/** A board's cells as nodes, numbered row by row, and its steps as edges. Nothing is stored: edits show at once. */
export class BoardSpace implements Space {
  readonly nodeCount: number;
  readonly maxDegree: Moves;
  private readonly board: Board;
  private readonly cutCorners: boolean;
  /** Turned round, a step costs the cell that is left. */
  private readonly backward: boolean;

  constructor(board: Board, moves: Moves, cutCorners: boolean, backward = false) {
    this.nodeCount = board.width * board.height;
    this.maxDegree = moves;
    this.board = board;
    this.cutCorners = cutCorners;
    this.backward = backward;
  }

  edgesFrom(node: number, { neighbour, cost }: Edges): number {
    const { width, walls, terrain } = this.board;
    const x = node % width;
    const east = x + 1 < width && walls[node + 1] === 0;
    const south = node + width < this.nodeCount && walls[node + width] === 0;
    const west = x > 0 && walls[node - 1] === 0;
    const north = node >= width && walls[node - width] === 0;
    let count = 0;
    if (east) neighbour[count++] = node + 1;
    if (south) neighbour[count++] = node + width;
    if (west) neighbour[count++] = node - 1;
    if (north) neighbour[count++] = node - width;
    const straight = count;
    if (this.maxDegree === 8) {
      const right = x + 1 < width;
      const below = node + width < this.nodeCount;
      const above = node >= width;
      if (below && right && this.passes(south, east, node + width + 1)) neighbour[count++] = node + width + 1;
      if (below && x > 0 && this.passes(south, west, node + width - 1)) neighbour[count++] = node + width - 1;
      if (above && x > 0 && this.passes(north, west, node - width - 1)) neighbour[count++] = node - width - 1;
      if (above && right && this.passes(north, east, node - width + 1)) neighbour[count++] = node - width + 1;
    }
    for (let i = 0; i < count; i++) {
      cost[i] = terrain[this.backward ? node : neighbour[i]] * (i < straight ? 1 : Math.SQRT2);
    }
    return count;
  }

  countEdges(): number {
    const { width, height, walls } = this.board;
    let links = 0;
    for (let y = 0, node = 0; y < height; y++) {
      for (let x = 0; x < width; x++, node++) {
        if (walls[node] !== 0) continue;
        const east = x + 1 < width && walls[node + 1] === 0;
        const south = y + 1 < height && walls[node + width] === 0;
        if (east) links++;
        if (south) links++;
        if (this.maxDegree === 4 || y + 1 === height) continue;
        if (x + 1 < width && this.passes(south, east, node + width + 1)) links++;
        if (x > 0 && this.passes(south, walls[node - 1] === 0, node + width - 1)) links++;
      }
    }
    return 2 * links;
  }

  reversed(): BoardSpace {
    return new BoardSpace(this.board, this.maxDegree, this.cutCorners, !this.backward);
  }

  /** Whether a diagonal step into `corner` is allowed, given which of the two cells beside it are open. */
  private passes(one: boolean, other: boolean, corner: number): boolean {
    return (this.cutCorners ? one || other : one && other) && this.board.walls[corner] === 0;
  }
}
