import { aimedBy } from "../../../algorithms/astar.ts";
import { ALGORITHMS } from "../../../algorithms/catalogue.ts";
import { DijkstraSearch } from "../../../algorithms/dijkstra.ts";
import { Event } from "../../../algorithms/trace.ts";
import { type Edges, edgesFor } from "../../../core/edges.ts";
import { type Network, NO_NODE } from "../../../core/map.ts";
import type { Outcome } from "../../../core/outcome.ts";
import { type Recorder, zeroCounts } from "../../../core/recorder.ts";
import { problemOf } from "../../../queries/problem.ts";
import { mapOf, type Scene } from "../../../scene/scene.ts";
import { optionsFor } from "../../search/solve.ts";
import { RULES, type Ties, type WorkedId } from "./rules.ts";
import { TieQueue } from "./tie-queue.ts";

/** What is to be worked by hand. */
export interface Task {
  readonly scene: Scene;
  readonly algorithm: WorkedId;
  readonly ties: Ties;
  /** All but the walls, in the order of their names. */
  readonly nodes: readonly number[];
}

/** The table as it stands on paper. A node that has a distance and does not wait is settled. */
export interface Table {
  readonly distance: number[];
  readonly from: number[];
  /** In the order in which they joined the queue. */
  readonly waiting: number[];
}

/** What the node just taken can do for a neighbour. */
export interface Offer {
  readonly node: number;
  readonly cost: number;
}

/** One node leaves the queue, and its edges are tried. */
export interface Turn {
  readonly node: number;
  /** Those of equal key, itself among them. */
  readonly tied: readonly number[];
  /** 0 for an algorithm that has none. */
  readonly round: number;
  /** To the neighbours whose distances could change. */
  readonly offers: readonly Offer[];
  readonly before: Table;
  readonly after: Table;
}

export interface Working {
  readonly turns: readonly Turn[];
  readonly outcome: Outcome;
  /** Why the route may not be the cheapest, or null where it is promised to be. */
  readonly doubt: string | null;
  /** By node. Null for an algorithm that uses none. */
  readonly estimates: readonly number[] | null;
  /** Whether a settled node may be offered less, and go back in the queue. */
  readonly reopens: boolean;
}

/** Runs the engine's own algorithm and notes its turns. The first take the nodes in `picks`, and the rest follow the rule. */
export function workThrough(task: Task, picks: readonly number[] = []): Working {
  const { scene, algorithm, ties } = task;
  const asked = problemOf(mapOf(scene.world), optionsFor(scene, algorithm));
  const [start, end] = [scene.start ?? NO_NODE, scene.toEveryNode ? NO_NODE : (scene.end ?? NO_NODE)];
  const order = ties === "za" ? task.nodes.toReversed() : task.nodes;
  const offersOf = (node: number): Offer[] => offersFrom(asked.network, node, order, algorithm === "bfs");
  const aim = algorithm === "astar" ? aimedBy(asked) : {};
  const reopens = !!aim.reopens && !asked.network.estimate(asked.options.heuristic)?.given?.isConsistent();
  const settles = algorithm !== "bellman-ford";

  const notebook = new Notebook(asked.network.nodeCount, (node, { distance, waiting }) => {
    if (settles && node === end) return [];
    const isOpen = (other: number): boolean => distance[other] === Infinity || waiting.includes(other);
    return offersOf(node).filter((offer) => !settles || reopens || isOpen(offer.node));
  });
  const network: Network = Object.assign(Object.create(asked.network), {
    edgesFrom(node: number, edges: Edges): number {
      // Bellman–Ford logs nothing as it comes to a node, so its asking for the edges begins the turn.
      if (!settles) notebook.beginTurn(node);
      const offers = offersOf(node);
      edges.neighbour.set(offers.map((offer) => offer.node));
      edges.cost.set(offers.map((offer) => offer.cost));
      return offers.length;
    },
  });
  const queue = new TieQueue((tied) => {
    notebook.tied = order.filter((node) => tied.includes(node));
    const byAge = { oldest: tied[0], newest: tied[tied.length - 1] } as Partial<Record<Ties, number>>;
    return picks[notebook.turns.length] ?? byAge[ties] ?? notebook.tied[0];
  });
  const outcome = RULES[algorithm].isBestFirst
    ? new DijkstraSearch(network, queue, aim).solve(start, end, notebook)
    : ALGORITHMS[algorithm].prepare({ ...asked, network })(start, end, notebook);
  const { keyOf } = aim;
  const estimates = keyOf ? Array.from({ length: network.nodeCount }, (_, node) => keyOf(0, node, end)) : null;
  const doubt = algorithm === "bfs" ? null : ALGORITHMS[algorithm].doubt(asked, end);
  return { turns: notebook.turns, outcome, doubt, estimates, reopens };
}

/** One for each neighbour, by its cheapest edge. A loop counts only if it is negative. */
function offersFrom(network: Network, source: number, order: readonly number[], countsSteps: boolean): Offer[] {
  const edges = edgesFor(network);
  const costs = new Map<number, number>();
  for (let edge = network.edgesFrom(source, edges) - 1; edge >= 0; edge--) {
    const [node, cost] = [edges.neighbour[edge], countsSteps ? 1 : edges.cost[edge]];
    if (node !== source || cost < 0) costs.set(node, Math.min(cost, costs.get(node) ?? Infinity));
  }
  return order.filter((node) => costs.has(node)).map((node) => ({ node, cost: costs.get(node) as number }));
}

/** Keeps a search's events as the tables that a student would write. */
class Notebook implements Recorder {
  readonly detailed = false;
  readonly counts = zeroCounts();
  readonly turns: Turn[] = [];
  /** For the turn that comes next. */
  tied: number[] = [];
  private round = 0;
  private table: Table;

  constructor(
    nodeCount: number,
    private readonly offersOf: (node: number, table: Table) => Offer[],
  ) {
    this.table = { distance: Array(nodeCount).fill(Infinity), from: Array(nodeCount).fill(NO_NODE), waiting: [] };
  }

  record(kind: number, node: number, other: number, value: number): void {
    const { distance, from, waiting } = this.table;
    if (kind === Event.round) this.round = value;
    if (kind === Event.settle) this.beginTurn(node);
    if (kind !== Event.reach && kind !== Event.lower) return;
    [distance[node], from[node]] = [value, other];
    if (!waiting.includes(node)) waiting.push(node);
  }

  beginTurn(node: number): void {
    const { table: before, tied, round } = this;
    const waiting = before.waiting.filter((other) => other !== node);
    this.table = { distance: [...before.distance], from: [...before.from], waiting };
    this.turns.push({ node, tied, round, offers: this.offersOf(node, this.table), before, after: this.table });
  }
}
