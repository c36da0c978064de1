import { Adjacency } from "../core/adjacency.ts";
import type { GraphLists, TrafficRules } from "../graph/lists.ts";
import { obstacleBetween, reachedFrom } from "../graph/unreachable.ts";
import { PROFILES } from "./profiles/catalogue.ts";
import { Arrivals } from "./turns/arrivals.ts";
import { NO_RESTRICTIONS, rulesInForce } from "./turns/rules.ts";

const CLOSED = "closed streets block every way there";

/** A clause to follow "No route: ". Null where there is no more to say than of any graph. */
export function obstacleOnStreets(lists: GraphLists, start: number, end: number): string | null {
  const { streets, names } = lists;
  const rules = rulesInForce(lists);
  const unlawful = rules && ruleBetween(lists, rules, start, end);
  if (unlawful) return unlawful;
  const obstacle = obstacleBetween(lists, start, end);
  if (obstacle.kind === "closed") return CLOSED;
  if (obstacle.kind === "direction") return "every way there goes against a one-way street";
  if (streets?.source !== "openstreetmap") return null;
  const { role, size } = obstacle.island;
  return (
    `a gap in the extract, or a way closed to ${PROFILES[streets.profile].travellers}, cuts the ${role} off among ` +
    `${size.toLocaleString("en-GB")} of the ${names.length.toLocaleString("en-GB")} nodes. ` +
    `Move the ${role} to another street`
  );
}

/** Null if there would be no route without the rules either. */
function ruleBetween(lists: GraphLists, rules: TrafficRules, start: number, end: number): string | null {
  const open = new Adjacency(lists.names.length, lists);
  if (!reachedFrom(start, open).includes(end)) return null;
  const leadsThere = (streets: Adjacency, kept: TrafficRules): boolean => {
    const arrivals = new Arrivals(streets, kept);
    return reachedFrom(start, arrivals).some((state) => arrivals.junctionOf(state) === end);
  };
  const isBarred = !leadsThere(open, { ...rules, restrictions: NO_RESTRICTIONS });
  const isForbidden = !isBarred && !leadsThere(open, { ...rules, barriers: new Int32Array() });
  const cause = isBarred
    ? "is blocked by a barrier"
    : isForbidden
      ? "takes a forbidden turn"
      : "meets a barrier or a forbidden turn";
  const isByClosing =
    lists.closed.includes(1) && leadsThere(new Adjacency(open.nodeCount, { ...lists, closed: undefined }), rules);
  return `every way there ${isByClosing ? "that avoids the closed streets " : ""}${cause}`;
}
