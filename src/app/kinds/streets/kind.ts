import type { Point } from "../../../board/board.ts";
import type { StreetLists } from "../../../graph/lists.ts";
import type { Spot } from "../../state/activity.ts";
import { toPane, visibleRect } from "../../state/camera.ts";
import { between, clamp, distance } from "../../state/plane.ts";
import type { OverlayCanvas } from "../../view/overlay/canvas.ts";
import { COLOURS } from "../../view/palette.ts";
import type { Pane } from "../../view/pane.ts";
import type { Picture } from "../../view/picture.ts";
import { GraphKind } from "../graph/kind.ts";
import type { LegendEntry } from "../kind.ts";
import { streetGeometryOf } from "./geometry.ts";
import { streetTools } from "./tools.ts";

/** By road class, widest first. */
const ROAD_WIDTHS = [3.2, 2.6, 2.1, 1.6, 1, 0.7, 0.5];
/** In pixels: how far a click snaps to a street. */
const SNAP = 90;

/** A graph whose edges are drawn as roads and whose nodes are not drawn. Map units are metres. */
export class StreetKind extends GraphKind {
  declare protected readonly lists: StreetLists;
  override readonly tools = streetTools;
  override readonly words = { node: "Node", missed: "That point is far from any street. Choose one nearer to a road." };
  override readonly legend: LegendEntry[] = [{ label: "Closed", colours: [COLOURS.warning], shape: "line" }];
  private widestAt: Float32Array | undefined;

  constructor(lists: StreetLists) {
    super(lists, streetGeometryOf(lists));
  }

  /** The node is the nearer end of the nearest street. */
  override hit(point: Point, reach: number, scale: number): Pick<Spot, "node" | "edge" | "snapped"> {
    const edge = this.geometry.edgeNear(point, reach);
    const street = edge ?? this.geometry.edgeNear(point, SNAP / scale);
    if (street === null) return { node: null, edge };
    const [from, to] = [this.lists.from[street], this.lists.to[street]];
    const node = distance(point, this.centreOf(from)) <= distance(point, this.centreOf(to)) ? from : to;
    return { node, edge, snapped: true };
  }

  override draw(pane: Pane, { projection, surface }: Picture): void {
    const { geometry, lists, thinning } = this;
    const width = clamp(0.42 * Math.sqrt(this.spacing * projection.scale), 0.55, 4);
    pane.strokes("roads", [geometry], [{ width, colours: [surface.edge, surface.road] }], (list) => {
      for (let edge = 0; edge < lists.from.length; edge += thinning) {
        if (thinning === 1 && this.runsBack(edge)) continue;
        const width = ROAD_WIDTHS[lists.streets.roadClass[edge]];
        list.add(geometry.courseOf(edge), { width, shade: width / ROAD_WIDTHS[0] });
      }
    });
    pane.tree(1.3 * width);
    this.drawClosed(pane, 2.4 * width + 2);
    pane.route(2 * width + 2);
  }

  /** Zoomed in, a one-way street shows its direction. */
  override label(canvas: OverlayCanvas, { projection, surface }: Picture): void {
    if (this.spacing * projection.scale < 24) return;
    for (const edge of this.geometry.edgesIn(visibleRect(projection))) {
      if (this.runsBack(edge) || this.runsBack(edge + 1)) continue;
      const [tail, head] = this.courseOf(edge).map((point) => toPane(projection, point));
      if (distance(tail, head) > 24) canvas.arrowhead(tail, between(tail, head, 0.6), 8, surface.text);
    }
  }

  widthBetween(from: number, to: number): number {
    this.widestAt ??= widestRoadsOf(this.lists);
    return Math.min(this.widestAt[from], this.widestAt[to]);
  }

  protected override radiusAt(): number {
    return 0;
  }

  /** Whether the edge only runs back along the one before it, as the second half of a two-way street does. */
  private runsBack(edge: number): boolean {
    const { from, to } = this.lists;
    return from[edge] === to[edge - 1] && to[edge] === from[edge - 1];
  }
}

/** By node. */
function widestRoadsOf({ from, to, names, streets }: StreetLists): Float32Array {
  const widths = new Float32Array(names.length);
  streets.roadClass.forEach((roadClass, edge) => {
    widths[from[edge]] = Math.max(widths[from[edge]], ROAD_WIDTHS[roadClass]);
    widths[to[edge]] = Math.max(widths[to[edge]], ROAD_WIDTHS[roadClass]);
  });
  return widths;
}
