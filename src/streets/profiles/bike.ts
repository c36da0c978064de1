import { ALLOWED, firstOf, isClosedOrSidepath, isForMotors, isOnewayByNature, type Tags } from "./access.ts";
import { parseMaxspeed, WALKING_SPEED } from "./maxspeed.ts";
import { BACKWARD_ONLY, FORWARD_ONLY, type Profile, road } from "./profile.ts";

const USUAL_SPEED = 15;
/** In km/h, by the value of `highway`. */
const SPEEDS = new Map(
  Object.entries({
    cycleway: 18,
    track: 12,
    path: 12,
    living_street: 10,
    footway: 10,
    pedestrian: 10,
    bridleway: 10,
    corridor: WALKING_SPEED,
    platform: WALKING_SPEED,
    steps: WALKING_SPEED / 2,
  }),
);
/** Open only where `bicycle` says so. */
const FOR_WALKERS = new Set(["footway", "pedestrian", "bridleway", "corridor", "platform", "steps"]);
const ACCESS_KEYS = ["bicycle", "vehicle", "access"];
const FORWARD_KEYS = ["bicycle:forward", "vehicle:forward"];
const BACKWARD_KEYS = ["bicycle:backward", "vehicle:backward"];
const LANE_KEYS = ["cycleway", "cycleway:left", "cycleway:right", "cycleway:both"];
const NO_LANE = new Set(["no", "none", "separate"]);

export const bike: Profile = {
  travellers: "cyclists",
  label: "Go by bike",
  accessKeys: ACCESS_KEYS,
  keys: [
    ...["motorroad", "junction", "maxspeed", "oneway:bicycle", "oneway:vehicle", "oneway"],
    ...[...FORWARD_KEYS, ...BACKWARD_KEYS, ...LANE_KEYS, ...LANE_KEYS.map((key) => `${key}:oneway`)],
  ],
  barriers: ["fence", "wall", "hedge", "stile", "kissing_gate", "turnstile", "full-height_turnstile"],
  restrictionKeys: ["restriction:bicycle", "restriction:vehicle", "restriction"],
  exceptions: ["bicycle", "vehicle"],
  roadOf(tags) {
    const highway = tags.get("highway") ?? "";
    const own = tags.get("bicycle");
    const isPushed = own === "dismount" && !isForMotors(tags);
    const needsLeave = FOR_WALKERS.has(highway) || isForMotors(tags);
    if (needsLeave ? !ALLOWED.has(own) && !isPushed : isClosedOrSidepath(firstOf(tags, ACCESS_KEYS))) return null;
    const limit = isPushed ? WALKING_SPEED : (parseMaxspeed(tags.get("maxspeed")) ?? Infinity);
    const speed = Math.min(SPEEDS.get(highway) ?? USUAL_SPEED, limit);
    const speedBy = (keys: string[]): number => (isClosedOrSidepath(firstOf(tags, keys)) ? 0 : speed);
    return road(highway, tags.get("oneway:bicycle") ?? onewayOf(tags), speedBy(FORWARD_KEYS), speedBy(BACKWARD_KEYS));
  },
};

/** That of other vehicles, unless cyclists may ride against it. */
function onewayOf(tags: Tags): string {
  const oneway = firstOf(tags, ["oneway:vehicle", "oneway"]) ?? (isOnewayByNature(tags) ? "yes" : "no");
  const [against, accessKey] = BACKWARD_ONLY.has(oneway)
    ? [FORWARD_ONLY, "bicycle:forward"]
    : [BACKWARD_ONLY, "bicycle:backward"];
  const hasContraflowLane = LANE_KEYS.some((key) => {
    const [lane = "", flow] = [tags.get(key), tags.get(`${key}:oneway`)];
    return lane.startsWith("opposite") || (!NO_LANE.has(lane) && (flow === "no" || against.has(flow)));
  });
  return hasContraflowLane || ALLOWED.has(tags.get(accessKey)) ? "no" : oneway;
}
