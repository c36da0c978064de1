import { checkBoardSize } from "../../../board/checks.ts";
import { InputError } from "../../../core/errors.ts";
import { counted, quoted } from "../../io/wording.ts";
import { type Fields, Numbers, SAVE_AGAIN } from "../fields.ts";
import type { Allowance } from "../limits.ts";
import {
  type Frame,
  isCollisionLayer,
  type Marker,
  type Role,
  roleOf,
  type TileLayer,
  type TileMap,
} from "../tile-map.ts";
import type { LayerInstance, Project } from "./project.ts";

/** A level's layers, whose grids are in pixels. */
export function tileMapOf(instances: readonly LayerInstance[], { values }: Project, allowance: Allowance): TileMap {
  if (instances.length === 0)
    throw new InputError("The level has no layers. Add an IntGrid layer, and paint its walls.");
  const painted = instances.filter(({ fields }) => fields.__type !== "Entities");
  const frames = painted.map(frameOf);
  const usual = finestOf(frames.filter((_, at) => isIntGrid(painted[at]))) ?? finestOf(frames) ?? frameOf(instances[0]);
  // A coarse layer is painted onto the board's finer cells, and takes as long as one of those.
  const fine = finestOf(frames) ?? usual;
  for (const { width, height } of frames) allowance.take("cells", Math.max(width * height, fine.width * fine.height));
  const valuesOf = ({ fields }: LayerInstance): readonly Fields[] => values.get(fields.layerDefUid) ?? [];
  for (const instance of painted) allowance.take("entries", valuesOf(instance).length);
  return {
    layers: painted.map((instance, at) => layerOf(instance, frames[at], valuesOf(instance))),
    marksWalls: painted.some((instance) => valuesOf(instance).some(isWallValue)),
    usualMarks: 'an IntGrid value called "wall" or a layer called "collisions"',
    tileNames: painted.flatMap((instance) => valuesOf(instance).flatMap((value) => namesOf(instance, value))),
    markers: instances.flatMap(markersOn),
    frameFor: (walled) => finestOf(walled.map(({ grid }) => grid as Frame)) ?? usual,
  };
}

function frameOf({ fields }: LayerInstance): Frame {
  const numbers = new Numbers(fields, `The layer ${quoted(fields.__identifier ?? "")}`);
  const [width, height, cellSize] = ["__cWid", "__cHei", "__gridSize"].map((name) => numbers.positive(name));
  checkBoardSize(width, height);
  return { width, height, cellSize, left: numbers.any("__pxTotalOffsetX", 0), top: numbers.any("__pxTotalOffsetY", 0) };
}

/** Of equals, the one that is moved least. */
function finestOf(frames: readonly Frame[]): Frame | undefined {
  const offsetOf = ({ left, top }: Frame): number => Math.hypot(left, top);
  return [...frames].sort((a, b) => a.cellSize - b.cellSize || offsetOf(a) - offsetOf(b))[0];
}

function isIntGrid({ fields }: LayerInstance): boolean {
  return fields.__type === "IntGrid";
}

function isWallValue({ identifier = "" }: Fields): boolean {
  return /^walls?$/i.test(identifier);
}

function namesOf({ fields }: LayerInstance, { value = "", identifier }: Fields): string[] {
  return [`${fields.__identifier}:${value}`, value, ...(identifier ? [identifier] : [])];
}

function layerOf(instance: LayerInstance, grid: Frame, values: readonly Fields[]): TileLayer {
  const name = instance.fields.__identifier ?? "";
  // A collision layer that calls one value a wall has others that are not, such as ladders.
  const isWall = isCollisionLayer(name) && !values.some(isWallValue);
  const layer = {
    path: [name],
    isWall,
    grid,
    patches: [{ x: 0, y: 0, width: grid.width, height: grid.height, at: 0 }],
  };
  if (!isIntGrid(instance)) return { ...layer, ids: tiledCellsOf(instance, grid) };
  const byNumber = new Map(values.map((value) => [Number(value.value), value]));
  return {
    ...layer,
    ids: intGridOf(instance, grid),
    tileOf(id) {
      const value = byNumber.get(id) ?? { value: String(id) };
      const { identifier, color: colour } = value;
      const names = namesOf(instance, value);
      return { names, label: identifier ? `${names[0]} ${identifier}` : names[0], isWall: isWallValue(value), colour };
    },
  };
}

function intGridOf({ fields, intGrid, oldIntGrid }: LayerInstance, { width, height }: Frame): Uint32Array {
  const count = intGrid.flush();
  if (count === width * height && !intGrid.isBase64) return intGrid.numbers;
  if (count > 0) {
    const fault = `has room for ${width} × ${height} cells, and holds ${counted(count, "value")}`;
    throw new InputError(`The layer ${quoted(fields.__identifier ?? "")} ${fault}. ${SAVE_AGAIN}`);
  }
  const ids = new Uint32Array(width * height);
  for (let at = 0; at < oldIntGrid.length; at += 2) ids[oldIntGrid.numbers[at]] = oldIntGrid.numbers[at + 1] + 1;
  return ids;
}

/** 1 where a tile lies. */
function tiledCellsOf({ tiles }: LayerInstance, { width, height, cellSize }: Frame): Uint32Array {
  const ids = new Uint32Array(width * height);
  for (let at = 0; at < tiles.length; at += 2) {
    const x = Math.floor(tiles.numbers[at] / cellSize);
    if (x < width) ids[Math.floor(tiles.numbers[at + 1] / cellSize) * width + x] = 1;
  }
  return ids;
}

function markersOn(instance: LayerInstance): Marker[] {
  return instance.markers.map(({ name, x, y }) => {
    const { left, top, cellSize } = frameOf(instance);
    return { role: roleOf(name) as Role, name, x: left + (x + 0.5) * cellSize, y: top + (y + 0.5) * cellSize };
  });
}
