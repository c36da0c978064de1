import { computed } from "@preact/signals";
import type { Activity, Status } from "../activity.ts";
import type { Sandbox } from "../sandbox.ts";
import { panTool, toolOverlay } from "../tools.ts";
import { Loop } from "./loop.ts";
import { exploringStatus } from "./status.ts";

/** The activity that the page opens on: place the endpoints, change the map, and watch the search. */
export function explore(sandbox: Sandbox): Activity {
  const loop = new Loop(sandbox);
  const pan = panTool((spot) => loop.click(spot, { always: () => {} }));
  const toolsFor = computed(() => sandbox.kind.tools);
  const tools = computed(() => [...toolsFor.value(sandbox, loop), pan]);
  return {
    id: "explore",
    tools: () => tools.value,
    status(): Status {
      const complaint = loop.complaint.value;
      const status = exploringStatus(sandbox);
      return complaint?.scene === sandbox.scene ? { ...status, hint: complaint.text } : status;
    },
    overlay: () => toolOverlay(sandbox),
    space: () => loop.space(),
    escape(): void {
      if (sandbox.selection.value) sandbox.selection.value = null;
      else sandbox.clearSearch();
    },
    reset: () => loop.reset(),
  };
}
