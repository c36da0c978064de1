import type { Need } from "../../../algorithms/algorithm.ts";
import type { Board, Point } from "../../../board/board.ts";
import { Item } from "../../../board/item.ts";
import { flattened } from "../../../scene/board/edits.ts";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import { mapOf, type World } from "../../../scene/scene.ts";
import type { Spot } from "../../state/activity.ts";
import { clamp, type Rect, rectAround } from "../../state/plane.ts";
import { formatNumber } from "../../state/wording.ts";
import type { OverlayCanvas } from "../../view/overlay/canvas.ts";
import type { Notes } from "../../view/overlay/overlay.ts";
import { COLOURS } from "../../view/palette.ts";
import type { Pane } from "../../view/pane.ts";
import type { Picture } from "../../view/picture.ts";
import type { Fact, LegendEntry, MapKind, NodeLook } from "../kind.ts";
import { boundsOfCells, cellAt, centreOfCell, outlineCell } from "./cells.ts";
import { pictureOfGround } from "./ground.ts";
import { labelCells } from "./labels.ts";
import { boardTools } from "./tools.ts";

/** For a tree that lies on the settled blue. */
const PALE_TREE = ["#b9d2ff", "#d5efff"] as const;
/** On a larger board the tree shows only as each cell's arrow. */
const MOST_TREE_CELLS = 256 * 256;

export class BoardKind implements MapKind {
  readonly bounds: Rect;
  readonly spacing = 1;
  readonly tools = boardTools;
  readonly opaque = true;
  readonly thinning = 1;
  readonly words = { node: "Cell", missed: "Choose an open cell: a wall or the area around the board will not do." };
  readonly legend: LegendEntry[];

  constructor(private readonly layers: BoardLayers) {
    this.bounds = boundsOfCells(layers);
    this.legend = [
      { label: "Cheap to costly", colours: COLOURS.terrain, shape: "ramp" },
      { label: "Wall", colours: [COLOURS.wall] },
      { label: "Too tight", colours: [COLOURS.margin], shown: !!layers.robot?.radius },
    ];
  }

  /** A robot's map is mostly unexplored, so only its open part counts. */
  frame(): Rect {
    const { width, height, walls, robot } = this.layers;
    if (!robot || !walls.includes(0)) return this.bounds;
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

  centreOf(node: number): Point {
    return centreOfCell(this.layers, node);
  }

  courseBetween(from: number, to: number): Point[] {
    return [this.centreOf(from), this.centreOf(to)];
  }

  hit(point: Point): Pick<Spot, "node" | "edge"> {
    return { node: cellAt(this.layers, point), edge: null };
  }

  nodeNear(point: Point): number {
    return cellAt(this.layers, point) ?? this.layers.walls.length - 1;
  }

  nodeToward(node: number, way: Point): number {
    const { x, y } = this.centreOf(node);
    return cellAt(this.layers, { x: x + way.x, y: y + way.y }) ?? node;
  }

  suitedTo(needs: readonly Need[]): { world: World; edits: string[] } {
    const edits: string[] = [];
    let world = this.layers;
    if (needs.includes("uniform-costs") && !mapOf(world).costRange().uniform) {
      world = flattened(world);
      edits.push("flat ground");
    }
    if (needs.includes("eight-moves") && world.moves !== 8) {
      world = { ...world, moves: 8 };
      edits.push("eight moves");
    }
    return { world, edits };
  }

  draw(pane: Pane, { scene, projection, search }: Picture): void {
    const { width, height } = this.layers;
    pane
      .layer("cells", [width, height], (backend) => backend.cells(width, height))
      .draw(this.layers, projection, search);
    // Where a search jumps, its parents are not neighbours and need lines.
    const jumps = !!search?.recording.counts.scanned;
    const wholeTree = scene.toEveryNode && projection.scale >= 4 && width * height <= MOST_TREE_CELLS;
    if (jumps || wholeTree) pane.tree(clamp(0.1 * projection.scale, 1, 3), PALE_TREE);
    pane.route(clamp(0.32 * projection.scale, 3, 9));
  }

  label(canvas: OverlayCanvas, picture: Picture, { overlay }: Notes): void {
    labelCells(canvas, picture, mapOf(this.layers) as Board, overlay);
  }

  sketch(context: CanvasRenderingContext2D, scale: number): void {
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(pictureOfGround(this.layers), 0, 0);
  }

  nodeLook(scale: number): NodeLook {
    const ring = Math.max(4, scale / 2);
    // Between cells that show figures, a tag sits astride the border.
    const tag = ring + (ring >= 15 ? -8 : 1);
    const marker = clamp(0.36 * scale, 8, 30);
    return { disc: 0, ring, patch: scale / 2 - 1, marker, tag, showsSteps: scale >= 24, outline: outlineCell };
  }

  factsOf(node: number): Fact[] {
    const { cost } = new Item(mapOf(this.layers) as Board, node, null);
    return [["Cost", cost === Infinity ? "wall" : formatNumber(cost)]];
  }
}
