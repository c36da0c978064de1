import type { Point } from "../../../board/board.ts";
import type { TrafficRules } from "../../../graph/lists.ts";
import { runsIn } from "../../../streets/turns/runs.ts";
import { toPane, visibleRect } from "../../state/camera.ts";
import { between, distance } from "../../state/plane.ts";
import { type OverlayCanvas, SHADOW } from "../../view/overlay/canvas.ts";
import { COLOURS } from "../../view/palette.ts";
import type { Picture } from "../../view/picture.ts";
import type { LegendEntry } from "../kind.ts";

const SIGN = { red: COLOURS.alarm, blue: "#0f5fc4", white: "#ffffff", ink: "#191d27" };
/** In pixels to a metre: a city block then has room for the signs at its corners. */
const LEAST_SCALE = 0.6;
/** In pixels, as are the rest. */
const RADIUS = 11;
const BARRIER_RADIUS = 6.5;

export function signLegend(rules: TrafficRules | undefined): LegendEntry[] {
  const { red, blue } = SIGN;
  const has = (only: number): boolean => !!rules?.restrictions.only.includes(only);
  return [
    { label: "Barrier", colours: [red], shape: "disc", shown: !!rules?.barriers.length },
    { label: "Forbidden turn", colours: [red], shape: "ring", shown: has(0) },
    { label: "Only turn", colours: [blue], shape: "disc", shown: has(1) },
  ];
}

/** Zoomed in: a no-entry sign on each barrier, and a road sign beside the street that leads into each restricted turn. */
export function drawSigns(canvas: OverlayCanvas, { kind, projection }: Picture, rules: TrafficRules): void {
  if (projection.scale < LEAST_SCALE) return;
  const { left, top, right, bottom } = visibleRect(projection);
  const margin = (6 * RADIUS) / projection.scale;
  const isInView = (node: number): boolean => {
    const { x, y } = kind.centreOf(node);
    return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
  };
  const placeOf = (node: number): Point => toPane(projection, kind.centreOf(node));
  for (const node of rules.barriers) if (isInView(node)) drawBarrier(canvas, placeOf(node));

  const posted: Point[] = [];
  for (const { nodes, only } of runsIn(rules.restrictions)) {
    if (!isInView(nodes[1])) continue;
    const [before, first, last, after] = [0, 1, nodes.length - 2, nodes.length - 1].map((at) => placeOf(nodes[at]));
    const [inward, outward] = [headingOf(before, first), headingOf(last, after)];
    // It stands on the right, and further back if another sign is in the way.
    const spots = [1.8, 3.9, 6].map((back) => moved(first, inward, -back * RADIUS, 1.5 * RADIUS));
    const at = spots.find((spot) => posted.every((other) => distance(spot, other) > 2 * RADIUS));
    if (!at) continue;
    posted.push(at);
    drawTurnSign(canvas, at, inward, outward, only);
  }
}

function drawBarrier(canvas: OverlayCanvas, at: Point): void {
  drawDisc(canvas, at, BARRIER_RADIUS, SIGN.red, SIGN.white, 1.2);
  canvas.stroke(() => canvas.trace([-3, 3].map((side) => ({ x: at.x + side, y: at.y }))), SIGN.white, 2.2);
}

/** Its arrow bends as the turn does on the map. */
function drawTurnSign(canvas: OverlayCanvas, at: Point, inward: Point, outward: Point, only: boolean): void {
  drawDisc(canvas, at, RADIUS, only ? SIGN.blue : SIGN.white, only ? SIGN.white : SIGN.red, only ? 1.2 : 2.4);
  const ink = only ? SIGN.white : SIGN.ink;
  const course = arrowOf(inward, outward).map(({ x, y }) => ({ x: at.x + x, y: at.y + y }));
  const [bend, tip] = course.slice(-2);
  canvas.stroke(() => canvas.trace([...course.slice(0, -1), between(bend, tip, 0.5)]), ink, 2);
  canvas.arrowhead(bend, tip, 5.5, ink, 0.6);
  if (only) return;
  const slash = [-0.62, 0.62].map((share) =>
    moved(at, inward, share * RADIUS, share * RADIUS * sideOf(inward, outward)),
  );
  canvas.stroke(() => canvas.trace(slash), SIGN.red, 1.8);
}

/** About the sign's middle. */
function arrowOf(inward: Point, outward: Point): Point[] {
  const middle = { x: 0, y: 0 };
  if (inward.x * outward.x + inward.y * outward.y < -0.8) {
    const hook = [
      [-5, 3.2],
      [3, 3.2],
      [5, 1.5],
      [5, -1.5],
      [3, -3.2],
      [-6.5, -3.2],
    ];
    return hook.map(([ahead, aside]) => moved(middle, inward, ahead, aside));
  }
  const bend = { x: 2.2 * (inward.x - outward.x), y: 2.2 * (inward.y - outward.y) };
  return [moved(bend, inward, -7), bend, moved(bend, outward, 8)];
}

function drawDisc(canvas: OverlayCanvas, at: Point, radius: number, fill: string, rim: string, width: number): void {
  const { context } = canvas;
  const circle = (): void => context.arc(at.x, at.y, radius - width / 2, 0, 2 * Math.PI);
  canvas.stroke(circle, SHADOW, width + 1.5);
  Object.assign(context, { fillStyle: fill }).fill();
  canvas.stroke(circle, rim, width);
  canvas.reserve(at, radius);
}

/** Of length 1. */
function headingOf(from: Point, to: Point): Point {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  return { x: Math.cos(angle), y: Math.sin(angle) };
}

/** 1 for a turn to the left, and -1 for one to the right. */
function sideOf(inward: Point, outward: Point): number {
  return inward.x * outward.y - inward.y * outward.x > 0 ? -1 : 1;
}

/** So far along a heading, and so far to its right. */
function moved({ x, y }: Point, heading: Point, ahead: number, aside = 0): Point {
  return { x: x + ahead * heading.x - aside * heading.y, y: y + ahead * heading.y + aside * heading.x };
}
