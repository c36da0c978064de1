import { mapOf } from "../../scene/scene.ts";
import { kindOf } from "../kinds/catalogue.ts";
import type { Sandbox } from "../state/sandbox.ts";

/** Points at a node from a panel. Done on purpose, by a tap, a click or a key, that also brings it into view. */
export function showNode(sandbox: Sandbox, node: number, deliberate = true): void {
  const { world } = sandbox.scene;
  if (node >= mapOf(world).nodeCount) return;
  sandbox.pointed.value = node;
  sandbox.search.pointedSide.value = null;
  if (deliberate) sandbox.camera.reveal(kindOf(world).centreOf(node));
}

/** A finger leaves as soon as it lifts, so what it tapped stays pointed at. */
export function unlessTouch(act: () => void): (event: PointerEvent) => void {
  return ({ pointerType }) => {
    if (pointerType !== "touch") act();
  };
}
