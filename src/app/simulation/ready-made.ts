import { batch } from "@preact/signals";
import { InputError } from "../../core/errors.ts";
import type { Scene } from "../../scene/scene.ts";
import type { SimulationId } from "../../scene/simulations.ts";
import type { Identity, Snapshot } from "../state/document.ts";
import type { Sandbox } from "../state/sandbox.ts";
import { endVisit } from "../state/visit.ts";
import { shortened } from "../state/wording.ts";

/** A simulation's own maps, by the name in their links. */
export type ReadyMade = Record<string, () => Scene>;

/** By a ready-made map, the work that it took the place of, and its scene as it came. */
const displaced = new WeakMap<Identity, { readonly work: Snapshot; readonly scene: Scene }>();

/** Unlike a lesson's, such a map is one's own to build on, so it is saved like any other. */
export function openReadyMade(sandbox: Sandbox, id: SimulationId, maps: ReadyMade, name: string): void {
  if (!Object.hasOwn(maps, name)) {
    const links = Object.keys(maps).map((known) => `#${id}=${known}`);
    throw new InputError(`There is no ${id} “${shortened(name, 41)}”. Give ${links.join(" or ")}.`);
  }
  const scene = maps[name]();
  batch(() => {
    endVisit(sandbox);
    const { position } = sandbox.document;
    const identity = {};
    displaced.set(identity, { work: displaced.get(position.identity)?.work ?? position, scene });
    sandbox.load(scene, identity);
  });
}

/** Gives back the work that the map on show displaced. False if it displaced none. */
export function leaveReadyMade(sandbox: Sandbox): boolean {
  const given = displaced.get(sandbox.document.identity.value);
  if (!given) return false;
  const text = `What you made of ${sandbox.scene.name} is under Earlier work, in Settings. Undo goes back to it.`;
  if (sandbox.scene !== given.scene) sandbox.notices.show({ tone: "info", text });
  sandbox.document.reopen(given.work);
  return true;
}
