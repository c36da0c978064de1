import { DEFAULT_OPTIONS } from "../../../src/algorithms/options.ts";
import { solve } from "../../../src/app/search/solve.ts";
import { sceneOf } from "../../../src/scene/scene.ts";
import { typed } from "../../algorithms/cases.ts";

/** From "A B 4, B C 1". Nodes are numbered as they first appear. */
export function graphOf(text) {
  return typed(text).lists;
}

/** From node 0 and to every node, unless told otherwise. */
export function sceneFor(world, { algorithm = "dijkstra", queue = "auto", end = null, ...rest } = {}) {
  const options = { ...DEFAULT_OPTIONS, algorithm, queue };
  return sceneOf("Test", world, { start: 0, end, toEveryNode: end === null, options, ...rest });
}

export function recorded(world, settings) {
  const solution = solve(sceneFor(world, settings));
  return { ...solution, world, recording: solution.recordings[0] };
}
