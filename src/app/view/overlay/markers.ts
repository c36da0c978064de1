import { kindOf } from "../../kinds/catalogue.ts";
import { toPane } from "../../state/camera.ts";
import { clamp } from "../../state/plane.ts";
import { COLOURS } from "../palette.ts";
import type { Picture } from "../picture.ts";
import { ABOVE, BELOW, LEFT, type OverlayCanvas, RIGHT, SHADOW } from "./canvas.ts";

/** The start is a green disc and the end a red diamond. */
export function drawMarkers(canvas: OverlayCanvas, picture: Picture): void {
  const { start, end, toEveryNode } = picture.scene;
  if (start !== null) drawMarker(canvas, picture, start, "disc", COLOURS.start);
  if (end !== null && !toEveryNode) drawMarker(canvas, picture, end, "diamond", COLOURS.end);
}

/** A node that has a disc shows through a hole in its marker. */
export function drawMarker(
  canvas: OverlayCanvas,
  { kind, projection }: Picture,
  node: number,
  shape: "disc" | "diamond",
  colour: string,
): void {
  const { context } = canvas;
  const { disc: around, marker } = kind.nodeLook(projection.scale);
  const hollow = around >= 7;
  const radius = hollow ? around + 5.5 : marker;
  const { x, y } = toPane(projection, kind.centreOf(node));
  const disc = (): void => context.arc(x, y, radius, 0, 2 * Math.PI);
  const diamond = (): void => {
    const reach = 1.27 * radius;
    canvas.trace([ABOVE, RIGHT, BELOW, LEFT].map((side) => ({ x: x + side.x * reach, y: y + side.y * reach })));
    context.closePath();
  };
  const trace = shape === "disc" ? disc : diamond;
  context.beginPath();
  if (!hollow) canvas.stroke(trace, "#ffffff", 4, SHADOW);
  else {
    trace();
    context.moveTo(x + around, y);
    context.arc(x, y, around, 0, 2 * Math.PI);
  }
  Object.assign(context, { fillStyle: colour }).fill("evenodd");
}

/** A small orange triangle on each node that the estimate measures from. */
export function drawLandmarks(canvas: OverlayCanvas, { search, projection }: Picture): void {
  if (!search?.recording.landmarks) return;
  const kind = kindOf(search.answer.scene.world);
  const size = clamp(kind.nodeLook(projection.scale).marker, 7, 10);
  for (const node of search.recording.landmarks) {
    const { x, y } = toPane(projection, kind.centreOf(node));
    const outline = (): void => {
      canvas.trace([
        { x, y: y - size },
        { x: x + size, y: y + 0.7 * size },
        { x: x - size, y: y + 0.7 * size },
      ]);
      canvas.context.closePath();
    };
    canvas.stroke(outline, "#ffffff", 3, SHADOW);
    Object.assign(canvas.context, { fillStyle: COLOURS.rival }).fill();
  }
}
