import type { StreetLists } from "../../../graph/lists.ts";
import { traitsOf } from "../../../scene/scene.ts";
import { mainJunctions } from "../../../streets/main-network.ts";
import { nearestStreetNode } from "../../../streets/snap.ts";
import { rulesInForce } from "../../../streets/turns/rules.ts";
import { toPane, visibleRect } from "../../state/camera.ts";
import { between, clamp, distance } from "../../state/plane.ts";
import { COLOURS } from "../../view/palette.ts";
import { discLook, drawClosed, graphKind } from "../graph/kind.ts";
import type { MapKind } from "../kind.ts";
import { streetGeometryOf } from "./geometry.ts";
import { labelStreets } from "./name-labels.ts";
import { drawSigns, signLegend } from "./signs.ts";
import { streetTools } from "./tools.ts";

/** By road class, widest first. */
export const ROAD_WIDTHS = [3.2, 2.6, 2.1, 1.6, 1, 0.7, 0.5];
/** In pixels: how far a click snaps to a street. */
const SNAP = 90;

/** A graph whose edges are drawn as roads and whose nodes are not drawn. Map units are metres. */
export function streetKind(lists: StreetLists): MapKind {
  const { from, to, streets } = lists;
  const geometry = streetGeometryOf(lists);
  const graph = graphKind(lists, geometry);
  const { originalOf = (node: number): number => node } = traitsOf(lists);
  const rules = rulesInForce(lists);
  /** Whether the edge only runs back along the one before it, as the second half of a two-way street does. */
  const runsBack = (edge: number): boolean => from[edge] === to[edge - 1] && to[edge] === from[edge - 1];
  return {
    ...graph,
    centreOf: (node) => graph.centreOf(originalOf(node)),
    courseBetween: (tail, head) => graph.courseBetween(originalOf(tail), originalOf(head)),
    // The node is the nearer end of the nearest street.
    hit(point, reach, scale) {
      const edge = geometry.edgeNear(point, reach);
      const street = edge ?? geometry.edgeNear(point, SNAP / scale);
      if (street === null) return { node: null, edge };
      const [toTail, toHead] = [from[street], to[street]].map((node) => distance(point, geometry.pointOf(node)));
      return { node: toTail <= toHead ? from[street] : to[street], edge, snapped: true };
    },
    betterPlaceThan(nearest) {
      const [lon, lat] = (lists.positions as Float64Array).subarray(2 * nearest);
      const node = mainJunctions(lists)?.[nearest] === 0 ? nearestStreetNode(lists, lon, lat) : nearest;
      if (node === nearest) return null;
      const metres = Math.round(distance(geometry.pointOf(nearest), geometry.pointOf(node)));
      return { node, reason: `moved ${metres} m, as the nearest street does not join the main network both ways.` };
    },
    tools: streetTools,
    draw(pane, { projection, surface }) {
      const width = clamp(0.42 * Math.sqrt(geometry.spacing * projection.scale), 0.55, 4);
      const pen = { width, colours: [surface.edge, surface.road] };
      pane.manyStrokes("roads", [geometry], [pen], from.length / graph.thinning, (list, item) => {
        const edge = item * graph.thinning;
        if (graph.thinning === 1 && runsBack(edge)) return;
        const width = ROAD_WIDTHS[streets.roadClass[edge]];
        list.add(geometry.courseOf(edge), { width, shade: width / ROAD_WIDTHS[0] });
      });
      pane.tree(1.3 * width);
      drawClosed(pane, lists, geometry, 2.4 * width + 2);
      pane.route(2 * width + 2);
    },
    mark: (canvas, picture) => rules && drawSigns(canvas, picture, rules),
    // Zoomed in, streets show their names, and further in a one-way street shows its direction.
    label(canvas, picture) {
      const { projection, surface } = picture;
      if (geometry.spacing * projection.scale < 24) return labelStreets(canvas, picture, lists);
      for (const edge of geometry.edgesIn(visibleRect(projection))) {
        if (runsBack(edge) || runsBack(edge + 1)) continue;
        const [tail, head] = geometry.courseOf(edge).map((point) => toPane(projection, point));
        if (distance(tail, head) > 24) canvas.arrowhead(tail, between(tail, head, 0.6), 8, surface.text);
      }
      labelStreets(canvas, picture, lists);
    },
    nodeLook: () => discLook(0),
    lineWidths() {
      const widths = new Float32Array(lists.names.length);
      streets.roadClass.forEach((roadClass, edge) => {
        widths[from[edge]] = Math.max(widths[from[edge]], ROAD_WIDTHS[roadClass]);
        widths[to[edge]] = Math.max(widths[to[edge]], ROAD_WIDTHS[roadClass]);
      });
      return (node) => widths[originalOf(node)];
    },
    words: { ...graph.words, missed: "That point is far from any street. Choose one nearer to a road." },
    factsOf: (node) => (streets.names ? [["Id", lists.names[originalOf(node)]]] : []),
    legend: [{ label: "Closed", colours: [COLOURS.warning], shape: "line" }, ...signLegend(rules)],
  };
}
