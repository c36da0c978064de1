import type { Status, Tool } from "../../state/activity.ts";
import { byDevice } from "../../state/device.ts";
import { counted, formatCount } from "../../state/wording.ts";

/** How a crowd stands after an edit. */
export interface Census {
  readonly goals: number;
  readonly walledGoals: number;
  readonly spawns: number;
  /** Those with no route to a goal, walls on them included. */
  readonly cutOffSpawns: number;
  readonly stranded: number;
  readonly cells: number;
  /** Of a unit. */
  readonly size: number;
}

export function crowdStatus(
  census: Census,
  units: number,
  repaired: number | undefined,
  playing: boolean,
  tool: Tool,
): Status {
  const { goals, walledGoals, spawns, cutOffSpawns, stranded, cells, size } = census;
  const click = byDevice("Click", "Tap");
  if (goals === 0 && tool.id !== "spawn") return { text: `${click} to place a goal` };
  if (spawns === 0 && tool.id !== "goal") return { text: `${click} to place a spawn point` };
  if (goals === 0 || spawns === 0) {
    return { text: `The crowd needs a ${goals ? "spawn point" : "goal"}`, hint: "Choose that tool to place one." };
  }
  if (walledGoals === goals) {
    const fault = size > 1 ? `is too tight for size ${size}` : "is under a wall";
    const text = `No route: ${goals === 1 ? "the goal" : "every goal"} ${fault}, so the units wait`;
    return { text, hint: `${size > 1 ? "Make room" : "Erase the wall"}, or place another goal.` };
  }
  const troubles = [
    walledGoals > 0 && `${counted(walledGoals, "goal")} ${size > 1 ? "too tight" : "closed by a wall"}`,
    cutOffSpawns > 0 && `${counted(cutOffSpawns, "spawn point")} cut off`,
    stranded > 0 && `${formatCount(stranded)} walled in, and waiting for a way out`,
  ].filter(Boolean);
  const news =
    repaired === undefined
      ? `${formatCount(units)} units head for ${counted(goals, "goal")}`
      : `Repaired ${formatCount(repaired)} of ${formatCount(cells)} cells`;
  const prompt = playing ? tool.prompt : `Paused. ${byDevice("Press space", "Tap Play")} to go on`;
  return { text: [news, ...troubles].join(" · "), hint: prompt && `${prompt}.` };
}
