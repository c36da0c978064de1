import { edgesFor } from "../../core/edges.ts";
import type { Estimate, HeuristicId } from "../../core/estimate.ts";
import { NO_NODE } from "../../core/map.ts";
import type { Copies, Places } from "../../core/places.ts";
import type { Graph } from "../../graph/graph.ts";
import { GraphNetwork } from "../../graph/network.ts";
import type { Arrivals } from "./arrivals.ts";

/** Which states are nodes of their own. Those are numbered on from the last junction. */
export class Split implements Copies {
  readonly placeCount: number;
  /** The state of each such node. */
  readonly states: number[];
  /** NO_NODE for a state that has none. */
  private readonly nodeOfState: Int32Array;

  /** With no `area`, every arrival that bars a way is told apart. The nodes of `earlier` keep their numbers. */
  constructor(
    readonly arrivals: Arrivals,
    area: Uint8Array | null,
    earlier?: Split,
  ) {
    const { junctionCount, firstPrefix, isBarrier, streets } = arrivals;
    this.placeCount = junctionCount;
    this.states = earlier?.states.slice() ?? [];
    this.nodeOfState = earlier?.nodeOfState.slice() ?? new Int32Array(arrivals.nodeCount).fill(NO_NODE);
    const edges = edgesFor(arrivals);
    for (let state = junctionCount; state < arrivals.nodeCount; state++) {
      const junction = arrivals.junctionOf(state);
      if (state < firstPrefix) {
        if ((area && !area[state] && !isBarrier[junction]) || arrivals.isReplaced(state)) continue;
        if (arrivals.edgesFrom(state, edges) === streets.firstArc[junction + 1] - streets.firstArc[junction]) continue;
      }
      this.add(junction);
      this.add(state);
    }
  }

  readonly originalOf = (node: number): number =>
    node < this.placeCount ? node : this.arrivals.junctionOf(this.states[node - this.placeCount]);

  readonly departureOf = (junction: number): number =>
    this.nodeOfState[junction] === NO_NODE ? junction : this.nodeOfState[junction];

  /** An arc into a split junction is there twice: to the node from which a route goes on, and to that where it ends. */
  forEachArc(visit: (tail: number, head: number, cost: number) => void): void {
    const { arrivals, placeCount, states, nodeOfState } = this;
    const edges = edgesFor(arrivals);
    for (let node = 0; node < placeCount + states.length; node++) {
      if (node < placeCount && nodeOfState[node] !== NO_NODE) continue;
      const count = arrivals.edgesFrom(node < placeCount ? node : states[node - placeCount], edges);
      for (let i = 0; i < count; i++) {
        const state = edges.neighbour[i];
        const junction = arrivals.junctionOf(state);
        const onward = nodeOfState[state] === NO_NODE ? this.departureOf(junction) : nodeOfState[state];
        visit(node, junction, edges.cost[i]);
        if (onward !== junction) visit(node, onward, edges.cost[i]);
      }
    }
  }

  private add(state: number): void {
    if (this.nodeOfState[state] === NO_NODE) this.nodeOfState[state] = this.placeCount + this.states.push(state) - 1;
  }
}

/**
 * Streets in which some junctions are several nodes: one for each way of arriving that bars some way on, one from which
 * any way is open, and the junction's own, where routes end. It is a plain graph, so any algorithm can search it.
 */
export class SplitNetwork extends GraphNetwork {
  override readonly places: Places<string> & { isOpen(): boolean };

  constructor(
    graph: Graph,
    readonly split: Split,
  ) {
    let count = 0;
    split.forEachArc(() => count++);
    const [from, to, weight] = [new Int32Array(count), new Int32Array(count), new Float64Array(count)];
    count = 0;
    split.forEachArc((tail, head, cost) => {
      from[count] = tail;
      to[count] = head;
      weight[count++] = cost;
    });
    super(graph, split.placeCount + split.states.length, { directed: true, from, to, weight });
    const { names } = graph.lists;
    const nameOf = (node: number): string => names[split.originalOf(node)];
    this.places = { nodeOf: (name) => graph.nodeOf(name), placeOf: nameOf, nameOf, isOpen: () => true, copies: split };
  }

  protected override measure(heuristic: HeuristicId): Estimate | null {
    const estimate = this.graph.networkFor().estimate(heuristic);
    const { originalOf } = this.split;
    if (!estimate) return null;
    const { gap, overshoot, whole, given } = estimate;
    return {
      gap: (node, end) => gap(originalOf(node), originalOf(end)),
      get rate(): number {
        return estimate.rate;
      },
      overshoot,
      whole,
      given,
    };
  }
}
