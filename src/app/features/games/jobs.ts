import * as v from "valibot";
import { packPrefaced, unpackPrefaced } from "../../../formats/saved/prefaced-scene.ts";
import type { Scene } from "../../../scene/scene.ts";
import { TIE_IDS, type Ties } from "./rules.ts";

export function packExercise(scene: Scene, ties: Ties): string {
  return packPrefaced({ ties }, scene);
}

export function unpackExercise(text: string): Promise<{ preface: { ties: Ties }; scene: Scene }> {
  return unpackPrefaced(text, v.object({ ties: v.picklist(TIE_IDS) }));
}
