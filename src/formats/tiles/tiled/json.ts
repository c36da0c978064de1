import type { OnProgress } from "../../../core/progress.ts";
import type { InputFile } from "../../format.ts";
import { CellData } from "../cell-data.ts";
import { LevelJson, type Plan } from "../level-json.ts";
import type { Allowance } from "../limits.ts";
import { FIELDS, type Layer, TiledDocument, type TileEntry, type Tileset } from "./document.ts";

const keeping = (names: readonly string[]): Plan => Object.fromEntries(names.map((name) => [name, true]));
const [MAP, LAYER, CHUNK, OBJECT, TILESET, TILE] = [
  FIELDS.map,
  FIELDS.layer,
  FIELDS.chunk,
  FIELDS.object,
  FIELDS.tileset,
  FIELDS.tile,
].map(keeping);

export function parseTiledJson(
  file: InputFile,
  root: "map" | "tileset",
  allowance: Allowance,
  onProgress?: OnProgress,
): TiledDocument {
  const json = new LevelJson(file, allowance, onProgress);
  const document = new TiledDocument(allowance);

  const readLayers = (group?: Layer): void =>
    json.eachItem(() => {
      const layer = document.addLayer(group);
      const data = (): void => {
        layer.data ??= new CellData(allowance);
        json.cells(layer.data);
      };
      const chunk = { ...CHUNK, data };
      const chunks = (): void => json.eachItem(() => document.addChunk(layer, json.object(chunk)));
      const objects = (): void => json.eachItem(() => document.addObject(layer, json.object(OBJECT)));
      json.object({ ...LAYER, data, chunks, objects, layers: () => readLayers(layer) }, layer.fields);
    });

  // Before Tiled 1.2, tiles were keyed by their ids and properties by their names, and the two were kept apart.
  const readProperties = (tile: TileEntry): void => {
    if (json.peek() === "{") json.eachField((name) => document.addProperty(tile, allowance.keep(name), json.plain()));
    else
      json.eachItem(() => {
        const { name, value } = json.object({ name: true, value: true });
        document.addProperty(tile, name, value);
      });
  };
  const tilesetPlan = (tileset: Tileset): Plan => {
    const readTiles = (read: (tile: TileEntry) => void): void => {
      const readTile = (id?: string): void => {
        const tile = { fields: { id } };
        read(tile);
        document.addTile(tileset, tile);
      };
      if (json.peek() === "{") json.eachField((id) => readTile(allowance.keep(id)));
      else json.eachItem(() => readTile());
    };
    return {
      ...TILESET,
      tiles: () => readTiles((tile) => json.object({ ...TILE, properties: () => readProperties(tile) }, tile.fields)),
      tileproperties: () => readTiles(readProperties),
    };
  };
  const readTileset = (read: (plan: Plan) => object): void => {
    const tileset = document.addTileset();
    Object.assign(tileset.fields, read(tilesetPlan(tileset)));
  };

  const tilesets = (): void => json.eachItem(() => readTileset((plan) => json.object(plan)));
  if (root === "map") document.fields = json.root({ ...MAP, layers: readLayers, tilesets });
  else readTileset((plan) => json.root(plan));
  return document;
}
