import fc from "fast-check";
import { expect, test } from "vitest";
import { BeTheAlgorithm } from "../../../src/app/features/games/be-the-algorithm.ts";
import { exerciseOn } from "../../../src/app/features/games/exercise.ts";
import { exerciseOf } from "../../../src/app/features/games/numbered-exercises.ts";
import { Graph } from "../../../src/graph/graph.ts";
import { routingTable } from "../../../src/queries/routing-table.ts";
import { mapOf, sceneOf } from "../../../src/scene/scene.ts";
import { visit } from "../lessons/visit.ts";

const [A, B, C, D, E] = [0, 1, 2, 3, 4];

/** B and C tie at 2. D is first reached at 9, and falls. */
function afterA() {
  const edges = ["AB2", "AC2", "AD9", "BC1", "BD3", "CD3", "DE1"].map(([from, to, cost]) => [from, to, Number(cost)]);
  const graph = Graph.fromEdges(edges, { directed: false });
  const game = new BeTheAlgorithm(exerciseOn(sceneOf("Test", graph.lists, { start: A }), "any", ""));
  game.pick(A);
  game.answer([2, 2, 9]);
  return game;
}

const settledIn = (game) => game.exercise.nodes.filter((node) => game.isSettled(node));
const faultsOf = (game) => [...game.faults.value.values()];

test.each([B, C])("either tied node is right, and the table goes on from the one chosen", (node) => {
  const game = afterA();
  game.pick(node);
  game.answer([2, 5]);
  expect([game.mistakes.value, settledIn(game), game.table.from[D]]).toEqual([0, [A, node], node]);
});

test("a wrong pick is explained with the numbers, and a settled node is no mistake", () => {
  const game = afterA();
  game.pick(D);
  expect(faultsOf(game)).toEqual([expect.stringContaining("D is at 9, but B is waiting at 2.")]);
  game.pick(E);
  expect(faultsOf(game)).toEqual(["E has not been reached, so its distance is still ∞, while B is waiting at 2."]);
  game.pick(A);
  expect([game.mistakes.value, game.picked]).toEqual([2, null]);
});

test("each wrong distance is explained with its sum, and asked for again", () => {
  const game = afterA();
  game.pick(B);
  game.answer([3, 9]);
  expect(faultsOf(game)).toEqual([
    "Not 3. B is at 2 and the edge costs 1: 2 + 1 = 3. That is no better than 2, so C stays at 2.",
    "Not 9. B is at 2 and the edge costs 3: 2 + 3 = 5. That beats 9, so D falls to 5.",
  ]);
  expect([game.picked, game.status().text]).toEqual([B, "Look again at C and D"]);
});

test("Undo takes back a move, and Reset starts again", () => {
  const game = afterA();
  game.pick(D);
  game.history.undo();
  expect([game.picked, faultsOf(game), game.mistakes.value]).toEqual([A, [], 1]);
  game.reset();
  expect([game.picked, settledIn(game), game.mistakes.value]).toEqual([null, [], 0]);
});

test("however ties are broken, the game and the printed answers end in the engine's distances", () => {
  const holds = (kind, number, choices) => {
    const exercise = exerciseOf(kind, number);
    const game = new BeTheAlgorithm(exercise);
    const truth = [...routingTable(mapOf(exercise.scene.world), exercise.scene.start).distance];
    const inOrder = [];
    for (const _ of exercise.nodes) {
      const { distance, waiting } = game.table;
      const tied = waiting.filter((node) => waiting.every((other) => distance[node] <= distance[other]));
      const picked = tied[choices.next().value % tied.length];
      game.pick(picked);
      game.answer(game.offers.map(({ node, cost }) => Math.min(distance[picked] + cost, distance[node])));
      inOrder.push(truth[picked]);
    }
    expect(game.status().text).toBe("Every node is settled, with no mistakes");
    expect([game.table.distance, exercise.answers.turns.at(-1).after.distance]).toEqual([truth, truth]);
    expect(inOrder).toEqual(truth.filter(Number.isFinite).sort((a, b) => a - b));
  };
  const kinds = fc.constantFrom("graph", "grid");
  fc.assert(fc.property(kinds, fc.integer({ min: 1, max: 99_999 }), fc.infiniteStream(fc.nat()), holds), { seed: 1 });
});

test.each(["#exercise=graph-2", "#exercise=grid-2"])(
  "in %s a click picks, and no key starts a search",
  async (link) => {
    const { sandbox, click, space, game } = await visit(link);
    click(B);
    click(B, 100);
    expect(game.mistakes.value).toBe(1);
    click(A);
    space();
    sandbox.step(1);
    expect([game.picked, game.link(), sandbox.document.searching.value]).toEqual([A, link, false]);
    expect([...game.overlay().captions.values()].join(" ").match(/\d+/g)).toEqual(["0"]);
  },
);
