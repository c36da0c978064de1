export type Tags = ReadonlyMap<string, string>;

/** Values of an access tag that keep the public out. */
const CLOSED = new Set(["no", "private", "agricultural", "forestry", "emergency", "military", "psv", "bus"]);
/** Values that let a traveller onto a kind of way that is not otherwise for them. */
export const ALLOWED = new Set<string | undefined>(["yes", "designated", "official", "permissive", "destination"]);

/** The value of the first key that is there. Keys are listed from the most particular. */
export function firstOf(tags: Tags, keys: readonly string[]): string | undefined {
  return tags.get(keys.find((key) => tags.has(key)) ?? "");
}

export function partsOf(list: string | undefined): string[] {
  return list?.split(";").map((part) => part.trim()) ?? [];
}

/** A list is closed if all its parts are. */
export function isClosed(access: string | undefined): boolean {
  return access !== undefined && partsOf(access).every((part) => CLOSED.has(part));
}

/** For walkers and cyclists, who may also be sent to a path beside the road, mapped as a way of its own. */
export function isClosedOrSidepath(access: string | undefined): boolean {
  return access === "use_sidepath" || isClosed(access);
}

export function isForMotors(tags: Tags): boolean {
  return tags.get("highway")?.startsWith("motorway") || tags.get("motorroad") === "yes";
}

/** Whether a way is one-way even with no tag that says so. */
export function isOnewayByNature(tags: Tags): boolean {
  const junction = tags.get("junction");
  return junction === "roundabout" || junction === "circular" || tags.get("highway") === "motorway";
}
