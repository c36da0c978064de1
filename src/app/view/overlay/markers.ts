import type { Point } from "../../../board/board.ts";
import { centreOf, kindOf, nodeRadius } from "../../kinds/geometry.ts";
import { toPane } from "../../state/camera.ts";
import { COLOURS } from "../palette.ts";
import type { Picture } from "../picture.ts";
import { type OverlayCanvas, SHADOW } from "./canvas.ts";

/** The start is a green disc and the end a red diamond. On a graph the node shows through a hole in them. */
export function drawMarkers(canvas: OverlayCanvas, { scene, projection }: Picture): void {
  const { context } = canvas;
  const { world } = scene;
  const around = kindOf(world) === "graph" ? nodeRadius(world, projection.scale) : 0;
  const hollow = around >= 7;
  const radius = hollow
    ? around + 5.5
    : Math.max(8, world.kind === "board" ? Math.min(30, 0.36 * projection.scale) : 0);
  const shapes = [
    { node: scene.start, colour: COLOURS.start, trace: ({ x, y }: Point) => context.arc(x, y, radius, 0, 2 * Math.PI) },
    {
      node: scene.toEveryNode ? null : scene.end,
      colour: COLOURS.end,
      trace({ x, y }: Point): void {
        const reach = radius * 1.27;
        canvas.trace([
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
    context.beginPath();
    if (!hollow) canvas.stroke(() => trace(at), "#ffffff", 4, SHADOW);
    else {
      trace(at);
      context.moveTo(at.x + around, at.y);
      context.arc(at.x, at.y, around, 0, 2 * Math.PI);
    }
    Object.assign(context, { fillStyle: colour }).fill("evenodd");
  }
}
