import { boardFromHeights, isCellSize } from "../../board/heights/from-heights.ts";
import { MAX_HEIGHT } from "../../board/heights/land.ts";
import { InputError, noteOf } from "../../core/errors.ts";
import { MAX_BOARD_SIDE } from "../../core/limits.ts";
import { layersOf } from "../../scene/board/layers.ts";
import { EARTH_RADIUS, RADIANS_PER_DEGREE } from "../../streets/globe.ts";
import type { Choice, Contents, InputFile, Note, ReadOptions } from "../format.ts";
import { NamedWalls } from "../io/named-walls.ts";
import { counted } from "../io/wording.ts";
import { Grid } from "../tables/grid.ts";

/** What every format of raster comes to. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  /** Row by row from the north-west, with NaN for no data. They may be overwritten. */
  readonly values: Float32Array | Float64Array;
  /** It is asked for only where the values are heights, and may throw. */
  place(): Placing;
}

/** Where a raster lies, in its own units. */
export interface Placing {
  /** Of the centre of the top left cell. */
  readonly west: number;
  readonly north: number;
  /** From one cell to the next. */
  readonly across: number;
  readonly down: number;
  /** Degrees, or the metres in a unit. */
  readonly unit: "degrees" | number;
  /** The metres in a unit of height, if the file says. */
  readonly heightUnit?: number;
  readonly notes?: readonly string[];
}

export const AS_COSTS: Choice = { label: "Read the values as costs", options: { as: "matrix" } };

const SEA: Note = noteOf("ground at 0 m, such as the sea, is open unless --wall 0 is given", {
  code: "sea-is-open",
  text: "ground at 0 m, such as the sea, is open",
  choices: [{ label: "Close the sea", options: { wall: 0 } }],
});

/** What programs write for no data, whether or not they say so. None is a height on Earth, even in feet. */
const USUAL_VOIDS = [-9999, -32767, -32768, -99999];
const WEB_MERCATOR_RADIUS = 6_378_137;

/** To be called before any memory is taken. */
export function checkRasterSize(width: number, height: number): void {
  if (!(width >= 1 && height >= 1)) throw new InputError(`The raster has no cells: it is ${width} × ${height}.`);
  if (Math.max(width, height) <= MAX_BOARD_SIDE) return;
  const fault = `The raster is ${width} × ${height}, past the limit of ${MAX_BOARD_SIDE} cells a side.`;
  throw new InputError(`${fault} Crop it or make it coarser, as gdal_translate does.`, { code: "too-large" });
}

/** For a raster that names no projection. No survey has cells below a centimetre, so those are degrees. */
export function guessedUnit({ across, down }: Pick<Placing, "across" | "down">): Pick<Placing, "unit" | "notes"> {
  if (Math.max(across, down) >= 0.01) return { unit: 1 };
  return { unit: "degrees", notes: ["cells taken as degrees, as they are below 0.01 and no projection is given"] };
}

/** Web Mercator's metres are true only on the equator. `middle` is the northing of the map's centre. */
export function mercatorUnit(middle: number, heightUnit = 1): Pick<Placing, "unit" | "heightUnit" | "notes"> {
  return { unit: 1 / Math.cosh(middle / WEB_MERCATOR_RADIUS), heightUnit, notes: ["Web Mercator's stretch taken out"] };
}

export function cutShort(detail: string): InputError {
  return new InputError(`The raster is cut short: ${detail}. Download or export it again.`, { code: "cut-short" });
}

export function contentsOf(raster: Raster, file: InputFile, options: ReadOptions): Contents {
  return options.as === "matrix" ? asCosts(raster, file, options) : asHeights(raster, options);
}

function asCosts({ width, values }: Raster, file: InputFile, options: ReadOptions): Contents {
  const grid = new Grid(file, options);
  let voids = 0;
  for (let node = 0; node < values.length; node++) {
    if (node % width === 0) grid.beginRow(width, 0);
    if (Number.isNaN(values[node])) voids++;
    if (Number.isFinite(values[node])) grid.addNumber(values[node]);
    else grid.add("wall");
  }
  return grid.finish(["values read as costs", ...voidNotes(voids)]);
}

function asHeights({ width, height, values, place }: Raster, options: ReadOptions): Contents {
  const placing = place();
  const { west, north, across, down, unit } = placing;
  const cellSize = metresOf(placing, height);
  const heightUnit = placing.heightUnit ?? (unit === "degrees" ? 1 : unit);
  const named = new NamedWalls(options);
  const metres = heightUnit === 1 ? values : new Float64Array(values.length);
  const undeclared = new Set<number>();
  let voids = 0;
  for (let node = 0; node < values.length; node++) {
    const value = values[node];
    const isMark = Math.abs(value) > MAX_HEIGHT || (value <= USUAL_VOIDS[0] && USUAL_VOIDS.includes(value));
    if (isMark && undeclared.size < USUAL_VOIDS.length) undeclared.add(value);
    metres[node] = named.hasValue(value) || isMark ? Number.NaN : value * heightUnit;
    if (Number.isNaN(metres[node])) voids++;
  }
  if (voids === values.length) throw new InputError("Every cell is no-data, so there is no ground to walk on.");
  const board = boardFromHeights(width, height, metres, { cellSize });
  const land = unit === "degrees" ? { ...board.land, degrees: { west, north, across, down } } : board.land;
  const hasSea = unit === "degrees" && metres.includes(0);
  const [wide, tall] = cellSize.map((side) => Number(side.toPrecision(3)));
  const cells = `cells of ${wide === tall ? wide : `${wide} × ${tall}`} m`;
  const warnings: (Note | false)[] = [
    undeclared.size > 0 && noteOf(`${[...undeclared].join(" and ")} cannot be a height, and is taken as no-data.`),
    heightUnit !== 1 &&
      placing.heightUnit === undefined &&
      noteOf(
        `The file does not give the unit of its heights. They are taken in that of its cells, ${Number(heightUnit.toPrecision(4))} m.`,
      ),
  ];
  return {
    scene: { world: { ...layersOf(board), land } },
    notes: [cells, ...(placing.notes ?? []), ...named.notes(), ...voidNotes(voids), ...(hasSea ? [SEA] : [])],
    warnings: warnings.filter((warning) => warning !== false),
  };
}

/** Degrees are converted once, at the latitude of the map's centre. */
function metresOf({ north, across, down, unit }: Placing, rows: number): [number, number] {
  const latitude = north - (down * (rows - 1)) / 2;
  if (unit === "degrees" && !(Math.abs(latitude) < 90)) {
    const fault = `Its cells are read as degrees, but its centre is at a latitude of ${latitude}.`;
    throw new InputError(`${fault} Give it the right projection.`, { choices: [AS_COSTS] });
  }
  const perUnit = unit === "degrees" ? EARTH_RADIUS * RADIANS_PER_DEGREE : unit;
  const narrowing = unit === "degrees" ? Math.cos(latitude * RADIANS_PER_DEGREE) : 1;
  const sides: [number, number] = [across * perUnit * narrowing, down * perUnit];
  if (sides.every(isCellSize)) return sides;
  throw new InputError(`A cell cannot be ${sides.join(" × ")} m. Correct the size of the cells.`);
}

function voidNotes(count: number): string[] {
  return count === 0 ? [] : [`${counted(count, "cell")} of no-data taken as walls`];
}
