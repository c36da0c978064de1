import { expect, test, vi } from "vitest";
import { ALGORITHM_IDS, QUEUE_IDS } from "../../src/algorithms/options.ts";
import { makeBoard } from "../../src/app/kinds/board/maps.ts";
import { BUILT_IN_MAPS } from "../../src/app/kinds/catalogue.ts";
import { optionsFor } from "../../src/app/search/solve.ts";
import { formatCost } from "../../src/app/state/wording.ts";
import { randomInteger, seededRandom } from "../../src/core/random.ts";
import { Board, findPath } from "../../src/index.ts";
import { Cursor } from "../../src/input/cursor.ts";
import { SHORTCUTS } from "../../src/input/keys.ts";
import { mapOf } from "../../src/scene/scene.ts";
import { play } from "./harness.ts";

test.each([1, 2, 3])("whatever a monkey does, the answer on show is the library's (seed %d)", async (seed) => {
  const { sandbox, gestures, answer, status } = play();
  const [cursor, random] = [new Cursor(sandbox), seededRandom(seed)];
  const pick = (choices) => choices[randomInteger(random, 0, choices.length - 1)];
  const anywhere = (id = 1) => ({ id, x: 800 * random(), y: 600 * random(), time: 0 });
  const setOption = (changes) => sandbox.edit({ options: { ...sandbox.scene.options, ...changes } });
  const click = (at = anywhere()) => [gestures.press(at), gestures.release(at)];
  const acts = [
    ...Array(6).fill(click),
    ...Array(3).fill(() => sandbox.solve()),
    () => [gestures.press(anywhere()), gestures.move(anywhere()), pick(acts)(), gestures.release(anywhere())],
    () => [gestures.press(anywhere()), gestures.press(anywhere(2)), gestures.cancel(1), gestures.release(anywhere(2))],
    () => [
      cursor.move(
        pick([
          { x: 1, y: 0 },
          { x: 0, y: -1 },
        ]),
        1,
        random() < 0.5,
      ),
      cursor.click(),
    ],
    ...Array(3).fill(() => ((shortcut) => shortcut.run(sandbox, pick(shortcut.keys)))(pick(SHORTCUTS))),
    () => sandbox.search.playback.advance(2 * random()),
    () => setOption({ algorithm: pick(ALGORITHM_IDS.filter((id) => id !== "floyd-warshall")) }),
    () => setOption({ algorithm: "dijkstra", queue: pick(QUEUE_IDS) }),
    () => sandbox.edit({ compareWith: pick([null, "bfs", "astar"]) }),
    () => makeBoard(sandbox, { roughness: pick([0, 30, 100]), width: pick([9, 40, 40]) }),
    () => pick(BUILT_IN_MAPS).open(sandbox, 120, seed),
  ];

  let checked = 0;
  for (let round = 0; round < 120; round++) {
    for (let act = 0; act < 6; act++) pick(acts)();
    await vi.waitUntil(() => !sandbox.workers.maps.busy.value, { interval: 1, timeout: 20_000 });
    expect(sandbox.notices.reply).toBeNull();
    if (!sandbox.document.searching.value) sandbox.solve();
    if (!sandbox.document.searching.value || sandbox.refusal.value) continue;
    const [{ algorithm }] = (await answer()).recordings;
    sandbox.search.playback.finish();
    const { scene } = sandbox;
    const map = mapOf(scene.world);
    const [from, to] = [scene.start, scene.end].map((node) =>
      map instanceof Board ? map.placeOf(node) : map.names[node],
    );
    const result = findPath(map, from, to, optionsFor(scene, algorithm));
    if (result.status !== "found") expect(status()).toMatch(/^No route/);
    else if (result.guaranteed) {
      expect(sandbox.search.chosen.value.outcome.cost).toBeCloseTo(result.cost, 6);
      expect(status().split(" · ")[0]).toBe(`Cost ${formatCost(scene.world, result.cost)}`);
    }
    checked++;
  }
  expect(checked).toBeGreaterThan(10);
});
