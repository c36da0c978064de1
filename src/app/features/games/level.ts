import { Board, type Point } from "../../../board/board.ts";
import { cellsAlong } from "../../../board/line.ts";
import { noiseField } from "../../../board/noise.ts";
import { type Random, randomInteger, seededRandom } from "../../../core/random.ts";
import { createFinder } from "../../../queries/finder.ts";
import { layersOf } from "../../../scene/board/layers.ts";
import { type Scene, sceneOf } from "../../../scene/scene.ts";

/** A level of Beat Dijkstra. Links and scores name it by its number, so what a number gives must never change. */
export interface Level {
  readonly number: number;
  readonly board: Board;
  readonly scene: Scene & { readonly start: number; readonly end: number };
  /** What Dijkstra's route costs. */
  readonly cheapest: number;
}

const DEAREST_CELL = 9;
const WIDEST_BOARD = 32;
const FIRST_WITH_DETOUR = 3;
const FIRST_WITH_WALLS = 4;
/** The straight line costs at least this many times the cheapest route, even if it could pass through walls. */
const STRAIGHT_LINE_PENALTY = 1.4;
/** More than any route's terrain, so that with this added to each cell the fewest steps come first. */
const TOLL = 100_000;

/** Draws boards from the number's seed until one is worth playing. */
export function levelOf(number: number): Level {
  const random = seededRandom(number);
  const side = Math.min(7 + number, WIDEST_BOARD);
  for (;;) {
    const terrain = hills(side, random);
    const costs = withWalls(terrain, side, number < FIRST_WITH_WALLS ? 0 : Math.floor(side ** 2 / 40), random);
    const board = Board.fromCosts(side, side, costs);
    const [from, to] = [0, side - 1].map((x): Point => ({ x, y: randomInteger(random, 1, side - 2) }));
    if (board.costAt(from) + board.costAt(to) > 4) continue;

    const cheapest = createFinder(board).findCost(from, to);
    const straight = cellsAlong(from, to)
      .slice(1)
      .reduce((sum, cell) => sum + terrain[board.nodeOf(cell)], 0);
    if (straight < STRAIGHT_LINE_PENALTY * cheapest) continue;
    const tolled = costs.map((cost) => cost + TOLL);
    const byFewestSteps = createFinder(Board.fromCosts(side, side, tolled)).findCost(from, to) % TOLL;
    if (number >= FIRST_WITH_DETOUR && byFewestSteps === cheapest) continue;

    const ends = { start: board.nodeOf(from), end: board.nodeOf(to) };
    return { number, board, cheapest, scene: { ...sceneOf(`Level ${number}`, layersOf(board)), ...ends } };
  }
}

export function levelLink(number: number): string {
  return `#level=${number}`;
}

/** Hills grow more slowly than the board, so later levels have more of them to choose between. */
function hills(side: number, random: Random): number[] {
  const field = noiseField(side, side, 5 + side / 8, randomInteger(random, 0, 2 ** 30));
  return Array.from(field, (height) => {
    const rise = Math.min(1, Math.max(0, (height - 0.2) / 0.55));
    return Math.round(1 + (DEAREST_CELL - 1) * rise * rise);
  });
}

function withWalls(terrain: readonly number[], side: number, count: number, random: Random): number[] {
  const costs = [...terrain];
  for (let wall = 0; wall < count; wall++) {
    const length = randomInteger(random, 3, 5);
    const [along, across] = [randomInteger(random, 0, side - length), randomInteger(random, 1, side - 2)];
    const upright = random() < 0.65;
    for (let cell = along; cell < along + length; cell++) {
      costs[upright ? cell * side + across : across * side + cell] = Infinity;
    }
  }
  return costs;
}
