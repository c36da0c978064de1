import { InputError } from "../../core/errors.ts";
import { stretchesFrom } from "../../queries/stretches.ts";
import { mapOf, type Scene, traitsOf } from "../../scene/scene.ts";
import { bandsOf, limitsWithin } from "../../streets/reach/bands.ts";
import { featureCollection, propertiesOf } from "./geojson.ts";

const CELLS_A_SIDE = 2000;

/** A MultiPolygon of what lies within the budget. With `banded`, those of the round costs below it follow. */
export function reachGeoJson(scene: Scene, start: number, budget: number, banded: boolean): Iterable<string> {
  const { world } = scene;
  const { lists, degrees, unit } = traitsOf(world);
  if (!lists || !degrees) {
    throw new InputError("GeoJSON needs a street map, whose nodes are places on Earth. Use CSV or JSON for this map.");
  }
  const map = mapOf(world);
  const limits = banded ? limitsWithin(budget, unit?.symbol) : [budget];
  const bands = bandsOf(lists, degrees, stretchesFrom(map, start, budget), limits, CELLS_A_SIDE);
  return featureCollection(
    bands.map(({ limit, polygons }) => ({
      properties: propertiesOf(scene, { from: map.nameOf(start), budget: limit }),
      geometry: { type: "MultiPolygon", coordinates: polygons.values() },
    })),
  );
}
