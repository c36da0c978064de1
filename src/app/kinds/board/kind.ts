import { signal } from "@preact/signals";
import type { Board, Point } from "../../../board/board.ts";
import { flattened } from "../../../scene/board/edits.ts";
import { type BoardLayers, Wall } from "../../../scene/board/layers.ts";
import { isJump } from "../../../scene/board/unit.ts";
import { mapOf, traitsOf } from "../../../scene/scene.ts";
import { STYLES } from "../../search/algorithm-styles.ts";
import { clamp, type Rect, rectAround } from "../../state/plane.ts";
import { formatNumber } from "../../state/wording.ts";
import { COLOURS } from "../../view/palette.ts";
import type { Fact, MapKind } from "../kind.ts";
import { boundsOfCells, cellAt, cellToward, centreOfCell, shapeOf } from "./cells.ts";
import { pictureOfGround } from "./ground.ts";
import { labelCells } from "./labels.ts";
import { paintHexagons } from "./paint-hexagons.ts";
import { boardTools } from "./tools.ts";
import { arcBetween, drawFootprints, drawPortals, drawWaypoints } from "./unit-marks.ts";

/** For a tree that lies on the settled blue. */
const PALE_TREE = ["#b9d2ff", "#d5efff"];
/** On a larger board the tree shows only as each cell's arrow. */
const MOST_TREE_CELLS = 256 * 256;
const MOST_PORTALS_TOLD = 3;

/** The code that draws heights, which only such a board fetches. */
const relief = signal<typeof import("./relief/index.ts") | undefined>(undefined);

export function boardKind(layers: BoardLayers): MapKind {
  const { width, height, walls, robot, land } = layers;
  const board = mapOf(layers) as Board;
  const shape = shapeOf(layers);
  return {
    bounds: boundsOfCells(layers),
    shape,
    // A robot's map is mostly unexplored, so only its open part counts. Its cells are always squares.
    frame: () => (robot && walls.includes(0) ? openPartOf(layers) : boundsOfCells(layers)),
    cells: layers,
    spacing: 1,
    centreOf: (node) => centreOfCell(layers, node),
    courseBetween(from, to) {
      const ends = [centreOfCell(layers, from), centreOfCell(layers, to)];
      return isJump(board, from, to) ? arcBetween(ends[0], ends[1]) : ends;
    },
    hit: (point) => ({ node: cellAt(layers, point), edge: null }),
    nodeNear: (point) => cellAt(layers, point) ?? board.nodeCount - 1,
    nodeToward: (node, way) => cellToward(layers, node, way) ?? node,
    tools: boardTools,
    suitedTo(needs) {
      const flattens = needs.includes("uniform-costs") && (land || !board.costRange().uniform);
      const widens = needs.includes("eight-moves") && layers.moves !== 8;
      const world = flattens ? flattened(layers) : layers;
      const edits = [flattens ? ["flat ground"] : [], widens ? ["eight moves"] : []].flat();
      return { world: widens ? { ...world, moves: 8 } : world, edits };
    },
    lateCode: land && relief,
    draw(pane, picture) {
      const { scene, projection, search, light } = picture;
      if (land && relief.value) relief.value.drawRelief(pane, layers, picture);
      else {
        // Until it arrives, or if it never does, the board is drawn flat.
        if (land)
          import("./relief/index.ts").then(
            (code) => (relief.value = code),
            () => {},
          );
        pane
          .layer("cells", [width, height, shape], (backend) => backend.cells(layers))
          .draw(layers, projection, search, light);
      }
      // Where a search jumps, its parents are not neighbours and need lines.
      const jumps = !!search && (search.recording.counts.scanned > 0 || STYLES[search.recording.algorithm].shortcuts);
      const wholeTree = scene.toEveryNode && projection.scale >= 4 && board.nodeCount <= MOST_TREE_CELLS;
      if (jumps || wholeTree) pane.tree(clamp(0.1 * projection.scale, 1, 3), PALE_TREE);
      pane.route(clamp(0.32 * projection.scale, 3, 9));
    },
    mark(canvas, picture) {
      if (land) relief.value?.letterRelief(canvas, layers, picture.projection);
      for (const draw of [drawFootprints, drawWaypoints, drawPortals]) draw(canvas, picture, board);
    },
    label: (canvas, picture, { overlay }) => labelCells(canvas, picture, board, overlay),
    sketch(context, scale) {
      if (land && relief.value) return relief.value.sketchRelief(context, layers, scale);
      const picture = pictureOfGround(layers);
      const whole = { left: 0, top: 0, right: width, bottom: height };
      context.imageSmoothingEnabled = scale < 1;
      // Hexagons smaller than a pixel are no different from squares.
      if (layers.moves === 6 && scale >= 1) paintHexagons(context, shape, picture, whole, scale);
      else context.drawImage(picture, 0, 0, width * shape.columnWidth, height * shape.rowHeight);
    },
    nodeLook(scale) {
      const ring = Math.max(4, scale / 2);
      // Between cells that show figures, a tag sits astride the border.
      const tag = ring + (ring >= 15 ? -8 : 1);
      const marker = clamp(0.36 * scale, 8, 30);
      return { disc: 0, ring, patch: scale / 2 - 1, marker, tag, showsSteps: scale >= 24, outline: shape.outline };
    },
    opaque: true,
    thinning: 1,
    words: { node: "Cell", missed: "Choose an open cell: a wall or the area around the board will not do." },
    legend: [
      {
        label: land ? "Low to high" : "Cheap to costly",
        colours: COLOURS[land ? "heights" : "terrain"],
        shape: "ramp",
      },
      { label: `Over ${land?.maxSlope}%`, colours: [COLOURS.tooSteep], shown: land?.maxSlope !== undefined },
      { label: "No data", colours: [COLOURS.noData], shown: !!land && walls.includes(Wall.noData) },
      { label: "Wall", colours: [COLOURS.wall] },
      { label: "Water", colours: [COLOURS.water], shown: board.hasWater },
      { label: "Portal", colours: [COLOURS.portal], shape: "disc", shown: !!layers.portals },
      { label: "Too tight", colours: [COLOURS.margin], shown: !!robot?.radius },
    ],
    factsOf(node) {
      if (walls[node] & Wall.noData) return [["Height", "no data"]];
      const metres = traitsOf(layers).heightOf?.(node);
      if (!board.isOpen(node)) return [["Cost", "wall"]];
      const exits = [...(board.portals.leaving.get(node) ?? [])].slice(0, MOST_PORTALS_TOLD);
      return [
        metres === undefined
          ? ["Cost", formatNumber(board.terrain[node]) + (walls[node] === Wall.water ? ", water" : "")]
          : ["Height", `${formatNumber(metres)} m`],
        ...exits.map(([to, cost]): Fact => [`Portal to ${board.nameOf(to)}`, formatNumber(cost)]),
      ];
    },
  };
}

function openPartOf({ width, height, walls }: BoardLayers): Rect {
  const ends: Point[] = [];
  for (let y = 0; y < height; y++) {
    const row = walls.subarray(y * width, (y + 1) * width);
    if (row.includes(0)) ends.push({ x: row.indexOf(0), y }, { x: row.lastIndexOf(0), y });
  }
  const open = rectAround(ends, 8);
  const [left, right] = [open.left, open.right].map((x) => clamp(x, 0, width));
  const [top, bottom] = [open.top, open.bottom].map((y) => clamp(y, 0, height));
  return { left, top, right, bottom };
}
