import { InputError } from "../../core/errors.ts";
import { distancesAlong } from "../../core/map.ts";
import { mapOf, type Scene, type World } from "../../scene/scene.ts";
import { cellsOf, csvParts } from "./csv.ts";
import { labelOf } from "./labels.ts";
import { jsonParts, mapped } from "./parts.ts";

const OPENSTREETMAP_CREDIT = "© OpenStreetMap contributors, ODbL (https://www.openstreetmap.org/copyright)";

/** A row for each node of the route, with the cost of reaching it. */
export function routeCsv(scene: Scene, path: Int32Array): Iterable<string> {
  const { world } = scene;
  const places = placesOf(world);
  const distances = distancesOn(scene, path);
  const naming = world.kind === "board" ? ["x", "y"] : ["node"];
  const header = ["step", ...naming, ...(places ? ["latitude", "longitude"] : []), "distance"];
  const rows = mapped(path.entries(), ([step, node]) => {
    const place = places ? [places[2 * node + 1], places[2 * node]] : [];
    return [step, ...cellsOf(world, node), ...place, distances[step]];
  });
  return csvParts(world, header, rows);
}

export function routeJson(scene: Scene, path: Int32Array): Iterable<string> {
  const { world } = scene;
  const distances = distancesOn(scene, path);
  const labels = mapped(path, (node) => labelOf(world, node));
  return jsonFile({ cost: distances.at(-1), path: labels, distances, attribution: creditFor(world) });
}

/** One line feature, as in RFC 7946. Throws unless the map is a street map. */
export function routeGeoJson(scene: Scene, path: Int32Array): Iterable<string> {
  const { name, world } = scene;
  const places = placesOf(world);
  if (!places || world.kind !== "graph" || !world.streets) {
    throw new InputError("GeoJSON needs a street map, whose nodes are places on Earth. Use CSV or JSON for this map.");
  }
  // A line needs two positions, also where the start is the end.
  const line = path.length === 1 ? [path[0], path[0]] : path;
  const coordinates = mapped(line, (node) => [places[2 * node], places[2 * node + 1]]);
  const properties = {
    map: name,
    from: world.names[path[0]],
    to: world.names[path[path.length - 1]],
    cost: distancesOn(scene, path).at(-1),
    unit: world.streets.cost === "time" ? "seconds" : "metres",
    profile: world.streets.profile,
    attribution: creditFor(world),
  };
  const feature = { type: "Feature", properties, geometry: { type: "LineString", coordinates } };
  return jsonFile({ type: "FeatureCollection", features: [feature] });
}

function* jsonFile(value: object): Generator<string> {
  yield* jsonParts(value);
  yield "\n";
}

/** The credit that must go with anything made from this map, if any. */
function creditFor(world: World): string | undefined {
  return world.kind === "graph" && world.streets?.source === "openstreetmap" ? OPENSTREETMAP_CREDIT : undefined;
}

function placesOf(world: World): Float64Array | null {
  return world.kind === "graph" && world.streets ? world.positions : null;
}

function distancesOn({ world, options }: Scene, path: Int32Array): Float64Array {
  return distancesAlong(mapOf(world).networkFor(options), path);
}
