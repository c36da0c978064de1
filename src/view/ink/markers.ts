import type { Point } from "../../board/board.ts";
import { toPane } from "../../sandbox/camera.ts";
import { centreOf, kindOf, nodeRadius } from "../../sandbox/geometry.ts";
import { COLOURS } from "../palette.ts";
import type { Picture } from "../picture.ts";
import { type Ink, SHADOW } from "./ink.ts";

/** The start is a green disc and the end a red diamond. On a graph they are rings around the node. */
export function drawMarkers(ink: Ink, { scene, projection }: Picture): void {
  const { context } = ink;
  const { world } = scene;
  const around = kindOf(world) === "graph" ? nodeRadius(world, projection.scale) : 0;
  const hollow = around >= 7;
  const radius = hollow ? around + 3 : Math.max(8, world.kind === "board" ? 0.36 * projection.scale : 0);
  const shapes = [
    { node: scene.start, colour: COLOURS.start, trace: ({ x, y }: Point) => context.arc(x, y, radius, 0, 2 * Math.PI) },
    {
      node: scene.toEveryNode ? null : scene.end,
      colour: COLOURS.end,
      trace({ x, y }: Point): void {
        const reach = radius * (hollow ? 1.38 : 1.25);
        ink.trace([
          { x, y: y - reach },
          { x: x + reach, y },
          { x, y: y + reach },
          { x: x - reach, y },
        ]);
        context.closePath();
      },
    },
  ];
  for (const { node, colour, trace } of shapes) {
    if (node === null) continue;
    const at = toPane(projection, centreOf(world, node));
    ink.stroke(() => trace(at), hollow ? colour : "#ffffff", hollow ? 3.5 : 4, hollow ? undefined : SHADOW);
    if (!hollow) Object.assign(context, { fillStyle: colour }).fill();
  }
}
