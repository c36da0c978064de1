import type { Spot, Tool } from "../../state/activity.ts";
import { byDevice } from "../../state/device.ts";
import type { Loop } from "../../state/explore/loop.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { markerStroke } from "../../state/tools.ts";
import { toggleLane, toggleStation } from "./edits.ts";
import { tracksOf } from "./tracks.ts";

export function timetableTools(sandbox: Sandbox, loop: Loop): Tool[] {
  const drag: Tool["drag"] = (from) => markerStroke(sandbox, from);
  return [
    { id: "route", name: "Route", click: (spot) => loop.click(spot, {}), drag },
    {
      id: "wall",
      name: "Close stops and lines",
      status: () => ({ text: `${byDevice("Click", "Tap")} a stop or a line to close it, or to open it again` }),
      click({ node, edge, snapped }: Spot): void {
        const { world } = sandbox.scene;
        if (world.kind !== "timetable") return;
        const { stations, lanes } = tracksOf(world.feed);
        if (node !== null && !(snapped && edge !== null)) toggleStation(sandbox, world, stations.at(node));
        else if (edge !== null) toggleLane(sandbox, world, lanes[edge]);
      },
      drag,
    },
  ];
}
