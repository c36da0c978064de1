import { signal } from "@preact/signals";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ALGORITHM_IDS } from "../../../src/algorithms/options.ts";
import { BACKWARD, Event } from "../../../src/algorithms/trace.ts";
import { TraceWriter } from "../../../src/algorithms/trace-writer.ts";
import { scoresAt } from "../../../src/app/features/compare/scores.ts";
import { distanceTableAt } from "../../../src/app/features/explain/distance-table.ts";
import { lineAt, pseudocodeOf } from "../../../src/app/features/explain/pseudocode.ts";
import { boundOf, workAt } from "../../../src/app/features/explain/work.ts";
import { matrixAt } from "../../../src/app/search/matrix.ts";
import { queuesAt } from "../../../src/app/search/queue-contents.ts";
import { indexRun, reachedAt } from "../../../src/app/search/recording.ts";
import { refusalFor } from "../../../src/app/search/solve.ts";
import { Formatter } from "../../../src/app/state/formatter.ts";
import { sentenceAt } from "../../../src/app/state/narration/sentence.ts";
import { Playback } from "../../../src/app/state/playback.ts";
import { negativeCycle, nineNodes, randomGraph } from "../../../src/graph/samples.ts";
import { layersOf } from "../../../src/scene/board/layers.ts";
import { anyCase, anyPick, boardCases, holds, picked, UNIFORM_COSTS } from "../../algorithms/cases.ts";
import { boardScene } from "../harness.ts";
import { graphOf, recorded, sceneFor } from "./recorded.ts";

function rowsAt(world, recording, moment) {
  const table = distanceTableAt(world, recording, moment);
  return Array.from({ length: table.length }, (_, index) => table.rowAt(index));
}

/** Dijkstra with no queue, on the edges alone: the table after each thing that it does. */
function* onPaper({ names, from, to, weight }) {
  const rows = names.map((_, node) => ({ node, distance: node ? Infinity : 0, parent: -1, settled: false }));
  yield rows;
  for (const _ of rows) {
    const nearest = rows.filter(({ settled }) => !settled).sort((a, b) => a.distance - b.distance)[0];
    nearest.settled = true;
    yield rows;
    for (const [edge, cost] of weight.entries()) {
      if (from[edge] !== nearest.node && to[edge] !== nearest.node) continue;
      const row = rows[from[edge] + to[edge] - nearest.node];
      const distance = nearest.distance + cost;
      if (distance < row.distance) Object.assign(row, { distance, parent: nearest.node });
      yield rows;
    }
  }
}

test("after every step, the nine-node table and queue are those of a search that shares no code with ours", () => {
  const { world, recording } = recorded(nineNodes());
  let events = 0;
  for (const rows of onPaper(world)) {
    events++;
    expect(rowsAt(world, recording, { events, traced: 0 })).toMatchObject(rows);
    const waiting = rows.filter((row) => !row.settled && row.distance < Infinity);
    const queue = waiting
      .sort((a, b) => a.distance - b.distance)
      .map(({ node, distance }) => ({ node, key: distance }));
    expect(queuesAt(recording, events, 9)[0].entries).toEqual(queue);
  }
  expect(events).toBe(recording.searchEvents);
  const last = rowsAt(world, recording, { events, traced: 0 });
  expect(last.map(({ distance }) => distance)).toEqual([0, 4, 12, 19, 21, 11, 9, 8, 14]);
});

test("the trace back marks the route's rows one by one, following the from column", () => {
  const { world, recording } = recorded(nineNodes(), { end: 4 });
  const marked = [0, 0.25, 0.5, 0.75, 1].map((traced) =>
    rowsAt(world, recording, { events: recording.searchEvents, traced }).flatMap((row) =>
      row.onRoute ? row.node : [],
    ),
  );
  expect(marked).toEqual([[], [4, 5], [4, 5, 6], [4, 5, 6, 7], [0, 4, 5, 6, 7]]);
});

test("a board's rows come as its cells are reached, and a cell has no row before that", () => {
  const { world, recording } = recorded(boardScene("S5", "..").world);
  distanceTableAt(world, recording, { events: recording.searchEvents, traced: 0 });
  const table = distanceTableAt(world, recording, { events: 4, traced: 0 });
  expect([table.length, table.indexOf(0), table.indexOf(3)]).toEqual([3, 0, -1]);
  expect(table.rowAt(table.indexOf(1))).toMatchObject({ node: 1, distance: 5, parent: 0, settled: false });
});

const anySearch = fc
  .tuple(
    fc.oneof({ arbitrary: anyCase, weight: 6 }, boardCases({ costs: UNIFORM_COSTS, moves: [8], cuts: [false] })),
    anyPick,
    anyPick,
    anyPick,
  )
  .map(([{ map, options, places }, algorithm, start, end]) => {
    const world = map.lists ?? { ...layersOf(map), moves: options.moves };
    const nodes = places.map((place, node) => (map.lists ? node : place.y * map.width + place.x));
    const ends = { start: picked(nodes, start), end: end % 5 ? picked(nodes, end) : null };
    const able = ALGORITHM_IDS.filter((id) => !refusalFor(sceneFor(world, { ...ends, algorithm: id }), id));
    return () => recorded(world, { ...ends, algorithm: picked(able, algorithm) });
  });

/** All that the panel shows at each step that it is asked for, from a recording that nobody has read yet. */
function viewer({ world, recording }) {
  const playback = new Playback(signal([recording]));
  function at(step) {
    playback.seek(step);
    const moment = playback.momentOf(recording);
    const matrix = matrixAt(recording, moment.events);
    return {
      sentence: sentenceAt(new Formatter(world), recording, moment),
      line: lineAt(recording, moment),
      rows: rowsAt(world, recording, moment),
      queues: queuesAt(recording, moment.events, 4),
      work: workAt(recording, moment.events),
      scores: scoresAt(world, recording, moment),
      matrix: matrix && [matrix.distance.join(), matrix.pivot, [...matrix.changed]],
    };
  }
  const every = Math.ceil(playback.length.value / 80);
  const steps = Array.from({ length: playback.length.value + 1 }, (_, step) => step);
  return { at, steps: steps.filter((step) => step % every === 0 || step === playback.length.value) };
}

test("the state at a step is the same whether reached forward, backward or by a jump", () => {
  holds(120, anySearch, anyPick, (search, pick) => {
    const [forward, backward, jumping] = [viewer(search()), viewer(search()), viewer(search())];
    const { steps } = forward;
    const states = steps.map((step) => JSON.stringify(forward.at(step)));
    const fromTheEnd = steps.toReversed().map((step) => JSON.stringify(backward.at(step)));
    expect(fromTheEnd.reverse()).toEqual(states);
    expect(JSON.stringify(jumping.at(picked(steps, pick)))).toBe(picked(states, pick));
  });
});

test("every event has a line of pseudocode, and a sentence whose figures are short and add up", () => {
  holds(250, anySearch, (search) => {
    const { world, recording } = search();
    const { length } = recording.trace.kind;
    for (let events = 1; events <= length; events += Math.ceil(length / 100)) {
      const moment = { events, traced: 0 };
      const { text, reason } = sentenceAt(new Formatter(world), recording, moment);
      expect(`${text} ${reason}`).not.toMatch(/undefined|NaN|\.\d{8}|∞ [+−=]|[+−=] ∞|−0\b(?!\.)/);
      for (const [, a, sign, b, c] of text.replaceAll("−", "-").matchAll(/(\S+) ([+-]) (\S+) = (-?[\d.]*\d)/g)) {
        expect(Number(a) + Number(sign + b)).toBeCloseTo(Number(c), 9);
      }
      expect(pseudocodeOf(recording.algorithm)[lineAt(recording, moment)]).toBeDefined();
    }
  });
});

test("the head of the queue is always the next node settled, and the counts end at the search's own", () => {
  holds(250, anySearch, (search) => {
    const { recording } = search();
    const { algorithm, trace, counts, searchEvents } = recording;
    fc.pre(!["dfs", "bellman-ford", "floyd-warshall"].includes(algorithm));
    for (const [event, kind] of trace.kind.entries()) {
      if ((kind & ~BACKWARD) !== Event.settle) continue;
      expect(queuesAt(recording, event, 1)[kind & BACKWARD ? 1 : 0].entries[0].node).toBe(trace.node[event]);
    }
    const { Inserted, Settled, Lowered } = Object.fromEntries(workAt(recording, searchEvents));
    expect([Inserted, Settled, Lowered]).toEqual([counts.inserts, counts.extractions, counts.decreaseKeys]);
    const live = queuesAt(recording, searchEvents, 2).reduce(
      (sum, { entries, more }) => sum + entries.length + more,
      0,
    );
    expect(live).toBe(counts.inserts - counts.extractions);
  });
});

test("the bound is the chosen queue's, worked out for the map", () => {
  const bounds = ["scan", "binary", "fibonacci", "buckets"].map((queue) => {
    const { world, recording } = recorded(nineNodes(), { queue });
    const { formula, value } = boundOf(world, recording);
    return `${formula} ${value}`;
  });
  expect(bounds).toEqual(["O(V²) 81", "O((V + E) log V) 117", "O(E + V log V) 57", "O(E + V·C) 154"]);
});

test("Bellman–Ford finds a negative cycle within V rounds", () => {
  const edge = fc.tuple(fc.nat(7), fc.nat(7), fc.integer({ min: -4, max: 9 }));
  const graphs = fc
    .array(edge, { minLength: 1, maxLength: 12 })
    .map((edges) => graphOf(edges.map((parts) => parts.join(" ")).join(", ")));
  holds(400, fc.oneof(graphs, fc.constant(negativeCycle())), (world) => {
    const { recording } = recorded(world, { algorithm: "bellman-ford" });
    const { Rounds } = Object.fromEntries(workAt(recording, recording.searchEvents));
    expect(Rounds).toBeLessThanOrEqual(world.names.length);
  });
});

test("cells that a jump passes over are counted apart from those settled", () => {
  const world = { ...boardScene("S.......", "........", ".......E").world, moves: 8 };
  const { recording } = recorded(world, { algorithm: "jps", end: 23 });
  const work = Object.fromEntries(workAt(recording, recording.searchEvents));
  expect(work.Settled).toBe(3);
  expect(work["Scanned in all"]).toBeGreaterThan(6);
});

test("the matrix shows each pivot's changes, ends as the distances, and is left out above 30 nodes", () => {
  const { recording } = recorded(nineNodes(), { algorithm: "floyd-warshall" });
  const pivots = [...recording.trace.kind.keys()].filter((event) => recording.trace.kind[event] === Event.pivot);
  const afterSecond = matrixAt(recording, pivots[2]);
  expect(afterSecond.pivot).toBe(1);
  expect([...afterSecond.changed.keys()]).toEqual([2, 2 * 9, 2 * 9 + 7, 7 * 9 + 2]);
  expect([...matrixAt(recording, recording.searchEvents).distance.subarray(0, 9)]).toEqual([
    0, 4, 12, 19, 21, 11, 9, 8, 14,
  ]);
  const sizes = [30, 31].map((nodes) => recorded(randomGraph(nodes, 1), { algorithm: "floyd-warshall" }));
  expect(sizes.map(({ recording }) => matrixAt(recording, 0)?.size)).toEqual([30, undefined]);
});

test("nothing is said to wait, or marked as next, once a search has ended", () => {
  holds(250, anySearch, (search) => {
    const { recording } = search();
    for (const { remark, hasNext } of queuesAt(recording, recording.trace.kind.length, 4)) {
      expect([remark.includes("waiting"), hasNext]).toEqual([false, false]);
    }
  });
});

test("while a search runs, the head of each queue is marked as next, and a stack's top is not", () => {
  const nextOf = (algorithm) =>
    queuesAt(recorded(nineNodes(), { algorithm, end: 4 }).recording, 5, 1).map(({ hasNext }) => hasNext);
  expect(["astar", "bfs", "bidirectional", "dfs", "bellman-ford"].map(nextOf)).toEqual([
    [true],
    [true],
    [true, true],
    [false],
    [false],
  ]);
});

test.each([
  ["astar", [3, 2, 1, 0]],
  ["greedy", [3, 2, 1, 0]],
  ["dijkstra", [null, null, null, null]],
])("the table gives the estimates that %s used", (algorithm, estimates) => {
  const { world, recording } = recorded(boardScene("S5.E").world, { algorithm, end: 3 });
  const rows = rowsAt(world, recording, { events: recording.searchEvents, traced: 0 });
  expect(rows.map(({ estimate }) => estimate)).toEqual(estimates);
});

test("the end's estimate is 0 where its key was rounded", () => {
  const world = { ...boardScene("S...", "....", "...E").world, moves: 8 };
  const { recording } = recorded(world, { algorithm: "astar", end: 11 });
  const rows = rowsAt(world, recording, { events: recording.searchEvents, traced: 0 });
  expect(rows.find(({ node }) => node === 11).estimate).toBe(0);
});

test("a settled node that is lowered is told as reopened, and is back in the queue until it is settled again", () => {
  const { world, recording: run } = recorded(graphOf("S A 5, S B 1, B A 1"), { algorithm: "astar", end: 1 });
  const writer = new TraceWriter(3, true);
  const { reach, lower, settle } = Event;
  const opening = [
    [reach, 0, -1, 0],
    [settle, 0, -1, 0],
    [reach, 1, 0, 5],
    [reach, 2, 0, 1, 9],
    [settle, 1, 0, 5],
  ];
  for (const event of [...opening, [settle, 2, 0, 1, 9], [lower, 1, 2, 2], [settle, 1, 2, 2]]) writer.record(...event);
  const recording = indexRun({ ...run, trace: writer.finish() });
  expect([6, 7, 8].map((events) => reachedAt(recording, 1, events).settled)).toEqual([true, false, true]);
  expect([6, 7, 8].map((events) => queuesAt(recording, events, 9)[0].entries.length)).toEqual([0, 1, 0]);
  expect(sentenceAt(new Formatter(world), recording, { events: 7, traced: 0 }).text).toMatch(/so reopen it/);
});
