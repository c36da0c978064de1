import type { Board, Point } from "../../../board/board.ts";
import { between, clamp, contains, distance } from "../../state/plane.ts";
import { formatNumber } from "../../state/wording.ts";
import { PAPER, type Subject } from "../../view/figure/figure.ts";
import type { Sheet } from "../../view/figure/sheet.ts";
import { centreOfCell } from "./cells.ts";
import { arcBetween } from "./unit-marks.ts";

/** Each open portal as a dashed arrow with its cost, which is solid where the route takes it. */
export function addPortals(sheet: Sheet, board: Board, isTaken: (from: number, to: number) => boolean): void {
  const radius = Math.max(3, 0.3 * sheet.scale);
  const pen = { colour: PAPER.portal, width: 1.2 };
  for (const { from, to, cost } of board.portals) {
    if (!board.isOpen(from) || !board.isOpen(to)) continue;
    const ends = [from, to].map((node) => sheet.place(centreOfCell(board, node)));
    const arc = arcBetween(ends[0], ends[1]).filter((point) => ends.every((end) => distance(point, end) > radius));
    for (const at of ends) if (contains(sheet.frame, at)) sheet.add({ is: "disc", at, radius, pen });
    if (arc.length === 0) continue;
    const [middle, last] = [arc[arc.length >> 1], arc[arc.length - 1]];
    sheet.lines([arc], isTaken(from, to) ? { colour: PAPER.route, width: 2.4 } : { ...pen, dashed: true });
    sheet.arrowheads([[last, between(ends[1], last, radius / distance(ends[1], last))]], 8, PAPER.portal);
    const label = { text: formatNumber(cost), size: 8.5, colour: PAPER.portal, bold: true, plated: true };
    if (contains(sheet.frame, middle)) sheet.write({ ...label, at: middle });
  }
}

/** The straight lines of a smoothed route, but for its jumps. */
export function addWaypoints(sheet: Sheet, board: Board, { waypoints = [] }: Subject): void {
  const centreOf = (node: number): Point => sheet.place(centreOfCell(board, node));
  const legs = waypoints.slice(1).map((to, leg) => [waypoints[leg], to]);
  const lines = legs
    .filter(([from, to]) => board.portals.costOf(from, to) === Infinity)
    .map((leg) => leg.map(centreOf));
  sheet.lines(lines, { colour: PAPER.smoothed, width: clamp(0.1 * sheet.scale, 1, 1.6) });
}
