import { type ReadonlySignal, signal } from "@preact/signals";
import type { Point } from "../../../board/board.ts";
import { cached } from "../../../core/cached.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { traitsOf } from "../../../scene/scene.ts";
import { projectorFor, streetGeometryOf } from "../../kinds/streets/geometry.ts";
import { toPane, visibleRect } from "../../state/camera.ts";
import { clamp, distance } from "../../state/plane.ts";
import { formatCost } from "../../state/wording.ts";
import type { OverlayCanvas } from "../../view/overlay/canvas.ts";
import type { Picture } from "../../view/picture.ts";
import type { Scenery } from "../../view/scenery.ts";
import type { Surveyed } from "./reach.ts";

/** From near to far. Each is darker than the last, so the order shows without colour. */
const RAMP = ["#ffe14d", "#ffab40", "#ff7563", "#e84f9b", "#a855e0", "#5f6df5"];
/** Bands hide the map's own streets, so those are drawn again on them. With too many for that, the bands are paler. */
const MOST_EDGES_REDRAWN = 20_000;
const OPACITY = { withStreets: 0.9, without: 0.62 };
const STREET = "rgba(24, 12, 48, 0.5)";
/** In pixels. A label nearer to the start would hide its own band. */
const NEAREST_LABEL = 56;

/** A band in map units. */
interface Shape {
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
    return { land, tip: shape.tip };
  });
});

function drawBands(canvas: OverlayCanvas, { projection, kind, surface }: Picture, surveyed: Surveyed): void {
  const { context } = canvas;
  const { scale, x, y } = projection;
  const shapes = shapesOf(surveyed);
  const geometry = streetGeometryOf(traitsOf(surveyed.world).lists as GraphLists);
  const edges = geometry.edgesIn(visibleRect(projection));
  const showsStreets = edges.length <= MOST_EDGES_REDRAWN;
  context.save();
  context.transform(scale, 0, 0, scale, x, y);
  context.globalAlpha = showsStreets ? OPACITY.withStreets : OPACITY.without;
  for (const [band, { land }] of shapes.entries()) {
    Object.assign(context, { fillStyle: colourOfBand(band, shapes.length) }).fill(land, "evenodd");
  }
  if (showsStreets) {
    context.globalCompositeOperation = "source-atop";
    const traceStreets = (): void => edges.forEach((edge) => void canvas.trace(geometry.courseOf(edge)));
    canvas.stroke(traceStreets, STREET, clamp(2 * Math.sqrt(scale), 0.5, 2.5) / scale);
  }
  context.restore();
  const start = kind.centreOf(surveyed.start);
  for (const [band, { tip }] of shapes.entries()) {
    if (distance(tip, start) * scale < NEAREST_LABEL) continue;
    const style = { size: 11.5, colour: surface.text, plate: surface.node, yields: true };
    const { x, y } = toPane(projection, tip);
    const at = { x: clamp(x, 36, projection.width - 36), y: clamp(y, 12, projection.height - 12) };
    if (Math.hypot(at.x - x, at.y - y) < 36)
      canvas.text(formatCost(surveyed.world, surveyed.bands[band].limit), at, style);
  }
}
