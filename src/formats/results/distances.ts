import type { Scene } from "../../scene/scene.ts";
import { NO_NODE } from "../../space.ts";
import { type Cell, cellsOf, csvOf } from "./csv.ts";
import { labelOf, openNodesOf } from "./labels.ts";

/** By node. An unreached node has the distance `Infinity`. It and the start have the parent NO_NODE. */
export interface DistanceColumns {
  readonly distance: Float64Array;
  readonly parent: Int32Array;
}

/** A row for each node that is no wall. Distance and from are empty where there is none. */
export function distancesCsv({ world }: Scene, { distance, parent }: DistanceColumns): string {
  function* rows(): Generator<Cell[]> {
    for (const node of openNodesOf(world)) {
      const reached = Number.isFinite(distance[node]);
      yield [...cellsOf(world, node), reached ? distance[node] : null, ...cellsOf(world, parent[node])];
    }
  }
  const header = world.kind === "board" ? ["x", "y", "distance", "from_x", "from_y"] : ["node", "distance", "from"];
  return csvOf(header, rows());
}

/** A list of `{ node, distance, from }`, a row to a line, with null where there is none. */
export function distancesJson({ world }: Scene, { distance, parent }: DistanceColumns): string {
  const rows = Array.from(openNodesOf(world), (node) => {
    const from = parent[node] === NO_NODE ? null : labelOf(world, parent[node]);
    return JSON.stringify({ node: labelOf(world, node), distance: distance[node], from });
  });
  return `[\n${rows.join(",\n")}\n]\n`;
}
