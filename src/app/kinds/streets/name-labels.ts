import type { Point } from "../../../board/board.ts";
import type { StreetLists } from "../../../graph/lists.ts";
import { toPane, visibleRect } from "../../state/camera.ts";
import { between, distance, distanceToSegment } from "../../state/plane.ts";
import type { OverlayCanvas } from "../../view/overlay/canvas.ts";
import type { Picture } from "../../view/picture.ts";
import { streetGeometryOf } from "./geometry.ts";

const SIZE = 11.5;
/** In pixels: how far a street may stray from its label, and how far apart two labels of one name stay. */
const [MOST_BEND, REPEAT] = [5, 280];
/** In pixels to a metre. */
const LEAST_SCALE = 0.4;
/** With more edges than this in view, there is no room for names. */
const MOST_EDGES = 8000;

/** Writes each street's name along it wherever it runs straight for long enough, the widest streets first. */
export function labelStreets(canvas: OverlayCanvas, { projection, surface }: Picture, lists: StreetLists): void {
  const { from, to, streets } = lists;
  if (!streets.names || projection.scale < LEAST_SCALE) return;
  const { texts, ofEdge } = streets.names;
  const geometry = streetGeometryOf(lists);
  const edges = geometry.edgesIn(visibleRect(projection));
  if (edges.length > MOST_EDGES) return;
  const at = (node: number): Point => toPane(projection, geometry.pointOf(node));
  const written = new Map<string, Point[]>();
  for (const edge of edges.sort((a, b) => streets.roadClass[a] - streets.roadClass[b] || a - b)) {
    const text = texts[ofEdge[edge]];
    if (!text) continue;
    const width = canvas.widthOf(text, SIZE);
    // A way's segments are listed in order, each perhaps followed by its way back.
    const course = [at(from[edge]), at(to[edge])];
    const span = (): number => distance(course[0], course[course.length - 1]);
    for (let last = edge, next = edge + 1; span() < width && next <= last + 2; next++) {
      if (ofEdge[next] !== ofEdge[edge] || from[next] !== to[last] || to[next] === from[last]) continue;
      course.push(at(to[next]));
      last = next;
    }
    const [a, b] = [course[0], course[course.length - 1]];
    const middle = between(a, b, 0.5);
    const earlier = written.get(text) ?? [];
    if (span() < 0.8 * width || earlier.some((other) => distance(other, middle) < REPEAT)) continue;
    if (course.some((point) => distanceToSegment(point, a, b) > MOST_BEND)) continue;
    const angle = Math.atan((b.y - a.y) / (b.x - a.x));
    const style = { size: SIZE, colour: surface.text, halo: surface.background };
    if (canvas.textAlong(text, middle, angle, style)) written.set(text, [...earlier, middle]);
  }
}
