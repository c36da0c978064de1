import { describe, expect, test } from "vitest";
import { edgeTextOf, parseEdgeText } from "../../src/formats/tables/edge-list/edge-list.ts";
import { edgesOf, RESAVINGS, read } from "./reading.ts";

const EDGES = [
  ["A", "B", 4],
  ["B", "C", 2.5],
  ["C", "A", -1],
];

describe("the same three edges", () => {
  const SPELLINGS = {
    spaces: "A B 4\nB C 2.5\nC A -1\n",
    "lined up with tabs and spaces": "A\t\tB\t4\nB  C\t2.5\nC\tA   -1\n",
    "names, then a tab": "A B\t4\nB C\t2.5\nC A\t-1\n",
    commas: "A,B,4\nB,C,2.5\nC,A,-1\n",
    "commas and spaces": 'A, B, 4\nB, "C", 2.5\nC, A, -1\n',
    "semicolons and decimal commas": "von;nach;Kosten\nA;B;4\nB;C;2,5\nC;A;-1\n",
    "semicolons without a header": "A;B;4,0\nB;C;2,5\nC;A;-1,0\n",
    "spaces and decimal commas": "A B 4,0\nB C 2,5\nC A -1,0\n",
    "quoted decimal commas": 'A,B,4\nB,C,"2,5"\nC,A,-1\n',
    "a typographic minus and an exponent": "A B 4e0\nB C ２.５\nC A −1\n",
    "columns in another order": "COST,Note,Target,Source\n4,x,B,A\n2.5,,C,B\n-1,y,A,C\n",
    "the cost first, without a header": "4,A,B\n2.5,B,C\n-1,C,A\n",
    "headings of several words": "From node,To node,Lanes,Travel time (min)\nA,B,1,4\nB,C,2,2.5\nC,A,2,-1\n",
    "an unknown header": "here,there,effort\nA,B,4\nB,C,2.5\nC,A,-1\n",
    "an unknown cost heading": "id,from,to,effort\n1,A,B,4\n2,B,C,2.5\n3,C,A,-1\n",
    "a title and padding":
      "Roads of the north,,,\nExported,2024,,\n,,,\nfrom,to,cost,\nA,B,4,\n,,,\nB,C,2.5,\nC,A,-1,\n",
    "a title and no header": "Roads from here to there\nA B 4\nB C 2.5\nC A -1\n",
    "a title above commas": "Roads of the north\nA,B,4\nB,C,2.5\nC,A,-1\n",
    "a table away from the margin": ",,from,to,cost\n,,A,B,4\n,,B,C,2.5\n,,C,A,-1\n",
    "Excel's separator line": "sep=;\nfrom;to;cost\nA;B;4\nB;C;2,5\nC;A;-1\n",
    "pandas with its index": ",source,target,weight\n0,A,B,4.0\n1,B,C,2.5\n2,C,A,-1.0\n",
    "pandas with unknown headings": ",p,q,r\n0,A,B,4.0\n1,B,C,2.5\n2,C,A,-1.0\n",
    "R's write.csv": '"","from","to","weight"\n"1","A","B",4\n"2","B","C",2.5\n"3","C","A",-1\n',
    "R's write.table": '"from" "to" "weight"\n"1" "A" "B" 4\n"2" "B" "C" 2.5\n"3" "C" "A" -1\n',
    OSMnx: "u,v,key,length\nA,B,0,4\nB,C,0,2.5\nC,A,0,-1\n",
    NetworkX: "A B {'weight': 4}\nB C {'colour': 'red', 'weight': 2.5}\nC A {'weight': -1}\n",
    "a header in a comment": "# Roads\n# weight to from\n4 B A\n2.5 C B\n-1 A C\n",
    comments: "# roads\nA B 4 # the bridge, closed on Sundays\n// B A 9\nB C 2.5\n% done\nC A -1\n",
    "comments after commas": "A,B,4 # the bridge\n#B,A,9\nB,C,2.5\nC,A,-1\n",
    arrows: "A -> B 4\nB -> C 2.5\nC → A -1\n",
    "joined names": "A-B 4\nB->C 2.5\nC-A -1\n",
    Markdown: "| from | to | cost |\n| --- | --- | ---: |\n| A | B | 4 |\n| B | C | 2.5 |\n| C | A | -1 |\n",
    "a count of nodes and edges": "3 3\nA B 4\nB C 2.5\nC A -1\n",
  };
  test.each(Object.entries(SPELLINGS))("%s", async (_, text) => {
    for (const resave of Object.values(RESAVINGS)) {
      const reading = await read(resave(text));
      expect(edgesOf(reading)).toEqual(EDGES);
      expect(reading.scene.world.names).toEqual(["A", "B", "C"]);
    }
  });
});

test.each([
  ["commas inside names", "San+Jose,+CA Reno,+NV 2\nReno,+NV Ely,+NV 3\n", ["San+Jose,+CA", "Reno,+NV", 2]],
  ["spaces inside names", "Gate 1 North,Gate 2 South,4\nGate 2 South,Exit 9,1\n", ["Gate 1 North", "Gate 2 South", 4]],
  ["spaces between tabs", "New York\tLos Angeles\t4\nLos Angeles\tReno\t1\n", ["New York", "Los Angeles", 4]],
  ["quoted names", '"Paris, TX" "a ""b""" 4\n', ["Paris, TX", 'a "b"', 4]],
  ["a name over two lines", 'from,to,cost\n"a\nb",c,4\n', ["a\nb", "c", 4]],

  ["names that are walls elsewhere", "S X 3\nX E 2\n", ["S", "X", 3]],
  ["one edge between A and B", "A B 4\n", ["A", "B", 4]],
  ["a name and a number", "depot 1 4\ndepot 2 5\n1 2 3\n2 3 1\n3 4 1\n4 5 1\n", ["depot", "1", 4]],
  ["no costs", "Ann Bob\nBob Cy\n", ["Ann", "Bob", 1]],
  ["no costs, and letters", "A B\nB E\n", ["A", "B", 1]],
  ["no costs, and spaces in names", "Room 1,Room 2\nRoom 2,Room 3\n", ["Room 1", "Room 2", 1]],
  ["no costs, under a header", "source,target\n1,2\n2,3\n", ["1", "2", 1]],
  ["SNAP's header", "# Nodes: 3 Edges: 2\n# FromNodeId\tToNodeId\n0\t1\n1\t2\n", ["0", "1", 1]],
  ["nodes named like headings", "start end\nend exit\n", ["start", "end", 1]],
  ["nodes named like headings, with costs", "start end 5\nend exit 1\n", ["start", "end", 5]],
  ["thousands beyond doubt", 'from,to,cost\nA,B,"1,234.5"\n', ["A", "B", 1234.5]],
  ["thousands points", "from;to;cost\nA;B;1.234,5\n", ["A", "B", 1234.5]],
  ["three decimals after semicolons", "from;to;cost\nA;B;1,234\n", ["A", "B", 1.234]],
])("%s", async (_, text, first) => {
  expect(edgesOf(await read(text))[0]).toEqual(first);
});

test("the notes say how the list was read", async () => {
  const { notes } = await read("Roads\nSource,Target,Weight\nA,B,4\n# B,C,1\nD\n");
  expect(notes).toEqual([
    "edge list, 3 nodes and 1 edge",
    "directed",
    'title "Roads" skipped (line 1)',
    "cost from column Weight",
    "1 comment skipped (line 4)",
    "1 name without an edge (line 5)",
  ]);
  expect((await read("A B 4", { undirected: true })).notes).toContain("undirected");
});

test("counting lines bring in the nodes that no edge touches", async () => {
  expect((await read("4\n2\n2 0 0.5\n0 1 1\n")).scene.world.names).toEqual(["0", "1", "2", "3"]);
  expect((await read("4 2\n4 1 5\n1 2 1\n")).scene.world.names).toEqual(["1", "2", "3", "4"]);
  expect(edgesOf(await read("Tiny graph\n3\n1\n2 0 0.5\n"))).toEqual([["2", "0", 0.5]]);
});

test("cells as names are not taken for decimal commas", async () => {
  const text = "0,0 0,1 5\n0,1 1,1 2\n";
  await expect(read(text)).rejects.toThrow(/--as edges/);
  expect(edgesOf(await read(text, { as: "edges" }))[0]).toEqual(["0,0", "0,1", 5]);
});

test("Gephi's types set the direction", async () => {
  expect((await read("Source,Target,Type\nA,B,Undirected\n")).scene.world.directed).toBe(false);
  expect(edgesOf(await read("Source,Target,Type,Weight\nA,B,Undirected,2\nB,C,Directed,3\n"))).toEqual([
    ["A", "B", 2],
    ["B", "A", 2],
    ["B", "C", 3],
  ]);
});

test.each([
  ["A B 4\nB C four\n", /line 2: The cost "four" is not a finite number/],
  ["A,B,n/a\nB,C,2\nC,D,1\n", /line 1: The cost "n\/a"/],
  ["A,B,n/a\nC,D,2\nE,F,1\n", /line 1: The cost "n\/a"/],
  ["New York Boston 4\nReno Ely 3\n", /line 1: The row has 4 cells/],
  ["to,weight\nA,4\nB,2\n", /line 1: There is a cost but only one node/],
  ["A B 4\nB C 1e999\n", /line 2: The cost "1e999"/],
  ["A B 4\nB C 0x10\n", /line 2: The cost "0x10"/],
  ["A B 4\nB C\nC D 1\n", /line 2: .*has no cost/],
  ["from,to,cost\nA,B,4\nTotal,,4\n", /line 3: The row lacks the name of a node/],
  ["from,to,cost\nA,B,2,5\n", /line 2: The row has 4 cells where 3 are expected/],
  ["A,B,4\nB,C,2,5\nC,D,1\n", /line 2: The row has 4 cells/],
  ['from,to,cost\nA,B,"1,234"\n', /line 2: "1,234" is ambiguous: it could be 1234 or 1.234/],
  ["from;to;cost\nA;B;1.234\nB;C;2,5\n", /line 2: "1.234" is ambiguous/],
  ['A,B,4\n"B,C,1\n', /line 2: A quote/],
  ["3\n3\n0 1 1\n1 2 1\n", /The edges end after 2, but the file begins by counting 3/],
  ["from,to,cost\n", /There are no edges/],
])("%j is refused", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

describe("a typed graph", () => {
  const typed = (text) => parseEdgeText(text, { directed: false });

  test("may be empty, numbered or have lone nodes", () => {
    expect(typed("").names).toEqual([]);
    expect(typed("1 2 3\n7")).toMatchObject({ names: ["1", "2", "7"], directed: false });
    expect(edgeTextOf(typed('A B 4\n"New York"'))).toBe('A B 4\n"New York"');
  });

  test.each([
    ["A B x\nC D 1", 1],
    ["my nice graph here\nA B 1", 1],
    ["A B 1\n\nB C", 3],
  ])("has the slip in %j pointed out", (text, line) => {
    expect(() => typed(text)).toThrow(expect.objectContaining({ name: "FileError", line }));
  });
});

describe("the same two edges", () => {
  test.each([
    "A - B 4\nB - C 1",
    "A to B 4\nB to C 1",
    "B <- A 4\nC <- B 1",
    "A B: 4\nB C: 1",
    "A->B: 4\nB->C: 1",
    "A -> B = 4\nB-C = 1",
    "1. A B 4\n2. B C 1",
    "- A -> B: 4\n- B -> C: 1",
    "  source target  weight\n0      A      B       4\n1      B      C       1",
    '"from" "to" "weight"\n"2" "A" "B" 4\n"5" "B" "C" 1',
    "0,1,2\nA,B,4\nB,C,1",
    ",0,1,2\n0,A,B,4\n1,B,C,1",
    "Router,Interface,Neighbour,Cost\nA,Gi0/1,B,4\nB,Gi0/2,C,1",
    "Road,One,Other,Cost\nM1,A,B,4\nM2,B,C,1",
    "id,van,naar,gewicht\n1,A,B,4\n2,B,C,1",
    "To Town,From Town,Miles\nB,A,4\nC,B,1",
    "destino,origen,peso\nB,A,4\nC,B,1",
    "fromId,toId,lanes,travelCost\nA,B,2,4\nB,C,2,1",
  ])("%j", async (text) => {
    expect(edgesOf(await read(text))).toEqual([
      ["A", "B", 4],
      ["B", "C", 1],
    ]);
  });

  test.each([
    "1->2 4\n2->3 1",
    "1-2 4\n2-3 1",
    "source,target,weight\n1.0,2,4\n2.0,3,1",
    "from to weight\n1.000e+00 2.000e+00 4.000e+00\n2.000e+00 3.000e+00 1.000e+00",
  ])("between numbered nodes: %j", async (text) => {
    expect(edgesOf(await read(text))).toEqual([
      ["1", "2", 4],
      ["2", "3", 1],
    ]);
  });
});

test("an arrow with two heads is an edge each way", async () => {
  expect(edgesOf(await read("A <-> B 4\nB -> C 1"))).toEqual([
    ["A", "B", 4],
    ["B", "A", 4],
    ["B", "C", 1],
  ]);
});

test.each([
  ["A B 4\nb C 1", '"B" and "b"'],
  ["from,to,weight\n1,1.0,4\n1.0,01,1", '"1" and "1.0"'],
  ["Oslo,Zürich,4\nZu\u0308rich,Rome,1", '"Zürich" and "Zu\u0308rich"'],
])("names that look alike stay apart, with a note: %j", async (text, pair) => {
  expect((await read(text)).notes).toContain(`${pair} look alike, but are different nodes`);
});

test.each([
  ["A B 4\nB,C,1\nC D 2", /line 2: The row has another separator/],
  ["A,B,4\nB C 1\nC,D,2", /line 2: The row has another separator/],
  ["New York Boston 4\nNew York Salem 1", /line 1: More than two words stand before the cost/],
  ["1 -> 2\n2 -> 3", /line 1: The edge has an arrow but no cost/],
  ["Von;Nach;km\nA;B;950\nB;C;1.200", /line 3: "1.200" is ambiguous/],
])("%j is refused, and not misread", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test("a space may separate thousands before a decimal comma", async () => {
  expect(edgesOf(await read("Départ;Arrivée;km\nParis;Lyon;1 200,5"))).toEqual([["Paris", "Lyon", 1200.5]]);
});

test("a node may bear the name of a heading", async () => {
  expect(edgesOf(await read("start,end,cost\nend,A,5"))).toEqual([["end", "A", 5]]);
});

test.each(['A "B:" 1\nC "D:" 2', 'A "->" 1\nB "->" 2', "A to 1\nB to 2", 'A-B "=" 1'])(
  "%j is typed back as it is",
  (text) => {
    expect(edgeTextOf(parseEdgeText(text, { directed: true }))).toBe(text);
  },
);

test.each(["A -- B 4\nB -> C 1", "A--B 4\nB-->C 1", "A--B = 4\nB->C = 1", "- A <-> B: 4\n- B -> C: 1"])(
  "in %j only the first edge runs both ways",
  async (text) => {
    expect(edgesOf(await read(text)).map((edge) => edge.join(""))).toEqual(["AB4", "BA4", "BC1"]);
  },
);
