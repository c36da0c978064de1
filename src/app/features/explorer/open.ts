import { type Scene, sceneOf } from "../../../scene/scene.ts";
import { islands } from "../../simulation/islands.ts";
import { openReadyMade } from "../../simulation/ready-made.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { Explorer } from "./explorer.ts";
import { explorerScenery } from "./scenery.ts";

const CAVES = {
  width: 84,
  height: 60,
  moves: 8,
  noise: { roughness: 8, featureSize: 30, seed: 7 },
  rock: { size: 11, level: 0.54 },
} as const;
const ENDS = [
  { x: 4, y: 52 },
  { x: 78, y: 8 },
];

function cavesScene(): Scene {
  const [start, end] = ENDS.map(({ x, y }) => y * CAVES.width + x);
  return sceneOf("Unknown caves", islands(CAVES, ENDS), { simulation: "explorer", start, end });
}

export async function openExplorer(sandbox: Sandbox, name: string): Promise<void> {
  openReadyMade(sandbox, "explorer", { caves: cavesScene }, name);
}

export function runExplorer(sandbox: Sandbox): () => void {
  const explorer = new Explorer(sandbox);
  return Object.assign(explorer, { scenery: explorerScenery(explorer) }).run();
}
