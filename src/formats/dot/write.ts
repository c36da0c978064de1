import type { GraphLists } from "../../graph/lists.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Written } from "../format.ts";
import { upwardPositionOf } from "../io/directions.ts";
import { textFile } from "../io/output.ts";

export function writeDot(graph: GraphLists, fileName: string, scene: Scene): Written {
  const { names, from, to, weight, directed } = graph;
  const ids = names.map(idOf);
  function* lines(): Generator<string> {
    yield `${directed ? "digraph" : "graph"} ${idOf(scene.name)} {`;
    for (const [node, id] of ids.entries()) {
      const position = upwardPositionOf(graph, node);
      const estimate = graph.estimates?.[node] ?? Number.NaN;
      const attributes = [position && `pos="${position.join(",")}!"`, estimate >= 0 && `h="${estimate}"`].filter(
        Boolean,
      );
      yield attributes.length > 0 ? `  ${id} [${attributes.join(", ")}];` : `  ${id};`;
    }
    for (let edge = 0; edge < from.length; edge++) {
      const cost = `"${weight[edge]}"`;
      yield `  ${ids[from[edge]]} ${directed ? "->" : "--"} ${ids[to[edge]]} [weight=${cost}, label=${cost}];`;
    }
    yield "}";
  }
  return { files: [textFile(fileName, lines())] };
}

/** Always in quotes, so that no name is a keyword or HTML. */
function idOf(name: string): string {
  return `"${name.replace(/["\\]/g, "\\$&")}"`;
}
