import { describe, expect, onTestFinished, test, vi } from "vitest";
import { seededRandom } from "../../src/core/random.ts";
import { findPath } from "../../src/index.ts";
import { MAX_COST, networkOf, sceneOfCase } from "../../src/judge/case.ts";
import { judge } from "../../src/judge/judge.ts";
import { verdictOn } from "../../src/judge/verdict.ts";
import { mapOf } from "../../src/scene/scene.ts";

const SEEDS = Number(process.env.JUDGE_SEEDS ?? 1);

/** A search with a knob for each thing that people get wrong. It breaks ties in an order that the seed chooses. */
function searching({
  read = (edges) => edges,
  key = ({ paid }) => paid,
  seenOnPush,
  goalOnPush,
  price = (w) => w,
  aims,
} = {}) {
  return (graph, seed) => {
    const { start, end } = graph;
    const random = seededRandom(seed);
    const edges = read(graph.edges);
    const aim = networkOf(graph).estimate("auto");
    const queue = [{ paid: 0, route: [start], last: 0, order: 0, rank: 0 }];
    const seen = new Set(seenOnPush ? [start] : []);
    for (let order = 1; queue.length > 0; ) {
      queue.sort((a, b) => a.rank - b.rank);
      const { paid, route } = queue.shift();
      const node = route.at(-1);
      if (node === end && !goalOnPush) return { paid, route };
      if (seen.has(node) && !seenOnPush) continue;
      seen.add(node);
      for (const [from, to, cost] of edges) {
        if (from !== node) continue;
        const next = { paid: paid + price(cost), route: [...route, to], last: cost, order: order++ };
        if (goalOnPush && to === end) return next;
        if (seen.has(to)) continue;
        if (seenOnPush) seen.add(to);
        queue.splice(random() * (queue.length + 1), 0, {
          ...next,
          rank: key(next) + (aims ? aim.rate * aim.gap(to, end) : 0),
        });
      }
    }
    return null;
  };
}

const dijkstra = searching();
const ours = (algorithm) => (graph) => {
  const result = findPath(mapOf(sceneOfCase(graph).world), `${graph.start}`, `${graph.end}`, { algorithm });
  return result.status === "found" ? { paid: result.cost, route: result.path.map(Number) } : null;
};
const oldest = ({ order }) => order;
const newest = ({ order }) => -order;
const bothWays = (edges) =>
  edges.flatMap(([u, v, w]) => [
    [u, v, w],
    [v, u, w],
  ]);
const lastWins = (edges) => [...new Map(edges.map((edge) => [`${edge[0]} ${edge[1]}`, edge])).values()];
const noZeros = (edges) => edges.filter(([, , w]) => w);
const crashingOnNoRoute = (search) => (graph, seed) => ({ route: [], ...(search(graph, seed) ?? JSON.parse("")) });

/** Keeps a table of distances, and takes nodes in the order that it met them. */
const tabled =
  (isBetter) =>
  ({ edges, start, end }) => {
    const best = { [start]: { paid: 0, route: [start] } };
    const queue = [start];
    for (const node of queue) {
      if (queue.length > 2000) throw new Error("It goes round for ever.");
      for (const [from, to, cost] of edges) {
        if (from !== node) continue;
        const next = { paid: best[node].paid + cost, route: [...best[node].route, to] };
        const verdict = isBetter(next.paid, best[to]?.paid, to === start);
        if (verdict === "queue") queue.push(to);
        if (verdict) best[to] = next;
      }
    }
    return best[end] ?? null;
  };

/** Dijkstra that takes the oldest of nodes that tie, and lets any offer replace a distance of 0. */
function takingZeroForUnreached({ edges, start, end }) {
  const waiting = new Map([[start, { paid: 0, route: [start] }]]);
  for (const done = new Set(); waiting.size > 0; ) {
    const [[node, { paid, route }]] = [...waiting].sort(([, a], [, b]) => a.paid - b.paid);
    if (node === end) return { paid, route };
    waiting.delete(node);
    done.add(node);
    for (const [from, to, cost] of edges) {
      if (from !== node || done.has(to) || paid + cost >= (waiting.get(to)?.paid || Infinity)) continue;
      waiting.set(to, { paid: paid + cost, route: [...route, to] });
    }
  }
  return null;
}

/** A name, a search, its mistakes, and perhaps the one sort of answer by which it is judged. */
const PROGRAMS = [
  ["Dijkstra", dijkstra, null],
  ["A*", searching({ aims: true }), null],
  ...["bellman-ford", "floyd-warshall", "bidirectional"].map((id) => [id, ours(id), null]),
  ["BFS that counts edges", searching({ price: () => 1 }), ["ignores-costs"]],
  ["BFS that sums costs", searching({ key: oldest, seenOnPush: true }), ["ignores-costs"]],
  [
    "BFS that lowers distances once queued",
    tabled((offer, known) => (known === undefined ? "queue" : offer < known)),
    ["ignores-costs"],
    "cost",
  ],
  ["DFS", searching({ key: newest }), ["ignores-costs"]],
  [
    "DFS that marks on push and counts edges",
    searching({ key: newest, seenOnPush: true, price: () => 1 }),
    ["ignores-costs"],
  ],
  ["a goal test on push", searching({ goalOnPush: true }), ["stops-early"]],
  ["A* with a goal test on push", searching({ goalOnPush: true, aims: true }), ["stops-early"]],
  ["visited on push", searching({ seenOnPush: true }), ["never-lowers"]],
  ["A* with visited on push", searching({ seenOnPush: true, aims: true }), ["never-lowers"]],
  ["edges both ways", searching({ read: bothWays }), ["two-way"]],
  ["the last parallel edge wins", searching({ read: lastWins }), ["parallel-edge"]],
  ["the first parallel edge wins", searching({ read: (edges) => lastWins(edges.toReversed()) }), ["parallel-edge"]],
  ["if cost", searching({ read: noZeros }), ["zero-edge"]],
  ["cost or 1", searching({ price: (w) => w || 1 }), ["zero-edge"]],
  [
    "if not distance",
    tabled((offer, known, isStart) => !isStart && (!known || offer < known) && "queue"),
    ["zero-edge"],
  ],
  ["if not distance, of a node that waits", takingZeroForUnreached, ["zero-edge"]],
  ["a crash on no route", crashingOnNoRoute(dijkstra), ["no-route"]],
  [
    "just the end for no route",
    (graph, seed) => dijkstra(graph, seed) ?? { paid: 0, route: [graph.end] },
    ["no-route"],
  ],
  [
    "no route to the start itself",
    (graph, seed) => (graph.start === graph.end ? null : dijkstra(graph, seed)),
    ["start-is-end"],
  ],
  [
    "a matrix where 0 is no edge",
    searching({ read: (edges) => noZeros(lastWins(edges)) }),
    ["parallel-edge", "zero-edge"],
  ],
  ["visited on push, both ways", searching({ seenOnPush: true, read: bothWays }), ["never-lowers", "two-way"]],
  ["BFS that crashes on no route", crashingOnNoRoute(searching({ price: () => 1 })), ["ignores-costs", "no-route"]],
  ["a heap with the dearest first", searching({ key: ({ paid }) => -paid }), []],
  ["Prim's key", searching({ key: ({ last }) => last }), []],
  ["edges backwards", searching({ read: (edges) => edges.map(([u, v, w]) => [v, u, w]) }), ["backwards"]],
  ["a step too many", searching({ price: (w) => w + 1 }), [], "cost"],
  ["always no route", () => null, []],
  ["always a crash", () => JSON.parse(""), []],
  ...[0, 2].map((paid) => [`always ${paid}`, ({ start, end }) => ({ paid, route: [start, end] }), []]),
  ["random numbers", (_, seed) => ({ paid: Math.floor(30 * seededRandom(seed)()), route: [] }), [], "cost"],
];

function runnerOf(search, gives) {
  const runner = async (graph) => {
    try {
      const found = search(graph, ++runner.runs);
      if (!found) return { status: "unreachable" };
      return { status: "found", ...(gives === "cost" ? { cost: found.paid } : { route: found.route }) };
    } catch (error) {
      return { status: "error", message: error.message };
    }
  };
  runner.runs = 0;
  return runner;
}

describe.each(["cost", "route"])("judged by its %s", (gives) => {
  test.each(PROGRAMS.filter(([, , , only = gives]) => only === gives))("%s", async (_, search, mistakes) => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const run = runnerOf(search, gives);
      const { total, failure } = await judge(run, { cases: seed % 2 ? 50 : 22, seed });
      expect(failure?.mistakes.map(({ id }) => id) ?? null, `seed ${seed}`).toEqual(mistakes);
      if (!failure) continue;
      expect(failure.case.nodeCount).toBeLessThanOrEqual(6);
      expect(Math.max(0, ...failure.case.edges.map(([, , cost]) => cost))).toBeLessThan(10);
      expect(run.runs - total).toBeLessThan(mistakes.length > 0 ? 40 : 120);
      expect(failure.cheapest).toBe(ours("dijkstra")(failure.case)?.paid ?? Infinity);
    }
  });
});

test("one case asked for is one case counted, and the mistake is still told from its like", async () => {
  const report = await judge(runnerOf(searching({ seenOnPush: true }), "cost"), { cases: 1 });
  expect(report).toMatchObject({ total: 1, failed: 1, failure: { mistakes: [{ id: "never-lowers" }] } });
});

test("right answers are not put down to a route that was misread away", async () => {
  const run = runnerOf(searching({ seenOnPush: true, read: bothWays }), "cost");
  const { failure } = await judge(run, { cases: 22, seed: 4 });
  expect(failure.mistakes.map(({ id }) => id)).toEqual(["never-lowers", "two-way"]);
});

test("no case costs more than the limit, and a failure that needs large costs is shrunk in few runs", async () => {
  const run = runnerOf((graph, seed) => [dijkstra(graph, seed)].find((found) => found?.paid < 1200), "cost");
  const costs = [];
  const { total, failure } = await judge((graph) => {
    costs.push(...graph.edges.map(([, , cost]) => cost));
    return run(graph);
  });
  expect(failure).toMatchObject({ case: { nodeCount: 3 }, mistakes: [] });
  expect(Math.max(...costs)).toBeLessThanOrEqual(MAX_COST);
  expect(run.runs - total).toBeLessThan(120);
});

test.each([
  ["A correct program that takes 0.15 s gets every case", dijkstra, 150, 100],
  ["One that takes 0.5 s gets fewer", dijkstra, 500, 40],
  ["and a wrong one fewer still", searching({ seenOnPush: true }), 500, 22],
])("%s", async (_, search, milliseconds, total) => {
  const clock = vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => clock.useRealTimers());
  const [run, began] = [runnerOf(search, "cost"), Date.now()];
  const report = await judge((graph) => clock.advanceTimersByTime(milliseconds) && run(graph));
  expect(report.total).toBe(total);
  expect(Date.now() - began).toBeLessThan(30_000);
});

test("a program that runs out of time is waited for only a few times", async () => {
  let waits = 0;
  const waiting = () => ({ status: "timeout", message: `Wait ${++waits}.` });
  expect(await judge(async () => waiting())).toMatchObject({ total: 100, failed: 100, failure: { mistakes: [] } });
  expect(waits).toBeLessThanOrEqual(5);

  waits = 0;
  const right = runnerOf(dijkstra, "cost");
  const { failure } = await judge(async (graph) => (dijkstra(graph, 1) ? right(graph) : waiting()));
  expect(failure).toMatchObject({ case: { nodeCount: 2, edges: [] }, mistakes: [{ id: "no-route" }] });
  expect(waits).toBeLessThanOrEqual(3);
});

test.each([
  [[0, 1, 2], "cheapest", 3, "none is cheaper"],
  [[0, 2], "dearer", 5, "costs 5 where the cheapest costs 3"],
  [null, "missed", null, "one that costs 3"],
  [[], "not-a-route", null, "empty"],
  [[2, 1, 0], "not-a-route", null, "backwards"],
  [[1, 2], "not-a-route", null, "begins at 1"],
  [[0, 1], "not-a-route", null, "stops at 1"],
  [[0, 1, 0, 2], "not-a-route", null, "from 1 to 0"],
  [[0, -1, 2], "not-a-route", null, "not a node"],
])("the verdict on %j is %s", (route, code, cost, words) => {
  const graph = {
    nodeCount: 3,
    edges: [
      [0, 1, 9],
      [0, 1, 1],
      [1, 2, 2],
      [0, 2, 5],
    ],
    start: 0,
    end: 2,
  };
  const verdict = verdictOn(networkOf(graph), { ...graph, cheapest: 3 }, route);
  expect(verdict).toMatchObject({ code, cost, text: expect.stringContaining(words) });
});
