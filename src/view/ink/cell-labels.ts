import type { Board } from "../../board/board.ts";
import { toPane, visibleRect } from "../../sandbox/camera.ts";
import { centreOf } from "../../sandbox/geometry.ts";
import { between, distance } from "../../sandbox/plane.ts";
import { Mark, reachedAt } from "../../sandbox/recording.ts";
import { formatNumber } from "../../sandbox/wording.ts";
import type { BoardLayers } from "../../scene/board-layers.ts";
import { mapOf } from "../../scene/scene.ts";
import type { Picture } from "../picture.ts";
import { type Ink, SHADOW } from "./ink.ts";

/** Cells narrower than this many pixels have no room for text. */
const SMALLEST_CELL = 30;
const DARK = "#1b1a14";

/** Zoomed in, a cell shows its cost in the corner, its distance in the middle and an arrow to its parent. */
export function labelCells(
  ink: Ink,
  { projection, search }: Picture,
  layers: BoardLayers,
  captions?: ReadonlyMap<number, string>,
): void {
  const { scale } = projection;
  if (scale < SMALLEST_CELL) return;
  const { terrain } = mapOf(layers) as Board;
  const { left, top, right, bottom } = visibleRect(projection);
  const cells = [];
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(layers.height, bottom); y++) {
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(layers.width, right); x++) {
      const node = y * layers.width + x;
      const reached = search && reachedAt(search.recording, node, search.moment);
      if (!layers.walls[node]) cells.push({ node, reached, at: toPane(projection, centreOf(layers, node)) });
    }
  }

  const small = Math.round(Math.min(15, Math.max(9, 0.2 * scale)));
  for (const { node, reached, at } of cells) {
    if (reached && scale < 1.5 * SMALLEST_CELL) continue;
    const text = formatNumber(Number(terrain[node].toPrecision(3)));
    const corner = { x: at.x - 0.42 * scale + ink.widthOf(text, small) / 2, y: at.y - 0.44 * scale + small / 2 };
    ink.text(text, corner, { size: small, colour: "rgba(255, 255, 255, 0.85)", halo: "rgba(8, 10, 16, 0.35)" });
  }
  for (const { node, reached, at } of cells) {
    const caption = captions?.get(node);
    if (caption) ink.text(caption, at, { size: Math.min(24, 0.34 * scale), colour: "#ffffff", halo: SHADOW });
    if (caption || !search || !reached) continue;
    const settled = search.recording.marks[4 * node + Mark.settledAt] <= search.moment;
    const colour = settled ? "#ffffff" : DARK;
    if (reached.parent >= 0) {
      const parent = toPane(projection, centreOf(layers, reached.parent));
      const span = Math.max(Math.abs(parent.x - at.x), Math.abs(parent.y - at.y));
      const tip = between(at, parent, ((span === distance(at, parent) ? 0.52 : 0.47) * scale) / span);
      ink.arrowhead(at, tip, Math.min(12, 0.19 * scale), colour);
    }
    const text = formatNumber(
      reached.distance < 100 ? Number(reached.distance.toPrecision(3)) : Math.round(reached.distance),
    );
    const size = Math.round(Math.min(24, scale * Math.min(0.34, 1.1 / text.length)));
    ink.text(text, at, { size, colour, halo: settled ? SHADOW : undefined });
  }
}
