import { boardTools } from "../../kinds/board/tools.ts";
import { kindOf, type MapKind } from "../../kinds/geometry.ts";
import { graphTools } from "../../kinds/graph/tools.ts";
import { streetTools } from "../../kinds/streets/tools.ts";
import type { Activity, Overlay, Status, Tool } from "../activity.ts";
import type { Sandbox } from "../sandbox.ts";
import { panTool } from "../tools/pan.ts";
import { Loop } from "./loop.ts";
import { exploringStatus } from "./status.ts";

/** The activity that the page opens on: place the endpoints, change the map, and watch the search. */
export function explore(sandbox: Sandbox): Activity {
  const loop = new Loop(sandbox);
  const pan = panTool((spot) => loop.click(spot, { always: () => {} }));
  const tools: Record<MapKind, Tool[]> = {
    board: [...boardTools(sandbox, loop), pan],
    graph: [...graphTools(sandbox, loop), pan],
    streets: [...streetTools(sandbox, loop), pan],
  };
  return {
    id: "explore",
    tools: () => tools[kindOf(sandbox.scene.world)],
    status(): Status {
      const complaint = loop.complaint.value;
      const status = exploringStatus(sandbox);
      return complaint?.scene === sandbox.scene ? { ...status, hint: complaint.text } : status;
    },
    overlay(): Overlay {
      const [{ radius }, node, selection] = [sandbox.tool.value, sandbox.pointed.value, sandbox.selection.value];
      if (radius && node !== null) return { brush: { node, radius } };
      if (!selection) return {};
      const { part, index } = selection;
      return part === "node"
        ? { rings: [{ node: index, tone: "focus" }] }
        : { edges: [{ edge: index, tone: "focus" }] };
    },
    space: () => loop.space(),
    escape(): void {
      if (sandbox.selection.value) sandbox.selection.value = null;
      else sandbox.clearSearch();
    },
    reset: () => loop.reset(),
  };
}
