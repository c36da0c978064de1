import { InputError, noteOf } from "../../core/errors.ts";
import { NameTable } from "../../core/name-table.ts";
import { checkGraphSize } from "../../graph/builder.ts";
import type { GraphLists } from "../../graph/lists.ts";
import { type Contents, FileError, type InputFile, type ReadOptions } from "../format.ts";
import { AttributedGraph } from "../io/attributed-graph.ts";
import { NodeEstimates } from "../io/node-estimates.ts";
import { describeEdge, EdgeReader, estimateIn, flagIn, idOf } from "./edges.ts";
import { type Literal, Literals } from "./literals.ts";

const UNSAID = "the file does not say whether edges run both ways";
const MAY_BE_UNDIRECTED = noteOf(`${UNSAID}: if so, give --undirected`, {
  code: "may-be-undirected",
  text: UNSAID,
  choices: [{ label: "Read as undirected", options: { undirected: true } }],
});

/** An object with a list of nodes and one of links or edges, as NetworkX, d3, Cytoscape and graphology write it. */
export function readNodeLink(file: InputFile, options: ReadOptions): Contents {
  const source = new Literals(file, options.onProgress).begin();
  const graph = new AttributedGraph(file, options);
  const edges = new EdgeReader(source, graph);
  const listed = new NameTable();
  // These go by the order of the listed nodes, which is not yet the graph's.
  const estimates = new NodeEstimates();
  const seen: { directed?: boolean; edges?: boolean; nodes: number } = { nodes: 0 };

  const list = (node: Literal, name = source.name(idOf(node) ?? `${seen.nodes}`)): void => {
    estimates.read(listed.numberOf(name), estimateIn(node));
    checkGraphSize(++seen.nodes, 0);
  };
  // NetworkX's adjacency_data has a list of records for each node, in the order of the nodes.
  const addNeighbours = (node: number): void =>
    source.eachItem(() => {
      const item = source.value();
      describeEdge(
        graph,
        graph.join(`\0${node}`, source.name(idOf(item))),
        item instanceof Map ? item : new Map(),
        source.line,
      );
    });
  const readField = (written: string): void => {
    const key = written.toLowerCase();
    const isList = source.peek() === "[";
    const isObject = source.peek() === "{";
    if (key === "directed" && seen.directed === undefined) seen.directed = flagIn(source.value());
    else if (key === "type" && /^["'](un)?directed/.test(source.ahead())) seen.directed = source.value() === "directed";
    else if (/^(graph|elements|options)$/.test(key) && isObject) source.eachField(readField);
    else if (/^(nodes|vertices)$/.test(key) && isList) source.eachItem(() => list(source.value()));
    else if (key === "nodes" && isObject) {
      source.eachField((name) => list(source.value(), name));
    } else if (/^(links|edges|arcs|adjacency)$/.test(key) && isList) {
      seen.edges = true;
      source.eachItem(key === "adjacency" ? addNeighbours : () => edges.add(source.value()));
    } else source.skip();
  };
  source.eachField(readField);
  const ending = source.end();
  if (!seen.edges || seen.nodes + graph.nodeCount === 0) {
    const text = 'There is no list of "links" or "edges", or no node.';
    const choices = [{ label: "Read each key as a node", options: { as: "dictionary" } }];
    throw new FileError(file.name, null, `${text} If each key is a node, give --as dictionary.`, { text, choices });
  }

  const { scene, notes, warnings } = graph.contents(seen.directed ?? true);
  const { world, ...ofEstimates } = estimates.finish(withListedNodes(scene.world, listed, seen.nodes));
  const isUnsaid = seen.directed === undefined && world.directed && !options.undirected;
  return {
    scene: { world },
    notes: [...notes, ...ofEstimates.notes, ...(isUnsaid ? [MAY_BE_UNDIRECTED] : [])],
    warnings: [...warnings, ...ofEstimates.warnings, ...ending],
  };
}

/** Puts the listed nodes first. In d3's older files, an edge names its ends by their places in that list. */
function withListedNodes(lists: GraphLists, listed: NameTable, count: number): GraphLists {
  const known = listed.names();
  const arePlaces = count === known.length && lists.names.every((name) => /^\d+$/.test(name) && Number(name) < count);
  const byName = Int32Array.from(lists.names, (name) =>
    name[0] === "\0" ? Number(name.slice(1)) : listed.numberOf(name),
  );
  const usesPlaces = arePlaces && listed.size > count;
  const nodes = usesPlaces ? Int32Array.from(lists.names, Number) : byName;
  checkGraphSize(listed.size, 0);
  const names = usesPlaces || listed.size === known.length ? known : listed.names();
  if (nodes.some((node) => !(node >= 0 && node < names.length)))
    throw new InputError('"adjacency" is longer than "nodes". Export the graph again.');
  return { ...lists, names, from: lists.from.map((node) => nodes[node]), to: lists.to.map((node) => nodes[node]) };
}
