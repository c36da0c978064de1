import { ALGORITHMS } from "../algorithms/catalogue.ts";
import { flagOf } from "../formats/io/wording.ts";
import { type Scene, traitsOf } from "../scene/scene.ts";
import type { SceneFlags } from "./flags.ts";
import type { Terminal } from "./terminal.ts";

/** What a command asks of a map: a route, only the costs between pairs, or exact costs to everywhere. */
type Query = "route" | "costs" | "distances";

/** Warns of each flag of a search that was given and has no bearing on this map, algorithm or query. */
export function warnOfUnused(flags: SceneFlags, { world, options }: Scene, query: Query, terminal: Terminal): void {
  const warn = (names: readonly (keyof SceneFlags)[], reason: string): void => {
    for (const name of names.filter((name) => flags[name] !== undefined && flags[name] !== false))
      terminal.note(`Warning: ${flagOf(name)} is not used, as ${reason}.`);
  };
  const { moves } = traitsOf(world);
  if (moves === undefined) warn(["moves", "cutCorners", "size"], "it is for a board");
  else if (moves !== 8) warn(["cutCorners"], "it needs --moves 8");
  if (query !== "route") warn(["smooth"], "no route is given");
  const { name, uses } = ALGORITHMS[options.algorithm];
  const lacking = (["queue", "heuristic", "weight"] as const).filter((part) => !uses.includes(part));
  if (query === "distances") warn(["heuristic", "weight"], "there is no end to aim at");
  else warn(lacking, `${name} has none. Choose another --algorithm`);
}
