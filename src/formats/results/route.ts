import { distancesAlong } from "../../core/edges.ts";
import { InputError } from "../../core/errors.ts";
import type { Leg } from "../../core/legs.ts";
import { smoothed } from "../../queries/lines.ts";
import { mapOf, type Scene, traitsOf, type World } from "../../scene/scene.ts";
import { cellsOf, csvParts } from "./csv.ts";
import { creditFor, featureCollection, propertiesOf } from "./geojson.ts";
import { gpxTrack } from "./gpx.ts";
import { jsonFile, mapped } from "./parts.ts";

/** A row for each node of the route, with the cost of reaching it, and if it is smoothed a 1 for each waypoint. */
export function routeCsv(scene: Scene, path: Int32Array, legs?: readonly Leg[]): Iterable<string> {
  const { world } = scene;
  const { degrees, axes = ["node"] } = traitsOf(world);
  const distances = distancesOn(scene, path, legs);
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

export function routeJson(scene: Scene, path: Int32Array, legs?: readonly Leg[]): Iterable<string> {
  const { world } = scene;
  const distances = distancesOn(scene, path, legs);
  const [labels, waypoints] = [path, waypointsOn(scene, path)].map(
    (nodes) => nodes && mapped(nodes, (node) => mapOf(world).placeOf(node)),
  );
  return jsonFile({ cost: distances.at(-1), path: labels, distances, waypoints, legs, attribution: creditFor(world) });
}

/** One line feature, with heights if the map has them. Throws unless the map lies on the Earth. */
export function routeGeoJson(scene: Scene, path: Int32Array, legs?: readonly Leg[]): Iterable<string> {
  const map = mapOf(scene.world);
  // A line needs two positions, also where the start is the end.
  const line = path.length === 1 ? [path[0], path[0]] : path;
  const coordinates = mapped(line, coordinatesOn(scene.world, "GeoJSON"));
  const [from, to] = [path[0], path[path.length - 1]].map((node) => map.nameOf(node));
  const properties = propertiesOf(scene, { from, to, cost: distancesOn(scene, path, legs).at(-1) });
  return featureCollection([{ properties, geometry: { type: "LineString", coordinates } }]);
}

/** One track, as in GPX 1.1. Throws unless the map lies on the Earth. */
export function routeGpx({ name, world }: Scene, path: Int32Array): Iterable<string> {
  return gpxTrack(name, mapped(path, coordinatesOn(world, "GPX")), traitsOf(world).credit);
}

function coordinatesOn(world: World, format: string): (node: number) => readonly number[] {
  const { coordinatesOf } = traitsOf(world);
  if (coordinatesOf) return coordinatesOf;
  throw new InputError(
    `${format} needs a street map or heights in degrees, whose nodes are places on Earth. Use CSV or JSON for this map.`,
  );
}

function waypointsOn({ world, options }: Scene, path: Int32Array): Int32Array | undefined {
  return options.smooth ? smoothed(mapOf(world).networkFor(options), path) : undefined;
}

function distancesOn({ world, options }: Scene, path: Int32Array, legs: readonly Leg[] = []): Float64Array {
  return traitsOf(world).clock?.costsAlong(legs) ?? distancesAlong(mapOf(world).networkFor(options), path);
}
