import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BeTheAlgorithm } from "../../../src/app/features/games/be-the-algorithm.ts";
import { exerciseOn } from "../../../src/app/features/games/exercise.ts";
import { ownExerciseLink } from "../../../src/app/features/games/open-game.ts";
import { RULES, tiesFor } from "../../../src/app/features/games/rules.ts";
import { negativeCycle, negativeEdge, randomGraph, reopening, romania } from "../../../src/graph/samples.ts";
import { findPath } from "../../../src/queries/finder.ts";
import { mapOf } from "../../../src/scene/scene.ts";
import { graphOf, sceneFor } from "../explain/recorded.ts";
import { boardScene } from "../harness.ts";
import { follow, visit } from "../lessons/visit.ts";

const exerciseFor = (world, settings, ties = "az") => exerciseOn(sceneFor(world, settings), ties, "");
const orderOf = ({ answers, names }) => answers.turns.map(({ node }) => names[node]).join("");

function played(exercise) {
  const game = new BeTheAlgorithm(exercise);
  for (const { node, offers, after } of exercise.answers.turns) {
    game.pick(node);
    game.answer(offers.map((offer) => Math.round(100 * after.distance[offer.node]) / 100));
  }
  return game;
}

// B, C and D all come to 2, in the order C, D, B.
const TIED = graphOf("S C 2, S D 2, S A 1, S B 5, A B 1");

test.each([
  ["dijkstra", "az", "SABCD"],
  ["dijkstra", "za", "SADCB"],
  ["dijkstra", "oldest", "SACDB"],
  ["dijkstra", "newest", "SABDC"],
  ["bfs", "az", "SABCD"],
  ["bfs", "za", "SDCBA"],
  ["bellman-ford", "za", "SDCBAB"],
])("%s with ties %s goes %s", (algorithm, ties, order) => {
  expect(orderOf(exerciseFor(TIED, { algorithm }, ties))).toBe(order);
});

test("a pick against the rule for ties is a mistake, and is told so", () => {
  const game = new BeTheAlgorithm(exerciseFor(graphOf("S A 1, S B 1"), {}, "za"));
  game.pick(0);
  game.answer([1, 1]);
  game.pick(1);
  expect([...game.faults.value.values()]).toEqual(["A ties with B, and the rule is to take the last in the alphabet."]);
});

test("A* reopens a node, and works Romania as the textbook does", () => {
  const game = played(exerciseFor(reopening(), { algorithm: "astar", end: 4 }));
  expect([orderOf(game.exercise), game.conclusion.text]).toEqual(["SBCACG", "The route S → A → C → G costs 7."]);
  const textbook = exerciseFor(romania(), { algorithm: "astar", end: 1 });
  expect(orderOf(textbook)).toBe("AradSibiuRimnicu VilceaFagarasPitestiBucharest");
});

test.each([
  [negativeEdge(), { algorithm: "bellman-ford", end: 3 }, "No distance changes any more"],
  [negativeCycle(), { algorithm: "bellman-ford" }, "There is a negative cycle"],
  [graphOf("A B 1, C A 1"), { end: 2 }, "There is no route"],
  [graphOf("A B 1, C A 1"), {}, "Every node within reach is settled"],
  [graphOf("A B 9, A B 0.1, A A 1, B C 0.2"), { end: 0 }, "The end is settled"],
  [graphOf("A B 9, A B 0.1, A A 1, B C 0.2"), {}, "Every node is settled"],
])("an odd scene is worked to its end (%#)", (world, settings, heading) => {
  expect(played(exerciseFor(world, settings)).status().text).toBe(`${heading}, with no mistakes`);
});

test("every algorithm and rule, on graphs and boards, ends in the engine's answer", () => {
  const { world: board } = boardScene("1912#1", "1#3171", "121#11", "4#1131", "112191");
  const worlds = [
    ...[1, 2, 3].map((seed) => randomGraph(12, seed)),
    ...[4, 6, 8].map((moves) => ({ ...board, moves })),
  ];
  for (const world of worlds) {
    const map = mapOf(world);
    const end = map.nodeCount - 1;
    for (const algorithm of Object.keys(RULES)) {
      const { cost, path } = findPath(map, map.placeOf(0), map.placeOf(end), { algorithm });
      for (const ties of tiesFor(algorithm)) {
        const game = played(exerciseFor(world, { algorithm, end }, ties));
        expect([game.mistakes.value, game.turn]).toEqual([0, undefined]);
        expect(game.table.distance[end]).toBeCloseTo(algorithm === "bfs" ? path.length - 1 : cost, 9);
      }
    }
  }
});

test.each([
  [randomGraph(101, 1), {}, "up to 100 nodes, and this map has 101"],
  [negativeEdge(), { algorithm: "astar", end: 3 }, "cannot take a negative edge"],
  [negativeEdge(), { start: null }, "Place the start first"],
  [reopening(), { algorithm: "astar" }, "Place the end first"],
  [reopening(), { algorithm: "dfs" }, "no exercise for that search"],
])("a scene that cannot be worked is refused (%#)", (world, settings, reason) => {
  expect(() => exerciseFor(world, settings)).toThrow(reason);
});

test("an exercise travels in its link, and a cut link changes nothing", async () => {
  const { sandbox } = await visit();
  const link = await ownExerciseLink(sandbox, sceneFor(TIED), "newest");
  await follow(sandbox, link.slice(0, -20));
  expect([sandbox.activity.value.id, sandbox.notices.reply.text]).toEqual([
    "explore",
    expect.stringContaining("cut short"),
  ]);
  await follow(sandbox, link);
  expect([sandbox.activity.value.link(), orderOf(sandbox.activity.value.exercise)]).toEqual([link, "SABDC"]);
  expect(sandbox.scene.world.layout).toHaveLength(10);
});

// People keep links. If this fails, change the reader and never the fixture.
test("a stored link opens", async () => {
  const { game } = await visit(readFileSync("test/fixtures/version-2/exercise.link.txt", "utf8").trim());
  expect([game.exercise.ties, orderOf(game.exercise)]).toEqual(["za", "SBCACG"]);
});
