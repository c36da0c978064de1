import type { Point } from "../../../board/board.ts";
import { CellData } from "../cell-data.ts";
import { type Fields, Numbers } from "../fields.ts";
import type { LevelJson, Plan } from "../level-json.ts";
import { roleOf } from "../tile-map.ts";

export interface Project {
  /** Each layer's IntGrid values, by the layer's `uid`. */
  readonly values: ReadonlyMap<string | undefined, readonly Fields[]>;
  readonly levels: readonly Level[];
}

export interface Level {
  readonly fields: Fields;
  /** Empty in a project of one world. */
  readonly world: Fields;
  /** Unset where they were passed, or are in the level's own file. */
  layers?: LayerInstance[];
}

export interface LayerInstance {
  readonly fields: Fields;
  readonly intGrid: CellData;
  /** Before LDtk 0.8: a cell's index and its value from 0, in turn. */
  readonly oldIntGrid: CellData;
  /** Each tile's x and y in pixels, in turn. */
  readonly tiles: CellData;
  /** The entities that stand for endpoints, each with its column and row. */
  readonly markers: (Point & { readonly name: string })[];
}

const LAYER: Plan = {
  __identifier: true,
  __type: true,
  __cWid: true,
  __cHei: true,
  __gridSize: true,
  __pxTotalOffsetX: true,
  __pxTotalOffsetY: true,
  layerDefUid: true,
};

/** Keeps a level's layers only if `isWanted`, which sees the fields before them and how many levels came earlier. */
export function parseProject(json: LevelJson, isWanted: (fields: Fields, index: number) => boolean): Project {
  const values = new Map<string | undefined, Fields[]>();
  const levels: Level[] = [];
  const readDefinition = (): void => {
    const list: Fields[] = [];
    const readValue = (index: number): void => {
      json.allowance.take("entries");
      list.push(json.object({ value: true, identifier: true, color: true }, { value: String(index + 1) }));
    };
    json.allowance.take("entries");
    values.set(json.object({ uid: true, intGridValues: () => json.eachItem(readValue) }).uid, list);
  };
  const readLevels = (world: Fields): void =>
    json.eachItem(() => {
      json.allowance.take("entries");
      const level: Level = { fields: {}, world };
      const layerInstances = (): void => {
        if (isWanted(level.fields, levels.length)) level.layers = readLayers(json);
        else json.skip();
      };
      json.object({ identifier: true, iid: true, externalRelPath: true, layerInstances }, level.fields);
      levels.push(level);
    });
  const readWorld = (): void => {
    const world = {};
    json.object({ identifier: true, levels: () => readLevels(world) }, world);
  };
  json.root({
    defs: () => json.object({ layers: () => json.eachItem(readDefinition) }),
    levels: () => readLevels({}),
    worlds: () => json.eachItem(readWorld),
  });
  return { values, levels };
}

/** A `.ldtkl` file. */
export function parseLevel(json: LevelJson): LayerInstance[] {
  let layers: LayerInstance[] = [];
  json.root({
    layerInstances: () => {
      layers = readLayers(json);
    },
  });
  return layers;
}

function readLayers(json: LevelJson): LayerInstance[] {
  const layers: LayerInstance[] = [];
  json.eachItem(() => layers.push(readLayer(json)));
  return layers;
}

function readLayer(json: LevelJson): LayerInstance {
  const { allowance } = json;
  allowance.take("layers");
  const [intGrid, oldIntGrid, tiles] = Array.from({ length: 3 }, () => new CellData(allowance));
  const markers: LayerInstance["markers"] = [];
  const readPoint = (): Point => {
    const [x, y] = [json.value()].flat().map(String);
    const numbers = new Numbers({ x, y }, "A tile or an entity");
    return { x: numbers.whole("x"), y: numbers.whole("y") };
  };
  const px = (): void => {
    const { x, y } = readPoint();
    // A rule may put a tile past the level's edge.
    if (x >= 0 && y >= 0) for (const pixels of [x, y]) tiles.addNumber(pixels);
  };
  const readTiles = (): void => json.eachItem(() => json.object({ px }));
  const readOldCell = (): void => {
    const numbers = new Numbers(json.object({ coordId: true, v: true }), "An IntGrid cell");
    for (const name of ["coordId", "v"]) oldIntGrid.addNumber(numbers.whole(name));
  };
  const readEntity = (): void => {
    let place: Point | undefined;
    const __grid = (): void => {
      place = readPoint();
    };
    const { __identifier: name = "" } = json.object({ __identifier: true, __grid });
    if (!place || !roleOf(name)) return;
    allowance.take("entries");
    markers.push({ ...place, name });
  };
  const fields = json.object({
    ...LAYER,
    intGridCsv: () => json.cells(intGrid),
    intGrid: () => json.eachItem(readOldCell),
    gridTiles: readTiles,
    autoLayerTiles: readTiles,
    entityInstances: () => json.eachItem(readEntity),
  });
  return { fields, intGrid, oldIntGrid, tiles, markers };
}
