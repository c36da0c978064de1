import type { HeightBoard } from "../../../board/heights/height-board.ts";
import { walkingTime } from "../../../board/heights/land.ts";
import { mapOf, traitsOf, type World } from "../../../scene/scene.ts";

/** A route over heights as a walker would measure it, in metres and seconds. Portals count for nothing. */
export interface Walk {
  /** For each cell, how far across the map it lies from the start, and how high. */
  readonly along: Float64Array;
  readonly levels: Float64Array;
  readonly lowest: number;
  readonly highest: number;
  /** Along the ground. */
  readonly length: number;
  readonly climb: number;
  readonly descent: number;
  /** In percent. */
  readonly steepest: number;
  readonly time: number;
  /** Of the same cells, from the end to the start. */
  readonly timeBack: number;
}

export function walkAlong(world: World, path: Int32Array): Walk {
  const board = mapOf(world) as HeightBoard;
  const { heights, cellWidth, cellHeight } = board.land;
  const { isJump } = traitsOf(world);
  const levels = Float64Array.from(path, (node) => heights[node]);
  const along = new Float64Array(path.length);
  const walk = {
    along,
    levels,
    lowest: levels[0],
    highest: levels[0],
    length: 0,
    climb: 0,
    descent: 0,
    steepest: 0,
    time: 0,
    timeBack: 0,
  };
  for (let step = 1; step < path.length; step++) {
    walk.lowest = Math.min(walk.lowest, levels[step]);
    walk.highest = Math.max(walk.highest, levels[step]);
    along[step] = along[step - 1];
    if (isJump?.(path[step - 1], path[step])) continue;
    const [from, to] = [board.placeOf(path[step - 1]), board.placeOf(path[step])];
    const run = Math.hypot((to.x - from.x) * cellWidth, (to.y - from.y) * cellHeight);
    const rise = levels[step] - levels[step - 1];
    along[step] += run;
    walk.length += Math.hypot(run, rise);
    walk[rise > 0 ? "climb" : "descent"] += Math.abs(rise);
    walk.steepest = Math.max(walk.steepest, (100 * Math.abs(rise)) / run);
    walk.time += walkingTime(run, rise);
    walk.timeBack += walkingTime(run, -rise);
  }
  return walk;
}
