import type { ReadOptions } from "../../formats/format.ts";
import type { GraphLists } from "../../graph/lists.ts";
import { withRadius } from "../../scene/robot.ts";
import type { Scene } from "../../scene/scene.ts";
import { nearestStreetNode } from "../../streets/snap.ts";
import type { Sandbox } from "../sandbox.ts";
import { canStandOn } from "../tools/markers.ts";
import type { Opener } from "./opener.ts";

/** Puts the markers where a scenario's query has them. */
export function pickQuery(sandbox: Sandbox, index: number): void {
  const { world, queries } = sandbox.scene;
  const { start, end } = queries[index];
  if (canStandOn(world, start) && canStandOn(world, end)) sandbox.edit({ start, end, toEveryNode: false });
  else sandbox.notice.value = { tone: "warning", text: `Query ${index + 1} starts or ends on a wall. Pick another.` };
}

/** Thickens a robot map's walls. A marker that they come to cover is cleared. */
export function setRadius(sandbox: Sandbox, metres: number): void {
  const { scene } = sandbox;
  if (scene.world.kind !== "board") return;
  const world = withRadius(scene.world, metres);
  const covered = (["start", "end"] as const).filter((marker) => scene[marker] !== null && world.walls[scene[marker]]);
  sandbox.edit({ world, ...Object.fromEntries(covered.map((marker) => [marker, null])) });
  if (covered.length === 0) return;
  const text = `The robot no longer fits at the ${covered.join(" or the ")}. Click to place ${covered[1] ? "them" : "it"} again.`;
  sandbox.notice.value = { tone: "warning", text };
}

/** Reads the open street map's file again, keeping the markers, the closed streets and the search on show. */
export async function rereadStreets(sandbox: Sandbox, opener: Opener, changes: ReadOptions): Promise<void> {
  const { world } = sandbox.scene;
  const files = opener.source?.files;
  if (world.kind !== "graph" || !world.streets || !files) return;
  const searching = sandbox.document.searching.value;
  const options = { profile: world.streets.profile, cost: world.streets.cost, ...changes };
  const opened = await opener.open(files, options, (read) => carriedOver(sandbox.scene, read));
  if (!opened || !searching) return;
  sandbox.solve();
  sandbox.search.playback.finish();
}

function carriedOver({ world: old, start, end, toEveryNode }: Scene, read: Scene): Scene {
  const { world } = read;
  if (old.kind !== "graph" || world.kind !== "graph") return read;
  const heirOf = (node: number | null): number | null => {
    if (node === null || !old.positions) return null;
    try {
      return nearestStreetNode(world, old.positions[2 * node], old.positions[2 * node + 1]);
    } catch {
      // No street of the new profile is near, and the status line asks for the marker again.
      return null;
    }
  };
  return { ...read, world: withClosuresOf(old, world), start: heirOf(start), end: heirOf(end), toEveryNode };
}

function withClosuresOf(old: GraphLists, lists: GraphLists): GraphLists {
  if (!old.closed.includes(1)) return lists;
  const streetOf = ({ names, from, to }: GraphLists, edge: number): string =>
    [names[from[edge]], names[to[edge]]].sort().join();
  const closed = new Set([...old.closed.keys()].filter((edge) => old.closed[edge]).map((edge) => streetOf(old, edge)));
  return { ...lists, closed: lists.closed.map((_, edge) => Number(closed.has(streetOf(lists, edge)))) };
}
