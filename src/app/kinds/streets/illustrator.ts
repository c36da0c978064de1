import type { StreetLists } from "../../../graph/lists.ts";
import { clamp, type Rect } from "../../state/plane.ts";
import { type Figure, type Illustrator, PAPER, type Subject } from "../../view/figure/figure.ts";
import { longerSideOf, Sheet, USUAL_SIDE } from "../../view/figure/sheet.ts";
import { kindOf } from "../catalogue.ts";
import { searchLines } from "../graph/illustrator.ts";
import { streetGeometryOf } from "./geometry.ts";
import { ROAD_WIDTHS } from "./kind.ts";

export function streetIllustrator(lists: StreetLists): Illustrator {
  const { from, to, closed, streets } = lists;
  const geometry = streetGeometryOf(lists);
  /** A two-way street is two edges, of which one is drawn. */
  const segmentsIn = (area: Rect): number[] =>
    (area === geometry.bounds ? [...from.keys()] : geometry.edgesIn(area)).filter(
      (edge) => from[edge] !== to[edge - 1] || to[edge] !== from[edge - 1],
    );

  function draw(subject: Subject): Figure {
    const area = subject.area ?? geometry.bounds;
    const sheet = new Sheet(area, USUAL_SIDE / longerSideOf(area));
    const width = clamp(0.2 * Math.sqrt(geometry.spacing * sheet.scale), 0.25, 1.5);
    const segments = segmentsIn(area);
    const drawWhere = (holds: (edge: number) => boolean, colour: string, factor: number): void => {
      const courses = segments.filter(holds).map((edge) => geometry.courseOf(edge).map(sheet.place));
      sheet.lines(courses, { colour, width: factor * width });
    };
    for (const [roadClass, factor] of ROAD_WIDTHS.entries()) {
      drawWhere((edge) => streets.roadClass[edge] === roadClass, PAPER.edge, factor);
    }
    const nodes = [...new Set(segments.flatMap((edge) => [from[edge], to[edge]]))];
    const linesOf = (state: string): ReturnType<typeof searchLines> =>
      searchLines(
        sheet,
        kindOf(lists).courseBetween,
        subject,
        nodes.filter((node) => subject.knownOf(node)?.state === state),
      );
    const { tree, route } = linesOf("settled");
    sheet.lines(tree, { colour: PAPER.tree, width: 2 * width });
    sheet.lines(linesOf("frontier").tree, { colour: PAPER.frontierLine, width: 3 * width });
    drawWhere((edge) => closed[edge] === 1, PAPER.end, 4);
    sheet.lines(route, { colour: PAPER.route, width: 2 * width + 1.6 });
    sheet.endpoints(subject, (node) => geometry.pointOf(node), 4);
    return sheet.finish(subject, true);
  }
  return { parts: "street segments", count: (area) => segmentsIn(area).length, draw };
}
