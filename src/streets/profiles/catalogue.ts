import type { Streets } from "../../graph/lists.ts";
import { NAME_KEYS } from "../street-names.ts";
import { car } from "./car.ts";
import { foot } from "./foot.ts";
import type { Profile } from "./profile.ts";

export const PROFILES: Record<Streets["profile"], Profile> = { car, foot };

/** The only tags that a reader need keep. */
export const ROUTING_KEYS: ReadonlySet<string> = new Set([
  ...NAME_KEYS,
  ...Object.values(PROFILES).flatMap(({ keys }) => keys),
]);
