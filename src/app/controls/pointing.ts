import { centreOf, nodeCountOf } from "../kinds/geometry.ts";
import type { Sandbox } from "../state/sandbox.ts";

/** Points at a node from a panel. Done on purpose, by a tap, a click or a key, that also brings it into view. */
export function showNode(sandbox: Sandbox, node: number, deliberate = true): void {
  const { world } = sandbox.scene;
  if (node >= nodeCountOf(world)) return;
  sandbox.pointed.value = node;
  sandbox.search.pointedSide.value = null;
  if (deliberate) sandbox.camera.reveal(centreOf(world, node));
}

/** A finger leaves as soon as it lifts, so what it tapped stays pointed at. */
export function unlessTouch(act: () => void): (event: PointerEvent) => void {
  return ({ pointerType }) => {
    if (pointerType !== "touch") act();
  };
}
