import { firstOf, isClosed, isOnewayByNature } from "./access.ts";
import { parseMaxspeed } from "./maxspeed.ts";
import { type Profile, road } from "./profile.ts";

/** The usual km/h on each value of `highway` that is open to cars. */
const SPEEDS = new Map(
  Object.entries({
    motorway: 110,
    motorway_link: 60,
    trunk: 90,
    trunk_link: 50,
    primary: 70,
    primary_link: 40,
    secondary: 60,
    secondary_link: 40,
    tertiary: 50,
    tertiary_link: 30,
    unclassified: 40,
    residential: 30,
    road: 30,
    living_street: 10,
    service: 20,
  }),
);
const MODES = ["motorcar", "motor_vehicle", "vehicle"];
const ACCESS_KEYS = [...MODES, "access"];
const ONEWAY_KEYS = [...MODES.map((mode) => `oneway:${mode}`), "oneway"];
const FORWARD_KEYS = MODES.map((mode) => `${mode}:forward`);
const BACKWARD_KEYS = MODES.map((mode) => `${mode}:backward`);

export const car: Profile = {
  travellers: "cars",
  label: "Go by car",
  accessKeys: ACCESS_KEYS,
  keys: [
    ...ONEWAY_KEYS,
    ...FORWARD_KEYS,
    ...BACKWARD_KEYS,
    "junction",
    "maxspeed",
    "maxspeed:forward",
    "maxspeed:backward",
  ],
  barriers: [
    "bollard",
    "block",
    "chain",
    "cycle_barrier",
    "motorcycle_barrier",
    "bus_trap",
    "sump_buster",
    "jersey_barrier",
    "fence",
    "wall",
    "stile",
    "kissing_gate",
    "turnstile",
  ],
  restrictionKeys: ["restriction:motorcar", "restriction:motor_vehicle", "restriction"],
  exceptions: ["motorcar", "motor_vehicle"],
  roadOf(tags) {
    const highway = tags.get("highway") ?? "";
    const usual = SPEEDS.get(highway);
    if (!usual || isClosed(firstOf(tags, ACCESS_KEYS))) return null;
    const speed = parseMaxspeed(tags.get("maxspeed")) ?? usual;
    const speedBy = (accessKeys: string[], limit: string): number =>
      isClosed(firstOf(tags, accessKeys)) ? 0 : (parseMaxspeed(tags.get(limit)) ?? speed);
    const oneway = firstOf(tags, ONEWAY_KEYS) ?? (isOnewayByNature(tags) ? "yes" : "no");
    return road(
      highway,
      oneway,
      speedBy(FORWARD_KEYS, "maxspeed:forward"),
      speedBy(BACKWARD_KEYS, "maxspeed:backward"),
    );
  },
};
