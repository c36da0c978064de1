import { Board, type Terrain } from "../../board/board.ts";
import { checkBoardSize } from "../../board/checks.ts";
import { InputError, noteOf } from "../../core/errors.ts";
import { layersOf, Wall } from "../../scene/board/layers.ts";
import type { Contents, ReaderOptions } from "../format.ts";
import { NO_COSTS, noSuchCost, shown } from "../io/cost-choice.ts";
import { numberIn } from "../io/numbers.ts";
import { counted, quoted } from "../io/wording.ts";
import type { Allowance } from "./limits.ts";
import { surveyOf } from "./survey.ts";
import { eachRun, type Frame, type Marker, type TileMap } from "./tile-map.ts";
import { type Candidate, type Census, censusOf, type LayerCensus, listed, type Walls, wallsOf } from "./walls.ts";

/** Settles each cell's wall and cost, over all the layers. */
export function boardOf(map: TileMap, allowance: Allowance, options: ReaderOptions): Contents {
  const census = censusOf(map, allowance);
  const frameFor = (walled: readonly LayerCensus[]): Frame => {
    const frame = map.frameFor(walled.map(({ layer }) => layer));
    checkBoardSize(frame.width, frame.height);
    return frame;
  };
  const usualFrame = frameFor([]);
  options.onSurvey?.(surveyOf(census, usualFrame));
  const choice = wallsOf(map, census, options);
  const walled = census.layers.filter((entry) => [entry, ...entry.tiles.values()].some((it) => choice.chosen.has(it)));
  const frame = frameFor(walled);
  const walls = paintWalls(census, walled, frame, choice);
  const costs = costsOf(census, choice, options.costFrom);
  const { width, height, stagger } = frame;
  const board = new Board(width, height, paintCosts(census, frame, costs), walls, stagger ? 6 : 4);
  const world = { ...layersOf(board), ...(stagger && stagger !== "odd-rows" && { stagger }) };
  const notes = [
    ...(stagger ? [`hexagons, with ${stagger.replace("-", " ")} shifted`] : []),
    wallNote(census, choice),
    ...(costs.size > 0
      ? [`costs from the property ${shown(options.costFrom ?? "cost")} of ${counted(costs.size, "tile")}`]
      : []),
  ];
  const [start, end] = (["start", "end"] as const).map((role) => {
    const markers = map.markers.filter((marker) => marker.role === role);
    const marker = markers.find((marker) => walls[cellOf(marker, frame)] === 0);
    if (marker)
      notes.push(`the ${role} is ${markers.length > 1 ? "the first free" : "the"} object ${quoted(marker.name)}`);
    else if (markers[0]) notes.push(`${quoted(markers[0].name)} is on a wall or off the map, so is not the ${role}`);
    return marker ? cellOf(marker, frame) : null;
  });
  const warnings = choice.unused.map((id) =>
    noteOf<never>(`No cell holds the tile ${shown(id)}, so it makes no wall.`),
  );
  return { scene: { world, start, end }, notes, warnings };
}

function paintWalls(census: Census, walled: readonly LayerCensus[], frame: Frame, choice: Walls): Uint8Array {
  const walls = new Uint8Array(frame.width * frame.height).fill(choice.emptyCells ? Wall.own : 0);
  const paint = (first: number, end: number, wall: number): void => {
    for (let cell = first; cell < end; cell++) walls[cell] = wall;
  };
  for (const { layer } of choice.emptyCells ? census.layers : []) {
    if (layer.tileOf) eachRun(layer, frame, (_, first, end) => paint(first, end, 0));
  }
  for (const entry of walled) {
    const isWhole = choice.chosen.has(entry);
    const ids = new Set([...entry.tiles].flatMap(([id, tile]) => (choice.chosen.has(tile) ? id : [])));
    eachRun(entry.layer, frame, (id, first, end) => {
      if (isWhole || ids.has(id)) paint(first, end, Wall.own);
    });
  }
  return walls;
}

/** Of the tiles that have one and are no walls. */
function costsOf({ tiles }: Census, { chosen }: Walls, costFrom: string | undefined): Map<Candidate, number> {
  const property = String(costFrom ?? "cost")
    .trim()
    .toLowerCase();
  const priced = tiles.filter(({ properties }) => properties?.has(property));
  if (priced.length === 0 && costFrom !== undefined && property !== NO_COSTS) {
    const numeric = tiles.flatMap(({ properties = [] }) => [...properties].filter(([, text]) => numberIn(text) > 0));
    throw noSuchCost(costFrom, [...new Set(numeric.map(([name]) => name))]);
  }
  const costs = new Map<Candidate, number>();
  for (const tile of priced.filter((tile) => !chosen.has(tile))) {
    const text = tile.properties?.get(property) ?? "";
    const cost = numberIn(text.trim());
    if (!(cost > 0 && cost < Infinity)) {
      const fault = `The tile ${shown(tile.label)} has the ${shown(property)} ${quoted(text)}. Give it a number above 0, or make it a wall`;
      throw new InputError(`${fault} with --wall ${tile.names[0]}.`, { code: "bad-cost", text: `${fault}.` });
    }
    costs.set(tile, cost);
  }
  return costs;
}

function paintCosts({ layers }: Census, frame: Frame, costs: ReadonlyMap<Candidate, number>): Terrain {
  const fitsBytes = [...costs.values()].every((cost) => (cost & 255) === cost);
  const ground = new (fitsBytes ? Uint8Array : Float64Array)(frame.width * frame.height);
  for (const { layer, tiles } of layers) {
    const byId = new Map([...tiles].map(([id, tile]) => [id, costs.get(tile) ?? 0]));
    if (![...byId.values()].some(Boolean)) continue;
    eachRun(layer, frame, (id, first, end) => {
      const cost = byId.get(id) ?? 0;
      for (let cell = first; cell < end; cell++) ground[cell] = Math.max(ground[cell], cost);
    });
  }
  for (let cell = 0; cell < ground.length; cell++) ground[cell] ||= 1;
  return ground;
}

function wallNote({ layers, tiles }: Census, { chosen, emptyCells }: Walls): string {
  const phrase = (candidates: readonly Candidate[], noun: string): string[] => {
    const labels = candidates.filter((candidate) => chosen.has(candidate)).map(({ label }) => shown(label));
    return labels.length === 0 ? [] : [`the ${noun}${labels.length > 1 ? "s" : ""} ${listed(labels, 5)}`];
  };
  const parts = [...phrase(layers, "layer"), ...phrase(tiles, "tile"), ...(emptyCells ? ["empty cells"] : [])];
  return parts.length > 0 ? `walls are ${parts.join(", and ")}` : "no walls";
}

/** -1 off the board. */
function cellOf(marker: Marker, { left, top, cellSize, width, height }: Frame): number {
  const [x, y] = [marker.x - left, marker.y - top].map((offset) => Math.floor(offset / cellSize));
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
}
