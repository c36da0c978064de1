import type { Formatter } from "../../sandbox/explain/formatter.ts";
import type { Moment } from "../../sandbox/playback.ts";
import type { Recording } from "../../sandbox/recording.ts";
import type { World } from "../../scene/scene.ts";

/** The search that is being explained, at the playhead. `world` is the map as it was searched. */
export interface Shown {
  readonly world: World;
  readonly format: Formatter;
  readonly recording: Recording;
  readonly moment: Moment;
}
