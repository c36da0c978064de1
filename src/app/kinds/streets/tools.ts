import { linkOf, withClosed } from "../../../scene/graph/edits.ts";
import type { Spot, Stroke, Tool } from "../../state/activity.ts";
import type { Loop } from "../../state/explore/loop.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { editingStroke, markerStroke } from "../../state/tools.ts";
import { streetGeometryOf } from "./geometry.ts";

export function streetTools(sandbox: Sandbox, loop: Loop): Tool[] {
  const isClosed = ({ edge }: Spot): boolean => {
    const { world } = sandbox.scene;
    return world.kind === "graph" && edge !== null && world.closed[edge] === 1;
  };
  const setStreet = ({ edge }: Spot, closing: boolean): void => {
    const { world } = sandbox.scene;
    if (world.kind === "graph" && edge !== null) sandbox.editWorld(withClosed(world, linkOf(world, edge), closing));
  };
  const crossingStroke = (from: Spot, closing: boolean): Stroke =>
    editingStroke(sandbox, from, (a, b, gesture) => {
      const { world } = sandbox.scene;
      if (world.kind !== "graph") return;
      sandbox.editWorld(withClosed(world, streetGeometryOf(world).edgesCrossed(a.point, b.point), closing), gesture);
    });
  return [
    {
      id: "wall",
      name: "Close streets",
      prompt: "Drag across streets to close them",
      click: (spot) => loop.click(spot, { beforeSolving: () => setStreet(spot, !isClosed(spot)) }),
      drag: (from) => markerStroke(sandbox, from) ?? crossingStroke(from, !isClosed(from)),
    },
    {
      id: "eraser",
      name: "Eraser",
      prompt: "Drag to erase",
      click: (spot) => loop.click(spot, { always: () => setStreet(spot, false) }),
      drag: (from) => markerStroke(sandbox, from) ?? crossingStroke(from, false),
    },
  ];
}
