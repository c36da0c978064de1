import { batch } from "@preact/signals";
import type { Scene } from "../../scene/scene.ts";
import type { Activity } from "./activity.ts";
import type { Visit } from "./document.ts";
import type { Sandbox } from "./sandbox.ts";

/** That of the map on show, so that Undo and Redo bring a lesson or a game back with its map. */
export function visitOf(sandbox: Sandbox): Visit | undefined {
  return sandbox.document.identity.value.visit;
}

/** Opens a lesson's or a game's map in place of the person's work. `extra` is the feature's own part of the visit. */
export function beginVisit(sandbox: Sandbox, link: string, scene: Scene, activity?: Activity, extra = {}): void {
  const work = visitOf(sandbox)?.work ?? { snapshot: sandbox.document.position, activity: sandbox.activity.value };
  sandbox.load(scene, { visit: { ...extra, link, work }, activity });
}

/** Gives back the work that was displaced. */
export function endVisit(sandbox: Sandbox): void {
  const work = visitOf(sandbox)?.work;
  if (!work) return;
  batch(() => {
    sandbox.workers.maps.cancel();
    sandbox.document.returnTo(work.snapshot);
    sandbox.search.playback.finish();
    if (work.activity.begin) work.activity.begin();
    else sandbox.begin(work.activity);
  });
}
