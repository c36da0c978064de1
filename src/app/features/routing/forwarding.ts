import type { GraphLists } from "../../../graph/lists.ts";
import { nextHopsOf, type Routes, type RoutingTable } from "../../../queries/routing-table.ts";
import { Formatter } from "../../state/formatter.ts";
import type { RoutingTables } from "./jobs.ts";

/** As for next hops: routes whose costs differ by no more than this share are equal. */
const TOLERANCE = 1e-9;

/** How a router reaches one destination. The cost is Infinity if it cannot. */
export interface Entry {
  readonly cost: number;
  readonly hops: Int32Array;
}

/** One router's table, beside what it would be with every link up. */
export class Forwarding {
  /** A negative cycle within the router's reach, which leaves it no table. */
  readonly cycle: Int32Array | null;
  /** Every other node, or none if there is a cycle. */
  readonly destinations: readonly number[];
  /** The destinations whose cost or next hops the failed links have changed. */
  readonly changed: readonly number[];
  private readonly table: RoutingTable;
  private readonly intact: RoutingTable | null;
  private readonly format: Formatter;
  private lastHops: Map<number, number[]> | undefined;

  constructor(
    readonly lists: GraphLists,
    readonly router: number,
    { table, intact }: RoutingTables,
  ) {
    this.format = new Formatter(lists);
    this.table = table;
    this.intact = intact;
    this.cycle = table.status === "found" ? null : table.cycle;
    this.destinations = this.cycle ? [] : [...lists.names.keys()].filter((node) => node !== router);
    this.changed = this.destinations.filter((node) => this.formerEntryOf(node));
  }

  entryOf(node: number): Entry {
    return this.table.status === "found" ? entryIn(this.table, node) : { cost: Infinity, hops: new Int32Array() };
  }

  /** The entry with every link up, if that is different. */
  formerEntryOf(node: number): Entry | null {
    if (this.intact?.status !== "found") return null;
    const [now, former] = [this.entryOf(node), entryIn(this.intact, node)];
    const sameCost = this.format.gap(now.cost, former.cost) === 0;
    return sameCost && now.hops.join() === former.hops.join() ? null : former;
  }

  /** The edges of all the cheapest routes to a destination. */
  edgesTo(destination: number): number[] {
    const { from, to } = this.lists;
    this.lastHops ??= this.findLastHops();
    const edges = new Set<number>();
    const nodes = new Set([destination]);
    for (const node of nodes) {
      for (const edge of this.lastHops.get(node) ?? []) {
        const before = to[edge] === node ? from[edge] : to[edge];
        if (before === destination) continue;
        edges.add(edge);
        nodes.add(before);
      }
    }
    return [...edges];
  }

  /** For each node, the edges by which a cheapest route arrives. */
  private findLastHops(): Map<number, number[]> {
    const { from, to, weight, closed, directed } = this.lists;
    const lastHops = new Map<number, number[]>();
    if (this.table.status !== "found") return lastHops;
    const { distance } = this.table;
    const consider = (edge: number, tail: number, head: number): void => {
      if (closed[edge] || head === tail || head === this.router || distance[tail] === Infinity) return;
      const waste = distance[tail] + weight[edge] - distance[head];
      if (waste > TOLERANCE * Math.max(Math.abs(distance[head]), Math.abs(weight[edge]))) return;
      const arriving = lastHops.get(head) ?? [];
      lastHops.set(head, arriving);
      arriving.push(edge);
    };
    for (let edge = 0; edge < from.length; edge++) {
      consider(edge, from[edge], to[edge]);
      if (!directed) consider(edge, to[edge], from[edge]);
    }
    return lastHops;
  }
}

function entryIn(routes: Routes, node: number): Entry {
  return { cost: routes.distance[node], hops: nextHopsOf(routes, node) };
}
