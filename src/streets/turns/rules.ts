import type { GraphLists, Restrictions, TrafficRules } from "../../graph/lists.ts";

export const NO_RESTRICTIONS: Restrictions = {
  nodes: new Int32Array(),
  lengths: new Int32Array(),
  only: new Uint8Array(),
};

export function rulesInForce({ streets }: GraphLists): TrafficRules | undefined {
  return streets?.ignoreRestrictions ? undefined : streets?.rules;
}

/** The rules stay with the map, so that they can be turned on again. Any other graph is left as it is. */
export function ignoringRestrictions(lists: GraphLists, ignore: boolean): GraphLists {
  const { streets } = lists;
  if (streets?.source !== "openstreetmap" || Boolean(streets.ignoreRestrictions) === ignore) return lists;
  return { ...lists, streets: { ...streets, ignoreRestrictions: ignore || undefined } };
}
