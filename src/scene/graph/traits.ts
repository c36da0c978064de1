import { Graph } from "../../graph/graph.ts";
import type { GraphLists } from "../../graph/lists.ts";
import type { Traits } from "../traits.ts";
import { reopened } from "./edits.ts";

export function graphTraits(lists: GraphLists, Compiled = Graph): Traits {
  let compiled: Graph | undefined;
  const compile = (): Graph => (compiled ??= new Compiled(lists));
  return {
    compile,
    whyUnreachable: (start, end) => compile().whyUnreachable(start, end),
    numbering: `${lists.names.length} nodes`,
    cleared: () => reopened(lists),
    lists,
    endpointForm: "a node's name",
    readEndpoint({ text, pair }, graph) {
      // Python's tuple (0, 1) is read as the node 0,1.
      const isTuple = pair && !lists.names.includes(text) && lists.names.includes(pair.join());
      return { node: graph.nodeOf(isTuple ? pair.join() : text) };
    },
    laidOut: async (onProgress) => (await import("../../graph/layout.ts")).laidOut(lists, onProgress),
  };
}
