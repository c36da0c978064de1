import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { ALGORITHMS, descriptionOf } from "../../src/algorithms/catalogue.ts";
import { QUEUE_IDS } from "../../src/algorithms/options.ts";
import { BACKWARD, Event } from "../../src/algorithms/trace.ts";
import { TraceWriter } from "../../src/algorithms/trace-writer.ts";
import { NO_NODE } from "../../src/core/map.ts";
import { placesOf } from "../../src/core/places.ts";
import { randomInteger, seededRandom } from "../../src/core/random.ts";
import { Board } from "../../src/index.ts";
import { recordRun } from "../../src/queries/record.ts";
import { refusalOf } from "../../src/queries/refusal.ts";
import { anyCase, anyPick, boardCases, drawn, flat, graphCases, holds, picked, typed, UNIFORM_COSTS } from "./cases.ts";
import { costOfWalk, expectClose } from "./checker.ts";

function eventsOf({ trace }) {
  return Array.from(trace.kind, (kind, at) => ({
    kind: Object.keys(Event)[kind & ~BACKWARD],
    backward: kind >= BACKWARD,
    node: trace.node[at],
    other: trace.other[at],
    value: trace.value[at],
    key: (trace.key ?? trace.value)[at],
  }));
}

const only = (run, kind) => eventsOf(run).filter((event) => event.kind === kind);
const settleOrder = (run) => only(run, "settle").map(({ node }) => node);

/** Replays one direction as the page does, and fails if a settle is not what its queue and labels say comes next. */
function replay(events, ties, costOfStep) {
  const labels = new Map();
  const queue = new Map();
  for (const event of events) {
    const { kind, node, other, value } = event;
    if (kind === "reach" || kind === "lower") {
      expect(labels.has(node)).toBe(kind === "lower");
      if (kind === "lower") expect(value).toBeLessThan(labels.get(node).value);
      if (costOfStep && other !== NO_NODE)
        expect(value + 1e-9).toBeGreaterThan(labels.get(other).value + costOfStep(event));
      labels.set(node, event);
      queue.delete(node);
      queue.set(node, event);
    } else if (kind === "settle") {
      const waiting = ties === "newest" ? [...queue.values()].reverse() : [...queue.values()];
      expect(event).toEqual({ ...waiting.sort((one, two) => one.key - two.key)[0], kind });
      if (costOfStep) expectClose(value, other === NO_NODE ? 0 : labels.get(other).value + costOfStep(event));
      queue.delete(node);
    }
  }
  return labels;
}

describe("a trace tells the truth", () => {
  test.each(Object.keys(ALGORITHMS).filter((id) => id !== "ch"))("%s", (algorithm) => {
    const cases = algorithm === "jps" ? boardCases({ costs: UNIFORM_COSTS, moves: [8], cuts: [false] }) : anyCase;
    holds(80, cases, anyPick, anyPick, ({ map, options, arcs, places }, one, other) => {
      const [start, end] = [one, other].map((pick) => map.nodeOf(picked(places, pick)));
      const run = recordRun(map, start, end, { ...options, algorithm, allowNegative: true });
      expect(run.size.edges).toBe(
        arcs.length - (map.directed === false ? arcs.filter(([a, b]) => a === b).length / 2 : 0),
      );
      fc.pre(run.outcome.status !== "negative-cycle");
      const costOfStep = ({ node, other, backward }) =>
        costOfWalk(arcs, placesOf(map, backward ? [node, other] : [other, node]));
      const [labels] = [false, true].map((backward) =>
        replay(
          eventsOf(run).filter((event) => event.backward === backward),
          ALGORITHMS[algorithm].ties,
          algorithm !== "jps" && costOfStep,
        ),
      );
      expect(labels.get(start)).toMatchObject({ other: NO_NODE, value: 0 });
      if (algorithm !== "bellman-ford") expect(settleOrder(run)).toHaveLength(run.outcome.settled);
      if (algorithm !== "bidirectional" && run.outcome.status === "found")
        expectClose(labels.get(end).value, run.outcome.cost);
      const explained = descriptionOf(algorithm).pseudocode.flatMap(({ events = [] }) => events);
      expect(run.trace.kind.filter((kind) => !explained.includes(kind & ~BACKWARD))).toHaveLength(0);
    });
  });
});

test("every queue draws the same picture", () => {
  const algorithms = fc.constantFrom("dijkstra", "astar", "greedy", "bidirectional");
  holds(150, fc.oneof(boardCases(), graphCases()), algorithms, ({ map, options, places }, algorithm) => {
    const [start, end] = [map.nodeOf(places[0]), map.nodeOf(places.at(-1))];
    const [first, ...others] = QUEUE_IDS.map((queue) => ({ ...options, algorithm, queue }))
      .filter((chosen) => refusalOf(map, chosen) === null)
      .map((chosen) => JSON.stringify(eventsOf(recordRun(map, start, end, chosen))));
    for (const events of others) expect(events).toBe(first);
  });
});

test("on flat ground with four moves, Dijkstra settles in the order of BFS", () => {
  holds(100, boardCases({ costs: UNIFORM_COSTS, moves: [4] }), anyPick, ({ map, places }, pick) => {
    const order = (algorithm) => settleOrder(recordRun(map, map.nodeOf(picked(places, pick)), NO_NODE, { algorithm }));
    expect(order("dijkstra")).toEqual(order("bfs"));
  });
});

test("depth-first search goes deep before it goes wide", () => {
  const graph = typed("A B 1, A C 1, A D 1, B D 1, D E 1");
  expect(placesOf(graph, settleOrder(recordRun(graph, 0, NO_NODE, { algorithm: "dfs" }))).join("")).toBe("ABDEC");
});

test("Dijkstra fails in plain sight on a negative edge", () => {
  const graph = typed("A B 2, A C 5, C B -4, B D 4");
  const run = recordRun(graph, 0, 3, { allowNegative: true });
  expect(run.outcome.cost).toBe(6);
  expect(run.doubt).toMatch("negative edge");
  expect(only(run, "miss")).toMatchObject([{ node: 1, other: 2, value: 1 }]);
  const rounds = recordRun(graph, 0, 3, { algorithm: "bellman-ford" });
  expect(rounds.outcome.cost).toBe(5);
  expect(only(rounds, "round").map(({ value }) => value)).toEqual([1, 2, 3, 4]);
  expect(only(rounds, "settle")).toEqual([]);
});

test("rounding never shows as a lowered or missed distance", () => {
  const run = recordRun(flat(30, 30), 0, NO_NODE, { moves: 8 });
  expect([...only(run, "lower"), ...only(run, "miss")]).toEqual([]);
});

test("Floyd–Warshall shows its matrix up to 30 nodes", () => {
  const run = recordRun(typed("A B 1, B C 2, A C 9"), 0, 2, { algorithm: "floyd-warshall" });
  expect(only(run, "pivot")).toHaveLength(3);
  expect(only(run, "improve").map(({ value }) => value)).toEqual([1, 9, 2, 3]);
  const larger = recordRun(flat(31, 1), 0, 2, { algorithm: "floyd-warshall" });
  expect(new Set(eventsOf(larger).map(({ kind }) => kind))).toEqual(new Set(["reach", "settle"]));
});

test("only a small map's trace is detailed, and each column can be handed over", () => {
  const [small, large] = [100, 101].map((width) => recordRun(flat(width, 100), 0, 505, { algorithm: "astar" }));
  expect([small.queue, small.trace.detailed, large.trace.detailed]).toEqual(["binary", true, false]);
  expect([only(large, "keep"), large.trace.comparisons]).toEqual([[], null]);
  expect(small.trace.comparisons.at(-1)).toBe(small.counts.comparisons);
  const { detailed, ...columns } = small.trace;
  expect(new Set(Object.values(columns).map(({ buffer }) => buffer)).size).toBe(6);
});

test("a large board is flooded, with the trace and counts of the shared loop on buckets", () => {
  const cell = fc.integer({ min: 0, max: 110 * 95 - 1 });
  const shape = fc.record({
    seed: fc.nat(),
    dearest: fc.constantFrom(1, 3, 255),
    moves: fc.constantFrom(4, 6),
    wallShare: fc.constantFrom(0, 0.3, 0.45),
  });
  holds(25, shape, cell, fc.option(cell, { nil: NO_NODE }), ({ seed, dearest, moves, wallShare }, start, end) => {
    const random = seededRandom(seed);
    const costOf = (_, node) =>
      node !== start && node !== end && random() < wallShare ? Infinity : randomInteger(random, 1, dearest);
    const board = Board.fromCosts(110, 95, Array.from({ length: 110 * 95 }, costOf));
    const [flooded, plain] = ["auto", "buckets"].map((queue) => recordRun(board, start, end, { queue, moves }));
    expect(isDeepStrictEqual(flooded, plain)).toBe(true);
  });
  const others = [{ moves: 8 }, { algorithm: "astar" }, { queue: "binary" }];
  for (const options of others) expect(recordRun(flat(110, 95), 0, 1, options).queue).toBe("binary");
});

test("a large board's recording takes its portals", () => {
  const board = flat(110, 95);
  board.link({ x: 1, y: 0 }, { x: 108, y: 94 }, 3);
  const last = board.nodeCount - 1;
  const { outcome } = recordRun(board, 0, last, { moves: 4 });
  expect([outcome.cost, [...outcome.path]]).toEqual([5, [0, 1, last - 1, last]]);
});

test("a trace that would never fit is refused", () => {
  const writer = new TraceWriter(2 ** 22, false);
  expect(() => {
    for (let event = 0; event <= 2 ** 24; event++) writer.record(Event.lower, 0, 0, 0);
  }).toThrow("too many to record");
});

test("preparation is done once, and again after an edit", () => {
  const board = drawn("...");
  const onProgress = vi.fn();
  const cost = () => recordRun(board, 0, 2, { algorithm: "floyd-warshall" }, onProgress).outcome.cost;
  expect([cost(), cost(), onProgress.mock.calls.length]).toEqual([2, 2, 3]);
  board.setCost({ x: 1, y: 0 }, 5);
  expect(cost()).toBe(6);
});

test("a long recording reports its progress", () => {
  const onProgress = vi.fn();
  recordRun(flat(512, 512), 0, NO_NODE, { algorithm: "bfs" }, onProgress);
  expect(onProgress.mock.calls).toEqual([[0.5], [1]]);
});
