import type { Board, Point } from "../../../board/board.ts";
import { footprintOf, hasRoom } from "../../../scene/board/unit.ts";
import { type Projection, toPane } from "../../state/camera.ts";
import { between, distance } from "../../state/plane.ts";
import { formatNumber } from "../../state/wording.ts";
import { type OverlayCanvas, SHADOW } from "../../view/overlay/canvas.ts";
import { COLOURS } from "../../view/palette.ts";
import type { Picture } from "../../view/picture.ts";
import { centreOfCell, shapeOf } from "./cells.ts";

const ARC_PIECES = 24;
/** How far a portal's arc bows out, as a share of its length. It bows to the left, so the way back lies apart. */
const BOW = 0.16;
/** A larger trail takes too long to draw at every frame. */
const MOST_TRAIL_CELLS = 20_000;

/** The way of a jump through a portal. */
export function arcBetween(from: Point, to: Point): Point[] {
  return Array.from({ length: ARC_PIECES + 1 }, (_, piece) => {
    const share = piece / ARC_PIECES;
    const { x, y } = between(from, to, share);
    const bow = 4 * BOW * share * (1 - share);
    return { x: x + bow * (to.y - from.y), y: y - bow * (to.x - from.x) };
  });
}

/** An entrance is a dark well, and an exit a ring that the arc's arrow points to. A shut portal is faint. */
export function drawPortals(canvas: OverlayCanvas, { projection }: Picture, board: Board): void {
  const { context } = canvas;
  const radius = Math.min(26, Math.max(8, 0.5 * projection.scale));
  const circle = ({ x, y }: Point, share = 1): void => context.arc(x, y, share * radius, 0, 2 * Math.PI);
  for (const { from, to, cost } of board.portals) {
    const [entrance, exit] = [from, to].map((node) => toPane(projection, centreOfCell(board, node)));
    const arc = arcBetween(entrance, exit);
    const clear = arc.filter((point) => distance(point, entrance) > radius && distance(point, exit) > radius + 9);
    context.globalAlpha = board.isOpen(from) && board.isOpen(to) ? 1 : 0.35;
    canvas.stroke(() => canvas.trace(clear), COLOURS.portal, 3.5, SHADOW, [0.1, 11]);
    canvas.stroke(() => circle(exit), COLOURS.portal, 2.5, SHADOW);
    canvas.stroke(() => circle(entrance), COLOURS.portal, 3, SHADOW);
    Object.assign(context, { fillStyle: SHADOW }).fill();
    canvas.stroke(() => circle(entrance, 0.42), COLOURS.portal, 2);
    const last = clear.at(-1) ?? entrance;
    if (from !== to) canvas.arrowhead(last, between(exit, last, radius / distance(exit, last)), 12, COLOURS.portal);
    const style = { size: 12, colour: COLOURS.onFrontier, plate: COLOURS.portal, yields: true };
    if (distance(entrance, exit) > 4 * radius + 40) canvas.text(formatNumber(cost), arc[ARC_PIECES / 2], style);
  }
  context.globalAlpha = 1;
}

/** Gives a function that tints the cells which a unit covers on any of `nodes`. */
export function footprintPainter(
  { context }: OverlayCanvas,
  projection: Projection,
  board: Board,
  size: number,
): (nodes: Iterable<number>, colour: string, strength: number) => void {
  return (nodes, colour, strength) => {
    context.beginPath();
    for (const cell of new Set([...nodes].flatMap((node) => footprintOf(board, node, size)))) {
      shapeOf(board).outline(context, toPane(projection, centreOfCell(board, cell)), 0.46 * projection.scale);
    }
    Object.assign(context, { fillStyle: colour, globalAlpha: strength }).fill();
    context.globalAlpha = 1;
  };
}

/** The cells that a large unit covers at each marker, orange where it has no room, and those that its route sweeps. */
export function drawFootprints(canvas: OverlayCanvas, { scene, projection, search }: Picture, board: Board): void {
  const { size = 1 } = scene.options;
  if (size === 1) return;
  const cover = footprintPainter(canvas, projection, board, size);
  const outcome = search?.traced === 1 && search.answer.scene === scene ? search.recording.outcome : null;
  if (outcome?.status === "found" && outcome.path.length * size <= MOST_TRAIL_CELLS) {
    cover(outcome.path, COLOURS.route, 0.3);
  }
  const markers = [
    { node: scene.start, colour: COLOURS.start },
    { node: scene.toEveryNode ? null : scene.end, colour: COLOURS.end },
  ];
  for (const { node, colour } of markers) {
    if (node !== null) cover([node], hasRoom(board, node, size) ? colour : COLOURS.rival, 0.6);
  }
}

/** The straight lines of a smoothed route, with a dot at each turn, once the route has been traced. */
export function drawWaypoints(canvas: OverlayCanvas, { kind, projection, search }: Picture, board: Board): void {
  const waypoints = search?.traced === 1 && search.recording.waypoints;
  if (!waypoints) return;
  const { context } = canvas;
  const points = Array.from(waypoints, (node) => toPane(projection, kind.centreOf(node)));
  const width = Math.min(4, Math.max(2, 0.14 * projection.scale));
  const lines = (): void =>
    points.forEach(({ x, y }, index) => {
      if (index === 0 || board.portals.costOf(waypoints[index - 1], waypoints[index]) < Infinity) context.moveTo(x, y);
      else context.lineTo(x, y);
    });
  const dots = (): void => {
    for (const point of points) canvas.trace([point, { x: point.x + 0.1, y: point.y }]);
  };
  context.globalAlpha = search.strength;
  canvas.stroke(lines, COLOURS.smoothed, width, SHADOW);
  canvas.stroke(dots, COLOURS.smoothed, 2.8 * width, SHADOW);
  context.globalAlpha = 1;
}
