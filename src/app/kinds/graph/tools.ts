import type { GraphLists } from "../../../graph/lists.ts";
import { withEdge, withNode, withNodeAt, withoutEdge, withoutNode } from "../../../scene/graph/edits.ts";
import type { Spot, Stroke, Tool } from "../../state/activity.ts";
import type { Loop } from "../../state/explore/loop.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { editingStroke, markerStroke } from "../../state/tools.ts";

export function graphTools(sandbox: Sandbox, loop: Loop): Tool[] {
  return [
    {
      id: "route",
      name: "Route",
      click: (spot) => loop.click(spot, {}),
      drag: (from) => markerStroke(sandbox, from),
    },
    {
      id: "edit",
      name: "Edit",
      click(spot: Spot): void {
        const { world } = sandbox.scene;
        if (world.kind === "graph") editAt(sandbox, world, spot);
      },
      drag: (from) => nodeStroke(sandbox, from),
    },
  ];
}

/** A click selects. With a node selected, a click on another joins the two. A click on nothing adds a node. */
function editAt(sandbox: Sandbox, lists: GraphLists, { node, edge, point }: Spot): void {
  const { selection } = sandbox;
  const selected = selection.value?.part === "node" ? selection.value.index : null;
  if (node !== null && selected !== null && node !== selected) {
    sandbox.editWorld(withEdge(lists, selected, node, 1));
    selection.value = { part: "edge", index: lists.from.length };
  } else if (node !== null) selection.value = node === selected ? null : { part: "node", index: node };
  else if (edge !== null) selection.value = { part: "edge", index: edge };
  else if (selection.value) selection.value = null;
  else sandbox.editWorld(withNode(lists, point));
}

export function deleteSelection(sandbox: Sandbox): void {
  const { scene, selection } = sandbox;
  if (!selection.value || scene.world.kind !== "graph") return;
  const { part, index } = selection.value;
  selection.value = null;
  if (part === "node") sandbox.edit(withoutNode(scene, scene.world, index));
  else sandbox.editWorld(withoutEdge(scene.world, index));
}

function nodeStroke(sandbox: Sandbox, from: Spot): Stroke | null {
  const { node } = from;
  if (node === null) return null;
  return editingStroke(sandbox, from, (_, to, gesture) => {
    const { world } = sandbox.scene;
    if (to !== from && world.kind === "graph") sandbox.editWorld(withNodeAt(world, node, to.point), gesture);
  });
}
