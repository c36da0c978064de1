import type { Point } from "../../../board/board.ts";
import { NO_NODE } from "../../../core/map.ts";
import { placesIn } from "../../kinds/board/cells.ts";
import { footprintPainter } from "../../kinds/board/unit-marks.ts";
import type { LiveField } from "../../simulation/live-field.ts";
import { toPane, visibleRect } from "../../state/camera.ts";
import { between, clamp, distance } from "../../state/plane.ts";
import { type OverlayCanvas, SIDES } from "../../view/overlay/canvas.ts";
import { drawMarker } from "../../view/overlay/markers.ts";
import { COLOURS } from "../../view/palette.ts";
import type { Picture } from "../../view/picture.ts";
import { STREAMS } from "./colours.ts";
import { cellsOf, settingsOf } from "./settings.ts";

/** In pixels. Where cells are closer than this, only every second or third has an arrow. */
const ARROW_SPACING = 15;
const ARROW = "rgba(226, 235, 255, 0.6)";
const CLOSED = "#6b7080";

/** Each cell's next step. */
export function drawArrows(canvas: OverlayCanvas, { kind, projection }: Picture, field: LiveField): void {
  const { board, nextOf } = field;
  const stride = Math.ceil(ARROW_SPACING / projection.scale);
  const reach = Math.min(14, 0.3 * stride * projection.scale);
  const { left, top, right, bottom } = placesIn(board, visibleRect(projection));
  const trace = (): void => {
    for (let y = top - (top % stride); y < bottom; y += stride) {
      for (let x = left - (left % stride); x < right; x += stride) {
        const cell = y * board.width + x;
        if (nextOf[cell] === NO_NODE) continue;
        const [at, next] = [cell, nextOf[cell]].map((node) => toPane(projection, kind.centreOf(node)));
        const tip = between(at, next, reach / distance(at, next));
        const [dx, dy] = [tip.x - at.x, tip.y - at.y];
        const barb = (side: number): Point => ({ x: at.x + 0.3 * dx - side * dy, y: at.y + 0.3 * dy + side * dx });
        canvas.trace([between(tip, at, 2), tip]);
        canvas.trace([barb(0.5), tip, barb(-0.5)]);
      }
    }
  };
  canvas.stroke(trace, ARROW, clamp(reach / 6, 1, 2));
}

/** Spawn points and goals. One that cannot be used is grey, and says why. */
export function drawPoints(canvas: OverlayCanvas, picture: Picture, { board, costFrom, size }: LiveField): void {
  const { scene, kind, projection } = picture;
  const { spawns, goals } = settingsOf(scene);
  const cover = footprintPainter(canvas, projection, board, size);
  const draw = (cell: number, shape: "disc" | "diamond", colour: string, fault: string | false): void => {
    if (size > 1) cover([cell], fault ? CLOSED : colour, 0.5);
    drawMarker(canvas, picture, cell, shape, fault ? CLOSED : colour);
    const style = { size: 12, colour: COLOURS.focus, plate: COLOURS.alarm };
    const gap = kind.nodeLook(projection.scale).marker + 6;
    if (fault) canvas.textBeside(fault, toPane(projection, kind.centreOf(cell)), gap, SIDES, style);
  };
  const faultAt = (cell: number): string | false => board.walls[cell] !== 0 && (size > 1 ? "no room" : "closed");
  cellsOf(board, spawns).forEach((cell, index) => {
    const isCutOff = goals.length > 0 && costFrom[cell] === Infinity;
    draw(cell, "disc", STREAMS[index % STREAMS.length], (size > 1 && faultAt(cell)) || (isCutOff && "cut off"));
  });
  for (const cell of cellsOf(board, goals)) draw(cell, "diamond", COLOURS.end, faultAt(cell));
}
