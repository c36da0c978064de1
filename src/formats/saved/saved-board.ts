import * as v from "valibot";
import type { Point, Terrain } from "../../board/board.ts";
import { checkBoardSize } from "../../board/checks.ts";
import type { Portal } from "../../board/portals.ts";
import { STAGGERS } from "../../board/topology.ts";
import { InputError } from "../../core/errors.ts";
import { type BoardLayers, Wall } from "../../scene/board/layers.ts";
import { MOST_PORTALS, withPortals } from "../../scene/board/portals.ts";
import { withMoves } from "../../scene/board/robot.ts";
import { Column, FLAG, type Rule, readColumn, wholeFrom, writeColumn } from "./column.ts";
import { readLand, SavedLand, writeLand } from "./saved-land.ts";

const Finite = v.pipe(v.number(), v.finite());
const Positive = v.pipe(Finite, v.gtValue(0));
const NotNegative = v.pipe(Finite, v.minValue(0));

const SavedPortals = v.strictObject({ from: Column, to: Column, cost: Column });

export const SavedBoard = v.strictObject({
  kind: v.literal("board"),
  width: v.number(),
  height: v.number(),
  moves: v.optional(v.picklist([4, 6, 8]), 4),
  stagger: v.optional(v.picklist(STAGGERS)),
  noise: v.nullish(
    v.strictObject({ roughness: v.pipe(NotNegative, v.maxValue(100)), featureSize: Positive, seed: Finite }),
    null,
  ),
  pattern: v.nullish(v.strictObject({ id: v.string(), seed: Finite }), null),
  robot: v.nullish(v.strictObject({ resolution: Positive, radius: NotNegative }), null),
  ground: Column,
  relief: v.optional(Column),
  walls: v.optional(Column),
  drawnWalls: v.optional(Column),
  margin: v.optional(Column),
  water: v.optional(Column),
  noData: v.optional(Column),
  portals: v.optional(SavedPortals),
  land: v.optional(SavedLand),
});

/** Each kind of wall is a column of its own, left out where there is none. */
const WALL_FIELDS = [
  ["walls", Wall.own],
  ["drawnWalls", Wall.drawn],
  ["margin", Wall.margin],
  ["water", Wall.water],
  ["noData", Wall.noData],
] as const;

const COST: Rule = { expected: "a finite number above 0", allows: (value) => value > 0 && value < Infinity };
const PORTAL_COST: Rule = { expected: "a finite number from 0", allows: (value) => value >= 0 && value < Infinity };

export function writeBoard(layers: BoardLayers): object {
  const { width, height, moves, stagger, noise, pattern, robot, ground, relief, walls } = layers;
  const wallColumns = WALL_FIELDS.map(([field, bit]) => {
    const flags = new Uint8Array(walls.length);
    for (let node = 0; node < walls.length; node++) if (walls[node] & bit) flags[node] = 1;
    return [field, flags.includes(1) ? writeColumn(flags, width) : undefined];
  });
  return {
    kind: "board",
    width,
    height,
    moves,
    stagger,
    noise: noise ? { roughness: noise.roughness, featureSize: noise.featureSize, seed: noise.seed } : undefined,
    pattern: pattern ? { id: pattern.id, seed: pattern.seed } : undefined,
    robot: robot ? { resolution: robot.resolution, radius: robot.radius } : undefined,
    ground: writeColumn(ground, width),
    relief: relief ? writeColumn(relief, width) : undefined,
    ...Object.fromEntries(wallColumns),
    land: layers.land && writeLand(layers.land, width),
    portals: layers.portals && {
      from: writeColumn(Int32Array.from(layers.portals, ({ from }) => from)),
      to: writeColumn(Int32Array.from(layers.portals, ({ to }) => to)),
      cost: writeColumn(Float64Array.from(layers.portals, ({ cost }) => cost)),
    },
  };
}

export function boardVersionOf({ moves, stagger, portals, land, walls }: BoardLayers): number {
  return moves === 6 || stagger || portals || land || walls.some((bits) => bits & (Wall.water | Wall.noData)) ? 2 : 1;
}

export function readBoard(saved: v.InferOutput<typeof SavedBoard>): BoardLayers {
  const { width, height, moves, stagger, noise, pattern, robot } = saved;
  checkBoardSize(width, height);
  const cells = width * height;
  const ground = narrowest(readColumn("map.ground", saved.ground, cells, COST));
  const relief = saved.relief
    ? new Int16Array(readColumn("map.relief", saved.relief, cells, wholeFrom(-32768, 32767)))
    : null;
  const walls = new Uint8Array(cells);
  for (const [field, bit] of WALL_FIELDS) {
    if (!saved[field]) continue;
    const flags = readColumn(`map.${field}`, saved[field], cells, FLAG);
    for (let node = 0; node < cells; node++) walls[node] |= flags[node] * bit;
  }
  const land = saved.land && { land: readLand(saved.land, cells) };
  const layers: BoardLayers = {
    kind: "board",
    width,
    height,
    moves,
    ground,
    relief,
    walls,
    noise,
    pattern,
    robot,
    ...land,
  };
  const portals = saved.portals ? readPortals(saved.portals, cells) : [];
  return withMoves(withPortals(stagger ? { ...layers, stagger } : layers, portals), moves);
}

function readPortals(saved: v.InferOutput<typeof SavedPortals>, cells: number): Portal[] {
  const count = saved.from.length;
  if (count > MOST_PORTALS) throw new InputError("The scene has more portals than the limit of 1,000.");
  const entrances = readColumn("map.portals.from", saved.from, count, wholeFrom(0, cells - 1));
  const exits = readColumn("map.portals.to", saved.to, count, wholeFrom(0, cells - 1));
  const costs = readColumn("map.portals.cost", saved.cost, count, PORTAL_COST);
  const portals = Array.from(entrances, (from, index) => ({ from, to: exits[index], cost: costs[index] }));
  const pairs = portals.map(({ from, to }) => `from ${from} to ${to}`);
  const repeated = pairs.find((pair, index) => pairs.indexOf(pair) < index);
  if (repeated) throw new InputError(`map.portals has two portals ${repeated}. Remove one.`);
  return portals;
}

function narrowest(costs: ReturnType<typeof readColumn>): Terrain {
  if (costs instanceof Uint8Array) return costs;
  return costs.every((cost) => (cost & 255) === cost) ? new Uint8Array(costs) : new Float64Array(costs);
}

export function cellAt({ width, height }: BoardLayers, { x, y }: Point): number {
  return wholeFrom(0, width - 1).allows(x) && wholeFrom(0, height - 1).allows(y) ? y * width + x : -1;
}
