import type { Graph } from "../../graph/graph.ts";
import type { GraphNetwork } from "../../graph/network.ts";
import { Arrivals } from "./arrivals.ts";
import { rulesInForce } from "./rules.ts";
import { Split, SplitNetwork } from "./split-network.ts";
import { turningArea } from "./turning-area.ts";

/** A street map under its traffic rules. Both networks are made when first wanted, and agree on the nodes they share. */
export class LawfulNetworks {
  private lean: SplitNetwork | undefined;
  private whole: SplitNetwork | undefined;

  constructor(private readonly graph: Graph) {}

  /** One whose cheapest routes are lawful, at the map's own costs. */
  forCheapest(): GraphNetwork {
    const { graph } = this;
    const plain = graph.networkFor();
    const rules = rulesInForce(graph.lists);
    if (this.lean || !rules) return this.lean ?? plain;
    const arrivals = new Arrivals(plain, rules);
    const area = plain.negativeEdge ? null : turningArea(arrivals);
    this.lean = new SplitNetwork(graph, new Split(arrivals, area));
    // Only a restriction can make it pay to turn back.
    if (!area || rules.restrictions.lengths.length === 0) this.whole = this.lean;
    return this.lean;
  }

  /** One in which every route is lawful, at the price of more nodes. */
  forAny(): GraphNetwork {
    const cheapest = this.forCheapest();
    if (!this.lean) return cheapest;
    const { split } = this.lean;
    this.whole ??= new SplitNetwork(this.graph, new Split(split.arrivals, null, split));
    return this.whole;
  }

  /** The junction that a node of either stands for. */
  originalOf(node: number): number {
    if (node < this.graph.nodeCount) return node;
    const { places } = node < this.forCheapest().nodeCount ? this.forCheapest() : this.forAny();
    return places.copies?.originalOf(node) ?? node;
  }
}
