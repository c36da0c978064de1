import { InputError } from "../../core/errors.ts";
import { distancesAlong } from "../../core/map.ts";
import { smoothed } from "../../queries/lines.ts";
import { mapOf, type Scene, traitsOf, type World } from "../../scene/scene.ts";
import { cellsOf, csvParts } from "./csv.ts";
import { jsonParts, mapped } from "./parts.ts";

/** A row for each node of the route, with the cost of reaching it, and if it is smoothed a 1 for each waypoint. */
export function routeCsv(scene: Scene, path: Int32Array): Iterable<string> {
  const { world } = scene;
  const { degrees, axes = ["node"] } = traitsOf(world);
  const distances = distancesOn(scene, path);
  const waypoints = waypointsOn(scene, path);
  const isWaypoint = new Set(waypoints);
  const header = [
    "step",
    ...axes,
    ...(degrees ? ["latitude", "longitude"] : []),
    "distance",
    ...(waypoints ? ["waypoint"] : []),
  ];
  const rows = mapped(path.entries(), ([step, node]) => {
    const place = degrees ? [degrees[2 * node + 1], degrees[2 * node]] : [];
    return [
      step,
      ...cellsOf(world, node),
      ...place,
      distances[step],
      ...(waypoints ? [Number(isWaypoint.has(node))] : []),
    ];
  });
  return csvParts(world, header, rows);
}

export function routeJson(scene: Scene, path: Int32Array): Iterable<string> {
  const { world } = scene;
  const distances = distancesOn(scene, path);
  const [labels, waypoints] = [path, waypointsOn(scene, path)].map(
    (nodes) => nodes && mapped(nodes, (node) => mapOf(world).placeOf(node)),
  );
  return jsonFile({ cost: distances.at(-1), path: labels, distances, waypoints, attribution: creditFor(world) });
}

/** One line feature, as in RFC 7946. Throws unless the map is a street map. */
export function routeGeoJson(scene: Scene, path: Int32Array): Iterable<string> {
  const { name, world } = scene;
  const { degrees, unit, travel } = traitsOf(world);
  if (!degrees) {
    throw new InputError("GeoJSON needs a street map, whose nodes are places on Earth. Use CSV or JSON for this map.");
  }
  // A line needs two positions, also where the start is the end.
  const line = path.length === 1 ? [path[0], path[0]] : path;
  const coordinates = mapped(line, (node) => [degrees[2 * node], degrees[2 * node + 1]]);
  const properties = {
    map: name,
    from: mapOf(world).nameOf(path[0]),
    to: mapOf(world).nameOf(path[path.length - 1]),
    cost: distancesOn(scene, path).at(-1),
    unit: unit?.name,
    profile: travel?.profile,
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
  const { credit } = traitsOf(world);
  return credit && `${credit.text}, ${credit.licence} (${credit.url})`;
}

function waypointsOn({ world, options }: Scene, path: Int32Array): Int32Array | undefined {
  return options.smooth ? smoothed(mapOf(world).networkFor(options), path) : undefined;
}

function distancesOn({ world, options }: Scene, path: Int32Array): Float64Array {
  return distancesAlong(mapOf(world).networkFor(options), path);
}
