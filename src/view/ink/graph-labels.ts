import type { Point } from "../../board/board.ts";
import type { GraphLists } from "../../graph/lists.ts";
import { toPane, visibleRect } from "../../sandbox/camera.ts";
import { chartOf } from "../../sandbox/chart.ts";
import { nodeRadius } from "../../sandbox/geometry.ts";
import { between, distance } from "../../sandbox/plane.ts";
import { Mark, reachedAt } from "../../sandbox/recording.ts";
import { formatNumber } from "../../sandbox/wording.ts";
import { COLOURS } from "../palette.ts";
import type { Picture } from "../picture.ts";
import { repeatsStreet } from "../strokes-of.ts";
import type { Ink } from "./ink.ts";

/** With more than these in view, labels would be noise and would slow each frame. */
const MOST_NODES = 300;
const MOST_EDGES = 600;
/** In pixels: smaller nodes have no labels. */
const SMALLEST_RADIUS = 4.5;
const LONGEST_NAME = 22;

/** Names, distances, arrowheads and weights. Where they would overlap, the earlier in that order stay. */
export function labelGraph(
  ink: Ink,
  picture: Picture,
  lists: GraphLists,
  captions?: ReadonlyMap<number, string>,
): void {
  const { projection } = picture;
  const radius = nodeRadius(lists, projection.scale);
  if (radius < SMALLEST_RADIUS && lists.names.length > MOST_NODES) return;
  const chart = chartOf(lists);
  const nodes = chart.nodesIn(visibleRect(projection)).sort((a, b) => a - b);
  if (nodes.length > MOST_NODES) return;
  const places = nodes.map((node) => toPane(projection, chart.pointOf(node)));
  for (const at of places) ink.reserve(at, 0.7 * radius);
  for (const [index, node] of nodes.entries()) nameNode(ink, picture, lists.names[node], node, places[index], radius);
  for (const [index, node] of nodes.entries())
    captionNode(ink, picture, node, places[index], radius, captions?.get(node));
  const edges = chart.edgesIn(visibleRect(projection));
  if (edges.length <= MOST_EDGES) for (const edge of edges) labelEdge(ink, picture, lists, edge, radius);
}

function nameNode(ink: Ink, { surface, search }: Picture, name: string, node: number, at: Point, radius: number): void {
  const size = Math.round(Math.min(16, 0.45 * radius + 6));
  if (radius >= 7 && ink.widthOf(name, size) <= 1.75 * radius) {
    const since = (mark: number): boolean => !!search && search.recording.marks[4 * node + mark] <= search.moment;
    const colour = since(Mark.settledAt) ? "#ffffff" : since(Mark.reachedAt) ? "#1b1a14" : surface.text;
    ink.text(name, at, { size, colour });
    return;
  }
  const short = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
  const lettering = { size: radius < 9 ? 11 : 13, colour: surface.text, halo: surface.background, yields: true };
  ink.text(short, { x: at.x, y: at.y + radius + 11 }, lettering);
}

function captionNode(
  ink: Ink,
  { surface, search }: Picture,
  node: number,
  at: Point,
  radius: number,
  caption?: string,
): void {
  const reached = search && reachedAt(search.recording, node, search.moment);
  const text = caption ?? (reached && radius >= 7 ? formatNumber(reached.distance) : null);
  if (text === null) return;
  const size = radius < 12 ? 10 : 13;
  const above = { x: at.x, y: at.y - 1.2 * radius - 0.7 * size - 7 };
  ink.text(text, above, { size, colour: surface.background, plate: surface.text, yields: radius < 12 });
}

function labelEdge(ink: Ink, { projection, surface }: Picture, lists: GraphLists, edge: number, radius: number): void {
  const course = chartOf(lists)
    .courseOf(edge)
    .map((point) => toPane(projection, point));
  const head = course[course.length - 1];
  const outside = course.findLast((point) => distance(point, head) > radius + 6);
  if (lists.directed && outside) {
    const tip = between(head, outside, (radius + 2) / distance(head, outside));
    ink.arrowhead(outside, tip, 4 + 0.55 * radius, surface.quietText);
  }
  if (radius < 7 && !lists.closed[edge]) return;
  const weight = lists.weight[edge];
  const alarming = weight < 0 || lists.closed[edge] === 1;
  const lettering = {
    size: radius < 12 ? 11 : 14,
    colour: alarming ? "#ffffff" : surface.quietText,
    plate: alarming ? COLOURS.alarm : surface.background,
    yields: true,
  };
  const text = lists.closed[edge] ? "×" : formatNumber(weight).replace("-", "−");
  [0.5, 0.36, 0.64].some((share) => ink.text(text, pointAlong(course, share), lettering));
}

function pointAlong(course: readonly Point[], share: number): Point {
  const place = share * (course.length - 1);
  return between(course[Math.floor(place)], course[Math.ceil(place)], place % 1);
}

/** Zoomed in, a one-way street shows its direction. */
export function labelStreets(ink: Ink, { projection, surface }: Picture, lists: GraphLists): void {
  const chart = chartOf(lists);
  if (chart.spacing * projection.scale < 24) return;
  for (const edge of chart.edgesIn(visibleRect(projection))) {
    if (repeatsStreet(lists, edge) || repeatsStreet(lists, edge + 1)) continue;
    const [tail, head] = chart.courseOf(edge).map((point) => toPane(projection, point));
    if (distance(tail, head) > 24) ink.arrowhead(tail, between(tail, head, 0.6), 8, surface.text);
  }
}
