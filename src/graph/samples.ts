import { type Random, randomInteger, seededRandom } from "../core/random.ts";
import { GraphBuilder } from "./builder.ts";
import { Graph } from "./graph.ts";
import type { GraphLists } from "./lists.ts";

/** How far apart the nodes of a made or laid-out graph lie. */
export const NODE_SPACING = 100;

/** `edges` is "A B 4, B C 1", where a second name may hold spaces, and `places` gives each node's column and row. */
function drawn(edges: string, places: Record<string, number[]>, directed: boolean): GraphLists {
  const positions = Object.entries(places).map(([name, [x, y]]) => [
    name,
    { x: x * NODE_SPACING, y: y * NODE_SPACING },
  ]);
  return Graph.fromEdges(
    edges.split(", ").map((edge) => {
      const [from, ...rest] = edge.split(" ");
      return [from, rest.slice(0, -1).join(" "), Number(rest.at(-1))];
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

/**
 * The roads, and the straight-line distances to Bucharest, are the figures of Russell and Norvig's "Artificial
 * Intelligence: A Modern Approach", third edition, chapter 3. The places are our own sketch.
 */
export function romania(): GraphLists {
  const towns: Record<string, [x: number, y: number, toBucharest: number]> = {
    Arad: [0, 1.5, 366],
    Bucharest: [5.9, 4.5, 0],
    Craiova: [3.1, 5.3, 160],
    Drobeta: [1.3, 5.1, 242],
    Eforie: [8.9, 5.3, 161],
    Fagaras: [4.1, 2.2, 176],
    Giurgiu: [5.4, 5.7, 77],
    Hirsova: [8.4, 4.1, 151],
    Iasi: [7.2, 1.2, 226],
    Lugoj: [1.3, 3.3, 244],
    Mehadia: [1.3, 4.2, 241],
    Neamt: [5.9, 0.6, 234],
    Oradea: [0.9, -0.2, 380],
    Pitesti: [4.4, 3.8, 100],
    "Rimnicu Vilcea": [2.8, 3.1, 193],
    Sibiu: [2.2, 2, 253],
    Timisoara: [0, 2.8, 329],
    Urziceni: [7, 4.1, 80],
    Vaslui: [7.9, 2.4, 199],
    Zerind: [0.3, 0.6, 374],
  };
  const roads = [
    "Arad Zerind 75, Arad Sibiu 140, Arad Timisoara 118, Zerind Oradea 71, Oradea Sibiu 151, Timisoara Lugoj 111",
    "Lugoj Mehadia 70, Mehadia Drobeta 75, Drobeta Craiova 120, Craiova Rimnicu Vilcea 146, Craiova Pitesti 138",
    "Sibiu Rimnicu Vilcea 80, Sibiu Fagaras 99, Pitesti Rimnicu Vilcea 97, Fagaras Bucharest 211",
    "Pitesti Bucharest 101, Bucharest Giurgiu 90, Bucharest Urziceni 85, Urziceni Hirsova 98, Hirsova Eforie 86",
    "Urziceni Vaslui 142, Vaslui Iasi 92, Iasi Neamt 87",
  ];
  return {
    ...drawn(roads.join(", "), towns, false),
    estimates: Float64Array.from(Object.values(towns), (town) => town[2]),
  };
}

/** No estimate overshoots, but A's falls by 5 on an edge that costs 1. So A* settles C too soon, and reopens it. */
export function reopening(): GraphLists {
  const places = { S: [0, 0.8], A: [1.2, 0], B: [1.2, 1.6], C: [2.4, 0.8], G: [4, 0.8] };
  return { ...drawn("S A 1, S B 1, A C 1, B C 3, C G 5", places, true), estimates: Float64Array.of(2, 6, 1, 1, 0) };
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
