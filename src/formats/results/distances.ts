import { InputError } from "../../core/errors.ts";
import { MAX_UNPACKED_BYTES } from "../../core/limits.ts";
import { NO_NODE } from "../../core/map.ts";
import type { Scene } from "../../scene/scene.ts";
import { cellsOf, csvParts } from "./csv.ts";
import { labelOf, openNodesOf } from "./labels.ts";
import { joinedParts, mapped } from "./parts.ts";

/** By node. An unreached node has the distance `Infinity`. It and the start have the parent NO_NODE. */
export interface DistanceColumns {
  readonly distance: Float64Array;
  readonly parent: Int32Array;
}

/** A row for each node that is no wall. Distance and from are empty where there is none. */
export function distancesCsv({ world }: Scene, { distance, parent }: DistanceColumns): Iterable<string> {
  const rows = mapped(openNodesOf(world), (node) => {
    const reached = Number.isFinite(distance[node]);
    return [...cellsOf(world, node), reached ? distance[node] : null, ...cellsOf(world, parent[node])];
  });
  const header = world.kind === "board" ? ["x", "y", "distance", "from_x", "from_y"] : ["node", "distance", "from"];
  return withinLimit(csvParts(world, header, rows));
}

/** A list of `{ node, distance, from }`, a row to a line, with null where there is none. */
export function distancesJson({ world }: Scene, { distance, parent }: DistanceColumns): Iterable<string> {
  const lines = mapped(openNodesOf(world), (node) => {
    const from = parent[node] === NO_NODE ? null : labelOf(world, parent[node]);
    return JSON.stringify({ node: labelOf(world, node), distance: distance[node], from });
  });
  return ["[\n", ...withinLimit(joinedParts(lines, ",\n")), "\n]\n"];
}

/** The table of the largest board is more than a page can hold. */
function* withinLimit(parts: Iterable<string>): Generator<string> {
  let length = 0;
  for (const part of parts) {
    length += part.length;
    if (length > MAX_UNPACKED_BYTES) {
      throw new InputError(
        "The table is larger than the limit of 256 MB. Save the scene, and run pathfront table on it.",
      );
    }
    yield part;
  }
}
