import type { ArcTable } from "../../core/edges.ts";
import type { OnProgress } from "../../core/progress.ts";
import { LazyHeap } from "../queues/lazy-heap.ts";
import { ArcLists } from "./arc-lists.ts";
import { Arcs } from "./arcs.ts";
import { type Hierarchy, upwardOf } from "./hierarchy.ts";
import { WitnessSearch } from "./witness.ts";

/** A node with more paths through it than this stays in the core. */
const MAX_PATHS_THROUGH = 10_000;
/**
 * Contraction goes on while it pays. Witness searches may look at this many arcs for each arc of the graph, and many
 * more for each arc that the remaining graph has lost. Streets shrink fast, while a dense tangle only grows.
 */
const EFFORT_PER_ARC = 300;
const EFFORT_PER_ARC_LOST = 50_000;
/** Enough to finish any graph that is small enough to read. */
const FREE_EFFORT = 5_000_000;
const NODES_PER_REPORT = 64;

interface Limits {
  /** A way round a node spares a shortcut if it costs up to this many times the way through. */
  readonly slack: number;
  /** The most arcs that witness searches may look at. The nodes that are left then stay in the core. */
  readonly maxEffort: number;
}

/** Removes nodes one by one, the least important first, adding shortcuts that keep every distance between the rest. */
export function contract(
  adjacency: ArcTable,
  onProgress?: OnProgress,
  { slack, maxEffort }: Limits = { slack: 1, maxEffort: Infinity },
): Hierarchy {
  const { nodeCount } = adjacency;
  const graph = new RemainingGraph(adjacency, slack);
  const { out, into, contracted } = graph;
  const arcCount = out.liveCount;
  const stillPays = (): boolean =>
    graph.witness.arcsLookedAt <=
    Math.min(
      maxEffort,
      FREE_EFFORT + EFFORT_PER_ARC * arcCount + EFFORT_PER_ARC_LOST * Math.max(0, arcCount - out.liveCount),
    );

  const queue = new LazyHeap();
  for (let node = 0; node < nodeCount; node++) queue.push(node, 2 * Math.sqrt(graph.pathsThrough(node)));
  onProgress?.(0);
  const nodeAt = new Int32Array(nodeCount);
  let rank = 0;
  while (queue.size > 0 && stillPays()) {
    // Importance begins as a guess and goes stale as neighbours leave, so it is worked out at the front of the queue.
    const estimate = queue.leastKey;
    const node = queue.pop();
    const importance = graph.rehearse(node);
    if (importance > estimate && queue.size > 0 && importance > queue.leastKey) {
      queue.push(node, importance);
    } else if (importance < Infinity) {
      graph.contractRehearsed(node);
      nodeAt[rank++] = node;
      // The last nodes have the most arcs and take the longest, so the share of time lags the share of nodes.
      if (rank % NODES_PER_REPORT === 0)
        onProgress?.(
          Math.max(1 - Math.sqrt(1 - rank / nodeCount), Math.min(1, graph.witness.arcsLookedAt / maxEffort)),
        );
    }
  }

  const coreRank = rank;
  for (let node = 0; node < nodeCount; node++) {
    if (contracted[node]) continue;
    out.tidy(node);
    into.tidy(node);
    nodeAt[rank++] = node;
  }
  const rankOf = new Int32Array(nodeCount);
  for (let place = 0; place < nodeCount; place++) rankOf[nodeAt[place]] = place;
  const [forward, backward] = [out, into].map((lists) => upwardOf(lists, nodeAt, rankOf));
  onProgress?.(1);
  return { rankOf, nodeAt, coreRank, forward, backward, arcs: graph.arcs };
}

class RemainingGraph {
  readonly arcs = new Arcs();
  readonly contracted: Uint8Array;
  readonly out: ArcLists;
  readonly into: ArcLists;
  readonly witness: WitnessSearch;
  /** One more than the highest level among a node's contracted neighbours. */
  private readonly levelOf: Int32Array;
  /** The slot in `into`, then the slot in `out`, of each shortcut that the last rehearsal found to be needed. */
  private readonly needed = new Int32Array(2 * MAX_PATHS_THROUGH);
  private neededEnd = 0;

  constructor(adjacency: ArcTable, slack: number) {
    this.contracted = new Uint8Array(adjacency.nodeCount);
    this.out = new ArcLists(adjacency, "out", this.contracted);
    this.into = new ArcLists(adjacency, "in", this.contracted);
    this.witness = new WitnessSearch(this.out, slack);
    this.levelOf = new Int32Array(adjacency.nodeCount);
  }

  pathsThrough(node: number): number {
    return this.into.lengthOf[node] * this.out.lengthOf[node];
  }

  /**
   * Finds the shortcuts that contracting a node would need, and returns its importance. That is low where few and
   * short arcs would replace many and long ones, and where little has been contracted nearby.
   */
  rehearse(node: number): number {
    const { out, into, arcs, witness, needed } = this;
    out.tidy(node);
    into.tidy(node);
    if (this.pathsThrough(node) > MAX_PATHS_THROUGH) return Infinity;
    const firstOut = out.firstOf[node];
    const lastOut = firstOut + out.lengthOf[node];
    let edgesRemoved = 0;
    let edgesAdded = 0;
    let neededEnd = 0;
    for (let exit = firstOut; exit < lastOut; exit++) edgesRemoved += arcs.edgesIn(out.arc[exit]);
    witness.setBarred(node, true);
    for (let entry = into.firstOf[node], last = entry + into.lengthOf[node]; entry < last; entry++) {
      edgesRemoved += arcs.edgesIn(into.arc[entry]);
      witness.run(into.neighbour[entry], node, into.weight[entry]);
      for (let exit = firstOut; exit < lastOut; exit++) {
        if (witness.hasFound(out.neighbour[exit], into.weight[entry] + out.weight[exit])) continue;
        needed[neededEnd++] = entry;
        needed[neededEnd++] = exit;
        edgesAdded += arcs.edgesIn(into.arc[entry]) + arcs.edgesIn(out.arc[exit]);
      }
    }
    witness.setBarred(node, false);
    this.neededEnd = neededEnd;
    const arcsRemoved = out.lengthOf[node] + into.lengthOf[node];
    const arcsAdded = neededEnd / 2;
    if (arcsRemoved === 0) return this.levelOf[node];
    return this.levelOf[node] + 4 * (arcsAdded / arcsRemoved) + 2 * (edgesAdded / edgesRemoved);
  }

  /** The node's own lists stay as they are, and become its arcs up the hierarchy. */
  contractRehearsed(node: number): void {
    const { out, into, needed } = this;
    this.contracted[node] = 1;
    this.witness.setBarred(node, true);
    for (let i = 0; i < this.neededEnd; i += 2) {
      const entry = needed[i];
      const exit = needed[i + 1];
      const weight = into.weight[entry] + out.weight[exit];
      const shortcut = this.arcs.addShortcut(into.arc[entry], out.arc[exit]);
      out.add(into.neighbour[entry], out.neighbour[exit], weight, shortcut);
      into.add(out.neighbour[exit], into.neighbour[entry], weight, shortcut);
    }
    this.leaveNeighbours(node, out, into);
    this.leaveNeighbours(node, into, out);
  }

  private leaveNeighbours(node: number, own: ArcLists, theirs: ArcLists): void {
    const { levelOf } = this;
    own.liveCount -= own.lengthOf[node];
    for (let slot = own.firstOf[node], end = slot + own.lengthOf[node]; slot < end; slot++) {
      const neighbour = own.neighbour[slot];
      levelOf[neighbour] = Math.max(levelOf[neighbour], levelOf[node] + 1);
      theirs.changed(neighbour);
    }
  }
}
