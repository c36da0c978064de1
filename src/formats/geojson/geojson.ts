import { InputError } from "../../core/errors.ts";
import { isOnEarth } from "../../streets/extract.ts";
import type { Contents, InputFile, ReadOptions } from "../format.ts";
import { isAskedFor, NO_COSTS, noSuchCost, shown } from "../io/cost-choice.ts";
import { plainNumber } from "../io/numbers.ts";
import { counted, LineTally, quoted } from "../io/wording.ts";
import { type Literal, Literals } from "../literals/literals.ts";
import { Coordinates } from "./coordinates.ts";
import { LineNetwork } from "./line-network.ts";

const LINES = ["LineString", "MultiLineString"];
const MOST_CANDIDATES = 20;
/** Web Mercator, UTM and the British grid, whose metres near their origins could pass for degrees. */
const PROJECTED = /\b(3857|900913|3395|32[67]\d\d|258\d\d|27700)$/;
const REPROJECT = "Convert it to longitude and latitude, for example with ogr2ogr -t_srs EPSG:4326.";

/** Reads the lines of a GeoJSON text, or of several in a row, as streets that run both ways. */
export function readGeoJson(file: InputFile, options: ReadOptions): Contents {
  return new GeoJsonReader(new Literals(file, options.onProgress), options).read();
}

class GeoJsonReader {
  private readonly network = new LineNetwork();
  private readonly coordinates: Coordinates;
  private readonly others = new LineTally();
  /** Lines that lack the cost that was asked for. */
  private firstUnpriced: number | undefined;
  private hasPrices = false;
  /** The properties of lines that hold numbers. */
  private readonly candidates = new Set<string>();
  private lineCount = 0;
  private system: string | undefined;

  constructor(
    private readonly source: Literals,
    private readonly options: ReadOptions,
  ) {
    this.coordinates = new Coordinates(source);
  }

  read(): Contents {
    const { source, network, others } = this;
    const { costFrom, cost } = this.options;
    if (cost === "time") {
      const text = "GeoJSON lines have no speeds to work out a time from.";
      throw new InputError(`${text} Leave out --cost, and name a property with --cost-from.`, { text });
    }
    source.begin();
    do this.readObject();
    while (source.peek() === "{");
    const warnings = source.end();
    if (network.edgeCount === 0) {
      const held = others.count > 0 ? `, only ${counted(others.count, "other shape")}` : "";
      throw source.error(`This GeoJSON has no lines${held}. Export the streets as LineString features.`, null);
    }
    const world = network.finish(costFrom === undefined ? undefined : String(costFrom));
    const countsSteps = !this.hasPrices && isAskedFor(NO_COSTS, costFrom);
    if (countsSteps) world.weight.fill(1);
    else if (costFrom !== undefined) this.checkPrices(costFrom);
    const notes = [
      `GeoJSON, ${counted(this.lineCount, "line")} with ${counted(world.names.length, "node")}`,
      "joined where they share a vertex, and travelled both ways",
      costFrom === undefined ? "costs in metres" : countsSteps ? "each step costs 1" : `costs from ${shown(costFrom)}`,
      ...others.notes("shape", "skipped for being no line"),
    ];
    return { scene: { world }, notes, warnings };
  }

  /** A collection, a feature or a geometry. Its members may come in any order. */
  private readObject(): void {
    const { source, network } = this;
    if (source.peek() !== "{") {
      source.skip();
      return;
    }
    const [firstEdge, line] = [network.edgeCount, source.line];
    const properties = new Map<string, string>();
    let type: Literal = null;
    let [hasCoordinates, isCollection] = [false, false];
    source.eachField((key) => {
      if (key === "type") type = source.value();
      else if (key === "geometry") this.readObject();
      else if (key === "properties" && source.peek() === "{") this.readProperties(properties);
      else if (key === "crs") this.readSystem(source.value());
      else if (key === "coordinates") {
        hasCoordinates = true;
        this.coordinates.read();
      } else if ((key === "features" || key === "geometries") && source.isCollection()) {
        isCollection = true;
        source.eachItem(() => this.readObject());
      } else source.skip();
    });
    if (hasCoordinates && LINES.some((known) => known === type)) this.addLines();
    else if (hasCoordinates) this.others.add(line);
    else if (!isCollection && network.edgeCount > firstEdge) this.describe(firstEdge, properties, line);
  }

  private readProperties(properties: Map<string, string>): void {
    const { source } = this;
    source.eachField((key) => {
      if (source.isCollection()) return source.skip();
      const value = source.value();
      const isWanted = properties.size < 1000 || isAskedFor(key, this.options.costFrom);
      if (isWanted && typeof value === "string" && value !== "null") properties.set(key, value.trim());
    });
  }

  /** GeoJSON before RFC 7946 could name its coordinate system. */
  private readSystem(crs: Literal): void {
    const properties = crs instanceof Map ? crs.get("properties") : null;
    const name = properties instanceof Map ? properties.get("name") : null;
    if (typeof name !== "string") return;
    this.system = name;
    if (PROJECTED.test(name))
      throw this.source.error(`The coordinates are projected, in ${quoted(name)}. ${REPROJECT}`);
  }

  private addLines(): void {
    this.lineCount++;
    this.coordinates.forEachSegment((lonA, latA, lonB, latB) => {
      this.checkDegrees(lonA, latA);
      this.checkDegrees(lonB, latB);
      this.network.addSegment(lonA, latA, lonB, latB);
    });
  }

  private checkDegrees(x: number, y: number): void {
    if (isOnEarth(x, y)) return;
    const cause = isOnEarth(y, x)
      ? "Latitude seems to come first, and GeoJSON has longitude first. Swap the two."
      : `The coordinates seem to be projected${this.system ? `, in ${quoted(this.system)}` : ""}. ${REPROJECT}`;
    throw this.source.error(`The position ${x}, ${y} is no longitude and latitude. ${cause}`, this.coordinates.line);
  }

  /** Gives a feature's edges its name and its cost. */
  private describe(firstEdge: number, properties: ReadonlyMap<string, string>, line: number): void {
    const { network, candidates } = this;
    const { costFrom } = this.options;
    network.name(firstEdge, properties);
    if (costFrom === undefined) return;
    let cost = Number.NaN;
    for (const [key, text] of properties) {
      const value = plainNumber(text);
      if (!Number.isNaN(value) && candidates.size < MOST_CANDIDATES) candidates.add(key);
      if (isAskedFor(key, costFrom) && (key === costFrom || Number.isNaN(cost))) cost = value;
    }
    if (cost < 0) throw this.source.error(`A line runs both ways, so cannot cost ${cost}. Give 0 or more.`, line);
    if (Number.isNaN(cost)) this.firstUnpriced ??= line;
    else network.price(firstEdge, cost);
    this.hasPrices ||= cost >= 0;
  }

  private checkPrices(costFrom: string): void {
    if (!this.hasPrices) throw noSuchCost(costFrom, [...this.candidates]);
    if (this.firstUnpriced === undefined) return;
    const reason = `This feature has no number in ${quoted(String(costFrom))}. Give every line one.`;
    throw this.source.error(reason, this.firstUnpriced);
  }
}
