import type { InputFile } from "../../format.ts";
import { type NamedFiles, resolvedPath } from "../../io/named-files.ts";
import { Numbers } from "../fields.ts";
import type { Tile, TileLayer, TilePicture } from "../tile-map.ts";
import type { TileEntry, Tileset } from "./document.ts";

interface Placed extends Tileset {
  /** The global id of its first tile. */
  readonly first: number;
  /** Of its own file, from the map's folder. Empty for one in the map. */
  readonly path: string;
}

/** A map's tilesets, which say what each global id stands for. */
export class Tilesets {
  private readonly sets: Placed[];
  private readonly used = new Set<Placed>();

  constructor(inMap: readonly Tileset[], layers: readonly Pick<TileLayer, "ids">[]) {
    this.sets = inMap
      .map((set) => ({
        ...set,
        first: new Numbers(set.fields, "A tileset").positive("firstgid", 1),
        path: set.fields.source ?? "",
      }))
      .sort((a, b) => a.first - b.first);
    for (const { ids } of layers) {
      for (let at = 0; at < ids.length && this.used.size < this.sets.length; at++) {
        const set = ids[at] !== ids[at - 1] && this.setOf(ids[at]);
        if (set) this.used.add(set);
      }
    }
  }

  /** Reads those that have their own files. One whose tiles are not in use may be missing. */
  async load(files: NamedFiles, parse: (file: InputFile) => Tileset): Promise<void> {
    const apart = [...this.used].filter(({ path }) => path);
    const found = await files.need(
      apart.map(({ path }) => path),
      "tileset",
    );
    const parsed = new Map([...new Set(found)].map((file) => [file, parse(file)]));
    for (const [index, set] of apart.entries()) Object.assign(set, parsed.get(found[index]));
    const pictures = this.sets.flatMap(({ fields, tiles }) => [
      fields,
      ...[...tiles.values()].map((tile) => tile.fields),
    ]);
    files.expect([...this.sets.map(({ path }) => path), ...pictures.flatMap(({ image }) => image ?? [])]);
  }

  get marksWalls(): boolean {
    return [...this.used].some(({ tiles }) => [...tiles.values()].some(collides));
  }

  get classes(): string[] {
    return this.sets.flatMap(({ tiles }) => [...tiles.values()].flatMap((tile) => classOf(tile) ?? []));
  }

  tileOf(gid: number): Tile {
    const set = this.setOf(gid);
    const tile = set?.tiles.get(gid - set.first);
    const type = tile && classOf(tile);
    return {
      names: type ? [String(gid), type] : [String(gid)],
      label: type ? `${gid} ${type}` : String(gid),
      isWall: tile !== undefined && collides(tile),
      properties: tile?.properties,
      picture: set && pictureOf(set, gid - set.first, tile),
    };
  }

  /** The last that begins at or before the id. */
  private setOf(gid: number): Placed | undefined {
    let [low, high] = [0, this.sets.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.sets[middle].first <= gid) low = middle + 1;
      else high = middle;
    }
    return low > 0 ? this.sets[low - 1] : undefined;
  }
}

/** Tiled 1.9 alone called it `class`. */
function classOf({ fields }: TileEntry): string | undefined {
  return fields.type || fields.class;
}

function collides({ properties }: TileEntry): boolean {
  return /^(true|1)$/i.test(properties?.get("collides")?.trim() ?? "");
}

/** A picture is only a help in choosing, so a fault in its numbers refuses nothing. */
function pictureOf({ fields, path }: Placed, id: number, tile: TileEntry | undefined): TilePicture | undefined {
  if (tile?.fields.image) {
    const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(tile.fields[name]) || 0);
    return { path: resolvedPath(path, tile.fields.image), x, y, width, height };
  }
  const [width, height, margin, spacing, stated, imageWidth] = [
    "tilewidth",
    "tileheight",
    "margin",
    "spacing",
    "columns",
    "imagewidth",
  ].map((name) => Number(fields[name]) || 0);
  const columns = stated || Math.floor((imageWidth - margin + spacing) / (width + spacing));
  if (!fields.image || !(columns > 0)) return undefined;
  const x = margin + (id % columns) * (width + spacing);
  const y = margin + Math.floor(id / columns) * (height + spacing);
  return { path: resolvedPath(path, fields.image), x, y, width, height };
}
