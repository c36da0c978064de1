import { Board } from "../../../board/board.ts";
import type { Outward } from "../../../core/map.ts";
import { type Random, randomInteger, seededRandom } from "../../../core/random.ts";
import { letterName, randomGraph } from "../../../graph/samples.ts";
import { layersOf } from "../../../scene/board/layers.ts";
import { mapOf, type Scene, sceneOf, type World } from "../../../scene/scene.ts";
import { type DijkstraTable, workedThrough } from "./dijkstra-table.ts";

export type ExerciseKind = "graph" | "grid";

/** An exercise of Be the algorithm. Links name it by kind and number, so what those give must never change. */
export interface Exercise {
  readonly kind: ExerciseKind;
  readonly number: number;
  readonly scene: Scene;
  readonly network: Outward;
  /** All but the walls. The first is the start. */
  readonly nodes: readonly number[];
  /** A letter for each of those, by node. */
  readonly names: readonly string[];
  /** One right way through it. */
  readonly answers: readonly DijkstraTable[];
}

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

/** Draws maps from the number's seed until one is connected and has something to teach. */
export function exerciseOf(kind: ExerciseKind, number: number): Exercise {
  const random = seededRandom(number);
  for (;;) {
    const world = RECIPES[kind].draw(random, number);
    const all = Array.from({ length: mapOf(world).nodeCount }, (_, node) => node);
    const nodes = all.filter((node) => mapOf(world).isOpen(node));
    const network = mapOf(world).networkFor({});
    const answers = workedThrough(network, nodes[0]);
    if (answers.length <= nodes.length || loweringsIn(answers) < RECIPES[kind].lowerings) continue;
    const names = all.map((node) => (nodes.includes(node) ? letterName(nodes.indexOf(node)) : ""));
    const scene = sceneOf(`Exercise ${number}`, world, { start: nodes[0], toEveryNode: true });
    return { kind, number, scene, network, nodes, names, answers };
  }
}

export function exerciseLink(kind: ExerciseKind, number: number): string {
  return `#exercise=${kind}-${number}`;
}

function loweringsIn(steps: readonly DijkstraTable[]): number {
  return steps
    .slice(1)
    .flatMap(({ distance }, step) =>
      steps[step].distance.filter((before, node) => before < Infinity && distance[node] < before),
    ).length;
}
