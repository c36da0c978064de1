import { estimateOf } from "../../../graph/estimates.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { clamp } from "../../state/plane.ts";
import { formatNumber } from "../../state/wording.ts";
import { COLOURS, SURFACES } from "../../view/palette.ts";
import type { Pane } from "../../view/pane.ts";
import type { MapKind, NodeLook } from "../kind.ts";
import { type GraphGeometry, graphGeometryOf } from "./geometry.ts";
import { GraphLabels } from "./labels.ts";
import { deleteSelection, graphTools } from "./tools.ts";

/** More edges or nodes than this would not fit in a graphics card's buffers. */
const MOST_DRAWN = 1_500_000;
const MOST_SKETCHED = { edges: 20_000, nodes: 60 };

export function graphKind(lists: GraphLists, geometry = graphGeometryOf(lists)): MapKind {
  const { from, to, names } = lists;
  const thinning = Math.ceil(Math.max(1, from.length, names.length) / MOST_DRAWN);
  const radiusAt = (scale: number): number => clamp(0.17 * geometry.spacing * scale, 1.6, 21);
  return {
    bounds: geometry.bounds,
    spacing: geometry.spacing,
    centreOf: (node) => geometry.pointOf(node),
    courseBetween: (tail, head) => geometry.courseBetween(lists, tail, head),
    courseOf: (edge) => (edge < from.length ? geometry.courseOf(edge) : []),
    hit: (point, reach, scale) => ({
      node: geometry.nodeNear(point, reach + radiusAt(scale) / scale),
      edge: geometry.edgeNear(point, reach),
    }),
    nodeNear: (point) => geometry.nodeNear(point, Infinity) ?? 0,
    nodeToward: (node, way) => geometry.nodeToward(node, way),
    tools: graphTools,
    deleteSelection,
    draw(pane, { projection, surface }) {
      const radius = radiusAt(projection.scale);
      const width = clamp(radius / 7, 0.7, 2.2);
      pane.strokes("edges", [geometry], [{ width, colours: [surface.edge] }], (list) => {
        for (let edge = 0; edge < from.length; edge += thinning) list.add(geometry.courseOf(edge));
      });
      pane.tree(2 * width);
      drawClosed(pane, lists, geometry, 1.3 * width);
      pane.route(2 * width + 2);
      const rim = { width: 2 * radius, outline: width, colours: [surface.edge] };
      const face = { width: 2 * radius, colours: [radius < 5 ? surface.road : surface.node] };
      pane.strokes("nodes", [geometry], [rim, face], (list) => {
        for (let node = 0; node < names.length; node += thinning) list.add([geometry.pointOf(node)]);
      });
      pane.reached({ ...rim, colours: COLOURS.settledNode });
    },
    label: (canvas, picture, notes) => new GraphLabels(canvas, picture, lists, notes).draw(),
    sketch(context, scale) {
      const trace = (tail: number, head: number): void => {
        const [a, b] = [geometry.pointOf(tail), geometry.pointOf(head)];
        context.moveTo(a.x, a.y);
        // A line of no length has no caps, so each is given a little.
        context.lineTo(b.x + 0.01 / scale, b.y);
      };
      const isSmall = names.length <= MOST_SKETCHED.nodes;
      const stride = Math.ceil(from.length / MOST_SKETCHED.edges);
      for (let edge = 0; edge < from.length; edge += stride) trace(from[edge], to[edge]);
      Object.assign(context, { strokeStyle: SURFACES.dark.road, lineWidth: (isSmall ? 2 : 0.7) / scale }).stroke();
      context.beginPath();
      if (isSmall) for (const node of names.keys()) trace(node, node);
      Object.assign(context, { strokeStyle: SURFACES.dark.text, lineWidth: 8 / scale, lineCap: "round" }).stroke();
    },
    nodeLook: (scale) => discLook(radiusAt(scale)),
    opaque: false,
    thinning,
    words: { node: "Node", missed: "Choose one of the nodes." },
    legend: [
      { label: "Overshoots", colours: [COLOURS.alarm], shown: !!lists.estimates },
      { label: "Inconsistent", colours: [COLOURS.warning], shape: "line", shown: !!lists.estimates },
    ],
    factsOf: (node) => (lists.estimates ? [["h", formatNumber(estimateOf(lists, node))]] : []),
  };
}

export function discLook(disc: number): NodeLook {
  const shown = disc >= 5 ? disc : 0;
  const ring = Math.max(2, shown) + 5;
  const outline: NodeLook["outline"] = (context, { x, y }, half) =>
    context.roundRect(x - half, y - half, 2 * half, 2 * half, half);
  return { disc, ring, patch: shown + 2.5, marker: 8, tag: ring + 1, showsSteps: true, outline };
}

export function drawClosed(pane: Pane, { closed }: GraphLists, geometry: GraphGeometry, width: number): void {
  pane.strokes("closed", [geometry, closed], [{ width, colours: [COLOURS.warning] }], (list) => {
    for (let edge = closed.indexOf(1); edge >= 0; edge = closed.indexOf(1, edge + 1)) list.add(geometry.courseOf(edge));
  });
}
