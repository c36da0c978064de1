import { describe, expect, it } from "vitest";
import { Graph } from "../../src/graph/graph.ts";
import { loadKind } from "../../src/scene/kinds.ts";
import { mapOf } from "../../src/scene/scene.ts";

await loadKind("streets");

const { lists } = Graph.fromEdges([
  ["A", "B", 1],
  ["B", "C", 1],
  ["D", "B", 1],
  ["E", "F", 1],
]);
const streets = { roadClass: new Uint8Array(4), profile: "car", cost: "distance", source: "openstreetmap" };
const closed = Uint8Array.of(0, 1, 0, 0);

describe("whyUnreachable", () => {
  it.each([
    ["C", "A", {}, "direction of an edge"],
    ["A", "D", {}, "direction of an edge"],
    ["A", "D", { streets }, "one-way street"],
    ["A", "D", { streets, closed }, "one-way street"],
    ["A", "C", { closed }, "closed edges"],
    ["C", "A", { closed, directed: false }, "closed edges"],
    ["A", "C", { streets, closed }, "closed streets"],
    ["A", "F", { closed }, "separate parts"],
    ["A", "F", { directed: false }, "separate parts"],
    ["A", "F", { streets }, "gap in the extract"],
    ["A", "F", { streets }, "cuts the end off among 2 of the 6 nodes. Move the end"],
    ["F", "A", { streets }, "cuts the start off"],
  ])("blames the right thing from %s to %s, case %#", (from, to, changes, cause) => {
    const graph = mapOf({ ...lists, ...changes });
    expect(graph.whyUnreachable(graph.nodeOf(from), graph.nodeOf(to))).toContain(cause);
  });
});
