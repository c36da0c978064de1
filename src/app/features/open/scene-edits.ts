import type { ReadOptions } from "../../../formats/format.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { withRadius } from "../../../scene/board/robot.ts";
import type { Scene } from "../../../scene/scene.ts";
import { nearestStreetNode } from "../../../streets/snap.ts";
import { byDevice } from "../../state/device.ts";
import type { Source } from "../../state/document.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { canStandOn } from "../../state/tools.ts";
import type { NamedBlob } from "../../worker/messages.ts";
import type { Opener } from "./opener.ts";

/** Puts the markers where a scenario's query has them. */
export function pickQuery(sandbox: Sandbox, index: number): void {
  const { world, queries } = sandbox.scene;
  const { start, end } = queries[index];
  if (canStandOn(world, start) && canStandOn(world, end)) sandbox.edit({ start, end, toEveryNode: false });
  else sandbox.notices.show({ tone: "warning", text: `Query ${index + 1} starts or ends on a wall. Pick another.` });
}

/** Thickens a robot map's walls. A marker that they come to cover is cleared. */
export function setRadius(sandbox: Sandbox, metres: number): void {
  const { scene } = sandbox;
  if (scene.world.kind !== "board") return;
  const world = withRadius(scene.world, metres);
  const covered = (["start", "end"] as const).filter((marker) => scene[marker] !== null && world.walls[scene[marker]]);
  sandbox.edit({ world, ...Object.fromEntries(covered.map((marker) => [marker, null])) });
  if (covered.length === 0) return;
  const text = `The robot no longer fits at the ${covered.join(" or the ")}. ${byDevice("Click", "Tap")} to place ${covered[1] ? "them" : "it"} again.`;
  sandbox.notices.show({ tone: "warning", text });
}

/** Reads the open street map's extract again, as an edit that keeps the markers and the closed streets. */
export async function rereadStreets(
  sandbox: Sandbox,
  opener: Opener,
  changes: ReadOptions,
  extract: readonly NamedBlob[] | undefined = sandbox.document.source.value.extract,
): Promise<void> {
  const { world } = sandbox.scene;
  if (world.kind !== "graph" || !world.streets || !extract) return;
  const options = { profile: world.streets.profile, cost: world.streets.cost, ...changes };
  await opener.open(extract, options, (read, source) => carryOver(sandbox, read, source));
}

function carryOver(sandbox: Sandbox, read: Scene, source: Source): void {
  const { name, world: old, start, end, toEveryNode } = sandbox.scene;
  const { world } = read;
  if (old.kind !== "graph" || world.kind !== "graph" || !world.streets) {
    sandbox.load(read, {}, source);
    return;
  }
  const heirOf = (node: number | null): number | null => {
    if (node === null || !old.positions) return null;
    try {
      return nearestStreetNode(world, old.positions[2 * node], old.positions[2 * node + 1]);
    } catch {
      // No street of the new profile is near, and the status line asks for the marker again.
      return null;
    }
  };
  const wanted = new Set([...closedStreetsOf(old), ...(sandbox.document.source.value.closedElsewhere ?? [])]);
  const closed = world.closed.map((_, edge) => Number(wanted.size > 0 && wanted.has(streetOf(world, edge))));
  for (const street of closedStreetsOf({ ...world, closed })) wanted.delete(street);
  const scene = { ...read, name, world: { ...world, closed }, start: heirOf(start), end: heirOf(end), toEveryNode };
  sandbox.rebuild(scene, { ...source, closedElsewhere: [...wanted] });
}

function closedStreetsOf(lists: GraphLists): string[] {
  return [...lists.closed.keys()].filter((edge) => lists.closed[edge]).map((edge) => streetOf(lists, edge));
}

/** The same in both directions and in every profile. */
function streetOf({ names, from, to }: GraphLists, edge: number): string {
  return [names[from[edge]], names[to[edge]]].sort().join();
}
