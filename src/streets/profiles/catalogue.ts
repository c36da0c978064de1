import { ROAD_CLASSES, type Streets } from "../../graph/lists.ts";
import { parseMaxspeed, WALKING_SPEED } from "./maxspeed.ts";

export type Tags = ReadonlyMap<string, string>;

/** How a way can be travelled: km/h along its nodes and against them, 0 where that direction is barred. */
export interface Road {
  readonly roadClass: number;
  readonly forward: number;
  readonly backward: number;
}

/** The only tags that a reader need keep. */
export const ROUTING_KEYS: ReadonlySet<string> = new Set([
  "highway",
  "access",
  "vehicle",
  "motor_vehicle",
  "motorcar",
  "motorroad",
  "foot",
  "oneway",
  "oneway:foot",
  "junction",
  "maxspeed",
  "maxspeed:forward",
  "maxspeed:backward",
]);

type Highway = readonly [roadClass: (typeof ROAD_CLASSES)[number], carSpeed: number, footSpeed: number];

/** The usual km/h on each value of `highway`. At 0 it is closed to cars, or to walkers unless `foot` lets them in. */
const HIGHWAYS = new Map<string | undefined, Highway>([
  ["motorway", ["motorway", 110, 0]],
  ["motorway_link", ["primary", 60, 0]],
  ["trunk", ["motorway", 90, WALKING_SPEED]],
  ["trunk_link", ["primary", 50, WALKING_SPEED]],
  ["primary", ["primary", 70, WALKING_SPEED]],
  ["primary_link", ["secondary", 40, WALKING_SPEED]],
  ["secondary", ["secondary", 60, WALKING_SPEED]],
  ["secondary_link", ["tertiary", 40, WALKING_SPEED]],
  ["tertiary", ["tertiary", 50, WALKING_SPEED]],
  ["tertiary_link", ["tertiary", 30, WALKING_SPEED]],
  ["unclassified", ["street", 40, WALKING_SPEED]],
  ["residential", ["street", 30, WALKING_SPEED]],
  ["road", ["street", 30, WALKING_SPEED]],
  ["living_street", ["street", 10, WALKING_SPEED]],
  ["service", ["service", 20, WALKING_SPEED]],
  ["pedestrian", ["service", 0, WALKING_SPEED]],
  ["track", ["service", 0, WALKING_SPEED]],
  ["footway", ["path", 0, WALKING_SPEED]],
  ["path", ["path", 0, WALKING_SPEED]],
  ["cycleway", ["path", 0, WALKING_SPEED]],
  ["bridleway", ["path", 0, WALKING_SPEED]],
  ["corridor", ["path", 0, WALKING_SPEED]],
  ["platform", ["path", 0, WALKING_SPEED]],
  ["steps", ["path", 0, WALKING_SPEED / 2]],
]);

const BARRED = new Set<string | undefined>(["no", "private"]);
const ALLOWED = new Set<string | undefined>(["yes", "designated", "permissive", "destination"]);
const FORWARD_ONLY = new Set<string | undefined>(["yes", "true", "1"]);
const BACKWARD_ONLY = new Set<string | undefined>(["-1", "reverse"]);
const ROUNDABOUTS = new Set<string | undefined>(["roundabout", "circular"]);

/** For each profile, the road that a way with these tags is, or null where it is none. */
export const PROFILES: Record<Streets["profile"], (tags: Tags) => Road | null> = {
  car(tags) {
    const highway = HIGHWAYS.get(tags.get("highway"));
    const access = tags.get("motorcar") ?? tags.get("motor_vehicle") ?? tags.get("vehicle") ?? tags.get("access");
    if (!highway || highway[1] === 0 || BARRED.has(access)) return null;
    const speed = parseMaxspeed(tags.get("maxspeed")) ?? highway[1];
    const onewayByNature = ROUNDABOUTS.has(tags.get("junction")) || tags.get("highway") === "motorway";
    return road(
      highway,
      tags.get("oneway") ?? (onewayByNature ? "yes" : "no"),
      parseMaxspeed(tags.get("maxspeed:forward")) ?? speed,
      parseMaxspeed(tags.get("maxspeed:backward")) ?? speed,
    );
  },

  foot(tags) {
    const highway = HIGHWAYS.get(tags.get("highway"));
    if (!highway || BARRED.has(tags.get("foot") ?? tags.get("access"))) return null;
    const motorsOnly = highway[2] === 0 || tags.get("motorroad") === "yes";
    if (motorsOnly && !ALLOWED.has(tags.get("foot"))) return null;
    const speed = highway[2] || WALKING_SPEED;
    return road(highway, tags.get("oneway:foot"), speed, speed);
  },
};

function road([roadClass]: Highway, oneway: string | undefined, forward: number, backward: number): Road {
  return {
    roadClass: ROAD_CLASSES.indexOf(roadClass),
    forward: BACKWARD_ONLY.has(oneway) ? 0 : forward,
    backward: FORWARD_ONLY.has(oneway) ? 0 : backward,
  };
}
