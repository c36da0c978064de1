import { type Scene, traitsOf, type World } from "../../scene/scene.ts";
import { jsonFile } from "./parts.ts";

/** As in RFC 7946. */
export function featureCollection(features: readonly { properties: object; geometry: object }[]): Iterable<string> {
  return jsonFile({ type: "FeatureCollection", features: features.map((parts) => ({ type: "Feature", ...parts })) });
}

/** A feature's own properties, with what it must say of its map. */
export function propertiesOf({ name, world }: Scene, own: object): object {
  const { unit, travel } = traitsOf(world);
  return { map: name, ...own, unit: unit?.name, profile: travel?.profile, attribution: creditFor(world) };
}

/** The credit that must go with anything made from this map, if any. */
export function creditFor(world: World): string | undefined {
  const { credit } = traitsOf(world);
  return credit && `${credit.text}, ${credit.licence} (${credit.url})`;
}
