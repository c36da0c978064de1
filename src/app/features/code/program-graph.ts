import { edgesFor } from "../../../core/edges.ts";
import { InputError } from "../../../core/errors.ts";
import { type Network, NO_NODE } from "../../../core/map.ts";
import { departureFor } from "../../../core/places.ts";
import { problemOf } from "../../../queries/problem.ts";
import { mapOf, type Scene } from "../../../scene/scene.ts";
import type { ProgramGraph } from "./guest/protocol.ts";

const MAX_PROGRAM_NODES = 2 ** 20;
const MAX_PROGRAM_EDGES = 2 ** 23;
const TOO_LARGE =
  "Your code runs on up to a million nodes and 8 million edges, such as a board of 1024 × 1024. Open a smaller map.";

/** The scene's map under its rules for moving. A program may take any route, and each must be lawful. */
export function networkOf({ world, options }: Scene): Network {
  const map = mapOf(world);
  return map.networkToSearch?.(false) ?? problemOf(map, options).network;
}

/** The scene must have both its endpoints. */
export function programGraphOf(scene: Scene): ProgramGraph {
  const network = networkOf(scene);
  const { nodeCount, places } = network;
  if (nodeCount > MAX_PROGRAM_NODES) throw new InputError(TOO_LARGE);
  const goal = scene.end ?? NO_NODE;
  const start = departureFor(places, scene.start ?? NO_NODE, [goal]);
  const map = mapOf(scene.world);
  const firstArc = new Int32Array(nodeCount + 1);
  const edges = edgesFor(network);
  const readEdges = (node: number): number => (map.isOpen(node) ? network.edgesFrom(node, edges) : 0);
  for (let node = 0; node < nodeCount; node++) firstArc[node + 1] = firstArc[node] + readEdges(node);
  const edgeCount = firstArc[nodeCount];
  if (edgeCount > MAX_PROGRAM_EDGES) throw new InputError(TOO_LARGE);
  const [head, weight] = [new Int32Array(edgeCount), new Float64Array(edgeCount)];
  for (let node = 0; node < nodeCount; node++) {
    for (let i = readEdges(node) - 1; i >= 0; i--) {
      head[firstArc[node] + i] = edges.neighbour[i];
      weight[firstArc[node] + i] = edges.cost[i];
    }
  }
  const aim = network.estimate(scene.options.heuristic);
  const estimates = Float64Array.from({ length: nodeCount }, (_, node) => (aim ? aim.rate * aim.gap(node, goal) : 0));
  const names = Array.from({ length: nodeCount }, (_, node) =>
    node < map.nodeCount ? places.nameOf(node) : `${places.nameOf(node)}#${node}`,
  );
  return { names: asKeys(names), firstArc, head, weight, estimates, start, goal };
}

/** Any name must serve as a key of a plain object and count as true, so "constructor" and "" get a prime. */
function asKeys(names: readonly string[]): string[] {
  let taken: Set<string> | undefined;
  return names.map((name) => {
    if (name !== "" && !(name in Object.prototype)) return name;
    taken ??= new Set(names);
    let key = name;
    while (taken.has(key)) key += "′";
    return key;
  });
}
