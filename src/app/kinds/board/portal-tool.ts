import type { BoardLayers } from "../../../scene/board/layers.ts";
import { MOST_PORTALS, withoutPortalsAt, withPortal } from "../../../scene/board/portals.ts";
import type { Spot, Status, Stroke, Tool } from "../../state/activity.ts";
import { byDevice } from "../../state/device.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { canStandOn, editingStroke, markerStroke } from "../../state/tools.ts";

/** A drag makes a portal, as do two clicks, between which its entrance is the selection. A click on one removes it. */
export function portalTool(sandbox: Sandbox): Tool {
  const { selection } = sandbox;

  function click({ node }: Spot): void {
    const [layers, entrance] = [sandbox.kind.cells, selection.value?.index];
    selection.value = null;
    if (!layers || node === null) return;
    const rest = withoutPortalsAt(layers, [node]);
    if (entrance !== undefined) sandbox.editWorld(linked(layers, entrance, node));
    else if (rest !== layers) sandbox.editWorld(rest);
    else if (canStandOn(layers, node)) selection.value = { part: "node", index: node };
  }

  function drag(from: Spot): Stroke | null {
    const [before, entrance] = [sandbox.kind.cells, from.node];
    selection.value = null;
    if (!before || !canStandOn(before, entrance)) return null;
    return editingStroke(sandbox, from, (last, { node }, gesture) => {
      if (node !== last.node) sandbox.editWorld(linked(before, entrance, node), gesture);
    });
  }

  function status(): Status {
    const click = byDevice("Click", "Tap");
    const action = { label: "Done", run: () => sandbox.chooseTool(null) };
    if (selection.value) return { text: `${click} where the portal leads`, action };
    const isFull = sandbox.kind.cells?.portals?.length === MOST_PORTALS;
    const text = isFull ? "The board has as many portals as it may" : "Drag from a portal’s entrance to its exit";
    return { text, hint: `${click} a portal to remove it.`, action };
  }

  return { id: "portal", name: "Portal", status, click, drag: (from) => markerStroke(sandbox, from) ?? drag(from) };
}

/** A new portal costs what the last one does. */
function linked(layers: BoardLayers, from: number, to: number | null): BoardLayers {
  const { portals = [] } = layers;
  const isThere = portals.some((portal) => portal.from === from && portal.to === to);
  if (isThere || to === from || !canStandOn(layers, to) || portals.length >= MOST_PORTALS) return layers;
  return withPortal(layers, { from, to, cost: portals.at(-1)?.cost ?? 1 });
}
