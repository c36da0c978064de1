import { openReadyMade } from "../../simulation/ready-made.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { Crowd } from "./crowd.ts";
import { CROWD_SCENES } from "./maps.ts";
import { crowdScenery } from "./scenery.ts";

export async function openCrowd(sandbox: Sandbox, name: string): Promise<void> {
  openReadyMade(sandbox, "crowd", CROWD_SCENES, name);
}

export function runCrowd(sandbox: Sandbox): () => void {
  const crowd = new Crowd(sandbox);
  return Object.assign(crowd, { scenery: crowdScenery(crowd) }).run();
}
