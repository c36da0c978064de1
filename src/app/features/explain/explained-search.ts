import type { World } from "../../../scene/scene.ts";
import type { Recording } from "../../search/recording.ts";
import type { Formatter } from "../../state/formatter.ts";
import type { Moment } from "../../state/playback.ts";

/** The search that is being explained, at the playhead. `world` is the map as it was searched. */
export interface ExplainedSearch {
  readonly world: World;
  readonly format: Formatter;
  readonly recording: Recording;
  readonly moment: Moment;
}
