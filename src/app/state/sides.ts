import { ALGORITHMS } from "../../algorithms/catalogue.ts";
import type { AlgorithmId } from "../../algorithms/options.ts";
import type { Note } from "../../core/errors.ts";
import type { Scene } from "../../scene/scene.ts";
import { OWN_NAME } from "../search/recording.ts";
import { algorithmsOf, refusalFor } from "../search/solve.ts";

/** The search in one pane. */
export interface Side {
  readonly name: string;
  /** Null for someone's own program. */
  readonly algorithm: AlgorithmId | null;
  readonly refusal: Note | null;
}

export function sidesOf(scene: Scene, isFirstOwn: boolean): Side[] {
  return algorithmsOf(scene).map((algorithm, side) =>
    side === 0 && isFirstOwn
      ? { name: OWN_NAME, algorithm: null, refusal: null }
      : { name: ALGORITHMS[algorithm].name, algorithm, refusal: refusalFor(scene, algorithm) },
  );
}
