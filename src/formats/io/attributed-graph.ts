import { withRoom } from "../../core/columns.ts";
import { GraphBuilder } from "../../graph/builder.ts";
import type { GraphLists } from "../../graph/lists.ts";
import type { Contents, InputFile, ReadOptions } from "../format.ts";
import { Direction, withDirections } from "./directions.ts";
import { EdgeCosts } from "./edge-costs.ts";
import { NodeEstimates } from "./node-estimates.ts";

export interface GraphContents extends Required<Contents> {
  readonly scene: { readonly world: GraphLists };
}

/** A graph whose costs, directions, positions and estimates come as attributes of its edges and nodes, in any order. */
export class AttributedGraph extends GraphBuilder {
  readonly costs: EdgeCosts;
  readonly estimates = new NodeEstimates();
  /** Whether some edge runs otherwise than the graph's edges do. Known once the contents are taken. */
  protected isRedirected = false;
  /** Each edge's direction plus 1, or 0 where the graph's own holds. */
  private directions: Uint8Array = new Uint8Array(0);
  private positions: Float64Array = new Float64Array(0);

  constructor(file: InputFile, { costFrom }: ReadOptions, fallbacks?: readonly string[]) {
    super();
    this.costs = new EdgeCosts(file.name, costFrom, fallbacks);
  }

  /** Adds an edge between the nodes of these names, and returns its number. */
  join(from: string, to: string): number {
    return this.edge(this.node(from), this.node(to), 1);
  }

  direct(edge: number, direction: number): void {
    this.directions = withRoom(this.directions, edge + 1);
    this.directions[edge] = direction + 1;
  }

  /** With y growing downward. */
  place(node: number, x: number, y: number): void {
    const known = this.positions.length;
    if (2 * node >= known) this.positions = withRoom(this.positions, 2 * node + 2).fill(Number.NaN, known);
    this.positions.set([x, y], 2 * node);
  }

  contents(directed: boolean): GraphContents {
    const positions = this.positions.length > 0 ? new Float64Array(2 * this.nodeCount).fill(Number.NaN) : null;
    positions?.set(this.positions.subarray(0, positions.length));
    const { world: lists, notes, warnings } = this.estimates.finish({ ...this.finish(directed), positions });
    const ofCosts = this.costs.finish(lists.weight);
    const remarks = { notes: [...ofCosts.notes, ...notes], warnings: [...ofCosts.warnings, ...warnings] };
    const usual = directed ? Direction.forward : Direction.both;
    this.isRedirected = this.directions.some((own) => own > 0 && own - 1 !== usual);
    if (!this.isRedirected) return { scene: { world: lists }, ...remarks };
    const directions = withRoom(this.directions, this.edgeCount).map((own) => (own > 0 ? own - 1 : usual));
    return { scene: { world: withDirections(lists, directions) }, ...remarks };
  }
}
