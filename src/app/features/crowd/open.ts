import { InputError } from "../../../core/errors.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { shortened } from "../../state/wording.ts";
import { Crowd } from "./crowd.ts";
import { CROWD_SCENES } from "./maps.ts";
import { crowdScenery } from "./scenery.ts";
import { openReadyMade } from "./simulation.ts";

export async function openCrowd(sandbox: Sandbox, name: string): Promise<void> {
  if (!Object.hasOwn(CROWD_SCENES, name)) {
    const links = Object.keys(CROWD_SCENES).map((known) => `#crowd=${known}`);
    throw new InputError(`There is no crowd “${shortened(name, 41)}”. Give ${links.join(" or ")}.`);
  }
  openReadyMade(sandbox, CROWD_SCENES[name]());
}

export function runCrowd(sandbox: Sandbox): () => void {
  const crowd = new Crowd(sandbox);
  return Object.assign(crowd, { scenery: crowdScenery(crowd) }).run();
}
