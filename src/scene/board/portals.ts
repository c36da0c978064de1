import type { Portal } from "../../board/portals.ts";
import type { BoardLayers } from "./layers.ts";

export const MOST_PORTALS = 1000;

/** The same layers if nothing changes. With no portals left, they are as if there had never been any. */
export function withPortals(layers: BoardLayers, portals: readonly Portal[]): BoardLayers {
  const { portals: before = [], ...bare } = layers;
  if (portals.length === before.length && portals.every((portal, index) => portal === before[index])) return layers;
  return portals.length > 0 ? { ...bare, portals } : bare;
}

/** Adds a portal, or puts it in the place of the one between the same cells. */
export function withPortal(layers: BoardLayers, portal: Portal): BoardLayers {
  const { portals = [] } = layers;
  const index = portals.findIndex(({ from, to }) => from === portal.from && to === portal.to);
  return withPortals(layers, index < 0 ? [...portals, portal] : portals.with(index, portal));
}

/** Without the portals that begin or end on any of the cells. */
export function withoutPortalsAt(layers: BoardLayers, nodes: readonly number[]): BoardLayers {
  const cells = new Set(nodes);
  return withPortals(layers, layers.portals?.filter(({ from, to }) => !cells.has(from) && !cells.has(to)) ?? []);
}
