import { eachRun, type Frame, type Tile } from "./tile-map.ts";
import type { Candidate, Census } from "./walls.ts";

const MOST_TILES = 500;
const THUMBNAIL_SIDE = 48;

/** What a person can choose from, as data that can leave a worker. */
export interface Survey {
  readonly levels?: readonly string[];
  readonly level?: string;
  readonly layers?: readonly Surveyed[];
  /** The commonest, if there are more than `tileCount`. */
  readonly tiles?: readonly Surveyed[];
  readonly tileCount?: number;
}

export interface Surveyed extends Pick<Tile, "label" | "isWall" | "colour" | "picture"> {
  /** What `wall` takes for it. */
  readonly name: string;
  readonly cells: number;
  /** A small map, row by row, with 1 where it lies. */
  readonly spread: { readonly width: number; readonly cells: Uint8Array };
}

export function surveyOf(census: Census, frame: Frame): Survey {
  const scale = Math.min(1, THUMBNAIL_SIDE / Math.max(frame.width, frame.height));
  const [width, height] = [frame.width, frame.height].map((side) => Math.ceil(side * scale));
  const layers = census.layers.filter(({ cells }) => cells > 0);
  const tiles = census.tiles.slice(0, MOST_TILES);
  const spreads = new Map([...layers, ...tiles].map((candidate) => [candidate, new Uint8Array(width * height)]));
  for (const entry of layers) {
    const ofLayer = spreads.get(entry);
    eachRun(entry.layer, frame, (id, first, end) => {
      const ofTile = spreads.get(entry.tiles.get(id) ?? entry);
      const row = Math.floor(Math.floor(first / frame.width) * scale) * width;
      const last = row + Math.floor(((end - 1) % frame.width) * scale);
      for (let at = row + Math.floor((first % frame.width) * scale); at <= last; at++) {
        if (ofLayer) ofLayer[at] = 1;
        if (ofTile) ofTile[at] = 1;
      }
    });
  }
  const surveyed = (candidate: Candidate): Surveyed => {
    const { names, label, isWall, cells, colour, picture } = candidate;
    const spread = { width, cells: spreads.get(candidate) as Uint8Array };
    return { name: names[0], label, isWall, cells, colour, picture, spread };
  };
  return { layers: layers.map(surveyed), tiles: tiles.map(surveyed), tileCount: census.tiles.length };
}
