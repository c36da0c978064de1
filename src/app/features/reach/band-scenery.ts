import { type ReadonlySignal, signal } from "@preact/signals";
import type { Point } from "../../../board/board.ts";
import { cached } from "../../../core/cached.ts";
import { traitsOf } from "../../../scene/scene.ts";
import { projectorFor } from "../../kinds/streets/geometry.ts";
import { toPane } from "../../state/camera.ts";
import { distance } from "../../state/plane.ts";
import { formatCost } from "../../state/wording.ts";
import type { OverlayCanvas } from "../../view/overlay/canvas.ts";
import { COLOURS } from "../../view/palette.ts";
import type { Picture } from "../../view/picture.ts";
import type { Scenery } from "../../view/scenery.ts";
import type { Surveyed } from "./reach.ts";

/** From near to far. Each is darker than the last, so the order shows without colour. */
const RAMP = ["#ffe14d", "#ffab40", "#ff7563", "#e84f9b", "#a855e0", "#5f6df5"];
const OPACITY = 0.5;

/** A band in map units. */
interface Shape {
  readonly outline: Path2D;
  /** Without the next band in. */
  readonly land: Path2D;
  /** The point of it that is farthest from the start, where its label goes. */
  readonly tip: Point;
}

/** Band 0 is the outermost. */
export function colourOfBand(band: number, count: number): string {
  return RAMP[Math.round(((count - 1 - band) / Math.max(1, count - 1)) * (RAMP.length - 1))];
}

export function bandScenery(surveyed: ReadonlySignal<Surveyed | null>): Scenery {
  return {
    layersChanged: signal(0),
    labelsChanged: surveyed,
    draw() {},
    label: (canvas, picture) => surveyed.value && drawBands(canvas, picture, surveyed.value),
  };
}

const shapesOf = cached(({ world, start, bands }: Surveyed): Shape[] => {
  const degrees = traitsOf(world).degrees as Float64Array;
  const project = projectorFor(degrees);
  const origin = project(degrees[2 * start], degrees[2 * start + 1]);
  const outlines = bands.map(({ polygons }) => {
    const outline = new Path2D();
    let tip = origin;
    for (const ring of polygons.flat()) {
      for (const [at, [lon, lat]] of ring.entries()) {
        const point = project(lon, lat);
        outline[at === 0 ? "moveTo" : "lineTo"](point.x, point.y);
        if (distance(point, origin) > distance(tip, origin)) tip = point;
      }
    }
    return { outline, tip };
  });
  return outlines.map((shape, band) => {
    const land = new Path2D(shape.outline);
    if (band + 1 < outlines.length) land.addPath(outlines[band + 1].outline);
    return { ...shape, land };
  });
});

function drawBands(canvas: OverlayCanvas, { projection, kind }: Picture, surveyed: Surveyed): void {
  const { context } = canvas;
  const { scale, x, y } = projection;
  const shapes = shapesOf(surveyed);
  context.save();
  context.transform(scale, 0, 0, scale, x, y);
  for (const [band, { land, outline }] of shapes.entries()) {
    const colour = colourOfBand(band, shapes.length);
    Object.assign(context, { globalAlpha: OPACITY, fillStyle: colour }).fill(land, "evenodd");
    Object.assign(context, { globalAlpha: 1, strokeStyle: colour, lineWidth: 1.3 / scale }).stroke(outline);
  }
  context.restore();
  canvas.reserve(toPane(projection, kind.centreOf(surveyed.start)), 12);
  for (const [band, { tip }] of shapes.entries()) {
    const style = { size: 12, colour: COLOURS.wall, plate: colourOfBand(band, shapes.length), yields: true };
    canvas.text(formatCost(surveyed.world, surveyed.bands[band].limit), toPane(projection, tip), style);
  }
}
