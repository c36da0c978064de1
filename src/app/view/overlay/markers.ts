import type { Point } from "../../../board/board.ts";
import { toPane } from "../../state/camera.ts";
import { COLOURS } from "../palette.ts";
import type { Picture } from "../picture.ts";
import { ABOVE, BELOW, LEFT, type OverlayCanvas, RIGHT, SHADOW } from "./canvas.ts";

/** The start is a green disc and the end a red diamond. A node that has a disc shows through a hole in them. */
export function drawMarkers(canvas: OverlayCanvas, { scene, kind, projection }: Picture): void {
  const { context } = canvas;
  const { disc: around, marker } = kind.nodeLook(projection.scale);
  const hollow = around >= 7;
  const radius = hollow ? around + 5.5 : marker;
  const disc = ({ x, y }: Point): void => context.arc(x, y, radius, 0, 2 * Math.PI);
  const diamond = ({ x, y }: Point): void => {
    const reach = 1.27 * radius;
    canvas.trace([ABOVE, RIGHT, BELOW, LEFT].map((side) => ({ x: x + side.x * reach, y: y + side.y * reach })));
    context.closePath();
  };
  const shapes = [
    { node: scene.start, colour: COLOURS.start, trace: disc },
    { node: scene.toEveryNode ? null : scene.end, colour: COLOURS.end, trace: diamond },
  ];
  for (const { node, colour, trace } of shapes) {
    if (node === null) continue;
    const at = toPane(projection, kind.centreOf(node));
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
