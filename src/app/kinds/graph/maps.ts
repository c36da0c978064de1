import { batch } from "@preact/signals";
import { DEFAULT_OPTIONS } from "../../../algorithms/options.ts";
import { GraphBuilder } from "../../../graph/builder.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { negativeCycle, negativeEdge, nineNodes, reopening, romania, routerNetwork } from "../../../graph/samples.ts";
import { inheriting } from "../../../scene/graph/edits.ts";
import { sceneOf } from "../../../scene/scene.ts";
import { type BuiltInMap, generateMap, makeInWorker, openMap } from "../../state/new-maps.ts";
import type { Sandbox } from "../../state/sandbox.ts";

export const GRAPH_MAPS: readonly BuiltInMap[] = [
  fixed("Nine nodes", nineNodes),
  fixed("Negative edge", negativeEdge),
  fixed("Negative cycle", negativeCycle),
  aimed("Romania", romania, "Arad", "Bucharest"),
  aimed("Inconsistent estimate", reopening, "S", "G"),
  fixed("Routers", routerNetwork),
  {
    name: "Random graph",
    nodes: { fewest: 2, most: 20_000 },
    open: (sandbox, count = 20, seed = 1) =>
      generateMap(sandbox, "Random graph", (jobs) => jobs.randomGraph(count, seed)),
  },
  fixed("Empty graph", () => ({ ...new GraphBuilder().finish(false), positions: new Float64Array() })),
];

/** Gives whether a typed graph took the place of the scene's. Nodes that keep their names keep places and markers. */
export async function retype(sandbox: Sandbox, typed: GraphLists): Promise<boolean> {
  const { scene } = sandbox;
  const inherited = inheriting(scene, typed);
  const world = await makeInWorker(sandbox, (jobs, onProgress) => jobs.layOut(inherited.world, onProgress));
  if (!world) return false;
  batch(() => {
    sandbox.rebuild({ ...scene, ...inherited, world });
    sandbox.clearSearch();
  });
  return true;
}

/** Its estimates were made for one end, so it opens with its endpoints, and with A*. */
function aimed(name: string, make: () => GraphLists, ...endpoints: [start: string, end: string]): BuiltInMap {
  function open(sandbox: Sandbox): void {
    const lists = make();
    const [start, end] = endpoints.map((endpoint) => lists.names.indexOf(endpoint));
    sandbox.load(sceneOf(name, lists, { start, end, options: { ...DEFAULT_OPTIONS, algorithm: "astar" } }));
  }
  return { name, open };
}

function fixed(name: string, make: () => GraphLists): BuiltInMap {
  return { name, open: (sandbox) => openMap(sandbox, name, make()) };
}
