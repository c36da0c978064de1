import { DEFAULT_OPTIONS } from "../../../src/algorithms/options.ts";
import { Graph } from "../../../src/index.ts";
import { solve } from "../../../src/sandbox/solve.ts";
import { sceneOf } from "../../../src/scene/scene.ts";

/** From "A B 4, B C 1". Nodes are numbered as they first appear. */
export function graphOf(text, directed = true) {
  const edges = text.split(", ").map((edge) => edge.split(" "));
  return Graph.fromEdges(
    edges.map(([from, to, weight]) => [from, to, Number(weight)]),
    { directed },
  ).lists;
}

/** Solves from node 0, to every node unless an end is given. */
export function recorded(world, { algorithm = "dijkstra", end = null, ...rest } = {}) {
  const options = { ...DEFAULT_OPTIONS, algorithm };
  const scene = sceneOf("Test", world, { start: 0, end, toEveryNode: end === null, options, ...rest });
  const solution = solve(scene);
  return { ...solution, scene, world, recording: solution.recordings[0] };
}
