import { InputError } from "../core/errors.ts";
import { MAX_EDGES, MAX_NODES } from "../core/limits.ts";
import { NO_NODE } from "../core/map.ts";
import type { GraphLists, Streets } from "../graph/lists.ts";
import { greatCircleMetres, secondsFor } from "./globe.ts";
import { IdTable } from "./id-table.ts";
import { NumberList } from "./number-list.ts";
import type { Road } from "./profiles/profile.ts";

export const CUT_SMALLER = "Cut out a smaller area, for example with osmium extract.";

/** Where a road's stops end, its way's id, its class, its name, and its speeds forward and backward. */
const NUMBERS_A_ROAD = 6;

/** Roads made into edges. */
export interface Joined extends Pick<GraphLists, "names" | "positions" | "from" | "to" | "weight"> {
  readonly roadClass: Uint8Array;
  readonly nameOf: Int32Array;
  readonly speeds: Float32Array;
  /** For each of `Roads.nodes`, its number in the graph, or NO_NODE. */
  readonly graphNodeOf: Int32Array;
  /** The segments that were left out for lack of a node. */
  readonly dropped: number;
}

/** The ways that are roads, each as a list of stops: numbers of `nodes`. */
export class Roads {
  readonly nodes = new IdTable();
  edgeCount = 0;
  /** One road's after another's. */
  private readonly stops = new NumberList();
  private readonly roads = new NumberList();

  add(wayId: number, { roadClass, forward, backward }: Road, name: number, ids: NumberList): void {
    if (ids.length < 2) return;
    this.edgeCount += (ids.length - 1) * (forward > 0 && backward > 0 ? 2 : 1);
    if (this.edgeCount > MAX_EDGES) {
      throw new InputError(`The roads have more edges than the limit of 16 million. ${CUT_SMALLER}`);
    }
    for (let i = 0; i < ids.length; i++) {
      if (i > 0 && ids.values[i] === ids.values[i - 1]) continue;
      const node = this.nodes.add(ids.values[i]);
      if (node === MAX_NODES)
        throw new InputError(`The roads have more nodes than the limit of 4 million. ${CUT_SMALLER}`);
      this.stops.push(node);
    }
    for (const value of [this.stops.length, wayId, roadClass, name, forward, backward]) this.roads.push(value);
  }

  forEach(visit: (stops: Float64Array, wayId: number, road: Road, name: number) => void): void {
    for (let at = 0, first = 0; at < this.roads.length; at += NUMBERS_A_ROAD) {
      const [end, wayId, roadClass, name, forward, backward] = this.roads.values.subarray(at, at + NUMBERS_A_ROAD);
      visit(this.stops.values.subarray(first, end), wayId, { roadClass, forward, backward }, name);
      first = end;
    }
  }

  /** Makes edges of the segments whose two ends were placed, and graph nodes of those ends. */
  join(placed: Float64Array, cost: Streets["cost"]): Joined {
    const names: string[] = [];
    const positions = new Float64Array(placed.length);
    const graphNodeOf = new Int32Array(this.nodes.ids.length).fill(NO_NODE);
    const graphNode = (node: number): number => {
      if (graphNodeOf[node] === NO_NODE) {
        positions[2 * names.length] = placed[2 * node];
        positions[2 * names.length + 1] = placed[2 * node + 1];
        graphNodeOf[node] = names.push(String(this.nodes.ids.values[node])) - 1;
      }
      return graphNodeOf[node];
    };

    const [from, to, nameOf] = [0, 1, 2].map(() => new Int32Array(this.edgeCount));
    const weight = new Float64Array(this.edgeCount);
    const roadClass = new Uint8Array(this.edgeCount);
    const speeds = new Float32Array(this.edgeCount);
    let count = 0;
    let dropped = 0;
    this.forEach((stops, _, road, name) => {
      const addEdge = (tail: number, head: number, metres: number, speed: number): void => {
        if (speed === 0) return;
        from[count] = graphNode(tail);
        to[count] = graphNode(head);
        weight[count] = cost === "time" ? secondsFor(metres, speed) : metres;
        nameOf[count] = name;
        speeds[count] = speed;
        roadClass[count++] = road.roadClass;
      };
      for (let stop = 1; stop < stops.length; stop++) {
        const a = stops[stop - 1];
        const b = stops[stop];
        const metres = greatCircleMetres(placed[2 * a], placed[2 * a + 1], placed[2 * b], placed[2 * b + 1]);
        if (Number.isNaN(metres)) {
          dropped++;
          continue;
        }
        addEdge(a, b, metres, road.forward);
        addEdge(b, a, metres, road.backward);
      }
    });

    return {
      names,
      positions: positions.slice(0, 2 * names.length),
      from: from.slice(0, count),
      to: to.slice(0, count),
      weight: weight.slice(0, count),
      roadClass: roadClass.slice(0, count),
      nameOf: nameOf.slice(0, count),
      speeds: speeds.slice(0, count),
      graphNodeOf,
      dropped,
    };
  }
}
