import { describe, expect, test } from "vitest";
import { costsOf, edgesOf, RESAVINGS, read, X } from "./reading.ts";

describe("the same cost matrix", () => {
  test.each(
    Object.entries({
      commas: "1,2.5,9,1\nX,0,0.5,1\n3,1,-1,4\n",
      tabs: "1\t2.5\t9\t1\ninf\tInf\t0.5\t1\n3\t1\t∞\t4\n",
      spaces: "1  2.5 9  1\n#  #   .5 1\n3  1   x  4\n",
      "walls first": "1,2.5,9,1\n#,#,0.5,1\n3,1,#,4\n",
      "a spreadsheet": "Minutes a field;;;\n1;2,5;9;1\n;;;\nX;X;0,5;1\n3;1;X;4\n",
      quotes: '"1","2.5","9","1"\n"X","X","0.5","1"\n"3","1","X","4"\n',
      "a title with numbers": "Survey of 2024\n1 2.5 9 1\n0 0 0.5 1\n3 1 0 4\n",
      comments: "# costs\n1 2.5 9 1 # top row\n# 0 is a wall here\n0 0 0.5 1\n3 1 0 4\n",
      "a header": "A,B,C,D\n1,2.5,9,1\n0,0,0.5,1\n3,1,0,4\n",
      "row names": "north,1,2.5,9,1\nmiddle,0,0,0.5,1\nsouth,3,1,0,4\n",
      pandas: ",0,1,2,3\n0,1,2.5,9,1\n1,0,0,0.5,1\n2,3,1,0,4\n",
      "R's write.csv": '"","V1","V2","V3","V4"\n"1",1,2.5,9,1\n"2",0,0,0.5,1\n"3",3,1,0,4\n',
      "R's write.table": '"V1" "V2" "V3" "V4"\n"1" 1 2.5 9 1\n"2" 0 0 0.5 1\n"3" 3 1 0 4\n',
      "NumPy's savetxt": "1.0e+00 2.5e+00 9.0e+00 1.0e+00\ninf inf 5.0e-01 1.0e+00\n3.0e+00 1.0e+00 inf 4.0e+00\n",
      "a Python list": "[[1, 2.5, 9, 1],\n [0, 0, 0.5, 1],\n [3, 1, 0, 4]]\n",
      "a Python list, spread out": "[\n  [1, 2.5, 9, 1],\n  [0, 0, 0.5, 1],\n  [3, 1, 0, 4],\n]\n",
      "its size first": "3 4\n1 2.5 9 1\n0 0 0.5 1\n3 1 0 4\n",
    }),
  )("%s", async (_, text) => {
    for (const resave of Object.values(RESAVINGS)) {
      expect(costsOf(await read(resave(text)))).toEqual([
        [1, 2.5, 9, 1],
        [X, X, 0.5, 1],
        [3, 1, X, 4],
      ]);
    }
  });
});

describe("the same maze", () => {
  test.each(
    Object.entries({
      dots: "#S###\n#..E#\n#####\n",
      spaces: "#S###\n#  E#\n#####\n",
      "lower case": "xsxxx\nx..ex\nxxxxx\n",
      blocks: "█A███\n█  B█\n█████\n",
      "posts and rails": "+S--+\n|  E|\n+---+\n",
      digits: "0S000\n#11E0\n00000\n",
      indented: "  #S###\n  #..G#\n  #####\n",
      "a title and a comment": "My first maze\n#S###\n# the only corridor\n#..E#\n#####\n",
      "spaced out": "# S # # #\n# . . E #\n# # # # #\n",
      "in a spreadsheet": "X,S,X,X,X\nX,1,1,E,X\nX,X,X,X,X\n",
    }),
  )("%s", async (_, text) => {
    for (const resave of Object.values(RESAVINGS)) {
      const reading = await read(resave(text));
      expect(costsOf(reading)).toEqual([
        [X, 1, X, X, X],
        [X, 1, 1, 1, X],
        [X, X, X, X, X],
      ]);
      expect(reading.scene).toMatchObject({ start: 1, end: 8 });
    }
  });
});

test.each([
  ["rows of digits", "1191\n9091\n", {}, "1 1 9 1/9 X 9 1"],
  ["trimmed floor", "## #\nS\n##E#\n", {}, "X X 1 X/1 1 1 1/X X 1 X"],
  ["a row of floor", "S ##\n    \n## E\n", {}, "1 1 X X/1 1 1 1/X X 1 1"],
  ["a maze with no two walls together", "S  #\n #  \n   E\n", {}, "1 1 1 X/1 X 1 1/1 1 1 1"],
  ["two by two", "1,2\n3,4\n", {}, "1 2/3 4"],
  ["one column", "1.5\n2.5\n", {}, "1.5/2.5"],
  ["a comment with numbers", "# grid 4 x 1\n1 2 3 4\n", {}, "1 2 3 4"],
  ["one row", "1,2,3,4\n", {}, "1 2 3 4"],
  ["three columns with a wall", "1,2,3\n4,X,6\n", {}, "1 2 3/4 X 6"],
  ["three columns with a fraction", "1,2.5,3\n4,5,6\n", {}, "1 2.5 3/4 5 6"],
  ["three columns with marks", "S,1,1\nX,X,1\nE,1,1\n", {}, "1 1 1/X X 1/1 1 1"],
  ["all ones", "1,1,1,1\n1,1,1,1\n", {}, "1 1 1 1/1 1 1 1"],
  ["costs beyond a byte", "300,0.1,1e6,2\n", {}, "300 0.1 1000000 2"],
  ["a chosen wall among costs", "1,9,0,2\n", { wall: "9" }, "1 X X 2"],
  ["an occupancy grid", "0,100,0,-1\n", { wall: 100 }, "1 X 1 X"],
  ["two chosen walls", "1,7,1,2\n1,8,W,2\n", { wall: [7, "8", "w"] }, "1 X 1 2/1 X X 2"],
  ["a maze with two kinds of wall", "##T##\n#.~.#\n#...#\n", { wall: ["T", "~"] }, "X X X X X/X 1 X 1 X/X 1 1 1 X"],
  ["a word as the wall", "1,W,1,2\n1,1,w,2\n", { wall: "W" }, "1 X 1 2/1 1 X 2"],
])("%s", async (_, text, options, picture) => {
  const rows = picture.split("/").map((row) => row.split(" ").map((cell) => (cell === "X" ? X : Number(cell))));
  expect(costsOf(await read(text, options))).toEqual(rows);
});

describe("what could be read in two ways", () => {
  async function choicesOf(text, flag) {
    const error = await read(text).catch((thrown) => thrown);
    expect(error.name).toBe("AmbiguityError");
    expect(error.message).toContain(flag);
    expect(error.question).not.toContain("--");
    return Promise.all(error.choices.map(({ options }) => read(text, options)));
  }

  test.each(["0,1,0,0\n", "0100\n", "S 1 0 0\n"])("zeros and ones: %j", async (text) => {
    const [oneIsWall, zeroIsWall] = await choicesOf(text, "--wall");
    expect(costsOf(oneIsWall)).toEqual([[1, X, 1, 1]]);
    expect(costsOf(zeroIsWall)[0].slice(1)).toEqual([1, X, X]);
  });

  test.each(["1 2 3\n2 3 4\n", "1,2,3\n2,3,4\n", "Some numbers\n1;2;3\n2;3;4\n"])("three columns: %j", async (text) => {
    const [board, graph] = await choicesOf(text, "--as");
    expect(costsOf(board).flat()).toEqual([1, 2, 3, 2, 3, 4]);
    expect(edgesOf(graph).flat()).toEqual(["1", "2", 3, "2", "3", 4]);
  });

  test("a numbered square", async () => {
    const [board, graph] = await choicesOf(",0,1\n0,5,6\n1,7,8\n", "--as adjacency");
    expect(costsOf(board).flat()).toEqual([5, 6, 7, 8]);
    expect(edgesOf(graph)).toHaveLength(4);
  });

  test("three columns too tall for a board are edges", async () => {
    expect(edgesOf(await read("1 2 3\n".repeat(4097)))).toHaveLength(4097);
  });
});

describe("the same adjacency matrix", () => {
  test.each(
    Object.entries({
      "empty cells": ",A,B,C\nA,0,4,\nB,,0,2.5\nC,1,,0\n",
      zeros: "from/to,A,B,C\nA,0,4,0\nB,0,0,2.5\nC,1,0,0\n",
      words: "Fares\n;A;B;C\nA;-;4;inf\nB;NA;-;2,5\nC;1;∞;-\n",
      "no corner": "  A B C\nA 0 4 0\nB 0 0 2.5\nC 1 0 0\n",
      tabs: "\tA\tB\tC\nA\t\t4\t\nB\t\t\t2.5\nC\t1\t\t\n",
      "rows in another order": ",A,B,C\nC,1,,0\nA,0,4,\nB,,0,2.5\n",
      "names in the last column": "A,B,C,\n0,4,,A\n,0,2.5,B\n1,,0,C\n",
      "only columns named": "A,B,C\n0,4,0\n0,0,2.5\n1,0,0\n",
      "only rows named": "A,0,4,0\nB,0,0,2.5\nC,1,0,0\n",
    }),
  )("%s", async (_, text) => {
    for (const resave of Object.values(RESAVINGS)) {
      expect(edgesOf(await read(resave(text))).join(" ")).toBe("A,B,4 B,C,2.5 C,A,1");
    }
  });
});

test("a row finds its column however the accent in its name is stored", async () => {
  expect(edgesOf(await read(",A,Z\u00fc\nA,0,1\nZu\u0308,,0\n"))).toEqual([["A", "Z\u00fc", 1]]);
});

test("a 0 is an edge where empty cells say that there is none", async () => {
  const text = ",A,B\nA,0,0\nB,,0\n";
  expect(edgesOf(await read(text))).toEqual([["A", "B", 0]]);
  expect(edgesOf(await read(text, { wall: 0 }))).toEqual([]);
});

test("a bare square is a board unless it is said to be an adjacency matrix", async () => {
  const text = "0,2,0,0\n2,0,3,0\n0,3,0,4\n0,0,4,0\n";
  expect((await read(text)).notes.join()).toContain("--as adjacency");
  const reading = await read(text, { as: "adjacency" });
  expect(edgesOf(reading).join(" ")).toBe("0,1,2 1,2,3 2,3,4");
  expect(reading.scene.world.directed).toBe(false);
});

test.each([
  ["1,2,3,4\n1,2,3\n1,2,3,4\n", /line 2: The row has 3 cells, but the first has 4/],
  ["1,2,3\n1,2,3,4\n1,2,3,4\n", /line 2: The row has 4 cells, but the first has 3/],
  ["1,2\n1,2,3,4\n1,2,3,4\n1,2,3,4\n", /line 1: "1 2" is neither a whole row nor the size/],
  ["[[1,2,3,4],[5,6,7,8],[9", /line 1: The array is cut short/],
  ["#ooo#\n#S.E#\n#####\n", /line 1: "o" in column 2 is not part of a maze/],
  ["1.200;950;3;4\n1;2;3;4\n", /line 1: "1.200" is ambiguous/],
  ["1,2,3,4\n#DIV/0!,2,3,4\n", /line 2: Column 1 holds "#DIV/],
  ["1,2,3,4\n1,,3,4\n", /line 2: Column 2 is empty/],
  ["1,2,3,4\n1,NaN,3,4\n", /line 2: Column 2 holds "NaN"/],
  ["n/a,2,3,4\n1,2,3,4\n5,6,7,8\n", /line 1: Column 1 holds "n\/a"/],
  ["#,oops,3,4\n1,2,3,4\n5,6,7,8\n", /line 1: Column 2 holds "oops"/],
  ["S..#\n.?.#\n...E\n", /line 2: "\?" in column 2/],
  ["S..#\n..#\n...E\n", /line 2: The row has 3 cells/],
  ["S..#\n.S.#\n...E\n", /line 2: The start is marked a second time/],
  [",A,B,C\nA,0,1,2\nB,1,0,2\nD,1,2,0\n", /line 4: No column is named "D"/],
  ["  A B C\nA 0 1 2\nB   0 2\nC     0\n", /line 3: The row has 2 of its 3 costs/],
  [",A,B,C\nA,0,1,2\nB,1,0,2\n", /no row for "C"/],
  [",A,B,B\nA,0,1,2\nB,1,0,2\n", /line 1: Two columns are named "B"/],
  [",A,B,C\nA,0,far,2\nB,1,0,2\nC,1,2,0\n", /line 2: Column 3 holds "far"/],
])("%j is refused", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test("a maze's walls may be any letter, in its top row too", async () => {
  expect(costsOf(await read("WWWW\nW..W\nWW.W\n", { wall: "W" }))).toEqual([
    [X, X, X, X],
    [X, 1, 1, X],
    [X, X, 1, X],
  ]);
});

test("G marks the end between spaces too", async () => {
  expect((await read("S . . #\n. # . G\n")).scene.end).toBe(7);
});

test("the notes say which values became walls, and which named wall was never met", async () => {
  const { notes } = await read("1,7,-1,2\n", { wall: [7, "banana"] });
  expect(notes.slice(1)).toEqual(["7 is a wall", "no cell holds the wall banana", "a value below 0 is a wall"]);
});
