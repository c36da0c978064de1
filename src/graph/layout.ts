import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import { Adjacency } from "../core/adjacency.ts";
import type { OnProgress } from "../core/progress.ts";
import { seededRandom } from "../core/random.ts";
import type { GraphLists } from "./lists.ts";
import { NODE_SPACING } from "./samples.ts";

/** Nodes and edges times ticks that the simulation may spend: a few seconds' worth. */
const EFFORT = 600_000;
const MOST_TICKS = 300;
const FEWEST_TICKS = 20;

/** Gives the graph a layout if some node has no position. Nodes that have a place already stay there. */
export function laidOut(lists: GraphLists, onProgress?: OnProgress): GraphLists {
  const given = lists.layout ?? lists.positions;
  if (given && !given.some(Number.isNaN)) return lists;
  const positions = roughPositions(lists);
  given?.forEach((value, index) => {
    if (!Number.isNaN(value)) positions[index] = value;
  });
  const ticks = Math.min(MOST_TICKS, Math.floor(EFFORT / (lists.names.length + lists.from.length / 4)));
  if (ticks < FEWEST_TICKS) return { ...lists, layout: positions };

  const nodes = lists.names.map((_, node) => {
    const [x, y] = positions.subarray(2 * node);
    return given && !Number.isNaN(given[2 * node]) ? { x, y, fx: x, fy: y } : { x, y };
  });
  const links = Array.from(lists.from, (source, edge) => ({ source, target: lists.to[edge] }));
  const simulation = forceSimulation(nodes)
    .force("links", forceLink(links.filter(({ source, target }) => source !== target)).distance(NODE_SPACING))
    .force(
      "repulsion",
      forceManyBody()
        .strength(-5 * NODE_SPACING)
        .distanceMax(10 * NODE_SPACING),
    )
    .force("room", forceCollide(0.35 * NODE_SPACING))
    // A weak pull keeps separate parts in view. In a large graph the same pull would crush the middle.
    .force("x", forceX().strength(Math.min(0.03, 3 / nodes.length)))
    .force("y", forceY().strength(Math.min(0.045, 4 / nodes.length)))
    .alphaDecay(1 - 0.001 ** (1 / ticks))
    .stop();
  for (let tick = 1; tick <= ticks; tick++) {
    simulation.tick();
    onProgress?.(tick / ticks);
  }
  return { ...lists, layout: Float64Array.from(nodes.flatMap(({ x, y }) => [Math.round(x), Math.round(y)])) };
}

/**
 * Places each node by its hops from two pairs of far-apart nodes. Forces started from here do not tangle, and a graph
 * too large for them keeps these places.
 */
function roughPositions(lists: GraphLists): Float64Array {
  const count = lists.names.length;
  if (count === 0) return new Float64Array();
  const links = new Adjacency(lists.names.length, { ...lists, directed: false });
  const hub = links.firstArc.findIndex((first, node) => links.firstArc[node + 1] - first === links.maxDegree);
  const west = hopsFrom(links, farthest(hopsFrom(links, hub)));
  const east = hopsFrom(links, farthest(west));
  const north = hopsFrom(links, farthest(west.map((hops, node) => Math.min(hops, east[node]))));
  const south = hopsFrom(links, farthest(north.map((hops, node) => Math.min(hops, west[node], east[node]))));
  const random = seededRandom(count);
  const positions = new Float64Array(2 * count);
  for (let node = 0; node < count; node++) {
    const scatter = west[node] < 0 ? Math.sqrt(count) : 1;
    positions[2 * node] = NODE_SPACING * ((west[node] - east[node]) / 2 + scatter * (random() - 0.5));
    positions[2 * node + 1] = NODE_SPACING * ((north[node] - south[node]) / 2 + scatter * (random() - 0.5));
  }
  return positions;
}

/** -1 for a node in another part of the graph. */
function hopsFrom({ firstArc, head, nodeCount }: Adjacency, source: number): Int32Array {
  const hops = new Int32Array(nodeCount).fill(-1);
  hops[source] = 0;
  const queue = [source];
  for (const node of queue) {
    for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) {
      if (hops[head[arc]] >= 0) continue;
      hops[head[arc]] = hops[node] + 1;
      queue.push(head[arc]);
    }
  }
  return hops;
}

function farthest(hops: Int32Array): number {
  return hops.reduce((best, count, node) => (count > hops[best] ? node : best), 0);
}
