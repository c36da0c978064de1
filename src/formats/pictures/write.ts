import { encode } from "fast-png";
import { InputError } from "../../core/errors.ts";
import type { BoardLayers } from "../../scene/board/layers.ts";
import type { Written } from "../format.ts";
import { KEEP_ALL } from "../io/wording.ts";
import { pgmOf } from "./netpbm.ts";

export function writePng(board: BoardLayers, name: string): Written {
  const data = greysOf(board);
  const depth = data instanceof Uint16Array ? 16 : 8;
  return { files: [{ name, bytes: encode({ width: board.width, height: board.height, data, depth, channels: 1 }) }] };
}

export function writePgm(board: BoardLayers, name: string): Written {
  return { files: [pgmOf(name, board, greysOf(board))] };
}

/** Flat ground is white. Other costs are their own grey, at a depth where they cannot be taken for a maze's white. */
function greysOf({ ground, walls }: BoardLayers): Uint8Array | Uint16Array {
  const isAll = (cost: number): boolean => ground.every((own, node) => own === cost || walls[node]);
  if (isAll(1)) return walls.map((wall) => (wall ? 0 : 255));
  if (isAll(65_535))
    throw new InputError(`Every cell costs 65535, which a picture would show as a maze's white. ${KEEP_ALL}`);
  const isDeep = isAll(255) || ground.some((cost, node) => cost > 255 && !walls[node]);
  return new (isDeep ? Uint16Array : Uint8Array)(walls.length).map((_, node) => (walls[node] ? 0 : ground[node]));
}
