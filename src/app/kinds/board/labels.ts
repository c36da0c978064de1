import type { Board, Point } from "../../../board/board.ts";
import { Item } from "../../../board/item.ts";
import { traitsOf } from "../../../scene/scene.ts";
import { reachedAt, stateOf } from "../../search/recording.ts";
import type { NodeState, Overlay } from "../../state/activity.ts";
import { toPane, visibleRect } from "../../state/camera.ts";
import { between, distance } from "../../state/plane.ts";
import { formatNumber } from "../../state/wording.ts";
import { type OverlayCanvas, SHADOW, type TextStyle } from "../../view/overlay/canvas.ts";
import { COLOURS } from "../../view/palette.ts";
import type { Picture } from "../../view/picture.ts";
import { cellsIn, centreOfCell } from "./cells.ts";

/** In pixels: the narrowest cell with room for one number, and for two. */
export const ROOM_FOR_ONE = 30;
const ROOM_FOR_TWO = 45;

/** Zoomed in, a cell shows its cost or height in the corner, its distance over any estimate, and an arrow to its parent. */
export function labelCells(canvas: OverlayCanvas, picture: Picture, board: Board, { captions, states }: Overlay): void {
  const { projection, search } = picture;
  const { scale } = projection;
  if (scale < ROOM_FOR_ONE) return;
  const amongHexagons = board.moves === 6;
  const { heightOf } = traitsOf(picture.scene.world);
  const pointToParent = amongHexagons ? pointFromHexagon : pointFromSquare;
  const open = cellsIn(board, visibleRect(projection)).filter((node) => board.isOpen(node));
  const cells = open.map((node) => ({
    node,
    at: toPane(projection, centreOfCell(board, node)),
    item: new Item(board, node, search && reachedAt(search.recording, node, search.moment)),
    look: lookOn(states?.get(node) ?? stateOf(search, node)),
  }));

  // One size of text at a time, since changing the font is slow.
  const small = Math.round(Math.min(20, Math.max(11, 0.19 * scale)));
  for (const { node, item, at, look } of cells) {
    if (item.distance < Infinity && scale < ROOM_FOR_TWO) continue;
    const text = briefly(heightOf?.(node) ?? board.terrain[node]);
    const corner = { x: at.x - 0.42 * scale + canvas.widthOf(text, small) / 2, y: at.y - 0.43 * scale + small / 2 };
    const peak = { x: at.x, y: at.y - 0.44 * scale + small / 2 };
    canvas.text(text, amongHexagons ? peak : corner, { size: small, ...look });
  }
  const size = Math.round(Math.min(18, Math.max(9, 0.19 * scale)));
  for (const { item, at, look } of cells) {
    if (item.estimate !== null)
      canvas.text(`+${briefly(item.estimate)}`, { x: at.x, y: at.y + 0.2 * scale }, { size, ...look });
  }
  for (const { node, item, at, look } of cells) {
    const parent = item.parent && toPane(projection, centreOfCell(board, board.nodeOf(item.parent)));
    if (parent) pointToParent(canvas, at, parent, scale, look.colour);
    const text = captions?.get(node) ?? (item.distance < Infinity && briefly(item.distance));
    if (!text) continue;
    const [lift, tallest] = item.estimate === null ? [0, 0.34] : [0.06 * scale, 0.3];
    const size = Math.round(Math.min(24, scale * Math.min(tallest, 1.2 / text.length)));
    canvas.text(text, { x: at.x, y: at.y - lift }, { size, ...look });
  }
}

function lookOn(state: NodeState | null): Pick<TextStyle, "colour" | "halo"> {
  return state === "frontier" ? { colour: COLOURS.onFrontier } : { colour: COLOURS.onSettled, halo: SHADOW };
}

/** Three digits, or all the whole ones. */
function briefly(value: number): string {
  return formatNumber(Math.abs(value) < 100 ? Number(value.toPrecision(3)) : Math.round(value));
}

/** An arrowhead at the side or the corner of the cell that faces its parent. */
function pointFromSquare(canvas: OverlayCanvas, at: Point, parent: Point, scale: number, colour: string): void {
  const span = Math.max(Math.abs(parent.x - at.x), Math.abs(parent.y - at.y));
  const tip = between(at, parent, ((span === distance(at, parent) ? 0.52 : 0.47) * scale) / span);
  canvas.arrowhead(at, tip, Math.min(12, 0.19 * scale), colour);
}

/** It is slim, since a triangle of equal sides would point to three of the six neighbours at once. */
function pointFromHexagon(canvas: OverlayCanvas, at: Point, parent: Point, scale: number, colour: string): void {
  const tip = between(at, parent, (0.6 * scale) / distance(at, parent));
  canvas.arrowhead(at, tip, Math.min(20, 0.24 * scale), colour, 0.28);
}
