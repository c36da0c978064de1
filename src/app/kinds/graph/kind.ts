import type { Point } from "../../../board/board.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import type { Spot } from "../../state/activity.ts";
import { clamp, type Rect } from "../../state/plane.ts";
import type { OverlayCanvas } from "../../view/overlay/canvas.ts";
import type { Notes } from "../../view/overlay/overlay.ts";
import { COLOURS, SURFACES } from "../../view/palette.ts";
import type { Pane } from "../../view/pane.ts";
import type { Picture } from "../../view/picture.ts";
import type { StrokeList } from "../../view/stroke-list.ts";
import type { LegendEntry, MapKind, NodeLook } from "../kind.ts";
import { graphGeometryOf } from "./geometry.ts";
import { labelGraph } from "./labels.ts";
import { deleteSelection, graphTools } from "./tools.ts";

/** More edges or nodes than this would not fit in a graphics card's buffers. */
const MOST_DRAWN = 1_500_000;
const MOST_EDGES_SKETCHED = 20_000;
const MOST_NODES_SKETCHED = 60;

export class GraphKind implements MapKind {
  readonly bounds: Rect;
  readonly spacing: number;
  readonly tools = graphTools;
  readonly deleteSelection = deleteSelection;
  readonly opaque = false;
  readonly thinning: number;
  readonly words = { node: "Node", missed: "Choose one of the nodes." };
  readonly legend: LegendEntry[] = [];

  constructor(
    protected readonly lists: GraphLists,
    readonly geometry = graphGeometryOf(lists),
  ) {
    this.bounds = geometry.bounds;
    this.spacing = geometry.spacing;
    this.thinning = Math.ceil(Math.max(1, lists.from.length, lists.names.length) / MOST_DRAWN);
  }

  centreOf(node: number): Point {
    return this.geometry.pointOf(node);
  }

  courseBetween(from: number, to: number): Point[] {
    return this.geometry.courseBetween(this.lists, from, to);
  }

  courseOf(edge: number): Point[] {
    return edge < this.lists.from.length ? this.geometry.courseOf(edge) : [];
  }

  hit(point: Point, reach: number, scale: number): Pick<Spot, "node" | "edge" | "snapped"> {
    const node = this.geometry.nodeNear(point, reach + this.radiusAt(scale) / scale);
    return { node, edge: this.geometry.edgeNear(point, reach) };
  }

  nodeNear(point: Point): number {
    return this.geometry.nodeNear(point, Infinity) ?? 0;
  }

  nodeToward(node: number, way: Point): number {
    return this.geometry.nodeToward(node, way);
  }

  draw(pane: Pane, { projection, surface }: Picture): void {
    const { geometry, lists, thinning } = this;
    const radius = this.radiusAt(projection.scale);
    const width = clamp(radius / 7, 0.7, 2.2);
    pane.strokes("edges", [geometry], [{ width, colours: [surface.edge] }], (list) => {
      for (let edge = 0; edge < lists.from.length; edge += thinning) list.add(geometry.courseOf(edge));
    });
    pane.tree(2 * width);
    this.drawClosed(pane, 1.3 * width);
    pane.route(2 * width + 2);
    const rim = { width: 2 * radius, outline: width, colours: [surface.edge] };
    const face = { width: 2 * radius, colours: [radius < 5 ? surface.road : surface.node] };
    pane.strokes("nodes", [geometry], [rim, face], (list) => {
      for (let node = 0; node < lists.names.length; node += thinning) list.add([geometry.pointOf(node)]);
    });
    pane.reached({ ...rim, colours: COLOURS.settledNode });
  }

  label(canvas: OverlayCanvas, picture: Picture, notes: Notes): void {
    labelGraph(canvas, picture, this.lists, this.radiusAt(picture.projection.scale), notes);
  }

  sketch(context: CanvasRenderingContext2D, scale: number): void {
    const { from, to, names } = this.lists;
    const trace = (tail: number, head: number): void => {
      context.moveTo(this.centreOf(tail).x, this.centreOf(tail).y);
      context.lineTo(this.centreOf(head).x + 0.01 / scale, this.centreOf(head).y);
    };
    const isSmall = names.length <= MOST_NODES_SKETCHED;
    const stride = Math.ceil(from.length / MOST_EDGES_SKETCHED);
    for (let edge = 0; edge < from.length; edge += stride) trace(from[edge], to[edge]);
    Object.assign(context, { strokeStyle: SURFACES.dark.road, lineWidth: (isSmall ? 2 : 0.7) / scale }).stroke();
    if (!isSmall) return;
    context.beginPath();
    for (const node of names.keys()) trace(node, node);
    Object.assign(context, { strokeStyle: SURFACES.dark.text, lineWidth: 8 / scale, lineCap: "round" }).stroke();
  }

  nodeLook(scale: number): NodeLook {
    const disc = this.radiusAt(scale);
    const shown = disc >= 5 ? disc : 0;
    const ring = Math.max(2, shown) + 5;
    return { disc, ring, patch: shown + 2.5, marker: 8, tag: ring + 1, showsSteps: true, outline: outlineNode };
  }

  /** Of a node's disc, in pixels. */
  protected radiusAt(scale: number): number {
    return clamp(0.17 * this.spacing * scale, 1.6, 21);
  }

  protected drawClosed(pane: Pane, width: number): void {
    const { closed } = this.lists;
    const fill = (list: StrokeList): void => {
      for (let edge = closed.indexOf(1); edge >= 0; edge = closed.indexOf(1, edge + 1)) list.add(this.courseOf(edge));
    };
    pane.strokes("closed", [this.geometry, closed], [{ width, colours: [COLOURS.warning] }], fill);
  }
}

function outlineNode(context: CanvasRenderingContext2D, { x, y }: Point, half: number): void {
  context.roundRect(x - half, y - half, 2 * half, 2 * half, half);
}
