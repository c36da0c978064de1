import { gzipSync, strFromU8 } from "fflate";
import { loadSceneFile, writeSceneFile } from "../../../formats/saved/scene-file.ts";
import type { Scene } from "../../../scene/scene.ts";
import { withPositions } from "../../worker/positions.ts";

/** The gzipped scene file. The large columns in it are packed already, so the quickest level loses little. */
export function packed(scene: Scene): Blob {
  return new Blob([gzipSync(writeSceneFile(scene), { level: 1, mtime: 0 })]);
}

export function sceneText(scene: Scene): string {
  return strFromU8(writeSceneFile(scene));
}

export async function sceneIn(autosave: Blob): Promise<Scene> {
  const bytes = new Uint8Array(await autosave.arrayBuffer());
  return withPositions((await loadSceneFile({ name: "Autosave", bytes })).scene);
}
