import { type Random, randomInteger, seededRandom } from "../core/random.ts";
import { GraphBuilder } from "./builder.ts";
import { Graph } from "./graph.ts";
import type { GraphLists } from "./lists.ts";

/** How far apart the nodes of a made or laid-out graph lie. */
export const NODE_SPACING = 100;

/** `edges` is "A B 4, B C 1", and `places` gives each node's column and row. */
function drawn(edges: string, places: Record<string, [number, number]>, directed: boolean): GraphLists {
  const positions = Object.entries(places).map(([name, [x, y]]) => [
    name,
    { x: x * NODE_SPACING, y: y * NODE_SPACING },
  ]);
  return Graph.fromEdges(
    edges.split(", ").map((edge) => {
      const [from, to, weight] = edge.split(" ");
      return [from, to, Number(weight)];
    }),
    { directed, nodes: Object.keys(places), positions: Object.fromEntries(positions) },
  ).lists;
}

export function nineNodes(): GraphLists {
  return drawn(
    "0 1 4, 0 7 8, 1 2 8, 1 7 11, 2 3 7, 2 5 4, 2 8 2, 3 4 9, 3 5 14, 4 5 10, 5 6 2, 6 7 1, 6 8 6, 7 8 7",
    { 0: [0, 1], 1: [0.8, 0], 2: [2, 0], 3: [3.2, 0], 4: [4, 1], 5: [3.2, 2], 6: [2, 2], 7: [0.8, 2], 8: [2, 1] },
    false,
  );
}

export function negativeEdge(): GraphLists {
  return drawn("A B 2, A C 5, C B -4, B D 4", { A: [0, 0], B: [1.6, 0], C: [0.8, 1.2], D: [3.2, 0] }, true);
}

export function negativeCycle(): GraphLists {
  return drawn(
    "A B 3, B C 2, C D -6, D B 1, C E 4",
    { A: [0, 0], B: [1.2, 0], C: [2.6, 0], D: [1.9, 1.2], E: [3.8, 0] },
    true,
  );
}

export function routerNetwork(): GraphLists {
  return drawn(
    "R1 R2 10, R1 R3 10, R2 R4 5, R3 R4 5, R4 R5 1, R2 R6 20, R5 R6 10, R3 R7 8, R5 R7 10",
    { R1: [0, 1], R2: [1, 0], R3: [1, 2], R4: [1.9, 1], R5: [3.2, 1], R6: [2.8, 0], R7: [2.8, 2] },
    false,
  );
}

/** A, B, … Z, AA, AB and so on. */
export function letterName(index: number): string {
  return (index >= 26 ? letterName(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

/** A connected, undirected graph on a shaken grid, whose edges never cross. */
export function randomGraph(nodeCount: number, seed: number): GraphLists {
  const random = seededRandom(seed);
  const columns = Math.ceil(Math.sqrt(nodeCount * 1.3));
  const builder = new GraphBuilder();
  const positions = new Float64Array(2 * nodeCount);
  for (let node = 0; node < nodeCount; node++) {
    builder.node(letterName(node));
    const column = node % columns;
    positions.set([shaken(column, random), shaken((node - column) / columns, random)], 2 * node);

    const earlier = [column > 0 ? node - 1 : -1, node - columns].filter((other) => other >= 0);
    const linked = earlier[randomInteger(random, 0, earlier.length - 1)];
    for (const other of earlier) {
      if (other === linked || random() < 0.7) builder.edge(other, node, randomInteger(random, 1, 9));
    }
    if (earlier.length === 2 && random() < 0.55) {
      const [from, to] = random() < 0.5 ? earlier : [node - columns - 1, node];
      builder.edge(from, to, randomInteger(random, 2, 14));
    }
  }
  return { ...builder.finish(false), positions };
}

function shaken(line: number, random: Random): number {
  return Math.round((line + 0.36 * (random() - 0.5)) * NODE_SPACING);
}
