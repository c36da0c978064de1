import type { Board, Point } from "./board.ts";

/** What a search knows of one node at some moment. */
export interface Reached {
  readonly distance: number;
  /** NO_NODE for the source. */
  readonly parent: number;
  readonly settled: boolean;
  /** What the search reckons is left to pay. Null where it uses no estimate. */
  readonly estimate: number | null;
}

/** A light view of one cell, made when someone asks about it. Boards and searches keep no object per cell. */
export class Item {
  readonly position: Point;
  /** `Infinity` for a wall. */
  readonly cost: number;
  /** `Infinity` until the search reaches the cell. */
  readonly distance: number;
  readonly parent: Point | null;
  readonly settled: boolean;
  readonly estimate: number | null;

  constructor(board: Board, node: number, reached: Reached | null) {
    this.position = board.placeOf(node);
    this.cost = board.costAt(this.position);
    this.distance = reached?.distance ?? Infinity;
    this.parent = reached && reached.parent >= 0 ? board.placeOf(reached.parent) : null;
    this.settled = reached?.settled ?? false;
    this.estimate = reached?.estimate ?? null;
  }
}
