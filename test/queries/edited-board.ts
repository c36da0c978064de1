// A board and, beside it, a model of the same board that shares no code with it.
import { Board } from "../../src/index.ts";
import { boardArcs, nameOf } from "../algorithms/checker.ts";

export class EditedBoard {
  portals = new Map();

  constructor(width, height, costs) {
    Object.assign(this, { width, height, costs, board: Board.fromCosts(width, height, costs) });
  }

  setCost(point, cost) {
    this.costs[point.y * this.width + point.x] = cost;
    this.board.setCost(point, cost);
  }

  link(from, to, cost) {
    this.portals.set(`${nameOf(from)} ${nameOf(to)}`, { from, to, cost });
    this.board.link(from, to, cost);
  }

  unlink(from, to) {
    this.portals.delete(`${nameOf(from)} ${nameOf(to)}`);
    this.board.unlink(from, to);
  }

  /** What a unit of that size pays at a point. */
  costAt({ x, y }, size = 1) {
    if (x + size > this.width || y + size > this.height) return Infinity;
    let dearest = 0;
    for (let at = 0; at < size * size; at++) {
      dearest = Math.max(dearest, this.costs[(y + Math.floor(at / size)) * this.width + x + (at % size)]);
    }
    return dearest;
  }

  get points() {
    return this.costs.map((_, cell) => ({ x: cell % this.width, y: Math.floor(cell / this.width) }));
  }

  arcs({ moves = 4, cutCorners = false, size = 1, stepCost = null }) {
    const { width, height } = this;
    const costs = this.points.map((point) => this.costAt(point, size));
    const arcs = boardArcs({ width, height, costs, moves, cutCorners });
    for (const { from, to, cost } of this.portals.values()) {
      if (this.costAt(from, size) + this.costAt(to, size) < Infinity) arcs.push([nameOf(from), nameOf(to), cost]);
    }
    if (!stepCost) return arcs;
    return arcs
      .map(([from, to, cost]) => [from, to, stepCost(pointOf(from), pointOf(to), cost)])
      .filter((arc) => arc[2] < Infinity);
  }
}

function pointOf(name) {
  const [x, y] = name.split(",").map(Number);
  return { x, y };
}

/** Seeded dice for a board. `SEED=7 RUNS=20` hunts further. */
export function diceFor(seed) {
  let state = seed * 7919 + Number(process.env.SEED ?? 1959);
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  return {
    below,
    oneOf: (list) => list[below(list.length)],
    pointOn: ({ width, height }) => ({ x: below(width), y: below(height) }),
  };
}

export const RUNS = Number(process.env.RUNS ?? 1);
