import { loadKind } from "../../../scene/kinds.ts";
import { mapOf, type World } from "../../../scene/scene.ts";
import { journeyTimes } from "../../../timetable/profile.ts";
import type { Timetable } from "../../../timetable/timetable.ts";

let world: World;

/** The seconds that the journey takes from each time of departure. `changes` are to the world of the last call. */
export async function profile(
  changes: Partial<World> | null,
  start: number,
  end: number,
  departures: number[],
): Promise<number[]> {
  world = { ...world, ...changes } as World;
  await loadKind("timetable");
  return journeyTimes(mapOf(world) as Timetable, start, end, departures);
}
