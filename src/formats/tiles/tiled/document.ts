import type { CellData } from "../cell-data.ts";
import { type Fields, Numbers } from "../fields.ts";
import type { Allowance } from "../limits.ts";
import { roleOf } from "../tile-map.ts";

const AREA = ["x", "y", "width", "height"];

/** What Tiled's XML and its JSON both say, under the names of the JSON. Only these fields are kept. */
export const FIELDS = {
  map: [
    "orientation",
    "width",
    "height",
    "tilewidth",
    "tileheight",
    "infinite",
    "staggeraxis",
    "staggerindex",
    "hexsidelength",
  ],
  layer: ["name", "width", "height", "encoding", "compression", "offsetx", "offsety"],
  chunk: AREA,
  object: [...AREA, "name", "type", "class", "gid", "rotation"],
  tileset: ["firstgid", "source", "tilewidth", "tileheight", "margin", "spacing", "columns", "image", "imagewidth"],
  tile: [...AREA, "id", "type", "class", "image"],
};

/** A layer of any type, or a group. */
export interface Layer {
  readonly fields: Fields;
  readonly group: Layer | undefined;
  /** Set on a layer of tiles. */
  data?: CellData;
  readonly chunks: Chunk[];
  objectCount: number;
  /** The objects that stand for endpoints. */
  readonly markers: Fields[];
}

export interface Chunk {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Where it ends in the layer's data. */
  readonly end: number;
}

export interface Tileset {
  readonly fields: Fields;
  /** By their ids within the tileset. Only tiles that the file says something of. */
  readonly tiles: Map<number, TileEntry>;
}

export interface TileEntry {
  readonly fields: Fields;
  properties?: Map<string, string>;
}

/** A map, or a tileset's own file, which has one tileset and nothing else. */
export class TiledDocument {
  fields: Fields = {};
  readonly layers: Layer[] = [];
  readonly tilesets: Tileset[] = [];

  constructor(readonly allowance: Allowance) {}

  addLayer(group: Layer | undefined, fields: Fields = {}): Layer {
    this.allowance.take("layers");
    const layer = { fields, group, chunks: [], objectCount: 0, markers: [] };
    this.layers.push(layer);
    return layer;
  }

  /** Comes after the chunk's cells. */
  addChunk(layer: Layer, fields: Fields): void {
    this.allowance.take("chunks");
    const numbers = new Numbers(fields, "A chunk");
    const [x, y] = [numbers.whole("x"), numbers.whole("y")];
    const [width, height] = [numbers.positive("width"), numbers.positive("height")];
    layer.chunks.push({ x, y, width, height, end: layer.data?.flush() ?? 0 });
  }

  addObject(layer: Layer, fields: Fields): void {
    layer.objectCount++;
    const name = [fields.name, fields.type, fields.class].find(roleOf);
    if (name === undefined) return;
    this.allowance.take("entries");
    layer.markers.push({ ...fields, name });
  }

  addTileset(fields: Fields = {}): Tileset {
    this.allowance.take("entries");
    const tileset = { fields, tiles: new Map() };
    this.tilesets.push(tileset);
    return tileset;
  }

  /** Adds to what is known of the tile, as older JSON speaks of it in two places. */
  addTile({ tiles }: Tileset, { fields, properties }: TileEntry): void {
    this.allowance.take("entries");
    const id = new Numbers(fields, "A tile").whole("id");
    const known = tiles.get(id);
    tiles.set(id, { fields: { ...known?.fields, ...fields }, properties: properties ?? known?.properties });
  }

  addProperty(tile: TileEntry, name = "", value = ""): void {
    this.allowance.take("entries");
    tile.properties ??= new Map();
    tile.properties.set(name.trim().toLowerCase(), value);
  }
}
