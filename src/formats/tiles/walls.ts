import { InputError } from "../../core/errors.ts";
import { AmbiguityError, type Choice, type ReadOptions } from "../format.ts";
import { shown } from "../io/cost-choice.ts";
import { counted, quoted } from "../io/wording.ts";
import type { Allowance } from "./limits.ts";
import { eachTile, type Tile, type TileLayer, type TileMap } from "./tile-map.ts";

/** What `--wall` takes for the cells that hold no tile, and for a map without walls. */
const EMPTY = "0";
const NO_WALLS = "none";
const MOST_LISTED = 20;

/** A tile or a layer that is in use, and so could be a wall. */
export interface Candidate extends Tile {
  cells: number;
}

/** What a map holds, each list with the commonest first. */
export interface Census {
  readonly layers: readonly LayerCensus[];
  readonly tiles: readonly Candidate[];
}

export interface LayerCensus extends Candidate {
  readonly layer: TileLayer;
  /** By their ids in this layer. */
  readonly tiles: ReadonlyMap<number, Candidate>;
}

export function censusOf(map: TileMap, allowance: Allowance): Census {
  const byName = new Map<string, Candidate>();
  const layers = map.layers.map((layer): LayerCensus => {
    const tiles = new Map<number, Candidate>();
    const meet = (tile: Tile, id: number): Candidate => {
      const candidate = byName.get(tile.names[0]) ?? { ...tile, cells: 0 };
      allowance.take("tiles");
      byName.set(tile.names[0], candidate);
      tiles.set(id, candidate);
      return candidate;
    };
    let cells = 0;
    eachTile(layer, (id) => {
      cells++;
      if (layer.tileOf) (tiles.get(id) ?? meet(layer.tileOf(id), id)).cells++;
    });
    const label = layer.path.join("/");
    const groups = layer.path.map((_, depth) => layer.path.slice(0, depth + 1).join("/"));
    return { layer, tiles, cells, label, names: [`/${label}`, ...groups, ...layer.path], isWall: layer.isWall };
  });
  const commonestFirst = (a: Candidate, b: Candidate): number => b.cells - a.cells;
  return { layers: layers.sort(commonestFirst), tiles: [...byName.values()].sort(commonestFirst) };
}

export interface Walls {
  /** Those that the file marks, and those that were named. */
  readonly chosen: ReadonlySet<Candidate>;
  readonly emptyCells: boolean;
  /** Tiles that were named, and that no cell holds. */
  readonly unused: readonly string[];
}

/** Throws if `wall` names what the map does not have, or if it is left out and the file marks no walls either. */
export function wallsOf(map: TileMap, census: Census, { wall }: ReadOptions): Walls {
  const chosen = new Set([...census.layers, ...census.tiles].filter(({ isWall }) => isWall));
  if (wall === undefined && !map.marksWalls && chosen.size === 0) {
    const matter = `Nothing in the map marks a wall, such as ${map.usualMarks}.`;
    throw new AmbiguityError(`${matter} ${remedyFor(census)}`, `${matter} Which are the walls?`, choicesAmong(census));
  }
  const words = new Set([wall ?? []].flat().map((word) => plainly(String(word))));
  const emptyCells = words.delete(EMPTY);
  const met = new Set<string>();
  // A word that is both a tile's and a layer's means the tile, as the layer also answers to a leading slash.
  for (const candidates of [census.tiles, census.layers]) {
    const left = new Set([...words].filter((word) => !/^\d+$/.test(word) || !met.has(word)));
    for (const candidate of candidates) {
      for (const name of candidate.names.map(plainly).filter((name) => left.has(name))) {
        chosen.add(candidate);
        met.add(name);
      }
    }
  }
  const unused = [...words].filter((word) => !met.has(word) && word !== NO_WALLS);
  const described = new Set(map.tileNames.map(plainly));
  const unknown = unused.find((word) => !/^\d+$/.test(word) && !described.has(word));
  if (unknown === undefined) return { chosen, emptyCells, unused };
  const text = `The map has no layer or tile called ${quoted(unknown)}.`;
  const details = { code: "no-such-wall", facts: { wall: unknown }, text, choices: choicesAmong(census) };
  throw new InputError(`${text} ${remedyFor(census)}`, details);
}

function plainly(name: string): string {
  return name.trim().toLowerCase();
}

function remedyFor({ layers, tiles }: Census): string {
  const layerNames = listed(layers.filter(({ cells }) => cells > 0).map(({ label }) => quoted(label)));
  const tileNames = listed(tiles.map(({ names, cells }) => `${shown(names[0])} (${counted(cells, "cell")})`));
  const offers = `Layers: ${layerNames || "none"}. Tiles: ${tileNames || "none"}.`;
  return `Say which with --wall, once for each layer or tile, or give --wall ${NO_WALLS}. ${offers}`;
}

function choicesAmong({ layers, tiles }: Census): Choice[] {
  const choicesOf = (candidates: readonly Candidate[], noun: string): Choice[] =>
    candidates
      .slice(0, MOST_LISTED)
      .map(({ label, names }) => ({ label: `${noun} ${label}`, options: { wall: names[0] } }));
  return [
    ...choicesOf(layers, "Layer"),
    ...choicesOf(tiles, "Tile"),
    { label: "No walls", options: { wall: NO_WALLS } },
  ];
}

/** With commas, and cut short if they are many. */
export function listed(names: readonly string[], most = MOST_LISTED): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}
