import { WALKING_SPEED } from "./maxspeed.ts";
import { BARRED, type Profile, road } from "./profile.ts";

const ALLOWED = new Set<string | undefined>(["yes", "designated", "permissive", "destination"]);

export const foot: Profile = {
  travellers: "walkers",
  label: "Go on foot",
  keys: ["highway", "foot", "access", "motorroad", "oneway:foot"],
  roadOf(tags) {
    const highway = tags.get("highway") ?? "";
    const isForMotors = highway.startsWith("motorway") || tags.get("motorroad") === "yes";
    if (isForMotors ? !ALLOWED.has(tags.get("foot")) : BARRED.has(tags.get("foot") ?? tags.get("access"))) return null;
    const speed = highway === "steps" ? WALKING_SPEED / 2 : WALKING_SPEED;
    return road(highway, tags.get("oneway:foot"), speed, speed);
  },
};
