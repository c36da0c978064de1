import type { Scene } from "../../scene/scene.ts";
import type { Writing } from "../format.ts";
import { writeSceneFile } from "../saved/scene-file.ts";

export function writeScene(scene: Scene, fileName: string): Writing {
  return { files: [{ name: fileName, bytes: writeSceneFile(scene) }], warnings: [] };
}
