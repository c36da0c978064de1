import type { OnProgress } from "../../core/progress.ts";
import type { Scene } from "../../scene/scene.ts";

/** The scene with a place for every node, as the sandbox needs it. */
export async function withPositions(scene: Scene, onProgress?: OnProgress): Promise<Scene> {
  if (scene.world.kind === "board") return scene;
  const { laidOut } = await import("../../graph/layout.ts");
  return { ...scene, world: laidOut(scene.world, onProgress) };
}
