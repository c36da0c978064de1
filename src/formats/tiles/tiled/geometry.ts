import type { Point } from "../../../board/board.ts";
import { InputError } from "../../../core/errors.ts";
import { quoted } from "../../io/wording.ts";
import { type Fields, Numbers } from "../fields.ts";
import { eachTile, type Frame, type TileLayer } from "../tile-map.ts";
import type { Layer, TiledDocument } from "./document.ts";
import { isInfinite } from "./layer-cells.ts";

export function checkOrientation({ orientation = "orthogonal" }: Fields): void {
  if (["orthogonal", "isometric", "hexagonal"].includes(orientation)) return;
  const name = orientation === "staggered" ? "staggered isometric" : quoted(orientation);
  throw new InputError(
    `The map is ${name}, which Pathfront does not read. It reads orthogonal, isometric and hexagonal maps.`,
  );
}

/** An infinite map is cut down to the tiles in use. */
export function frameOf(map: TiledDocument, layers: readonly TileLayer[]): Frame {
  const size = new Numbers(map.fields, "The map");
  const isChunked = isInfinite(map) || map.layers.some(({ chunks }) => chunks.length > 0);
  const area = isChunked
    ? usedPartOf(layers)
    : { left: 0, top: 0, width: size.positive("width"), height: size.positive("height") };
  if (map.fields.orientation !== "hexagonal") return { ...area, cellSize: 1 };
  const byColumns = map.fields.staggeraxis === "x";
  const parity = isShifted(map.fields, byColumns ? area.left : area.top) ? "even" : "odd";
  return { ...area, cellSize: 1, stagger: `${parity}-${byColumns ? "columns" : "rows"}` };
}

function usedPartOf(layers: readonly TileLayer[]): Omit<Frame, "cellSize"> {
  const used = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const layer of layers) {
    eachTile(layer, (_, x, y) => {
      used.left = Math.min(used.left, x);
      used.top = Math.min(used.top, y);
      used.right = Math.max(used.right, x);
      used.bottom = Math.max(used.bottom, y);
    });
  }
  const { left, top, right, bottom } = used;
  if (left > right) throw new InputError("The map is infinite and has no tiles, so it has no size. Paint some first.");
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

function isShifted({ staggerindex }: Fields, rowOrColumn: number): boolean {
  return (rowOrColumn & 1) === (staggerindex === "even" ? 0 : 1);
}

/** The column and row under an object's middle, given its layer and the groups around that. */
export function placeOf(object: Fields, layers: readonly Layer[], map: Fields): Point {
  const grid = new Numbers(map, "The map");
  const [wide, tall] = [grid.positive("tilewidth"), grid.positive("tileheight")];
  const isIsometric = map.orientation === "isometric";
  const { x, y } = middleOf(object, isIsometric);
  const [right, down] = ["offsetx", "offsety"].map((name) =>
    layers.reduce((sum, { fields }) => sum + new Numbers(fields, "A layer").any(name, 0), 0),
  );
  // Isometric objects are placed along the grid's own axes, in tile heights, and layers are moved across the screen.
  if (isIsometric) return { x: (x + down) / tall + right / wide, y: (y + down) / tall - right / wide };
  if (map.orientation !== "hexagonal") return { x: (x + right) / wide, y: (y + down) / tall };
  if (map.staggeraxis !== "x") return hexagonAt(x + right, y + down, wide, tall, map);
  const turned = hexagonAt(y + down, x + right, tall, wide, map);
  return { x: turned.y, y: turned.x };
}

/** A shape hangs from its top left. A tile stands on its bottom left, or on an isometric map on its bottom corner. */
function middleOf(object: Fields, isIsometric: boolean): Point {
  const numbers = new Numbers(object, `The object ${quoted(object.name ?? "")}`);
  const [x, y, width, height, degrees] = ["x", "y", "width", "height", "rotation"].map((name) => numbers.any(name, 0));
  if (object.gid && isIsometric) return { x: x - 1, y: y - 1 };
  const [across, down] = object.gid ? [width / 2, -Math.max(height, 1) / 2] : [width / 2, height / 2];
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((degrees * Math.PI) / 180));
  return { x: x + across * cos - down * sin, y: y + across * sin + down * cos };
}

/** Among hexagons in shifted rows, the one whose centre is nearest. */
function hexagonAt(x: number, y: number, wide: number, tall: number, map: Fields): Point {
  const rowHeight = (tall + Math.max(0, new Numbers(map, "The map").any("hexsidelength", 0))) / 2;
  const above = Math.floor((y - tall / 2) / rowHeight);
  const [a, b] = [above, above + 1].map((row) => {
    const across = x / wide - (isShifted(map, row) ? 0.5 : 0);
    const column = Math.floor(across);
    return { x: column, y: row, away: Math.hypot((across - column - 0.5) * wide, y - tall / 2 - row * rowHeight) };
  });
  return a.away <= b.away ? a : b;
}
