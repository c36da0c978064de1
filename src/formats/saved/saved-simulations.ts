import * as v from "valibot";
import type { Point } from "../../board/board.ts";
import { InputError } from "../../core/errors.ts";
import { mapOf, type Scene, type World } from "../../scene/scene.ts";
import {
  LONGEST_SIGHT,
  MOST_CROWD_POINTS,
  MOST_UNITS,
  SIMULATION_IDS,
  type Simulations,
} from "../../scene/simulations.ts";

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const Points = v.pipe(v.array(v.strictObject({ x: Whole, y: Whole })), v.maxLength(MOST_CROWD_POINTS));

export const SAVED_SIMULATIONS = {
  simulation: v.optional(v.picklist(SIMULATION_IDS)),
  crowd: v.optional(
    v.strictObject({
      goals: Points,
      spawns: Points,
      units: v.pipe(Whole, v.minValue(1), v.maxValue(MOST_UNITS)),
      arrows: v.optional(v.boolean(), false),
    }),
  ),
  sensorRange: v.optional(v.pipe(Whole, v.minValue(1), v.maxValue(LONGEST_SIGHT))),
};

export function hasSimulations({ simulation, crowd, sensorRange }: Simulations): boolean {
  return !!(simulation || crowd || sensorRange);
}

/** Leaves out the points that a resize has cut off. */
export function writeSimulations({ world, simulation, crowd, sensorRange }: Scene): Simulations {
  const kept = (points: readonly Point[]): Point[] => points.filter((point) => isOn(world, point));
  return {
    simulation,
    crowd: crowd && { ...crowd, goals: kept(crowd.goals), spawns: kept(crowd.spawns) },
    sensorRange,
  };
}

export function readSimulations(saved: Simulations, world: World): Simulations {
  if (!hasSimulations(saved)) return {};
  const { simulation, crowd, sensorRange } = saved;
  if (!isOn(world, { x: 0, y: 0 })) {
    throw new InputError("simulation, crowd and sensorRange need a board. Remove them from a graph's scene.");
  }
  for (const list of ["goals", "spawns"] as const) {
    const lost = crowd?.[list].find((point) => !isOn(world, point));
    if (lost) throw new InputError(`crowd.${list} has ${lost.x},${lost.y}, which is off the board.`);
  }
  return { simulation, crowd, sensorRange };
}

function isOn(world: World, { x, y }: Point): boolean {
  const { grid } = mapOf(world).networkFor({});
  return !!grid && x < grid.width && y < grid.height;
}
