import { expect, test } from "vitest";
import { edgesOf, RESAVINGS, read } from "./reading.ts";

test.each([
  ["a chain", "digraph { a -> b -> c [weight=2] }", "a,b,2 b,c,2"],
  [
    "weight before label",
    'digraph { a->b [label=9, weight="2.5"]; b->c [label="-3"] c->d [label=far] }',
    "a,b,2.5 b,c,-3 c,d,1",
  ],
  ["subgraphs as ends", "digraph { {a b a} -> subgraph s {c; d} [weight=3] }", "a,c,3 a,d,3 b,c,3 b,d,3"],
  ["edges within an end", "digraph { a -> { b -> c [weight=5] } [weight=2] }", "b,c,5 a,b,2 a,c,2"],
  ["a subgraph opened again", "digraph { subgraph s {a} subgraph s {b} c -> subgraph s {} }", "c,a,1 c,b,1"],
  [
    "numbers as values",
    "digraph { 1->-2 [weight=-.5]; -2->3 [weight=1e-3] 3->4[weight=2e3] }",
    "1,-2,-0.5 -2,3,0.001 3,4,2000",
  ],
  ["lists of nodes", "digraph { a, b -> c }", "a,c,1 b,c,1"],
  [
    "defaults in scope",
    "digraph { a->b; edge [weight=2]; b->c; { edge [weight=3]; c->d } d->e }",
    "a,b,1 b,c,2 c,d,3 d,e,2",
  ],
  ["parallel edges", "graph { a--b [weight=1]; b--a [weight=9] }", "a,b,1 b,a,9"],
  ["a strict graph", "strict graph { a--b [weight=1]; b--a [weight=9]; a--b [color=red] }", "a,b,9"],
  ["ports", 'digraph { a:p:ne -> b:"q" [weight=2][color=red] }', "a,b,2"],
  ["dir", "digraph { a->b [dir=both]; b->c [dir=back]; c->d }", "a,b,1 b,a,1 c,b,1 c,d,1"],
  ["any letter case", "DiGraph G { NODE [shape=box]; rankdir=LR; a->b [Weight=4] }", "a,b,4"],
  ["comments", "// a\n/* b\n c */ digraph {\n# 1\n a /* -> x */ -> b // -> y\n}\n", "a,b,1"],
  ["strings", 'digraph { "a \\"b\\"" -> "c" + "d" -> "node" -> <<b>x</b>> }', 'a "b",cd,1 cd,node,1 node,<b>x</b>,1'],
  ["numbers and letters as names", "graph{1--2.5--Zürich--__proto__}", "1,2.5,1 2.5,Zürich,1 Zürich,__proto__,1"],
])("%s", async (_, text, edges) => {
  for (const resave of Object.values(RESAVINGS)) expect(edgesOf(await read(resave(`${text}\n`))).join(" ")).toBe(edges);
});

test("positions are kept, with y turned downward", async () => {
  const { scene, notes } = await read('graph Towns { a [pos="1,2!"]; b; c [pos="-3.5,0"]; a -- d [pos="e,1,2 3,4"] }');
  expect([...scene.world.positions]).toEqual([1, -2, NaN, NaN, -3.5, 0, NaN, NaN]);
  expect(scene).toMatchObject({ name: "Towns", world: { directed: false } });
  expect(notes).toContain("cost 1 for 1 edge with neither a weight nor a number as label");
});

test.each([
  ["digraph {\n a -> b [weight=far]\n}", /line 2: The weight "far"/],
  ["digraph {\n a -- b\n}", /line 2: Edges in a digraph are written with ->/],
  ["digraph {\n a -> \n}", /line 3: "}" stands where a node is expected/],
  ["digraph {\n a -> b\n", /The file ends where "}"/],
  ['digraph {\n a -> "b\n}', /line 2: A quote is opened and never closed/],
  ["digraph { a }\ndigraph { b }", /line 2: More follows/],
])("%j is refused", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
