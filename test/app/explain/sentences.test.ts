import { describe, expect, test } from "vitest";
import { conclusionOf } from "../../../src/app/features/compare/conclusion.ts";
import { scoresAt } from "../../../src/app/features/compare/scores.ts";
import { lineAt, pseudocodeOf } from "../../../src/app/features/explain/pseudocode.ts";
import { verdictOf } from "../../../src/app/features/explain/verdict.ts";
import { queuesAt } from "../../../src/app/search/queue-contents.ts";
import { Formatter } from "../../../src/app/state/formatter.ts";
import { sentenceAt } from "../../../src/app/state/narration/sentence.ts";
import { negativeCycle, negativeEdge, nineNodes } from "../../../src/graph/samples.ts";
import { boardScene } from "../harness.ts";
import { graphOf, recorded } from "./recorded.ts";

/** Each step as "text reason [line]", with half of the trace back and the end. */
function story(world, settings) {
  const { recording } = recorded(world, settings);
  const { length } = recording.trace.kind;
  const moments = Array.from({ length: length + 1 }, (_, events) => ({ events, traced: 0 }));
  const told = [...moments, { events: length, traced: 0.5 }, { events: length, traced: 1 }].map((moment) => {
    const { text, reason } = sentenceAt(new Formatter(world), recording, moment);
    return `${text} ${reason} [${pseudocodeOf(recording.algorithm)[lineAt(recording, moment)]?.trim() ?? ""}]`;
  });
  return told.join("\n");
}

const diagonals = { ...boardScene("S...", "....", "....", "...E").world, moves: 8 };

describe("a step's sentence and line", () => {
  test.each([
    ["Begin at 0, whose distance is 0. It waits in the queue at 0. [queue the start at distance 0]"],
    ["6 is at 9; 8 would cost 9 + 6 = 15, no better than 15. 8 stays as it is. [else if offer ≥ distance[v]: keep v]"],
    ["2 is at 12; 8 would cost 12 + 2 = 14, less than 15, so lower it. It now comes from 2."],
    ["It is the end, so the search stops. [if u is the end: stop]"],
    ["Trace back: 5 came from 6. 2 steps more to the start. [follow"],
    ["The route 0 → 7 → 6 → 5 → 4 costs 21. No route is cheaper."],
  ])("Dijkstra: %s", (words) => expect(story(nineNodes(), { end: 4 })).toContain(words));

  test.each([
    ["dijkstra", negativeEdge(), 3, "C is at 5; B would cost 5 − 4 = 1, less than 2, but too late."],
    ["dijkstra", graphOf("A B 0.1, B C 0.2, A C 0.3"), 2, "C would cost 0.1 + 0.2 = 0.3, no better than 0.3."],
    ["dijkstra", graphOf("A B 1, A C 100.002, B C 99.001"), 2, "a shade less than 100"],
    ["dijkstra", graphOf("A B 1e12, B C 1"), 2, "1000000000000 + 1 = 1000000000001"],
    ["dijkstra", graphOf("A B 1, C A 1"), 2, "there is no route to the end"],
    ["dijkstra", graphOf("A B 1"), null, "every node within reach has its distance"],
    ["dijkstra", graphOf("A B 1"), 0, "The route A costs 0."],
    ["dijkstra", diagonals, 15, "3,3 would cost 2.828 + 1.414 ≈ 4.243"],
    ["astar", boardScene("S5.E").world, 3, "Settle 1,0: distance + estimate is 5 + 2 = 7"],
    ["astar", boardScene("S.", ".E").world, 3, "1 + 1 = 2, the newest of those that tie for least."],
    ["dijkstra", graphOf("A B 1, A C 1"), 2, "Settle B at 1, the oldest of those that tie for nearest."],
    ["dijkstra", graphOf("A B 1, A C 1"), 2, "Settle C at 1, the nearest in the queue."],
    ["jps", diagonals, 15, "Settle 3,3: distance + estimate is 4.243 + 0 = 4.243"],
    ["jps", diagonals, 15, "Trace back: the way to 2,2 is from 1,1."],
    ["greedy", boardScene("S5.E").world, 3, "Settle 1,0: its estimate, 2, is the least in the queue. The 5 paid"],
    ["bfs", graphOf("A B 1, A C 9, B C 1"), 2, "C would cost 1 + 1 = 2, less than 9. But C has been seen"],
    ["dfs", graphOf("A B 1, B C 1"), 2, "It is visited at once"],
    ["bidirectional", nineNodes(), 4, "Backward: 4 is at 0; 5 would cost 0 + 10 = 10"],
    ["bidirectional", graphOf("A C 10, A B 6, B C 6"), 1, "The searches meet at C: 10 + 0 = 10"],
    ["bellman-ford", negativeEdge(), 3, "Round 2: try the edges"],
    ["bellman-ford", graphOf("A B 0.3, B C -0.1, C D -0.2"), 3, "D would cost 0.2 − 0.2 = 0, the first"],
    ["bellman-ford", negativeCycle(), 4, "is a negative cycle. Each lap"],
    ["floyd-warshall", negativeEdge(), 3, "The edge from C to B costs −4. The matrix begins as the edges. [d[i][j] ="],
    ["floyd-warshall", negativeEdge(), 3, "A to B through C costs 5 − 4 = 1, less than 2."],
    ["ch", graphOf("A B 1, B C 1, C D 1, D E 1, E F 1, F G 1, G A 1"), 6, "stands for"],
  ])("%s, case %#", (algorithm, world, end, words) => expect(story(world, { algorithm, end })).toContain(words));
});

test("depth-first search shows its stack, and Bellman–Ford what the round has changed", () => {
  const nodesAt = (algorithm, events) =>
    queuesAt(recorded(negativeEdge(), { algorithm }).recording, events, 9)[0].entries.map(({ node }) => "ABCD"[node]);
  expect([nodesAt("dfs", 6), nodesAt("dfs", 8)]).toEqual([
    ["D", "B", "A"],
    ["C", "A"],
  ]);
  expect([nodesAt("bellman-ford", 4), nodesAt("bellman-ford", 5)]).toEqual([["C", "B"], []]);
});

test.each([
  [negativeEdge(), 3, true, "Dijkstra answers 6, but the true cost is 5, by way of A → C → B → D."],
  [negativeEdge(), 2, false, "Dijkstra is right this time"],
  [negativeEdge(), null, true, "Dijkstra settled B too soon: there is a way to it for 1."],
  [negativeCycle(), 4, true, "Dijkstra missed the negative cycle"],
])("the verdict on a negative edge, case %#", (world, end, wrong, words) => {
  const { recording, truth } = recorded(world, { end });
  expect(verdictOf(world, recording, truth)).toEqual({ wrong, text: expect.stringContaining(words) });
});

test.each([
  ["A B 50, B C 50, A C 141", 2, "bfs", "BFS takes 1 fewer step and pays 41% more than Dijkstra."],
  ["A B 500, B C 500, A C 1003", 2, "bfs", "BFS takes 1 fewer step and pays 0.3% more than Dijkstra."],
  ["A B 0, B C 0, A C 3", 2, "bfs", "BFS takes 1 fewer step and pays 3 more than Dijkstra."],
  ["A B 4, B C 4, A C 1", 2, "dfs", "DFS takes 1 more step and pays 700% more than Dijkstra."],
  ["A B 0.1, B C 0.2, A C 0.3", 2, "dfs", "Both pay 0.3, and both settle 3 nodes."],
  ["A B 9, A C 1", 1, "bfs", "Both pay 9, and BFS settles 2 nodes to Dijkstra’s 3."],
  [
    "A B 2, A C 5, C B -4, B D 4",
    3,
    "bellman-ford",
    "Dijkstra takes 1 fewer step and pays 20% more than Bellman–Ford.",
  ],
  ["A B -2, A C 5, C B -9", 1, "bellman-ford", "Dijkstra takes 1 fewer step and pays 2 more than Bellman–Ford."],
  ["A B 1, B A -2", 1, "bellman-ford", "Bellman–Ford finds a negative cycle, while Dijkstra misses it and answers 1."],
  ["A B 1, C A 1", 2, "bfs", "Neither finds a route, and both settle 2 nodes."],
  ["A B 1, B C 1, A C 5", null, "bfs", "BFS pays more than Dijkstra to reach 1 of 3 nodes."],
  ["A B 1, B C 1, D A 5", null, "bfs", "Both give the same distances to the 3 nodes within reach."],
])("comparing on %s", (edges, end, compareWith, conclusion) => {
  const { world, recordings } = recorded(graphOf(edges), { end, compareWith });
  expect(conclusionOf(world, recordings)).toBe(conclusion);
});

test("a comparison's counts run with the clock, and the cost comes when the search ends", () => {
  const { world, recording } = recorded(nineNodes(), { end: 4 });
  const at = (events) => Object.values(scoresAt(world, recording, { events, traced: 0 }));
  expect(at(4)).toEqual([null, null, "1", "4"]);
  expect(at(recording.searchEvents)).toEqual(["21", "4", "9", "20"]);
});
