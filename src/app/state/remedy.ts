import { ALGORITHMS } from "../../algorithms/catalogue.ts";
import type { AlgorithmId, SearchOptions } from "../../algorithms/options.ts";
import type { Scene } from "../../scene/scene.ts";
import { kindOf } from "../kinds/catalogue.ts";
import { refusalFor } from "../search/solve.ts";

/** A scene as it must be for an algorithm that refuses it. */
export interface Remedy {
  /** What was changed, to follow the word "needs": "flat ground and eight moves". */
  readonly needs: string;
  readonly scene: Scene;
}

const SETTINGS: Record<string, (scene: Scene) => Scene> = {
  "no corner cutting": (scene) => withOptions(scene, { cutCorners: false }),
  "a single end": (scene) => ({ ...scene, toEveryNode: false }),
  "the automatic queue": (scene) => withOptions(scene, { queue: "auto" }),
  "the automatic estimate": (scene) => withOptions(scene, { heuristic: "auto" }),
};

const LIST = new Intl.ListFormat("en-GB");

/** The fewest changes that let the algorithm run. Null if it runs already, or needs another map altogether. */
export function remedyFor(scene: Scene, algorithm: AlgorithmId): Remedy | null {
  if (!refusalFor(scene, algorithm)) return null;
  // Read off the needs and not found by trial, as each world tried takes a pass over all its nodes.
  const { world = scene.world, edits = [] } = kindOf(scene.world).suitedTo?.(ALGORITHMS[algorithm].needs) ?? {};
  const sceneWith = (names: string[]): Scene =>
    names.reduce((changed, name) => SETTINGS[name](changed), { ...scene, world });
  let settings = Object.keys(SETTINGS);
  if (refusalFor(sceneWith(settings), algorithm)) return null;
  for (const name of Object.keys(SETTINGS)) {
    const others = settings.filter((other) => other !== name);
    if (!refusalFor(sceneWith(others), algorithm)) settings = others;
  }
  return { needs: LIST.format([...edits, ...settings]), scene: sceneWith(settings) };
}

/** The scene with one of a refusal's choices taken, on the side of the algorithm that refused. */
export function withChoice(scene: Scene, refused: AlgorithmId, { algorithm = refused, ...rest }: SearchOptions): Scene {
  if (scene.options.algorithm === refused) return withOptions(scene, { ...rest, algorithm });
  return { ...withOptions(scene, rest), compareWith: algorithm };
}

function withOptions(scene: Scene, options: Partial<Scene["options"]>): Scene {
  return { ...scene, options: { ...scene.options, ...options } };
}
