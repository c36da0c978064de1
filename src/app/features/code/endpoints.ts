import { mapOf, type Scene } from "../../../scene/scene.ts";
import { kindOf } from "../../kinds/catalogue.ts";
import { distance } from "../../state/plane.ts";

/** The scene's own endpoints, with any that is missing placed towards a corner. Null where no node is open. */
export function endpointsFor({ world, start, end }: Scene): Pick<Scene, "start" | "end"> {
  const [map, kind] = [mapOf(world), kindOf(world)];
  const { left, top, right, bottom } = kind.frame?.() ?? kind.bounds;
  const nodeNear = (across: number, down: number, taken: number | null): number | null => {
    const point = { x: left + across * (right - left), y: top + down * (bottom - top) };
    let [nearest, gap] = [taken, Infinity];
    for (let node = 0; node < map.nodeCount; node++) {
      const away = node !== taken && map.isOpen(node) ? distance(point, kind.centreOf(node)) : Infinity;
      if (away < gap) [nearest, gap] = [node, away];
    }
    return nearest;
  };
  const from = start ?? nodeNear(0.16, 0.76, end);
  return { start: from, end: end ?? nodeNear(0.84, 0.24, from) };
}
