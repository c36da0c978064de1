import { parseMaxspeed } from "./maxspeed.ts";
import { BARRED, type Profile, road } from "./profile.ts";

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
/** The most particular first. */
const ACCESS_KEYS = ["motorcar", "motor_vehicle", "vehicle", "access"];
const ROUNDABOUTS = new Set<string | undefined>(["roundabout", "circular"]);

export const car: Profile = {
  travellers: "cars",
  label: "Go by car",
  keys: ["highway", ...ACCESS_KEYS, "oneway", "junction", "maxspeed", "maxspeed:forward", "maxspeed:backward"],
  roadOf(tags) {
    const highway = tags.get("highway") ?? "";
    const usual = SPEEDS.get(highway);
    if (!usual || BARRED.has(tags.get(ACCESS_KEYS.find((key) => tags.has(key)) ?? ""))) return null;
    const speed = parseMaxspeed(tags.get("maxspeed")) ?? usual;
    const forward = parseMaxspeed(tags.get("maxspeed:forward")) ?? speed;
    const backward = parseMaxspeed(tags.get("maxspeed:backward")) ?? speed;
    const isOnewayByNature = ROUNDABOUTS.has(tags.get("junction")) || highway === "motorway";
    return road(highway, tags.get("oneway") ?? (isOnewayByNature ? "yes" : "no"), forward, backward);
  },
};
