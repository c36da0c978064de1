import type { Point } from "../../../board/board.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { reachedAt, stateOf } from "../../search/recording.ts";
import type { NodeState } from "../../state/activity.ts";
import { toPane, visibleRect } from "../../state/camera.ts";
import { between, distance } from "../../state/plane.ts";
import { formatNumber, shortened, withMinusSign } from "../../state/wording.ts";
import { ABOVE, BELOW, LEFT, type OverlayCanvas, RIGHT, SIDES } from "../../view/overlay/canvas.ts";
import { Highlighter } from "../../view/overlay/highlighter.ts";
import type { Notes } from "../../view/overlay/overlay.ts";
import { COLOURS } from "../../view/palette.ts";
import type { Picture } from "../../view/picture.ts";
import { type EstimateFaults, estimateFaultsOf } from "./estimate-faults.ts";
import { graphGeometryOf } from "./geometry.ts";

/** With more than these in view, labels would be noise and would slow each frame. */
const MOST_NODES = 300;
const MOST_EDGES = 600;
/** In pixels: smaller nodes have no labels. */
const SMALLEST_RADIUS = 4.5;
const LONGEST_NAME = 22;
/** Where edges outnumber nodes by this factor, their weights show only up close or around the node pointed at. */
const CROWDED = 2.8;
/** An edge that leaves within 35° of a side would run under a caption there. */
const CLOSEST_COSINE = Math.cos((35 * Math.PI) / 180);

export class GraphLabels {
  /** Of a node's disc, in pixels. */
  private readonly radius: number;
  private readonly arrowLength: number;
  /** Null in a game, where they would give an answer away. */
  private readonly faults: EstimateFaults | null;

  constructor(
    private readonly canvas: OverlayCanvas,
    private readonly picture: Picture,
    private readonly lists: GraphLists,
    private readonly notes: Notes,
  ) {
    this.faults = notes.overlay.captions ? null : estimateFaultsOf(picture.scene);
    this.radius = picture.kind.nodeLook(picture.projection.scale).disc;
    this.arrowLength = 3 + 0.6 * this.radius;
  }

  /** Arrowheads, then names, distances and weights. Where text would overlap, the earlier in that order stays. */
  draw(): void {
    const { canvas, lists, radius } = this;
    const { overlay, pointed } = this.notes;
    const { projection, scene, search } = this.picture;
    if (radius < SMALLEST_RADIUS && lists.names.length > MOST_NODES) return;
    const geometry = graphGeometryOf(lists);
    const turnOf = (node: number): number =>
      node === pointed || node === scene.start || node === scene.end ? -1 : node;
    const nodes = geometry.nodesIn(visibleRect(projection)).sort((a, b) => turnOf(a) - turnOf(b));
    if (nodes.length > MOST_NODES) return;
    const inView = geometry.edgesIn(visibleRect(projection));
    const crowded = inView.length > MOST_EDGES || (inView.length > Math.max(40, CROWDED * nodes.length) && radius < 18);
    const edges = crowded
      ? inView.filter((edge) => lists.from[edge] === pointed || lists.to[edge] === pointed)
      : inView;
    const courses = edges
      .slice(0, MOST_EDGES)
      .map((edge) => geometry.courseOf(edge).map((point) => toPane(projection, point)));
    const places = nodes.map((node) => toPane(projection, geometry.pointOf(node)));

    const reopened = nodes.filter((node) => isReopened(search, node));
    const marker = new Highlighter(canvas, this.picture);
    for (const edge of edges) if (this.faults?.inconsistencies.has(edge)) marker.edge(edge, "warning", true);
    for (const node of nodes) if (this.faults?.overshoots?.has(node)) marker.ring(node, "warning");
    for (const node of reopened) marker.fill(node, "frontier");
    if (lists.directed) for (const course of courses) this.markDirection(course);
    for (const at of places) canvas.reserve(at, 0.7 * radius);
    for (const [index, node] of nodes.entries()) {
      const state = overlay.states?.get(node) ?? (reopened.includes(node) ? "frontier" : stateOf(search, node));
      this.nameNode(lists.names[node], state, places[index]);
    }
    const middles = new Map(nodes.map((node): [number, Point[]] => [node, []]));
    for (const [index, course] of crowded ? [] : courses.entries()) {
      for (const end of [lists.from, lists.to]) middles.get(end[edges[index]])?.push(pointAlong(course, 0.5));
    }
    for (const [index, node] of nodes.entries()) {
      const sides = freeSidesFirst(places[index], middles.get(node) ?? []);
      this.captionNode(node, places[index], sides);
    }
    for (const [index, course] of courses.entries()) this.weighEdge(edges[index], course);
  }

  private nameNode(name: string, state: NodeState | null, at: Point): void {
    const { canvas, radius } = this;
    const { surface } = this.picture;
    const size = Math.round(Math.min(16, 0.45 * radius + 6));
    if (radius >= 7 && canvas.widthOf(name, size) <= 1.75 * radius) {
      const colour = state ? { settled: COLOURS.onSettled, frontier: COLOURS.onFrontier }[state] : surface.text;
      canvas.text(name, at, { size, colour });
      return;
    }
    const short = shortened(name, LONGEST_NAME);
    const style = { size: radius < 9 ? 11 : 13, colour: surface.text, halo: surface.background };
    // Where arrowheads take both sides, the name goes beyond them.
    [radius + 2, radius + 3 + this.arrowLength].some((gap) => canvas.textBeside(short, at, gap, [BELOW, ABOVE], style));
  }

  private captionNode(node: number, at: Point, preferred: readonly Point[]): void {
    const { canvas, radius } = this;
    const caption = this.captionOf(node);
    if (!caption?.text) return;
    const { text } = caption;
    const style = { size: radius < 12 ? 10 : 13, ...caption };
    const gap = 1.2 * radius + 7;
    const sides = this.sidesWithRoom(preferred, at, gap + canvas.widthOf(text, style.size) + style.size);
    if (canvas.textBeside(text, at, gap, sides, style) || radius < 12) return;
    canvas.textBeside(text, at, gap + this.arrowLength, sides, { ...style, yields: false });
  }

  /** Leaves out a side on which text that reaches so far would be cut off by the pane's edge. */
  private sidesWithRoom(sides: readonly Point[], at: Point, reach: number): Point[] {
    const { left, right } = this.picture.rect;
    return sides.filter(({ x }) => x === 0 || (x < 0 ? at.x > reach : at.x + reach < right - left));
  }

  /** An activity's caption, or else the node's distance, or until it has one its given estimate. */
  private captionOf(node: number): { text: string; colour: string; plate: string } | null {
    const { surface, search } = this.picture;
    const { captions } = this.notes.overlay;
    const plain = { colour: surface.background, plate: surface.text };
    const own = captions?.get(node);
    if (own !== undefined) return { ...plain, text: own };
    if (this.radius < 7) return null;
    const overshoot = this.faults?.overshoots?.get(node);
    const alarm = overshoot && { colour: "#ffffff", plate: COLOURS.alarm };
    const reached = search && reachedAt(search.recording, node, search.moment);
    if (reached) {
      const sum = withMinusSign([reached.distance, reached.estimate ?? []].flat().map(formatNumber).join(" + "));
      return {
        ...plain,
        ...(reached.estimate !== null && alarm),
        text: isReopened(search, node) ? `${sum}, reopened` : sum,
      };
    }
    const estimate = this.lists.estimates?.[node] ?? Number.NaN;
    if (captions || Number.isNaN(estimate)) return null;
    const text = `h ${formatNumber(estimate)}${overshoot ? ` > ${formatNumber(overshoot.cheapest)}` : ""}`;
    return { colour: surface.quietText, plate: surface.node, ...alarm, text };
  }

  private markDirection(course: readonly Point[]): void {
    const { canvas, radius, arrowLength: length } = this;
    const head = course[course.length - 1];
    const outside = course.findLast((point) => distance(point, head) > radius + 6);
    if (!outside) return;
    const tip = between(head, outside, (radius + 2) / distance(head, outside));
    canvas.arrowhead(outside, tip, length, this.picture.surface.quietText);
    canvas.reserve(between(tip, outside, (0.55 * length) / distance(tip, outside)), 0.35 * length);
  }

  private weighEdge(edge: number, course: Point[]): void {
    const { canvas, lists, radius } = this;
    const { surface } = this.picture;
    if (radius < 7 && !lists.closed[edge]) return;
    const weight = lists.weight[edge];
    const alarming = weight < 0 || lists.closed[edge] === 1;
    const style = {
      size: radius < 12 ? 11 : 14,
      colour: alarming ? "#ffffff" : surface.quietText,
      plate: alarming ? COLOURS.alarm : surface.background,
      yields: true,
    };
    const text = lists.closed[edge] ? "×" : withMinusSign(formatNumber(weight));
    if ([0.5, 0.36, 0.64].some((share) => canvas.text(text, pointAlong(course, share), style))) return;
    // A short edge may be covered by its nodes' names and captions.
    if (radius < 12) return;
    const [middle, width] = [pointAlong(course, 0.5), canvas.widthOf(text, style.size) + style.size];
    [4, 14, 22, 36, 44].some((gap) =>
      canvas.textBeside(text, middle, gap, this.sidesWithRoom([LEFT, RIGHT, ABOVE, BELOW], middle, gap + width), style),
    );
  }
}

/** Whether it is back in the queue, though the map's layers, which change a node only once, show it settled. */
function isReopened(search: Picture["search"], node: number): boolean {
  if (!search?.recording.givenEstimates || stateOf(search, node) !== "settled") return false;
  return !reachedAt(search.recording, node, search.moment)?.settled;
}

export function pointAlong(course: readonly Point[], share: number): Point {
  const place = share * (course.length - 1);
  return between(course[Math.floor(place)], course[Math.ceil(place)], place % 1);
}

/** A node's sides, first those on which a caption covers none of its edges, each given by a point along it. */
function freeSidesFirst(node: Point, edges: readonly Point[]): Point[] {
  const runsAlong = (side: Point, edge: Point): boolean =>
    (edge.x - node.x) * side.x + (edge.y - node.y) * side.y > CLOSEST_COSINE * distance(node, edge);
  const isCrossed = (side: Point): number => Number(edges.some((edge) => runsAlong(side, edge)));
  return SIDES.toSorted((a, b) => isCrossed(a) - isCrossed(b));
}
