import { Board } from "../../../src/board/board.ts";
import { seededRandom } from "../../../src/core/random.ts";
import { layersOf } from "../../../src/scene/board/layers.ts";

export const SHAPES = [
  { moves: 4 },
  { moves: 8 },
  { moves: 6, stagger: "odd-rows" },
  { moves: 6, stagger: "even-rows" },
  { moves: 6, stagger: "odd-columns" },
  { moves: 6, stagger: "even-columns" },
];

/** Uneven costs and scattered walls, with the first and the last cell open. */
export function scattered(shape, width, height, wallShare, seed) {
  const random = seededRandom(seed);
  const costs = Array.from({ length: width * height }, () =>
    random() < wallShare ? Infinity : 1 + Math.floor(3 * random()),
  );
  costs[0] = costs[costs.length - 1] = 1;
  return { ...layersOf(Board.fromCosts(width, height, costs)), ...shape };
}
