import { expect, test } from "vitest";
import { Graph } from "../../src/index.ts";
import { nextHopsOf, routingTable } from "../../src/queries/routing-table.ts";

/** Four hubs that share their leaves, and a node behind the last hub that is tied to it once for each leaf. */
function fabric(leaves, ...more) {
  const edges = Array.from({ length: leaves }, (_, leaf) => [
    ...["A", "B", "C", "D"].map((hub) => [hub, `leaf ${leaf}`, 1]),
    ["D", "behind", 1 + (leaf % 2)],
  ]);
  return Graph.fromEdges([...edges.flat(), ...more], { directed: false });
}

function edgesReadFor(graph) {
  const edgesFrom = graph.networkFor().edgesFrom.bind(graph.networkFor());
  let read = 0;
  graph.networkFor().edgesFrom = (node, edges) => {
    const count = edgesFrom(node, edges);
    read += count;
    return count;
  };
  routingTable(graph, 0);
  return read;
}

test("the work for hubs that share their leaves grows in line with the leaves", () => {
  expect(edgesReadFor(fabric(2000)) / edgesReadFor(fabric(200))).toBeCloseTo(10, 0);
});

test("every leaf is a next hop to the other hubs and beyond, and to no other leaf", () => {
  const graph = fabric(200);
  const table = routingTable(graph, 0);
  const hopCounts = ["A", "B", "D", "behind", "leaf 7"].map(
    (name) => nextHopsOf(table, graph.names.indexOf(name)).length,
  );
  expect(hopCounts).toEqual([0, 200, 200, 200, 1]);
});

test("a very far node adds little work, and has only the next hops that lead to it cheapest", () => {
  const far = ["leaf 7", "far", 1e12];
  expect(edgesReadFor(fabric(2000, far)) / edgesReadFor(fabric(200, far))).toBeCloseTo(10, 0);
  const graph = fabric(200, far);
  const hops = nextHopsOf(routingTable(graph, 0), graph.names.indexOf("far"));
  expect([...hops].map((hop) => graph.names[hop])).toEqual(["leaf 7"]);
});
