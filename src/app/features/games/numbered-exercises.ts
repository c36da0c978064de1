import { Board } from "../../../board/board.ts";
import { type Random, randomInteger, seededRandom } from "../../../core/random.ts";
import { randomGraph } from "../../../graph/samples.ts";
import { layersOf } from "../../../scene/board/layers.ts";
import { sceneOf, type World } from "../../../scene/scene.ts";
import { type Exercise, exerciseOn } from "./exercise.ts";
import type { Turn } from "./working.ts";

type ExerciseKind = NonNullable<Exercise["series"]>["kind"];

interface Recipe {
  draw(random: Random, number: number): World;
  /** How many times a distance must fall. With four moves on a board, none ever does. */
  readonly lowerings: number;
}

const GRID = { width: 4, height: 3, walls: 2 };

const RECIPES: Record<ExerciseKind, Recipe> = {
  graph: {
    draw: (random, number) => randomGraph(6 + ((number - 1) % 3), randomInteger(random, 0, 2 ** 30)),
    lowerings: 2,
  },
  grid: {
    draw(random: Random): World {
      const costs = Array.from({ length: GRID.width * GRID.height }, () => randomInteger(random, 1, 9));
      for (let wall = 0; wall < GRID.walls; wall++) costs[randomInteger(random, 2, costs.length - 1)] = Infinity;
      return layersOf(Board.fromCosts(GRID.width, GRID.height, costs));
    },
    lowerings: 0,
  },
};

/**
 * Draws maps from the number's seed until one is connected and has something to teach. Links name an exercise by kind
 * and number, so what those give must never change.
 */
export function exerciseOf(kind: ExerciseKind, number: number): Exercise {
  const random = seededRandom(number);
  for (;;) {
    const scene = sceneOf(`Exercise ${number}`, RECIPES[kind].draw(random, number), { start: 0, toEveryNode: true });
    const exercise = exerciseOn(scene, "any", exerciseLink(kind, number));
    const { turns } = exercise.answers;
    if (turns.length < exercise.nodes.length || loweringsIn(turns) < RECIPES[kind].lowerings) continue;
    return { ...exercise, series: { kind, number } };
  }
}

export function exerciseLink(kind: ExerciseKind, number: number): string {
  return `#exercise=${kind}-${number}`;
}

function loweringsIn(turns: readonly Turn[]): number {
  return turns.flatMap(({ before, after }) =>
    before.distance.filter((known, node) => known < Infinity && after.distance[node] < known),
  ).length;
}
