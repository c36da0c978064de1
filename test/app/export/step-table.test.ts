import { expect, test } from "vitest";
import { stepTable } from "../../../src/app/features/export/step-table.ts";
import { Board } from "../../../src/board/board.ts";
import { negativeEdge, nineNodes, randomGraph } from "../../../src/graph/samples.ts";
import { layersOf } from "../../../src/scene/board/layers.ts";
import { graphOf, recorded } from "../explain/recorded.ts";

function sheetOf(world, options) {
  return stepTable(world, recorded(world, options).recording).text;
}

test("a small graph has a column for each node and a row for each one settled", () => {
  const sheet = sheetOf(nineNodes(), { end: 4 });
  expect(sheet).toContain("| 0 | Start | 0 | ∞ | ∞ | ∞ | ∞ | ∞ | ∞ | ∞ | ∞ |");
  expect(sheet).toContain(
    "| 3 | Settle 7 at 8 | **0** | **4** (0) | 12 (1) | ∞ | ∞ | ∞ | 9 (7) | **8** (0) | 15 (7) |",
  );
  expect(sheet).toContain("The route 0 → 7 → 6 → 5 → 4 costs 21, in 4 steps.");
});

test("rounds, pivots and the backward search have rows of their own", () => {
  expect(sheetOf(negativeEdge(), { algorithm: "bellman-ford" })).toContain("| Round 2 | 0 | 1 (C) | 5 (A) | 6 (B) |");
  expect(sheetOf(negativeEdge(), { algorithm: "floyd-warshall" })).toContain("| Go through C | A to B: 1; A to D: 5 |");
  expect(sheetOf(nineNodes(), { algorithm: "bidirectional", end: 4 })).toContain(
    "| Settle 4 at 0, backward | 3: 9 (4); 5: 10 (4) |",
  );
});

test("names stay text", () => {
  const sheet = sheetOf(graphOf("<b>x</b> a|b 1, a|b *[c](d)\n\\ 1"));
  expect(sheet).toContain(String.raw`| Step | Action | \<b\>x\<\/b\> | a\|b | \*\[c\]\(d\) \\ |`);
});

test("a long search is written whole", () => {
  const sheet = sheetOf(randomGraph(500, 1));
  expect(sheet.match(/^\| \d+ \|/gm)).toHaveLength(501);
  expect(sheet).not.toContain("stops at");
});

test("past 100,000 rows it stops, and says so in the file and beside it", () => {
  const world = layersOf(Board.fromCosts(400, 251, new Uint8Array(400 * 251).fill(1)));
  const { text, warnings } = stepTable(world, recorded(world).recording);
  expect(warnings).toEqual(["The table stops at 100,000 rows. The whole search has 100,401."]);
  expect(text.slice(0, 400)).toContain(warnings[0]);
  expect(text).toContain("| 99999 |");
});
