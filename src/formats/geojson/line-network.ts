import { withRoom } from "../../core/columns.ts";
import { InputError } from "../../core/errors.ts";
import { MAX_EDGES, MAX_NODES } from "../../core/limits.ts";
import { type GraphLists, ROAD_CLASSES } from "../../graph/lists.ts";
import { greatCircleMetres } from "../../streets/globe.ts";
import { IdTable } from "../../streets/id-table.ts";
import { NumberList } from "../../streets/number-list.ts";
import { StreetNames } from "../../streets/street-names.ts";

/** Vertices are one if they agree to this many parts of a degree, a tenth of a millimetre. */
const PARTS_OF_A_DEGREE = 1e9;
const TOO_LARGE = "Cut out a smaller area, or simplify the lines.";

/** Lines on the Earth, joined where they share a vertex. Each segment is an edge each way, the two side by side. */
export class LineNetwork {
  edgeCount = 0;
  private readonly longitudes = new IdTable();
  private readonly latitudes = new IdTable();
  /** By the numbers of their longitude and latitude. */
  private readonly nodes = new IdTable();
  private readonly positions = new NumberList();
  private readonly streetNames = new StreetNames();
  private from = new Int32Array(64);
  private weight = new Float64Array(64);
  private nameOf = new Int32Array(64);

  addSegment(lonA: number, latA: number, lonB: number, latB: number): void {
    const [a, b] = [this.nodeAt(lonA, latA), this.nodeAt(lonB, latB)];
    if (a === b) return;
    const edge = this.edgeCount;
    this.edgeCount += 2;
    if (edge === MAX_EDGES)
      throw new InputError(`The lines have more edges than the limit of 16 million. ${TOO_LARGE}`);
    this.from = withRoom(this.from, this.edgeCount);
    this.weight = withRoom(this.weight, this.edgeCount);
    this.nameOf = withRoom(this.nameOf, this.edgeCount);
    this.from[edge] = a;
    this.from[edge + 1] = b;
    this.weight.fill(greatCircleMetres(lonA, latA, lonB, latB), edge, edge + 2);
  }

  /** Names the edges from `first` on, as an extract's tags would. */
  name(first: number, properties: ReadonlyMap<string, string>): void {
    this.nameOf.fill(this.streetNames.numberOf(properties), first, this.edgeCount);
  }

  /** Shares a cost by length among the segments from edge `first` on. */
  price(first: number, cost: number): void {
    const edges = this.weight.subarray(first, this.edgeCount);
    const length = edges.reduce((sum, metres) => sum + metres, 0) / 2;
    edges.set(edges.map((metres) => cost * (length > 0 ? metres / length : 2 / edges.length)));
  }

  /** Nodes are named by their numbers, from 1 in the order of the file. */
  finish(costFrom: string | undefined): GraphLists {
    const { edgeCount, positions } = this;
    const from = this.from.slice(0, edgeCount);
    return {
      kind: "graph",
      directed: true,
      names: Array.from({ length: positions.length / 2 }, (_, node) => String(node + 1)),
      positions: positions.values.slice(0, positions.length),
      from,
      to: from.map((_, edge) => from[edge ^ 1]),
      weight: this.weight.slice(0, edgeCount),
      closed: new Uint8Array(edgeCount),
      streets: {
        roadClass: new Uint8Array(edgeCount).fill(ROAD_CLASSES.indexOf("tertiary")),
        names: this.streetNames.finish(this.nameOf.slice(0, edgeCount)),
        profile: "foot",
        cost: "distance",
        costFrom,
        source: "lines",
      },
    };
  }

  private nodeAt(lon: number, lat: number): number {
    const column = this.longitudes.add(Math.round((lon === 180 ? -180 : lon) * PARTS_OF_A_DEGREE));
    const row = this.latitudes.add(Math.round(lat * PARTS_OF_A_DEGREE));
    const node = this.nodes.add(column * (MAX_NODES + 1) + row);
    if (node === MAX_NODES) throw new InputError(`The lines have more nodes than the limit of 4 million. ${TOO_LARGE}`);
    if (2 * node === this.positions.length) {
      this.positions.push(lon);
      this.positions.push(lat);
    }
    return node;
  }
}
