import type { Board, Point } from "../../../board/board.ts";
import { type BoardLayers, Wall } from "../../../scene/board/layers.ts";
import { isJump } from "../../../scene/board/unit.ts";
import { mapOf, traitsOf } from "../../../scene/scene.ts";
import { between, clamp, distance, type Rect } from "../../state/plane.ts";
import { formatNumber } from "../../state/wording.ts";
import { type Figure, type Illustrator, type Known, PAPER, type Subject } from "../../view/figure/figure.ts";
import { longerSideOf, Sheet, USUAL_SIDE, widthOf } from "../../view/figure/sheet.ts";
import { mix, rgbOf } from "../../view/palette.ts";
import { boundsOfCells, cellsIn, centreOfCell, placesIn, shapeOf } from "./cells.ts";
import { addPortals, addWaypoints } from "./portal-figure.ts";

/** In points, across a cell. */
const WIDEST = 40;
const ROOM_FOR_FIGURES = 20;
const ROOM_FOR_BORDERS = 5;
const SHADES = 8;

export function boardIllustrator(layers: BoardLayers): Illustrator {
  return {
    parts: "cells",
    count(area: Rect): number {
      const { left, top, right, bottom } = placesIn(layers, area);
      return Math.max(0, right - left) * Math.max(0, bottom - top);
    },
    draw: (subject) => draw(layers, subject),
  };
}

function draw(layers: BoardLayers, subject: Subject): Figure {
  const area = subject.area ?? boundsOfCells(layers);
  const sheet = new Sheet(area, Math.min(WIDEST, USUAL_SIDE / longerSideOf(area)));
  const { scale } = sheet;
  const labelled = scale >= ROOM_FOR_FIGURES;
  const centreOf = (node: number): Point => sheet.place(centreOfCell(layers, node));
  const cells = cellsIn(layers, area).map((node) => ({ node, at: centreOf(node), known: subject.knownOf(node) }));

  const corners = cornersOf(layers);
  const fillOf = fillsOf(layers, labelled);
  const areasByFill = new Map<string, Point[][]>();
  for (const { node, at, known } of cells) {
    const fill = fillOf(node, known);
    const areas = areasByFill.get(fill) ?? [];
    areas.push(corners.map(({ x, y }) => ({ x: at.x + scale * x, y: at.y + scale * y })));
    areasByFill.set(fill, areas);
  }
  for (const [fill, areas] of areasByFill) {
    // With no border of its own colour, a hairline of the page would show between cells.
    const colour = scale >= ROOM_FOR_BORDERS ? (labelled ? PAPER.edge : PAPER.grid) : fill;
    sheet.add({ is: "areas", areas, fill, pen: { colour, width: labelled ? 0.5 : 0.2 } });
  }

  const board = mapOf(layers) as Board;
  const moves = subject.route.slice(1).map((node, step) => [subject.route[step], node]);
  const jumps = new Map(moves.flatMap(([from, to]) => (isJump(board, from, to) ? [[from, to]] : [])));
  const steps = moves.filter(([from]) => !jumps.has(from)).map((move) => move.map(centreOf));
  // Among figures the route shows only where it crosses from cell to cell.
  const route = labelled ? steps.map(([a, b]) => [towards(a, b, 0.33 * scale), towards(b, a, 0.33 * scale)]) : steps;
  const links = cells.flatMap(({ node, at, known }) =>
    known && known.parent >= 0 && !isJump(board, known.parent, node) ? [[at, centreOf(known.parent)]] : [],
  );
  sheet.lines(route, { colour: PAPER.route, width: clamp(0.3 * scale, 1.6, 4) });
  if (labelled) {
    const offRoute = links.filter(([at]) => !steps.some(([, head]) => distance(head, at) === 0));
    const arrows = offRoute.map(([at, parent]) => {
      const isDiagonal = distance(at, parent) > 1.2 * scale && at.x !== parent.x && at.y !== parent.y;
      return [at, towards(at, parent, (isDiagonal ? 0.8 : 0.58) * scale)] as const;
    });
    sheet.arrowheads(arrows, 0.2 * scale, PAPER.tree);
  }
  addWaypoints(sheet, board, subject);
  addPortals(sheet, board, (from, to) => jumps.get(from) === to);
  sheet.endpoints(subject, (node) => centreOfCell(layers, node), Math.max(3.5, (labelled ? 0.3 : 0.5) * scale));
  if (labelled) for (const cell of cells) label(sheet, layers, subject, cell);
  return sheet.finish(subject, labelled);
}

/** A cell's cost at its top, its name or its distance in the middle, and any estimate at its foot. */
function label(
  sheet: Sheet,
  layers: BoardLayers,
  { nameOf, estimateOf }: Subject,
  { node, at, known }: { node: number; at: Point; known: Known | null },
): void {
  const board = mapOf(layers) as Board;
  if (!board.isOpen(node)) return;
  const { scale } = sheet;
  const write = (text: string | undefined, x: number, y: number, size: number, bold = false): void => {
    if (!text) return;
    const fitted = scale * Math.min(size, (bold ? 0.6 : 0.5) / widthOf(text, 1));
    const place = { x: at.x + x * scale - Math.sign(x) * (widthOf(text, fitted) / 2), y: at.y + y * scale };
    sheet.write({ text, at: place, size: fitted, bold, colour: bold ? PAPER.ink : PAPER.quiet });
  };
  const [x, y] = layers.moves !== 6 ? [0.44, 0.35] : [0, 0.39];
  const estimate = estimateOf?.(node);
  write(formatNumber(traitsOf(layers).heightOf?.(node) ?? board.terrain[node]), -x, -y, 0.22);
  write(nameOf?.(node) ?? known?.caption, 0, 0, 0.32, true);
  write(estimate && `h ${estimate}`, x, y, 0.18);
}

function towards(from: Point, to: Point, length: number): Point {
  return between(from, to, length / distance(from, to));
}

function cornersOf(layers: BoardLayers): Point[] {
  const shape = shapeOf(layers);
  const [count, first, radius] =
    layers.moves !== 6 ? [4, 0.5, Math.SQRT1_2] : [6, shape.columnShift, Math.max(shape.wide, shape.tall) / 2];
  return Array.from({ length: count }, (_, corner) => {
    const turn = (2 * Math.PI * (corner + first)) / count;
    return { x: radius * Math.sin(turn), y: -radius * Math.cos(turn) * (count === 4 ? shape.tall : 1) };
  });
}

/** Paper is white, so there darker means costlier, or higher. Cells that show their costs as figures are not shaded. */
function fillsOf(layers: BoardLayers, labelled: boolean): (node: number, known: Known | null) => string {
  const board = mapOf(layers) as Board;
  const levelOf = traitsOf(layers).heightOf ?? ((node: number): number => Math.log(board.terrain[node]));
  let [low, high] = [Infinity, -Infinity];
  for (let node = 0; node < board.nodeCount; node++) {
    if (board.isOpen(node)) [low, high] = [Math.min(low, levelOf(node)), Math.max(high, levelOf(node))];
  }
  const range = labelled ? 0 : high - low;
  const rampOf = (colour: string, dark: string, depth: number): string[] =>
    Array.from({ length: SHADES }, (_, shade) => {
      const parts = mix(rgbOf(colour), rgbOf(dark), (depth * shade) / (SHADES - 1));
      return `#${parts
        .map((part) =>
          Math.round(255 * part)
            .toString(16)
            .padStart(2, "0"),
        )
        .join("")}`;
    });
  const ramps = {
    unseen: rampOf(PAPER.white, PAPER.dearest, 1),
    settled: rampOf(PAPER.settled, PAPER.tree, 0.5),
    frontier: rampOf(PAPER.frontier, PAPER.frontier, 0),
  };
  return (node, known) => {
    if (!board.isOpen(node)) return PAPER.wall;
    if (!known?.state && layers.walls[node] === Wall.water) return PAPER.water;
    const share = range > 0 ? (levelOf(node) - low) / range : 0;
    return ramps[known?.state ?? "unseen"][Math.round(share * (SHADES - 1))];
  };
}
