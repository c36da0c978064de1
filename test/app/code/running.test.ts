import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { loadPyodide } from "pyodide";
import { describe, expect, test } from "vitest";
import { Event } from "../../../src/algorithms/trace.ts";
import { check } from "../../../src/app/features/code/check.ts";
import { endpointsFor } from "../../../src/app/features/code/endpoints.ts";
import { startJavaScript } from "../../../src/app/features/code/guest/javascript.ts";
import { interpreterOf } from "../../../src/app/features/code/guest/python.ts";
import { runTask } from "../../../src/app/features/code/guest/session.ts";
import { programGraphOf } from "../../../src/app/features/code/program-graph.ts";
import { programSearch } from "../../../src/app/features/code/program-search.ts";
import { bareReport, reportIn } from "../../../src/app/features/code/report.ts";
import { STARTERS } from "../../../src/app/features/code/starters.ts";
import { conclusionOf } from "../../../src/app/features/compare/conclusion.ts";
import { firstScene } from "../../../src/app/kinds/board/maps.ts";
import { reachedAt } from "../../../src/app/search/recording.ts";
import { solve } from "../../../src/app/search/solve.ts";
import { Graph } from "../../../src/graph/graph.ts";
import { negativeCycle } from "../../../src/graph/samples.ts";
import { loadKind } from "../../../src/scene/kinds.ts";
import { sceneOf } from "../../../src/scene/scene.ts";
import { generateCity } from "../../../src/streets/city.ts";
import { boardScene, play } from "../harness.ts";
import { ALSO_CORRECT, CORRECT, WRONG } from "./programs.ts";

await loadKind("streets");

const withEnds = (scene) => ({ ...scene, ...endpointsFor(scene) });
const graphScene = (edges, end) => sceneOf("Test", Graph.fromEdges(edges).lists, { start: 0, end });
const TERRAIN = withEnds(firstScene());
const WIDE = boardScene("S.#E.", "..#..", ".....", ".9...");
const CORRIDOR = boardScene("S...E");

const START = {
  javascript: () => {
    const path = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
    return startJavaScript({ "quickjs.wasm": readFileSync(path) });
  },
  python: async () => interpreterOf(await loadPyodide()),
};

/** A `search` with these lines for its body, the first of which is line 2. */
const SEARCH = {
  javascript: (...lines) => `function search(graph, start, goal) {\n${lines.join("\n")}\n}`,
  python: (...lines) => `def search(graph, start, goal):\n${lines.map((line) => `    ${line}`).join("\n")}`,
};

describe.each(["javascript", "python"])("in %s", async (language) => {
  const interpreter = await START[language]();
  const searchOf = SEARCH[language];
  const either = (javascript, python) => ({ javascript, python })[language];

  const runner =
    (source, seconds = 30) =>
    async (graph) => {
      const task = { source, graph, seconds };
      return reportIn(runTask(interpreter, task), task);
    };

  /** Runs it in a sandbox, as the Run button does. */
  async function run(source, scene, seconds) {
    const page = play(scene);
    page.sandbox.reducedMotion.value = true;
    page.sandbox.ownSearch.value = programSearch(runner(source, seconds));
    page.sandbox.solve();
    const { recordings } = await page.answer();
    return { ...recordings[0].own, recording: recordings[0], recordings, status: page.status() };
  }

  test.each([CORRECT[language], ALSO_CORRECT[language]])("a correct program passes the check", async (source) => {
    expect(await check(runner(source))).toMatchObject({ failed: 0, failure: null });
  });

  const fromTheGoal = either(
    `${CORRECT.javascript.replace("search", "back")}\n${searchOf("return back(graph, goal, start)?.reverse()")}`,
    `${CORRECT.python.replace("search", "back")}\n${searchOf("return (back(graph, goal, start) or [])[::-1]")}`,
  );

  test.each([...Object.entries(WRONG[language]), ["ignores-costs", STARTERS[language]], ["backwards", fromTheGoal]])(
    "%s is named, and shows again on a counterexample of at most six nodes",
    async (id, source) => {
      const { failure } = await check(runner(source));
      expect(failure.mistakes.map((mistake) => mistake.id)).toEqual([id]);
      expect(failure.case.nodeCount).toBeLessThanOrEqual(6);
      const { isRight, recordings } = await run(source, { ...failure.scene, compareWith: "dijkstra" });
      expect(isRight).toBe(false);
      expect(conclusionOf(failure.scene.world, recordings)).toMatch(/^Your code (takes|gives no real route)/);
    },
  );

  test("the first terrain shows the starting program to be wrong", async () => {
    const { status, isRight } = await run(STARTERS[language], TERRAIN);
    const [, cost, cheapest] = /^Cost (\d+) · \d+ steps · \d+ expanded · the cheapest is (\d+)$/.exec(status);
    expect([isRight, Number(cheapest)]).toEqual([false, solve(TERRAIN).recordings[0].outcome.cost]);
    expect(Number(cost)).toBeGreaterThan(1.2 * cheapest);
  });

  test("a textbook Dijkstra settles what ours does, at the same distances and in their order", async () => {
    const { recording, status, isRight } = await run(CORRECT[language], TERRAIN);
    const [ours] = solve(TERRAIN).recordings;
    const nearer = ({ trace: { kind, node, value } }) =>
      Array.from(kind.keys())
        .filter((event) => kind[event] === Event.settle && value[event] < ours.outcome.cost)
        .map((event) => [node[event], value[event]]);
    expect(new Map(nearer(recording))).toEqual(new Map(nearer(ours)));
    expect(nearer(recording).map(([, distance]) => distance)).toEqual(nearer(ours).map(([, distance]) => distance));
    expect(reachedAt(recording, TERRAIN.end, Infinity)).toMatchObject({ settled: true, distance: ours.outcome.cost });
    expect([isRight, status.split(" · ")[0]]).toEqual([true, `Cost ${ours.outcome.cost}`]);
  });

  test.each([
    ["streets", withEnds(sceneOf("City", generateCity(200, 1)))],
    [
      "diagonals",
      { ...boardScene("S#9.", ".3#.", "...E"), world: { ...boardScene("S#9.", ".3#.", "...E").world, moves: 8 } },
    ],
    ["a board that is crossed by a unit of size 2", { ...WIDE, options: { ...WIDE.options, size: 2, smooth: true } }],
    [
      "awkward names",
      graphScene(
        [
          ["__proto__", "constructor", 1],
          ["constructor", "constructor′", 1],
          ["constructor′", '"\\é', 1],
        ],
        3,
      ),
    ],
  ])("it runs on %s", async (_, scene) => {
    for (const source of [CORRECT[language], ALSO_CORRECT[language]]) {
      const { recording, isRight } = await run(source, scene);
      expect(isRight).toBe(true);
      expect(recording.outcome.cost).toBeCloseTo(solve(scene).recordings[0].outcome.cost);
    }
  });

  test("a line is printed once the calls before it have played", async () => {
    const source = searchOf(
      'print("<b>first</b>")',
      "graph.neighbours(start)",
      "print(start, 1)",
      'graph.neighbours("1,0")',
    );
    const { printed, printedAt, recording } = await run(source, CORRIDOR);
    expect(printed).toEqual(["<b>first</b>", "0,0 1"]);
    expect([...printedAt]).toEqual([1, recording.trace.kind.lastIndexOf(Event.settle)]);
  });

  test("an exception names its line, and the steps before it are kept", async () => {
    const { fault, recording, status } = await run(
      searchOf("graph.neighbours(start)", "graph.neighbours(7)"),
      CORRIDOR,
    );
    expect(fault).toEqual({ line: 3, text: expect.stringContaining("neighbours was given 7, which is no node") });
    expect(status).toMatch(/^Error on line 3: /);
    expect([...recording.trace.kind]).toEqual([Event.reach, Event.settle, Event.reach]);
  });

  test.each([
    [searchOf("start", "= ="), /^Error on line 3: SyntaxError/],
    [searchOf("return search(graph, start, goal)"), /^Error on line 2: (RecursionError|It recursed too deep)/],
    ["", /no function search/],
    [searchOf("return 57"), /search returned 57\. Return an? (array|list) of nodes/],
    [searchOf('return [start, "elsewhere"]'), /holds elsewhere, which is no node/],
    [searchOf("return [start, goal]"), /^Not a real route.*from 0,0 to 4,0/],
    [searchOf("return []"), /^No route: so says your code, but the cheapest is 4$/],
  ])("the status says what is wrong with %j", async (source, text) => {
    expect((await run(source, CORRIDOR)).status).toMatch(text);
  });

  test("no route is right where there is none, and no route is cheapest round a negative cycle", async () => {
    const walled = boardScene("S#E");
    const { isRight, status } = await run(CORRECT[language], walled);
    expect([isRight, status]).toEqual([true, `No route: ${solve(walled).obstacle}`]);
    const lists = negativeCycle();
    const endless = await run(STARTERS[language], sceneOf("Test", lists, { start: 0, end: lists.names.length - 1 }));
    expect(endless.status).toMatch(/^Cost .* a negative cycle leaves no cheapest route$/);
  });

  test("an endless loop is stopped though it catches everything, and the next run is none the worse", async () => {
    const loop = either(
      ["while (true) { try { graph.neighbours(start) } catch {} }"],
      ["while True:", "    try: graph.neighbours(start)", "    except Exception: pass"],
    );
    const { fault, recording } = await run(searchOf(...loop), CORRIDOR, 0.2);
    expect(fault.text).toMatch(/^Stopped on line \d: It ran past its time limit/);
    expect(recording.searchEvents).toBeGreaterThan(3);
    expect((await run(CORRECT[language], CORRIDOR)).isRight).toBe(true);
  });

  test("a flood of output is stopped, and long lines are cut", async () => {
    const flood = either('while (true) print("x".repeat(5000))', 'while True: print("x" * 5000)');
    const { fault, printed } = await run(searchOf(flood), CORRIDOR);
    expect(fault.text).toMatch(/too much output/);
    expect([printed.length, printed[0].length]).toEqual([400, 2000]);
  });

  test("one run leaves no names to the next", async () => {
    await run(`left = 1\n${CORRECT[language]}`, CORRIDOR);
    expect((await run(searchOf("return left"), CORRIDOR)).fault.text).toMatch(/left.* is not defined/);
  });
});

test("a program whose first imports take two seconds passes the check", async () => {
  const interpreter = await START.javascript();
  let importing = 2;
  const report = await check(async (graph, seconds) => {
    const isLate = seconds < importing;
    importing = 0;
    if (isLate) return bareReport({ kind: "stopped", limit: "time", line: null });
    return runTask(interpreter, { source: CORRECT.javascript, graph, seconds: 30 });
  });
  expect(report.failed).toBe(0);
});

describe("JavaScript as it is written for Node", () => {
  const graph = programGraphOf(boardScene("SE"));
  const body = "(graph, start, goal) { return [start, goal] }";
  const endingOf = async (source, seconds = 30) => runTask(await START.javascript(), { source, graph, seconds }).ending;

  test.each([
    `export function search${body}`,
    `const unused = 1;\nexport default function ${body}`,
    `function search${body}\nexport { search };`,
    `await 0;\nexport async function search${body}`,
    `async function find${body}\nconst search = async (...all) => await find(...all);`,
    `function search${body}\nmodule.exports = { search };\nif (require.main === module) throw 1;`,
    `exports.search = function ${body}`,
    `const module = 1, exports = 2, performance = 3;\nfunction search${body}`,
    `console.time("a"); console.assert(performance.now() > 0); console.timeEnd("a");\nfunction search${body}`,
  ])("%j runs", async (source) => {
    expect(await endingOf(source)).toEqual({ kind: "route", route: Int32Array.of(0, 1) });
  });

  test.each([
    ["export async function search() {\n  await 0;\n  missing();\n}", /ReferenceError/, 3],
    ["export const one = 1;\nmissing();", /ReferenceError/, 2],
    [`function search${body}\nexport const one = 1;`, /no exported function search/, null],
    ['\nconst heap = require("heap-js");', /no module "heap-js"/, 2],
    ["const search = () => new Promise(() => {});", /never settled/, null],
  ])("%j is told what is wrong", async (source, text, line) => {
    expect(await endingOf(source)).toEqual({ kind: "error", text: expect.stringMatching(text), line });
  });

  test.each([
    "async function search() { while (true) try { await 0 } catch {} }",
    "function search() { const again = () => Promise.resolve().then(again, again); return again() }",
  ])("%j is stopped", async (source) => {
    expect(await endingOf(source, 0.1)).toMatchObject({ kind: "stopped", limit: "time" });
  });
});

test("a map past the limit is refused", () => {
  const wide = boardScene(...Array.from({ length: 1024 }, () => ".".repeat(1025)));
  expect(() => programGraphOf({ ...wide, start: 0, end: 1 })).toThrow(/up to a million nodes/);
});

test.each([
  null,
  { calls: [0] },
  { calls: Int32Array.of(5) },
  { printed: [{ text: {}, after: 0 }] },
  { printed: [{ text: "x".repeat(5000), after: 0 }] },
  { printed: [{ text: "", after: -1 }] },
  { ending: { kind: "route", route: Int32Array.of(0, -1) } },
  { ending: { kind: "route", route: new Int32Array() } },
  { ending: { kind: "stopped", limit: "constructor", line: null } },
])("a report with %j is not believed, and its guest is let go", (forged) => {
  const task = { source: "", graph: programGraphOf(CORRIDOR), seconds: 1 };
  const sound = { calls: Int32Array.of(4), printed: [], ending: { kind: "none" }, spent: false };
  expect(reportIn(sound, task)).toEqual(sound);
  expect(reportIn(forged && { ...sound, ...forged }, task)).toMatchObject({ ending: { kind: "error" }, spent: true });
});
