import type { ProfileId } from "../../graph/lists.ts";
import { NAME_KEYS } from "../street-names.ts";
import { bike } from "./bike.ts";
import { car } from "./car.ts";
import { foot } from "./foot.ts";
import type { Profile } from "./profile.ts";

export const PROFILES: Record<ProfileId, Profile> = { car, foot, bike };

/** The only tags that a reader need keep. */
export const ROUTING_KEYS: ReadonlySet<string> = new Set([
  ...["highway", "barrier", "locked", "type", "except", ...NAME_KEYS],
  ...Object.values(PROFILES).flatMap(({ accessKeys, keys, restrictionKeys }) => [
    ...accessKeys,
    ...keys,
    ...restrictionKeys,
  ]),
]);
