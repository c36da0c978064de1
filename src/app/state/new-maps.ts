import { DEFAULT_OPTIONS } from "../../algorithms/options.ts";
import { carriedOptions, mapOf, sceneOf, type World } from "../../scene/scene.ts";
import { algorithmsOf, refusalFor } from "../search/solve.ts";
import { received } from "../worker/messages.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Job } from "./worker-queue.ts";

export interface BuiltInMap {
  /** Also the name of the scene that it opens. */
  readonly name: string;
  /** Set for a seeded graph, whose number of nodes can be chosen. */
  readonly nodes?: { readonly fewest: number; readonly most: number };
  open(sandbox: Sandbox, nodeCount?: number, seed?: number): unknown;
}

/** Opens a map with the algorithms now chosen, as far as they suit it. */
export function openMap(sandbox: Sandbox, name: string, world: World): void {
  const { compareWith, toEveryNode } = sandbox.scene;
  const scene = sceneOf(name, world, { options: carriedOptions(sandbox.scene), compareWith, toEveryNode });
  const suits = algorithmsOf(scene).every((algorithm) => !refusalFor(scene, algorithm));
  sandbox.load(suits ? scene : { ...scene, options: DEFAULT_OPTIONS, compareWith: null });
}

export async function generateMap(sandbox: Sandbox, name: string, job: Job<World>): Promise<void> {
  const world = await makeInWorker(sandbox, async (...given) => {
    const made = await received(await job(...given));
    // Receiving a large map, compiling it and showing it are each long enough for a task of their own.
    await nextTask();
    mapOf(made);
    await nextTask();
    return made;
  });
  if (world) openMap(sandbox, name, world);
}

function nextTask(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}

/** Undefined if the job failed, which is reported, or if another took its place. */
export function makeInWorker<Made>(
  sandbox: Sandbox,
  job: Job<Made>,
  evenIfOutdated = false,
): Promise<Made | undefined> {
  return sandbox.workers.maps
    .run("Making the map", job, { evenIfOutdated })
    .catch((error) => void sandbox.report(error));
}
