import { DEFAULT_OPTIONS } from "../../../algorithms/options.ts";
import { Board, type Point } from "../../../board/board.ts";
import { hillsOfField } from "../../../board/heights/hills.ts";
import { cellsAlong } from "../../../board/line.ts";
import { type NoiseSettings, noiseField, noiseTerrain } from "../../../board/noise.ts";
import { type Edge, Graph } from "../../../graph/graph.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { NODE_SPACING } from "../../../graph/samples.ts";
import { type BoardLayers, layersOf, Wall } from "../../../scene/board/layers.ts";
import { withRadius } from "../../../scene/board/robot.ts";
import { mapOf, type Scene, sceneOf, type World } from "../../../scene/scene.ts";

type Cell = readonly [x: number, y: number];
type Settings = Partial<Omit<Scene, "options"> & Scene["options"]>;

/** The lesson gives the scene its name. Ends are cells on a board, and names in a graph. */
export function trip(world: World, from: Cell | string, to: Cell | string | null, settings: Settings = {}): Scene {
  const nodeOf = (place: Cell | string): number =>
    mapOf(world).nodeOf(typeof place === "string" ? place : { x: place[0], y: place[1] });
  const { compareWith = null, toEveryNode = false, ...options } = settings;
  const ends = { start: nodeOf(from), end: to === null ? null : nodeOf(to) };
  return sceneOf("", world, { ...ends, compareWith, toEveryNode, options: { ...DEFAULT_OPTIONS, ...options } });
}

/** Noise ground that the page's sliders can go on to change. */
export function terrain(width: number, height: number, noise: NoiseSettings): BoardLayers {
  return { ...layersOf(Board.fromCosts(width, height, noiseTerrain(width, height, noise))), noise };
}

/** The same noise as heights. */
export function hills(width: number, height: number, noise: NoiseSettings): BoardLayers {
  const land = hillsOfField(noiseField(width, height, noise.featureSize, noise.seed), noise);
  return { ...terrain(width, height, { ...noise, roughness: 0 }), noise, moves: 8, land };
}

/** Each wall is x and y of one end, then of the other. */
export function walled(layers: BoardLayers, lines: readonly (readonly number[])[]): BoardLayers {
  const walls = layers.walls.slice();
  for (const [x, y, toX, toY] of lines) {
    for (const cell of cellsAlong({ x, y }, { x: toX, y: toY })) walls[cell.y * layers.width + cell.x] = Wall.own;
  }
  return { ...layers, walls };
}

/** Two rooms, in cells of 0.1 m, joined by a door of five cells and one of eleven. */
export function twoRooms(radius: number): BoardLayers {
  const floor = layersOf(Board.fromCosts(56, 40, new Uint8Array(56 * 40).fill(1), { moves: 8 }));
  const outside = [
    [0, 0, 55, 0],
    [0, 39, 55, 39],
    [0, 0, 0, 39],
    [55, 0, 55, 39],
  ];
  const partition = [27, 28].flatMap((x) => [
    [x, 0, x, 6],
    [x, 12, x, 24],
    [x, 36, x, 39],
  ]);
  return withRadius({ ...walled(floor, [...outside, ...partition]), robot: { resolution: 0.1, radius } }, radius);
}

function placed(edges: readonly Edge[], places: Record<string, Cell>, directed = false): GraphLists {
  const positions: Record<string, Point> = {};
  for (const [name, [x, y]] of Object.entries(places)) positions[name] = { x: x * NODE_SPACING, y: y * NODE_SPACING };
  return Graph.fromEdges(edges, { directed, nodes: Object.keys(places), positions }).lists;
}

/** From costs such as `{ AB: 4 }`, for nodes named by one letter. */
function lettered(costs: Record<string, number>): Edge[] {
  return Object.entries(costs).map(([[from, to], cost]) => [from, to, cost]);
}

export function sixTowns(changed: Record<string, number> = {}): GraphLists {
  const costs = { AB: 7, AC: 3, BC: 2, BD: 4, CD: 8, CE: 10, DE: 1, DF: 7, EF: 3, ...changed };
  return placed(lettered(costs), { A: [0, 0.8], B: [1, 0], C: [1, 1.6], D: [2.4, 0], E: [2.4, 1.6], F: [3.4, 0.8] });
}

export function threeWaiting(changed: Record<string, number> = {}): GraphLists {
  const costs = { AB: 2, AC: 6, AD: 8, BC: 3, BE: 7, CD: 1, CE: 2, DF: 5, EF: 3, ...changed };
  return placed(lettered(costs), { A: [0, 1], B: [0.9, 0], C: [1.7, 1], D: [1.4, 2], E: [2.6, 0], F: [3.2, 1.5] });
}

export function oneWayRing(): GraphLists {
  const costs = { AB: 3, AC: 8, BC: 2, BD: 7, CD: 1, DE: 4, EA: 5 };
  return placed(lettered(costs), { A: [0, 0.8], B: [1.2, 0], C: [2.4, 0.8], D: [2, 2.1], E: [0.4, 2.1] }, true);
}
