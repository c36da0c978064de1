import type { Point } from "../../../board/board.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { between, clamp, distance } from "../../state/plane.ts";
import { formatNumber, shortened, withMinusSign } from "../../state/wording.ts";
import { type Figure, type Illustrator, PAPER, type Subject } from "../../view/figure/figure.ts";
import { type Label, longerSideOf, Sheet, USUAL_SIDE, widthOf } from "../../view/figure/sheet.ts";
import { type GraphGeometry, graphGeometryOf } from "./geometry.ts";
import { pointAlong } from "./labels.ts";

const MOST_LABELLED = { nodes: 150, edges: 400 };
/** In points: how far apart labelled nodes are drawn, and how large a figure may grow to keep them so. */
const SPACING = { least: 60, withNamesBeside: 80, most: 90 };
const LARGEST_SIDE = 1400;
const RADIUS = 10;
const LONGEST_NAME = 60;

export function graphIllustrator(lists: GraphLists): Illustrator {
  const geometry = graphGeometryOf(lists);
  return {
    parts: "nodes and edges",
    // A whole graph may be too large to be worth indexing for a refusal.
    count: (area) =>
      area === geometry.bounds
        ? lists.names.length + lists.from.length
        : geometry.nodesIn(area).length + geometry.edgesIn(area).length,
    draw: (subject) => draw(lists, geometry, subject),
  };
}

/** The links from each of the nodes to its parent, and then the route, in the figure's points. */
export function searchLines(
  sheet: Sheet,
  courseBetween: (tail: number, head: number) => Point[],
  { knownOf, route }: Subject,
  nodes: readonly number[],
): { tree: Point[][]; route: Point[][] } {
  const placed = (tail: number, head: number): Point[] => courseBetween(tail, head).map(sheet.place);
  const tree = nodes.flatMap((node) => {
    const parent = knownOf(node)?.parent ?? -1;
    return parent < 0 ? [] : [placed(parent, node)];
  });
  return { tree, route: route.slice(1).map((node, step) => placed(route[step], node)) };
}

function draw(lists: GraphLists, geometry: GraphGeometry, subject: Subject): Figure {
  const area = subject.area ?? geometry.bounds;
  const [nodes, edges] = [geometry.nodesIn(area), geometry.edgesIn(area)].map((list) => list.sort((a, b) => a - b));
  const labelled = nodes.length <= MOST_LABELLED.nodes && edges.length <= MOST_LABELLED.edges;
  const side = longerSideOf(area);
  const least =
    labelled && nodes.every((node) => fitsInside(nameOf(lists, node))) ? SPACING.least : SPACING.withNamesBeside;
  const roomy = clamp(USUAL_SIDE / side, least / geometry.spacing, SPACING.most / geometry.spacing);
  const sheet = new Sheet(area, labelled ? Math.min(roomy, LARGEST_SIDE / side) : USUAL_SIDE / side);
  const radius = labelled ? RADIUS : clamp(0.2 * geometry.spacing * sheet.scale, 0.6, 5);
  const width = Math.max(0.2, 0.09 * radius);

  const courses = edges.map((edge) => geometry.courseOf(edge).map(sheet.place));
  const [open, closed] = [0, 1].map((state) => courses.filter((_, index) => lists.closed[edges[index]] === state));
  const { tree, route } = searchLines(sheet, (a, b) => geometry.courseBetween(lists, a, b), subject, nodes);
  sheet.lines(open, { colour: PAPER.edge, width });
  sheet.lines(closed, { colour: PAPER.end, width, dashed: true });
  sheet.lines(tree, { colour: PAPER.tree, width: 2.2 * width });
  sheet.lines(route, { colour: PAPER.route, width: Math.max(1.6, 4 * width) });
  const isEndpoint = (node: number): boolean => node === subject.start || node === subject.end;
  const rimOf = (node: number): number => radius + (isEndpoint(node) ? 3.5 : 0);
  if (lists.directed && radius >= 2) {
    const arrows = courses.flatMap((course, index) => arrowAlong(course, rimOf(lists.to[edges[index]]) + 0.5));
    sheet.arrowheads(arrows, 0.85 * radius, PAPER.ink);
  }
  for (const node of nodes) {
    const [at, state] = [sheet.place(geometry.pointOf(node)), subject.knownOf(node)?.state];
    sheet.add({ is: "disc", at, radius, fill: PAPER[state ?? "white"], pen: { colour: PAPER.ink, width } });
    if (labelled) sheet.reserve(at, rimOf(node));
  }
  sheet.endpoints(subject, (node) => geometry.pointOf(node), radius + 2.5);
  if (!labelled) return sheet.finish(subject, false);

  for (const [index, course] of courses.entries()) {
    const text = lists.closed[edges[index]] ? "×" : withMinusSign(formatNumber(lists.weight[edges[index]]));
    const places = [0.5, 0.4, 0.6, 0.3, 0.7].map((share) => pointAlong(course, share));
    sheet.writeAtBest([{ text, size: 8.5, colour: PAPER.ink, plated: true }], places);
  }
  for (const course of courses) sheet.avoid(course);
  for (const node of nodes) {
    const [at, name] = [sheet.place(geometry.pointOf(node)), nameOf(lists, node)];
    if (fitsInside(name)) sheet.write({ ...name, at });
    const lines = [...(fitsInside(name) ? [] : [name]), ...figuresOf(subject, node)];
    if (lines.length > 0) sheet.writeBeside(lines, at, rimOf(node) + 1);
  }
  return sheet.finish(subject, true);
}

function nameOf({ names }: GraphLists, node: number): Label {
  return { text: shortened(names[node], LONGEST_NAME), size: 9.5, colour: PAPER.ink, bold: true };
}

function fitsInside({ text, size }: Label): boolean {
  return widthOf(text, size) <= 1.7 * RADIUS;
}

/** The node's distance plus any estimate, or else its estimate alone. */
function figuresOf({ knownOf, estimateOf }: Subject, node: number): Label[] {
  const [caption, estimate] = [knownOf(node)?.caption, estimateOf?.(node)];
  const text = caption ? [caption, estimate ?? []].flat().join(" + ") : estimate && `h ${estimate}`;
  return text ? [{ text, size: 8.5, colour: caption ? PAPER.tree : PAPER.quiet }] : [];
}

/** The arrow whose tip lies `gap` short of the course's end, if the course is long enough for one. */
function arrowAlong(course: readonly Point[], gap: number): [from: Point, tip: Point][] {
  const head = course[course.length - 1];
  const outside = course.findLast((point) => distance(point, head) > gap + 4);
  return outside ? [[outside, between(head, outside, gap / distance(head, outside))]] : [];
}
