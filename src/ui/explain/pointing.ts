import { centreOf, nodeCountOf } from "../../sandbox/geometry.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";

/** Points at a node on purpose, by a tap, a click or a key, which also brings it into view on the map. */
export function showNode(sandbox: Sandbox, node: number): void {
  const { world } = sandbox.scene;
  if (node >= nodeCountOf(world)) return;
  sandbox.pointed.value = node;
  sandbox.search.pointedSide.value = null;
  sandbox.camera.reveal(centreOf(world, node));
}

/** A finger leaves as soon as it lifts, so what it tapped stays pointed at. */
export function unlessTouch(act: () => void): (event: PointerEvent) => void {
  return ({ pointerType }) => {
    if (pointerType !== "touch") act();
  };
}
