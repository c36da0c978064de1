import { mapOf, type World } from "../../scene/scene.ts";
import type { Overlay, Spot, Stroke, Tool } from "./activity.ts";
import { distance } from "./plane.ts";
import type { Sandbox } from "./sandbox.ts";

export function canStandOn(world: World, node: number | null): node is number {
  return node !== null && mapOf(world).isOpen(node);
}

/** Drags move the view, and a click does what it is given. */
export function panTool(click: Tool["click"]): Tool {
  return { id: "pan", name: "Pan", prompt: "Drag to move the view", click, drag: () => null };
}

/** A stroke whose edits are one undo step. `move` is given each spot with the one before it. */
export function editingStroke(sandbox: Sandbox, from: Spot, move: (a: Spot, b: Spot, gesture: object) => void): Stroke {
  const gesture = {};
  const end = (): void => {
    sandbox.stroking.value = false;
  };
  let last = from;
  sandbox.stroking.value = true;
  move(from, from, gesture);
  return {
    move(to: Spot): void {
      move(last, to, gesture);
      last = to;
    },
    end,
    cancel(): void {
      sandbox.document.revert(gesture);
      end();
    },
  };
}

/** Moves the start or the end, if the drag begins on one. */
export function markerStroke(sandbox: Sandbox, from: Spot): Stroke | null {
  const { scene } = sandbox;
  const awayFrom = (node: number | null): number => {
    if (node === null) return Infinity;
    return node === from.node && !from.snapped ? 0 : distance(from.point, sandbox.kind.centreOf(node));
  };
  const marker = !scene.toEveryNode && awayFrom(scene.end) <= awayFrom(scene.start) ? "end" : "start";
  if (awayFrom(scene[marker]) > from.reach) return null;
  return editingStroke(sandbox, from, (_, to, gesture) => placeMarker(sandbox, marker, to, gesture));
}

/** False if no marker can stand there. */
export function placeMarker(
  sandbox: Sandbox,
  marker: "start" | "end",
  { node, snapped }: Spot,
  gesture?: object,
): boolean {
  if (!canStandOn(sandbox.scene.world, node)) return false;
  const better = snapped ? sandbox.kind.betterPlaceThan?.(node) : null;
  sandbox.edit({ [marker]: better?.node ?? node }, gesture);
  if (better) sandbox.notices.show({ tone: "info", text: `The ${marker} ${better.reason}` });
  return true;
}

/** The outline of the brush, or a mark on what is selected. */
export function toolOverlay(sandbox: Sandbox): Overlay {
  const [{ radius }, node, selection] = [sandbox.tool.value, sandbox.pointed.value, sandbox.selection.value];
  if (radius && node !== null) return { brush: { node, radius } };
  if (!selection) return {};
  const { part, index } = selection;
  return part === "node" ? { rings: [{ node: index, tone: "focus" }] } : { edges: [{ edge: index, tone: "focus" }] };
}
