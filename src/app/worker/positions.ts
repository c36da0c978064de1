import type { OnProgress } from "../../core/progress.ts";
import type { Scene } from "../../scene/scene.ts";
import { traitsOf } from "../../scene/scene.ts";

/** The scene with a place for every node, as the sandbox needs it. */
export async function withPositions(scene: Scene, onProgress?: OnProgress): Promise<Scene> {
  return { ...scene, world: (await traitsOf(scene.world).laidOut?.(onProgress)) ?? scene.world };
}
