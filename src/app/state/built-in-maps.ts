import { PATTERNS, type PatternId } from "../../board/patterns/catalogue.ts";
import { MAX_CITY_NODES, MIN_CITY_NODES } from "../../core/limits.ts";
import { GraphBuilder } from "../../graph/builder.ts";
import type { GraphLists } from "../../graph/lists.ts";
import { negativeCycle, negativeEdge, nineNodes, routerNetwork } from "../../graph/samples.ts";
import { type MapMaker, TERRAIN } from "./map-maker.ts";

export interface BuiltInMap {
  readonly group: "Boards" | "Graphs" | "Streets";
  /** Also the name of the scene that it opens. */
  readonly name: string;
  /** Set for a seeded graph, whose number of nodes can be chosen. */
  readonly nodes?: { readonly fewest: number; readonly most: number };
  open(maker: MapMaker, nodeCount?: number, seed?: number): unknown;
}

function fixedGraph(name: string, make: () => GraphLists): BuiltInMap {
  return { group: "Graphs", name, open: (maker) => maker.open(name, make()) };
}

export const BUILT_IN_MAPS: readonly BuiltInMap[] = [
  { group: "Boards", name: TERRAIN, open: (maker) => maker.board({ pattern: null }) },
  ...Object.entries(PATTERNS).map(
    ([id, { name }]): BuiltInMap => ({
      group: "Boards",
      name,
      open: (maker) => maker.board({ pattern: id as PatternId }),
    }),
  ),
  fixedGraph("Nine nodes", nineNodes),
  fixedGraph("Negative edge", negativeEdge),
  fixedGraph("Negative cycle", negativeCycle),
  fixedGraph("Routers", routerNetwork),
  {
    group: "Graphs",
    name: "Random graph",
    nodes: { fewest: 2, most: 20_000 },
    open: (maker, count = 20, seed = 1) => maker.graph("Random graph", (jobs) => jobs.randomGraph(count, seed)),
  },
  fixedGraph("Empty graph", () => ({ ...new GraphBuilder().finish(false), positions: new Float64Array() })),
  {
    group: "Streets",
    name: "City",
    nodes: { fewest: MIN_CITY_NODES, most: MAX_CITY_NODES },
    open: (maker, count = 6000, seed = 1) => maker.graph("City", (jobs) => jobs.city(count, seed)),
  },
];
