import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readScene } from "../../src/index.ts";
import { costsOf, edgesOf, file, RESAVINGS, read, X } from "./reading.ts";

const listed = (reading) => edgesOf(reading).join(" ");
const graphml = (keys, body, direction = "directed") =>
  `<?xml version="1.0"?>\n<graphml>\n${keys}\n<graph edgedefault="${direction}">\n${body}\n</graph>\n</graphml>\n`;
const edge = (from, to, data = "") => `<edge source="${from}" target="${to}">${data}</edge>`;
const LENGTH = '<key id="d0" for="edge" attr.name="length"><default>1</default></key>';

describe("the same weighted graph", () => {
  test.each([
    "A B {'weight': 4, 'color': 'red'}\nA C {'color': 'a, {b}', 'weight': 10}\nB C {'weight': 1}",
    "A B {'length': np.float64(4.0)}\nA C {'length': 10, 'geometry': <LINESTRING (1 2, 3 4)>}\nB C {'length': 1}",
    "A,B,{'km': 4, 'max_weight': 9}\nA,C,{'km': 10, 'since': datetime.date(2020, 1, 1)}\nB,C,{'km': 1}",
    `source,target,data\nA,B,"{'effort': 4, 'year': 1999}"\nA,C,"{'effort': 10}"\nB,C,"{'effort': 1}"`,
    "A B 4\nA C {'weight': 10} # the long way\nB C {'weight': 1}",
    "[('A', 'B', {'weight': 4}), ('A', 'C', {'weight': 10}), ('B', 'C', {'weight': 1})]",
    "OutMultiEdgeDataView([('A', 'B', 0, {'cost': 4}), ('A', 'C', 0, {'cost': 10}), ('B', 'C', 0, {'cost': 1})])",
    "[('A', 'B', np.int64(4)), ('A', 'C', np.int64(10)), ('B', 'C', np.int64(1))]",
    "{('A', 'B'): 4, ('A', 'C'): 10, ('B', 'C'): 1}",
    '{"A": {"B": 4, "C": 10}, "B": {"C": 1, "A": null}, "C": {}}',
    '{"graph": {"A": {"B": 4, "C": 10}, "B": {"C": 1}}, "start": "A"}',
    "// roads\nexport const graph: Graph = {\n  A: { B: 4, C: 10 },\n  B: { C: 1 }, /* none */\n};\nexport default graph;",
    "import math\ngraph = {\n  'A': {'B': 4, 'C': 10},  # first\n  'B': {'C': 1, 'A': float('inf')},\n}",
    "{'A': [('B', 4), ('C', 10)], 'B': [('C', 1)], 'C': []}",
    "{'A': [(4, 'B'), (10, 'C')], 'B': {(1, 'C')}, 'C': set()}",
    "defaultdict(<class 'list'>, {'A': [['B', 4], ['C', 10]], 'B': [['C', 1]]})",
    "{'A': {'B': {'weight': 4}, 'C': {'weight': 10}}, 'B': {'C': {0: {'weight': 1}}}}",
    '{"A": [{"node": "B", "weight": 4}, {"to": "C", "weight": 10}], "B": [{"C": 1}]}',
    '[{"from": "A", "to": "B", "cost": 4}, {"from": "A", "to": "C", "cost": 10}, {"cost": 1, "to": "C", "from": "B"}]',
    '{"nodes": ["A", "B", "C"], "edges": [["A", "B", 4], ["A", "C", 10], ["B", "C", 1]]}',
    `{"links": [{"source": 0, "target": 1, "value": 4}, {"source": 0, "target": 2, "value": 10},
      {"source": 1, "target": 2, "value": 1}], "nodes": [{"name": "A"}, {"name": "B"}, {"name": "C"}]}`,
    `{"elements": {"nodes": [{"data": {"id": "A"}}], "edges": [{"data": {"source": "A", "target": "B", "weight": 4}},
      {"data": {"source": "A", "target": "C", "weight": 10}}, {"data": {"source": "B", "target": "C", "weight": 1}}]}}`,
    `{"directed": true, "graph": [], "nodes": [{"id": "A"}, {"id": "B"}, {"id": "C"}],
      "adjacency": [[{"weight": 4, "id": "B"}, {"weight": 10, "id": "C"}], [{"weight": 1, "id": "C"}], []]}`,
    graphml(
      LENGTH,
      edge("A", "B", '<data key="d0">4</data>') + edge("A", "C", '<data key="d0"> 10 </data>') + edge("B", "C"),
    ),
    "A B {'weight': 4, 'seen': Timestamp('2020-01-01', tz='UTC')}\nA C {'weight': 10}\nB C {'weight': 1}",
    ">>> G.edges(data=True)\n[('A', 'B', {'weight': 4}), ('A', 'C', {'weight': 10}), ('B', 'C', {'weight': 1})]",
    "Out[3]: EdgeDataView([('A', 'B', {'weight': 4}), ('A', 'C', {'weight': 10}), ('B', 'C', {'weight': 1})])",
    "G.add_weighted_edges_from([('A', 'B', 4), ('A', 'C', 10), ('B', 'C', 1)])",
    "'''Roads.'''\nINF = float('inf')\nstart = 'A'\ngraph = {'A': {'B': 4, 'C': 10}, 'B': {'C': 1, 'A': INF}}",
    '"use strict";\nconst graph = {\n/** first */ A: {B: 4, C: 10}, B: {C: 1}};',
    '{"start": "A", "graph": {"A": {"B": 4, "C": 10}, "B": {"C": 1}}, "estimates": {"A": 3, "B": 1}}',
    '{"A": [{"id": 7, "to": "B", "cost": 4}, {"name": "High St", "node": "C", "cost": 10}], "B": [{"C": 1}]}',
    `[{"from": "A", "to": "B", "props": {"km": 4}, "style": {"width": 2}},
      {"from": "A", "to": "C", "props": {"km": 10}}, {"from": "B", "to": "C", "props": {"km": 1}}]`,
    graphml(
      "",
      ['"A" target="B" weight="4"', '"A" target="C" weight="10"', '"B" target="C" weight="1"']
        .map((rest) => `<edge source=${rest}/>`)
        .join(""),
    ),
    'digraph { A -> B [label="4 hrs"]; A -> C [label="10hrs"]; B -> C [label="1hr"] }',
    "A {'B': 4, 'C': 10}\nB {'C': 1}\nC {}",
    "A [('B', 4), ('C', 10)]\nB [('C', 1)]\nC []",
    "A B(4) C(10)\nB C(1)",
    "A B:4 C:10\nB C:1",
    "A (B,4) (C,10)\nB (C,1)",
    "A B 4 C 10\nB C 1",
    "A: B-4, C-10\nB: C-1",
    "A: B 4 km, C (10km)\nB: C 1 km\nC: (none)",
    "A -> B(4) -> C(10) -> NULL\nB -> C(1) -> NULL\nC -> NULL",
    "# A\nB 4\nC 10\n# B\nC 1",
    "A: B 4, C 10\nB: C 1\nC:",
    "My roads today\nA: B(4), C (10)\nB: C(1) # short",
    "A -> B 4, C 10\nB -> C 1",
    "A -> B (4) -> C (10)\nB -> C (weight 1)",
    "A: (B, 4), (C, 10)\nB: [('C', 1)]\nC: []",
    "A: B=4; C=10\nB: C:1",
    "A:B(4),C(10)\nB:C(1)",
    "A:B 4,C 10\nB:C 1\nC:",
    "A:B:4,C:10\nB:C:1",
    "A:B,4;C,10\nB:C,1",
    "A: A->B 4.00  A->C 10.00\nB: B->C 1.00\nC:",
    "graph = dict(\n  A=dict(B=4, C=10),\n  B=[('C', 1)],\n  C=dict())",
    "dict(A={'B': 4, 'C': 10}, B={'C': dict(weight=1)})",
    "{'A': dict(B=4, C=10), 'B': dict(C = 1)}",
    "[('A', 'B', dict(weight=4)), ('A', 'C', dict(weight=10)), ('B', 'C', dict(weight=1))]",
    "(A, B, 4)\n(A, C, 10)\n(B, C, 1)",
    "0,A,B,4\n1,A,C,10\n2,B,C,1",
    'digraph { A -> B [label="4  cm\\n"]; A -> C [label=<<b>10</b>&nbsp;cm>]; B -> C [xlabel="1cm\\l"] }',
    "A: B 4 C 10\nB: C 1",
    "A B,4 C,10\nB C,1",
    "A:\n  B: 4\n  C: 10\nB:\n  C: 1",
    "A:\n  B 4\n  C 10\nB:\n  C 1\nC:",
    "A\n\tB 4\n\tC 10\nB\n\tC 1\nC",
    "A -> B 4 C 10\nB -> C 1",
    'digraph { A -> B [label="4 km"]; A -> C [xlabel="10km"]; B -> C [len=1, penwidth=3] }',
    ",A,B,Kind,C,Notes\nA,0,4,town,10,on the coast\nB,0,0,farm,1,\nC,0,0,town,0,closed on Sundays",
    "0,1,2\nA,B,4\nA,C,10\nB,C,1",
    "   0  1   2\n0  A  B   4\n1  A  C  10\n2  B  C   1",
    "('A', 'B', {'weight': 4})\n('A', 'C', 10)\n('B', 'C', 1)",
    '{"u": "A", "v": "B", "w": 4}\n{"u": "A", "v": "C", "w": 10}\n{"u": "B", "v": "C", "w": 1}',
    '{"A": {"A": 0, "B": 4, "C": 10}, "B": {"A": 0, "B": 0, "C": 1}, "C": {"A": 0, "B": 0, "C": 0}}',
  ])("%j", async (text) => {
    for (const resave of Object.values(RESAVINGS)) {
      const reading = await read(resave(`${text}\n`));
      expect(listed(reading)).toBe("A,B,4 A,C,10 B,C,1");
      expect(reading.scene.world.names).toEqual(["A", "B", "C"]);
      expect(reading.warnings).toEqual([]);
    }
  });
});

test.each([
  ["1\t2,4\t3,10\t\n2\t3,1\t\n3\n", "1,2,4 1,3,10 2,3,1"],
  ["1: 2 4, 3 10\n2: 3 1", "1,2,4 1,3,10 2,3,1"],
  ["1: 2 3\n2: 3", "1,2,1 1,3,1 2,3,1"],
  ["1: [2, 3]\n2: [1, 3]", "1,2,1 1,3,1 2,1,1 2,3,1"],
  ["A: B, C\nB: C", "A,B,1 A,C,1 B,C,1"],
  ["A -> B C\nB -> C D\nC -> D", "A,B,1 A,C,1 B,C,1 B,D,1 C,D,1"],
  ["0 -> 1 -> 2\n1 -> 2 -> NULL\n2 -> NULL", "0,1,1 0,2,1 1,2,1"],
  ["Edges:\n  A B 4\n  B C 1", "A,B,4 B,C,1"],
  ["1 hub 2 3\n2 hub 3 1\n3 hub 1 2", "1,hub,2 2,hub,3 3,hub,1"],
  ["A -> B 4\nB -> C 1", "A,B,4 B,C,1"],
  ["1 -> 2 3\n2 -> 3 4", "1,2,3 2,3,4"],
  ["A:B,C\nB:C", "A,B,1 A,C,1 B,C,1"],
  ["1:2,3,4\n2:3\n3:4", "1,2,1 1,3,1 1,4,1 2,3,1 3,4,1"],
  ["0: 1 2\n1:\n2: 3\n3:", "0,1,1 0,2,1 2,3,1"],
  ["A:B C\nB:C\nC:", "A,B,1 A,C,1 B,C,1"],
  ["A:\nB: 4\nB:\nC: 1", "A,B,4 B,C,1"],
  ["r1:eth0 r2:eth1 4\nr2:eth1 r3 1", "r1:eth0,r2:eth1,4 r2:eth1,r3,1"],
  ["a:80,b:80,4\nb:80,c:80,1", "a:80,b:80,4 b:80,c:80,1"],
  ["1:2 2:1 4\n2:1 3:2 1", "1:2,2:1,4 2:1,3:2,1"],
  ["#prog.py\n# GMT Mon Jan  1 10:00:00 2024\n# \n1,2,3\n2,3,1\n3", "1,2,1 1,3,1 2,3,1 2,1,1"],
  ["#prog.py\n# GMT Mon Jan  1 10:00:00 2024\n# \n1 2 3\n2 3\n3", "1,2,1 1,3,1 2,3,1"],
  [
    "New York: Los Angeles 4, O'Hare 2\nO'Hare: New York 1",
    "New York,Los Angeles,4 New York,O'Hare,2 O'Hare,New York,1",
  ],
  ["Room 1: Room 2, Hall\nRoom 2: Hall", "Room 1,Room 2,1 Room 1,Hall,1 Room 2,Hall,1"],
  ["Room 1: Room 2 5, Hall 3", "Room 1,Room 2,5 Room 1,Hall,3"],
  ["{'A': ['B', 'C'], 'B': {'C'}}", "A,B,1 A,C,1 B,C,1"],
  ["{0: [1, 2], 1: [(2, 5)]}", "0,1,1 0,2,1 1,2,5"],
  ["adj = [[(1, 4), (2, 10)], [(2, 1)], []]", "0,1,4 0,2,10 1,2,1"],
  ["{(0, 0): [(0, 1)], (0, 1): [((1, 1), 3)]}", "0,0,0,1,1 0,1,1,1,3"],
  ["[((0, 0), (0, 1), {'weight': 2})]", "0,0,0,1,2"],
  ["(0, 0) (0, 1) {'weight': 2}", "0,0,0,1,2"],
  ["1\t2\t3\t4\n2\t1\t3\n3\t4\n4", "1,2,1 1,3,1 1,4,1 2,1,1 2,3,1 3,4,1"],
  ["Hall: Gate-1, Gate-2", "Hall,Gate-1,1 Hall,Gate-2,1"],
  ["A B C\nB C\nC", "A,B,1 A,C,1 B,C,1"],
  ["# 1\n2\n3\n# 2\n3", "1,2,1 1,3,1 2,3,1"],
  ["# roads\nA B\n# rails\nB C", "A,B,1 B,C,1"],
  ["from;to;cost\nNew York;Boston;2,5", "New York,Boston,2.5"],
  ["MultiEdgeView([('A', 'B', 0), ('A', 'B', 1)])", "A,B,1 A,B,1"],
  ["{'A': {'B': {'bus': {'weight': 4}, 'rail': {'weight': 9}}}}", "A,B,4 A,B,9"],
  ["{'A': {'\\U0001f600': 4}}", "A,😀,4"],
  ["%%MatrixMarket matrix coordinate unsigned-integer general\n2 2 1\n2 1 3\n", "2,1,3"],
  ["1 2 {}\n2 3 {}", "1,2,1 2,3,1"],
  ['{"__proto__": {"Z\\u00fcrich": 2, "constructor": 3}}', "__proto__,Zürich,2 __proto__,constructor,3"],
  ["%%MatrixMarket matrix coordinate real general\n% c\n3 3 2\n1 2 4\n3 1 0\n", "1,2,4 3,1,0"],
  ["%%MatrixMarket matrix coordinate pattern symmetric\n3 3 2\n2 1\n3 2\n", "2,1,1 3,2,1"],
  ["%%matrixmarket MATRIX coordinate integer skew-symmetric\n2 2 1\n2 1 3\n", "2,1,3 1,2,-3"],
  ["%%MatrixMarket matrix array real general\n2 2\n0\n5\n7\n0\n", "2,1,5 1,2,7"],
  ["%%MatrixMarket matrix array real symmetric\n3 3\n0\n4\n0\n0\n1\n0\n", "2,1,4 3,2,1"],
  ['digraph { a -> b [label="2nd"]; b -> c [label="5 Main Street"]; c -> d [distance=7] }', "a,b,1 b,c,1 c,d,7"],
])("%j has the edges %s", async (text, edges) => {
  for (const resave of Object.values(RESAVINGS)) expect(listed(await read(resave(`${text}\n`)))).toBe(edges);
});

test.each([
  ['{"directed": false, "nodes": [{"id": "A"}], "links": [{"source": "A", "target": "B"}]}', false],
  ['{"edges": [{"source": "A", "target": "B"}], "directed": true}', true],
  ['{"directed": true, "graph": {"directed": false}, "edges": [{"source": "A", "target": "B"}]}', true],
  ['{"graph": {"A": {"B": 4}}, "directed": false}', false],
  ["# A\nB 4\n# B\nC 1\n", false],
  [graphml("", edge("A", "B"), "undirected"), false],
  [graphml("", '<edge source="A" target="B" directed="true"/>', "undirected"), true],
  ["%%MatrixMarket matrix coordinate real symmetric\n2 2 1\n2 1 3\n", false],
])("%j is directed: %s", async (text, directed) => {
  expect((await read(text)).scene.world.directed).toBe(directed);
});

test("any graph survives as nested objects and as node-link JSON", async () => {
  const name = fc.string({ minLength: 1, unit: "grapheme" }).map((text) => `n${text}`);
  const edges = fc.uniqueArray(fc.tuple(name, name, fc.integer()), { minLength: 1, selector: ([from]) => from });
  const holds = async (all) => {
    const nested = Object.fromEntries(all.map(([from, to, cost]) => [from, { [to]: cost }]));
    const links = all.map(([source, target, weight]) => ({ source, target, weight }));
    for (const json of [nested, { links }]) expect(edgesOf(await read(JSON.stringify(json, null, 1)))).toEqual(all);
  };
  await fc.assert(fc.asyncProperty(edges, holds), { seed: 12, numRuns: 50 });
});

describe("the choice of a cost", () => {
  const KEYS = '<key id="a" for="edge" attr.name="weight"/><key id="b" for="edge" attr.name="Toll"/>';
  test.each([
    "from,to,Toll,weight\nA,B,7,4\n",
    "A B {'Toll': 7, 'weight': 4}\n",
    "[('A', 'B', {'weight': 4, 'Toll': 7})]",
    '{"A": {"B": {"weight": 4, "Toll": 7}}}',
    '{"directed": true, "links": [{"source": "A", "target": "B", "key": 0, "Toll": 7, "weight": 4}]}',
    graphml(KEYS, edge("A", "B", '<data key="b">7</data><data key="a">4</data>')),
    "digraph { A -> B [toll=7, weight=4, penwidth=2] }",
  ])("is offered, taken and checked in %j", async (text) => {
    const { details } = await readScene([file(text)]);
    const choices = details.flatMap((note) => note.choices);
    expect(choices).toHaveLength(1);
    expect(listed(await read(text))).toBe("A,B,4");
    expect(listed(await read(text, choices[0].options))).toBe("A,B,7");
    expect(listed(await read(text, { costFrom: "TOLL" }))).toBe("A,B,7");
    expect(listed(await read(text, { costFrom: "none" }))).toBe("A,B,1");
    await expect(readScene([file(text)], { costFrom: "fare" })).rejects.toThrow(/"fare".*(?=.*"weight").*"toll"/i);
  });

  test("goes by a column's number where there is no header", async () => {
    expect(listed(await read("A,B,4,7\nB,C,1,2\n", { costFrom: "4" }))).toBe("A,B,7 B,C,2");
  });

  test("in DOT, a label is offered only where it disagrees with the weight", async () => {
    expect((await read("digraph { a -> b [weight=100, label=4] }")).notes.join()).toContain("label could be the cost");
    expect((await read("digraph { a -> b [weight=4, label=4]; b -> c [label=1] }")).notes.join()).not.toContain(
      "could",
    );
  });

  test("is asked for where no attribute is plainly the cost", async () => {
    const error = await read("A B {'toll': 7, 'lanes': 2}").catch((thrown) => thrown);
    expect(error.name).toBe("AmbiguityError");
    expect(error.message).toContain("--cost-from toll or --cost-from lanes");
    expect(error.question).not.toContain("--");
  });

  test("is asked for where bare numbers could be neighbours or costs", async () => {
    const text = "1: 2 4\n2: 3 1\n";
    const { choices } = await read(text).catch((thrown) => thrown);
    const readings = await Promise.all(choices.map(({ options }) => read(text, options)));
    expect(readings.map(listed)).toEqual(["1,2,4 2,3,1", "1,2,1 1,4,1 2,3,1 2,1,1"]);
  });

  test("warns of edges that lack it", async () => {
    const reading = await read("A B {'length': 4}\nB C {'time': 9}");
    expect(listed(reading)).toBe("A,B,4 B,C,1");
    expect(reading.warnings[0].text).toBe("A cost of 1 is taken for 1 edge with no length.");
  });

  test("is refused where there is none to make", async () => {
    await expect(read("S.#\n..E", { costFrom: "weight" })).rejects.toThrow(/no columns or attributes/);
  });
});

test("GraphML's made-up ids give way to names and to yEd's labels, unless the endpoints are ids", async () => {
  const node = (id, label) =>
    `<node id="${id}"><data key="g"><y:ShapeNode><y:Geometry x="1" y="2"/><y:NodeLabel>${label}<y:LabelModel/></y:NodeLabel></y:ShapeNode></data></node>`;
  const text = graphml(
    "",
    node("n0", "A &amp; B") + node("n1", "C") + edge("n0", "n1", '<data key="h"><y:EdgeLabel>4</y:EdgeLabel></data>'),
  );
  const reading = await read(text);
  expect(listed(reading)).toBe("A & B,C,4");
  expect([...reading.scene.world.positions]).toEqual([1, 2, 1, 2]);
  expect(listed(await read(text, { from: "n0", to: "n1" }))).toBe("n0,n1,4");
});

describe("endpoints that can only be names", () => {
  test.each([
    ["1204 8817\n8817 5530\n", "1204,8817,1 8817,5530,1"],
    ["1\t2,4\t3,10\n2\t3,1\t1,4\n", "1,2,4 1,3,10 2,3,1 2,1,4"],
    ["# 1\n2 4\n3 10\n# 2\n3 1\n", "1,2,4 1,3,10 2,3,1"],
    ["0,2,0,0\n2,0,3,0\n0,3,0,4\n0,0,4,0\n", "0,1,2 1,2,3 2,3,4"],
  ])("make a graph of %j, which is otherwise offered", async (text, edges) => {
    expect(listed(await read(text, { from: "1", to: "2" }))).toBe(edges);
    expect((await read(text, { from: "0,0", to: "1,1" })).scene.world.kind).toBe("board");
    const [choice] = (await readScene([file(text)])).details.flatMap(({ choices }) => choices);
    expect(listed(await read(text, choice.options))).toBe(edges);
  });

  test("make edges of more than three columns under a header, and of nodes that pandas wrote as floats", async () => {
    expect(listed(await read("0,1,2,3\n1,2,4,9\n2,3,1,9\n", { from: "1" }))).toBe("1,2,4 2,3,1");
    expect(listed(await read("0,1,2\n1.0,2.0,4.5\n2.0,3.0,1.0\n", { from: "1" }))).toBe("1,2,4.5 2,3,1");
  });

  test("leave the question of which graph", async () => {
    await expect(read("1 2 4 9\n2 3 1 9\n", { from: "1" })).rejects.toThrow(/--as edges or --as adjacency-list/);
    await expect(read("0 1 4\n1 0 2\n4 2 0\n", { from: "0" })).rejects.toThrow(/with --as edges or --as adjacency/);
  });
});

test.each([
  ["0,1,2,3\n5,9,9,9\n", {}, 1],
  ["   0  1  2  3\n0  5  9  9  9\n1  5  5  5  5\n", {}, 2],
  ["a,b,c,d\n0,1,2,3\n5,9,9,9\n", {}, 2],
  ["[[0,1,2,3],[5,9,9,9]]", {}, 2],
  ["0,1,2,3\n1,0,4,5\n2,4,0,6\n3,5,6,0\n", {}, 4],
])("a first row of 0, 1, 2… is a header unless it must be costs: %j", async (text, options, height) => {
  expect((await read(text, options)).scene.world).toMatchObject({ width: 4, height });
});

test("pandas' header over numbered edges is noted, and a typed edge stays one", async () => {
  const reading = await read("0,1,2\n0,1,7\n1,2,1\n", { as: "edges" });
  expect(listed(reading)).toBe("0,1,7 1,2,1");
  expect(reading.notes).toContain("line 1 taken as the header, as it numbers the columns");
  expect(listed(await read("0 1 2\n1 2 1\n", { as: "edges" }))).toBe("0,1,2 1,2,1");
});

test.each(["export default grid;", "export { grid };", "module.exports = { grid };", "export const start = [0, 0];"])(
  "an array may be followed by %s",
  async (line) => {
    expect(costsOf(await read(`const grid = [\n  [1, 9, 1, 1],\n];\n${line}\n`))).toEqual([[1, 9, 1, 1]]);
  },
);

test.each(["\t", ",", ";"])("a spreadsheet's maze with %j has its blank cells as floor", async (separator) => {
  const text = "My maze,,\n,S,X,\n,,,\n,#,x,E\n".replaceAll(",", separator);
  for (const resave of [RESAVINGS["as it is"], RESAVINGS["with CRLF"], RESAVINGS["with a byte-order mark"]]) {
    const reading = await read(resave(text));
    expect(costsOf(reading)).toEqual([
      [1, 1, X, 1],
      [1, 1, 1, 1],
      [1, X, X, 1],
    ]);
    expect(reading.scene).toMatchObject({ start: 1, end: 11 });
  }
});

test("a row of floor outlives an editor that trims the ends of lines", async () => {
  expect((await read("S\t\tX\n\n\tX\nX\t\tE\n\n")).scene.world.height).toBe(4);
  expect((await read("S\t\tX\n\n\tX\t\nX\t\tE\n\n")).scene.world.height).toBe(3);
});

test.each(["My data\n2", "a,b,c\n2"])("a title may stand above a single cell: %j", async (text) => {
  for (const options of [{}, { as: "matrix" }]) expect(costsOf(await read(text, options))).toEqual([[2]]);
});

test("a name of digits under a single edge is still a node", async () => {
  expect((await read("A B\n9", { as: "edges" })).scene.world.names).toEqual(["A", "B", "9"]);
});

test.each([
  ["{'A': ['B', 4], 'B': ['C', 1]}", /If they are costs, write pairs/],
  ['digraph { a -> b [label="w=4"] }', /"w=4" is not read as a cost/],
  ['{"A": [0, 4], "B": [4, 0]}', /No neighbour has an entry/],
  ["Node 0: 1 (4), 2 (10)\nNode 1: 2 (1)", /No neighbour has an entry/],
])("%j was hardly meant as it reads, and a warning says so", async (text, warning) => {
  expect((await read(text)).warnings[0].text).toMatch(warning);
});

describe("Overpass JSON", () => {
  const way = { type: "way", id: 9, nodes: [1, 2], tags: { highway: "residential", oneway: "yes" } };
  const points = [0, 0.001].map((lon) => ({ lat: 0, lon }));
  const nodes = points.map((point, at) => ({ type: "node", id: at + 1, ...point }));
  const extract = (elements, more = {}) => JSON.stringify({ version: 0.6, elements, ...more }, null, 1);

  test.each([[[way, ...nodes]], [[{ ...way, geometry: points }]]])("is a street map: %j", async (elements) => {
    expect(edgesOf(await read(extract(elements)))).toEqual([["1", "2", expect.closeTo(111.19508, 4)]]);
    expect(edgesOf(await read(extract(elements), { profile: "foot" }))).toHaveLength(2);
  });

  test.each([
    [extract([{ ...way, tags: undefined }, ...nodes]), /no tags.*out skel/],
    [extract([way]), /not the nodes/],
    [extract([way, ...nodes], { remark: "runtime error: Query timed out" }), /Overpass cut the extract short/],
    [extract([way, ...nodes]).slice(0, -9), /cut short/],
  ])("is refused where it is not whole: %#", async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });
});

test("a program after a graph is neither run nor passed over in silence", async () => {
  const reading = await read("graph = {'A': {'B': 4}}\ngraph['A']['B'] = 9\n");
  expect(listed(reading)).toBe("A,B,4");
  expect(reading.warnings[0].text).toMatch(/from line 2, is neither read nor run/);
});

const binary = (text) => Buffer.from(text, "latin1");
test.each([
  ["A B {'weight': 4}\nB C {'weight': 'heavy'}", /line 2: The weight "heavy" is not a finite number/],
  ["A B {'weight': 4}\nNew York C {'weight': 1}", /line 2: This is not an edge/],
  ["{'A': {'B': 2 + 2}}", /nothing is worked out/],
  ["{'A': {'B': len('four')}}", /is not a finite number/],
  ["roads = UndirectedGraph(dict(\n  A=dict(B=4)))", /A call stands where plain values are expected/],
  ["{'A': {'B': 4}, 'A': {'C': 1}}", /"A" has a second entry/],
  ['{"A": {"B": 4},\n"B": {"C": 1', /line 2: The text is cut short/],
  ['{"name": "shop", "version": 2}', /not a graph or a scene/],
  ['{"source": {"0": 1}, "target": {"0": 2}}', /columns of a table/],
  ['{"A": {"neighbors": {"B": 4}}}', /stand under "neighbors"/],
  [binary("\xff\xd8\xff\xe1\x2c\xa5Exif\0\0"), /This is a JPEG/],
  ["<!DOCTYPE html>\n<html></html>", /This is a web page/],
  ["A: B 4 km, C 500 m\nB: C 1 km", /line 1: The cost "500m" is not in km/],
  ["A: B 4, C\nB: C 1", /line 1: The neighbour "C" has no number/],
  ["A: B 4\nB C 1\nC: A 2", /line 2: The line has no colon/],
  ['digraph { a -> b [label="4 km"]\n b -> c [label="500 m"] }', /line 2: The label "500 m" is not in km/],
  ["%%MatrixMarket matrix coordinate real general\n3 3 2\n1 2 4\n", /entries end after 1/],
  ["%%MatrixMarket matrix coordinate real general\n3 3 1\n0 2 4\n", /line 3: "0" is not a node/],
  ["%%MatrixMarket matrix coordinate real general\n3 4 0\n", /3 × 4, and a graph's is square/],
  ["%%MatrixMarket matrix coordinate complex general\n3 3 0\n", /"complex"/],
  [graphml("", "<hyperedge/>"), /hyperedge/],
  [graphml("", '<edge source="A"/>'), /no attribute "target"/],
  ['<!DOCTYPE g [<!ENTITY a "A">]><graphml><graph><node id="&a;"/></graph></graphml>', /undefined entity/],
  ['<?xml version="1.0"?>\n<gexf version="1.3"/>', /GEXF graph.*GraphML/],
  ["graph [\n  node [\n    id 0\n  ]\n]", /GML graph.*GraphML/],
  ["*Vertices 2\n1 A\n2 B\n*Arcs\n1 2 4", /Pajek/],
  [binary("BZh91AY&SY\x00\x01"), /bzip2.*Unpack/],
  [binary("PK\x03\x04\x14\x00[Content_Types].xml\x00xl/workbook.xml"), /Excel workbook.*CSV/],
  [binary("\xff\xd8\xff\xe0\x00\x10JFIF\x00"), /JPEG.*PNG/],
  [binary("BM\x9a\x00\x00\x00\x00\x00\x00\x006\x00"), /BMP.*PNG/],
  [`{"A": {"B": ${"[".repeat(1e5)}`, /limit of 100 levels/],
  [`{"nodes": [], "x": ${"[".repeat(1e5)}`, /limit of 100 levels/],
  [`A B {'a': ${"(".repeat(1e5)}`, /limit of 100 levels/],
  [`<graphml>${"<a>".repeat(1e4)}`, /limit of 100/],
  [`{"A": {"${"b".repeat(6e6)}": 1}}`, /limit of 1 million characters/],
  [`[{"source": [${"1,".repeat(3e5)}]}]`, /limit of 200,000/],
  ["%%MatrixMarket matrix coordinate real general\n4000001 4000001 0\n", /limit of 4 million/],
])("bad input %# is refused by its cause", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test("a line of several arrows is a node's neighbours, and a note says so", async () => {
  const { scene, notes } = await readScene([file("A -> B -> C\nB -> C\n")]);
  expect([...scene.map.edges()].join(" ")).toBe("A,B,1 A,C,1 B,C,1");
  expect(notes).toContain("every arrow leads from the first node of its line");
});
