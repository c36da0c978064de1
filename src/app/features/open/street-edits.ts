import type { ReadOptions } from "../../../formats/format.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import type { Scene } from "../../../scene/scene.ts";
import { traitsOf } from "../../../scene/scene.ts";
import { nearestStreetNode } from "../../../streets/snap.ts";
import { ignoringRestrictions } from "../../../streets/turns/rules.ts";
import type { Source } from "../../state/document.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import type { NamedBlob } from "../../worker/messages.ts";
import type { Opener } from "./opener.ts";

/** Reads the open street map's extract again, as an edit that keeps the markers and the closed streets. */
export async function rereadStreets(sandbox: Sandbox, opener: Opener, changes: ReadOptions): Promise<void> {
  const { files } = sandbox.document.source.value;
  const { travel } = traitsOf(sandbox.scene.world);
  if (!travel || !files) return;
  const options = { profile: travel.profile, cost: travel.cost, ...changes };
  await opener.open(files, options, (read, source) => carryOver(sandbox, read, source));
}

/** Opens an extract as the open street map's own if it holds those streets, and else as another map. */
export async function reopenStreets(sandbox: Sandbox, opener: Opener, files: readonly NamedBlob[]): Promise<void> {
  const { travel } = traitsOf(sandbox.scene.world);
  await opener.open(files, { profile: travel?.profile, cost: travel?.cost }, (read, source) => {
    if (source.files && isSamePlace(sandbox.scene, read)) carryOver(sandbox, read, source);
    else sandbox.load(read, {}, source);
  });
}

/** Names tell nothing, as every export from OpenStreetMap is map.osm. A later extract differs in a few nodes. */
function isSamePlace(one: Scene, other: Scene): boolean {
  const [these, those] = [one, other].map(({ world }) => new Set(traitsOf(world).lists?.positions));
  const shared = [...these].filter((coordinate) => those.has(coordinate));
  return shared.length > 0.9 * Math.max(these.size, those.size);
}

function carryOver(sandbox: Sandbox, read: Scene, source: Source): void {
  const { name, start, end, toEveryNode } = sandbox.scene;
  const [{ lists: old }, { lists: fresh, travel }] = [traitsOf(sandbox.scene.world), traitsOf(read.world)];
  if (!old || !fresh || !travel) {
    sandbox.load(read, {}, source);
    return;
  }
  const world = ignoringRestrictions(fresh, !!traitsOf(old).travel?.ignoreRestrictions);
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
