import { expect, test } from "vitest";
import { stepTableMarkdown } from "../../../src/app/features/export/step-table.ts";
import { negativeEdge, nineNodes, randomGraph } from "../../../src/graph/samples.ts";
import { graphOf, recorded } from "../explain/recorded.ts";

function sheetOf(world, options) {
  return stepTableMarkdown(world, recorded(world, options).recording);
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

test("a long search stops at 200 rows and says so", () => {
  const sheet = sheetOf(randomGraph(500, 1));
  expect(sheet.match(/^\| \d+ \|/gm)).toHaveLength(200);
  expect(sheet).toContain("The table stops at 200 rows. The whole search has 501.");
  expect(sheetOf(randomGraph(199, 1))).not.toContain("stops at");
});
