import { expect, test, vi } from "vitest";
import { Forwarding } from "../../../src/app/features/routing/forwarding.ts";
import { tablesOf } from "../../../src/app/features/routing/jobs.ts";
import { networkOf } from "../../../src/app/features/routing/network.ts";
import { routing } from "../../../src/app/features/routing/routing.ts";
import { firstScene } from "../../../src/app/kinds/board/maps.ts";
import { between } from "../../../src/app/state/plane.ts";
import { negativeCycle, negativeEdge, routerNetwork } from "../../../src/graph/samples.ts";
import { Graph } from "../../../src/index.ts";
import { withClosed } from "../../../src/scene/graph/edits.ts";
import { sceneOf } from "../../../src/scene/scene.ts";
import { geometryOf } from "../geometry.ts";
import { play } from "../harness.ts";

function routers(lists = routerNetwork(), rest = {}) {
  const game = play(sceneOf("Test", lists, rest));
  game.sandbox.begin(routing(game.sandbox));
  return {
    ...game,
    table: () => vi.waitUntil(() => networkOf(game.sandbox).current.value, { interval: 2, timeout: 30_000 }),
    overlay: () => game.sandbox.activity.value.overlay(),
    clickLink(edge) {
      const { x, y } = between(...geometryOf(lists).courseOf(edge), 0.5);
      game.click([x - 0.5, y - 0.5]);
    },
  };
}

function forwardingOf(edges, failed = [], directed = false) {
  const lists = withClosed(Graph.fromEdges(edges, { directed }).lists, failed, true);
  return new Forwarding(lists, 0, tablesOf(lists, 0));
}

const written = ({ names }, { cost, hops }) => [cost, ...Array.from(hops, (hop) => names[hop])].join(" ");
const rowsOf = (table) => table.destinations.map((node) => written(table.lists, table.entryOf(node)));

test("a click picks the router, and its table has every equal-cost next hop", async () => {
  const { click, status, table } = routers();
  expect(status()).toBe("Click a node to see its routing table");
  click(0);
  expect(rowsOf(await table())).toEqual(["10 R2", "10 R3", "15 R2 R3", "16 R2 R3", "26 R2 R3", "18 R3"]);
  expect(status()).toBe("R1 reaches 6 of 6 destinations");
});

test("a failed link changes rows, which keep their old values, until it is undone or mended", async () => {
  const { sandbox, clickLink, status, table } = routers(routerNetwork(), { start: 0 });
  clickLink(2);
  const failed = await table();
  expect(rowsOf(failed)).toEqual(["10 R2", "10 R3", "15 R3", "16 R3", "26 R3", "18 R3"]);
  const former = failed.changed.map((node) => written(failed.lists, failed.formerEntryOf(node)));
  expect(former).toEqual(["15 R2 R3", "16 R2 R3", "26 R2 R3"]);
  expect(status()).toBe("R1 reaches 6 of 6 destinations · 3 rows changed");
  sandbox.travel("undo");
  expect((await table()).changed).toEqual([]);
  sandbox.travel("redo");
  clickLink(2);
  expect([...(await table()).lists.closed]).not.toContain(1);
});

test("a pointed destination shows the links of all its cheapest routes, and no others", async () => {
  const { sandbox, table, overlay } = routers(routerNetwork(), { start: 0 });
  await table();
  sandbox.pointed.value = 4;
  expect(new Set(overlay().edges.map(({ edge }) => edge))).toEqual(new Set([0, 1, 2, 3, 4]));
});

test("0.1 + 0.2 ties with 0.3, and losing a route that rounds differently changes no cost", () => {
  const edges = [
    ["S", "A", 0.1],
    ["A", "T", 0.2],
    ["S", "T", 0.3],
  ];
  expect(forwardingOf(edges).edgesTo(2).sort()).toEqual([0, 1, 2]);
  expect(forwardingOf(edges, [2]).edgesTo(2).sort()).toEqual([0, 1]);
  const behindOneHop = [["R", "S", 0], ...edges];
  expect(forwardingOf(behindOneHop, [3]).changed).toEqual([]);
});

test("a destination that is cut off has no cost and no hops", () => {
  const table = forwardingOf([["A", "B", 1]], [0]);
  expect([rowsOf(table), table.changed, table.edgesTo(1)]).toEqual([["Infinity"], [1], []]);
});

test("a negative edge gives the true costs, and a negative cycle no table until a link of it fails", async () => {
  expect(rowsOf(await routers(negativeEdge(), { start: 0 }).table())).toEqual(["1 C", "5 C", "5 C"]);
  const { table, status, clickLink } = routers(negativeCycle(), { start: 0 });
  expect((await table()).destinations).toEqual([]);
  expect(status()).toMatch(/^No table: the negative cycle/);
  clickLink(3);
  expect(rowsOf(await table())).toEqual(["3 B", "5 B", "-1 B", "9 B"]);
});

test("it clears a search on show, and returns to exploring when Undo brings back a board", () => {
  const { sandbox } = play({ ...firstScene(), start: 0, end: 5 });
  sandbox.load(sceneOf("Routers", routerNetwork(), { start: 0, end: 4 }));
  sandbox.solve();
  sandbox.begin(routing(sandbox));
  expect(sandbox.document.searching.value).toBe(false);
  sandbox.travel("undo");
  expect([sandbox.scene.world.kind, sandbox.activity.value.id]).toEqual(["board", "explore"]);
});
