import { InputError } from "../../core/errors.ts";
import { MAX_UNPACKED_BYTES } from "../../core/limits.ts";
import { NO_NODE } from "../../core/map.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Cell, cellsOf, csvParts } from "./csv.ts";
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
  return joined(csvParts(world, header, rows()));
}

/** A list of `{ node, distance, from }`, a row to a line, with null where there is none. */
export function distancesJson({ world }: Scene, { distance, parent }: DistanceColumns): string {
  function* lines(): Generator<string> {
    let separator = "\n";
    for (const node of openNodesOf(world)) {
      const from = parent[node] === NO_NODE ? null : labelOf(world, parent[node]);
      yield separator + JSON.stringify({ node: labelOf(world, node), distance: distance[node], from });
      separator = ",\n";
    }
  }
  return `[${joined(lines())}\n]\n`;
}

/** The table of the largest board is longer than a string can be. */
function joined(parts: Iterable<string>): string {
  const kept: string[] = [];
  let length = 0;
  for (const part of parts) {
    length += part.length;
    if (length > MAX_UNPACKED_BYTES) {
      throw new InputError(
        "The table is larger than the limit of 256 MB. Save the scene, and run pathfront table on it.",
      );
    }
    kept.push(part);
  }
  return kept.join("");
}
