import { ALGORITHMS } from "../../algorithms/catalogue.ts";
import type { AlgorithmId, SearchOptions } from "../../algorithms/options.ts";
import { flattened } from "../../scene/board/edits.ts";
import { mapOf, type Scene, type World } from "../../scene/scene.ts";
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
  const { world, edits } = suitedWorld(scene.world, algorithm);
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

/** Read off the algorithm's needs and not found by trial, as each world tried takes a pass over all its cells. */
function suitedWorld(given: World, algorithm: AlgorithmId): { world: World; edits: string[] } {
  const { needs } = ALGORITHMS[algorithm];
  const edits: string[] = [];
  if (given.kind !== "board") return { world: given, edits };
  let world = given;
  if (needs.includes("uniform-costs") && !mapOf(given).costRange().uniform) {
    world = flattened(world);
    edits.push("flat ground");
  }
  if (needs.includes("eight-moves") && world.moves !== 8) {
    world = { ...world, moves: 8 };
    edits.push("eight moves");
  }
  return { world, edits };
}

function withOptions(scene: Scene, options: Partial<Scene["options"]>): Scene {
  return { ...scene, options: { ...scene.options, ...options } };
}
