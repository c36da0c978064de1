import type { Tool } from "../activity.ts";

/** Drags move the view, and a click does what it is given. */
export function panTool(click: Tool["click"]): Tool {
  return { id: "pan", name: "Pan", click, drag: () => null };
}
