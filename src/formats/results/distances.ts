import { InputError } from "../../core/errors.ts";
import { MAX_UNPACKED_BYTES } from "../../core/limits.ts";
import { NO_NODE } from "../../core/map.ts";
import { isListed } from "../../core/places.ts";
import { mapOf, type Scene, traitsOf, type World } from "../../scene/scene.ts";
import { cellsOf, csvParts } from "./csv.ts";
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
  const { axes } = traitsOf(world);
  const header = [...(axes ?? ["node"]), "distance", ...(axes?.map((axis) => `from_${axis}`) ?? ["from"])];
  return withinLimit(csvParts(world, header, rows));
}

/** A list of `{ node, distance, from }`, a row to a line, with null where there is none. */
export function distancesJson({ world }: Scene, { distance, parent }: DistanceColumns): Iterable<string> {
  const lines = mapped(openNodesOf(world), (node) => {
    const from = parent[node] === NO_NODE ? null : mapOf(world).placeOf(parent[node]);
    return JSON.stringify({ node: mapOf(world).placeOf(node), distance: distance[node], from });
  });
  return ["[\n", ...withinLimit(joinedParts(lines, ",\n")), "\n]\n"];
}

/** The nodes that a table has a row for: all but walls. */
export function* openNodesOf(world: World): Generator<number> {
  const map = mapOf(world);
  for (let node = 0; node < map.nodeCount; node++) if (isListed(map, node) && map.isOpen(node)) yield node;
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
