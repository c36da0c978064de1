import { ALLOWED, firstOf, isClosed, isClosedOrSidepath, isForMotors } from "./access.ts";
import { WALKING_SPEED } from "./maxspeed.ts";
import { type Profile, road } from "./profile.ts";

const ACCESS_KEYS = ["foot", "access"];

export const foot: Profile = {
  travellers: "walkers",
  label: "Go on foot",
  accessKeys: ACCESS_KEYS,
  keys: ["motorroad", "oneway:foot", "foot:forward", "foot:backward"],
  barriers: ["fence", "wall", "hedge"],
  restrictionKeys: ["restriction:foot"],
  exceptions: ["foot"],
  roadOf(tags) {
    if (isForMotors(tags) ? !ALLOWED.has(tags.get("foot")) : isClosedOrSidepath(firstOf(tags, ACCESS_KEYS)))
      return null;
    const highway = tags.get("highway") ?? "";
    const speed = highway === "steps" ? WALKING_SPEED / 2 : WALKING_SPEED;
    const speedBy = (key: string): number => (isClosed(tags.get(key)) ? 0 : speed);
    return road(highway, tags.get("oneway:foot"), speedBy("foot:forward"), speedBy("foot:backward"));
  },
};
