import { afterEach, expect, test, vi } from "vitest";
import { pageOf } from "../../src/app/controls/page.ts";
import { exportGroups } from "../../src/app/features/export/exports.ts";
import { share } from "../../src/app/features/share/share.tsx";
import { Board } from "../../src/board/board.ts";
import { seededRandom } from "../../src/core/random.ts";
import { layersOf } from "../../src/scene/board/layers.ts";
import { sceneOf } from "../../src/scene/scene.ts";
import { boardScene, play } from "./harness.ts";

const ADDRESS = "https://example.org/pathfront/";

afterEach(() => vi.unstubAllGlobals());

function visit(scene) {
  const game = play(scene);
  const page = pageOf(game.sandbox);
  page.stage.value = { drawing: { value: "webgl" } };
  const writeText = vi.fn();
  vi.stubGlobal("location", new URL(ADDRESS));
  vi.stubGlobal("history", { replaceState: vi.fn() });
  vi.stubGlobal("navigator", { clipboard: { writeText } });
  const exporters = () => exportGroups(page).flatMap((group) => group.exporters);
  return {
    ...game,
    writeText,
    share: () => share(game.sandbox).then(() => game.sandbox.notices.reply),
    offered: () => exporters().flatMap(({ suffix, refusal }) => (refusal ? [] : suffix)),
    make: (wanted) =>
      exporters()
        .find(({ suffix }) => suffix === wanted)
        .make("name"),
  };
}

function roughBoard(side) {
  const random = seededRandom(1);
  const costs = Float64Array.from({ length: side * side }, () => 1 + random());
  return sceneOf("Rough", layersOf(Board.fromCosts(side, side, costs)));
}

test.each([
  [5, "info", /^Link copied\.$/, 1],
  [60, "warning", /^Link copied\. At [\d,]+ characters it is too long for many/, 1],
  [640, "warning", /too long for a browser/, 0],
])("the link of a hosted board of side %i", async (side, tone, text, copies) => {
  const { share, writeText } = visit(roughBoard(side));
  expect(await share()).toMatchObject({ tone, text: expect.stringMatching(text) });
  expect(writeText).toHaveBeenCalledTimes(copies);
});

test("a game shares its own link, and exports only the view", async () => {
  const { sandbox, share, writeText, offered, answer } = visit(boardScene("S.E"));
  sandbox.solve();
  await answer();
  expect(offered()).toContain("-route.csv");
  sandbox.begin({ ...sandbox.activity.value, ownsScene: true, link: () => "#level=3" });
  await share();
  expect(writeText).toHaveBeenCalledWith(`${ADDRESS}#level=3`);
  expect(offered()).toEqual(["-view.png"]);
});

test.each([
  ["S.E", [".json", ".png", ".pgm", ".map", ".yaml", ".txt", ".csv"]],
  ["S5E", [".json", ".png", ".pgm", ".txt", ".csv"]],
])("the formats offered for %s can be written", async (row, expected) => {
  const { offered, make } = visit(boardScene(row));
  expect(offered().filter((suffix) => suffix.startsWith("."))).toEqual(expected);
  for (const suffix of expected) expect((await make(suffix)).files[0].blob.size).toBeGreaterThan(0);
});

test("the distance table goes on past the end, with no search on show", async () => {
  const table = await visit(boardScene("SE5#.")).make("-distances.json");
  expect(JSON.parse(await table.text()).map(({ distance }) => distance)).toEqual([0, 1, 6, null]);
});

test("the distance table is that of the unit's size", async () => {
  const scene = boardScene("S.5.", "...#");
  const table = await visit({ ...scene, options: { ...scene.options, size: 2 } }).make("-distances.json");
  expect(JSON.parse(await table.text()).flatMap(({ distance }) => distance ?? [])).toEqual([0, 5]);
});

test("a comparison exports the route of the side that is chosen, under its algorithm's name", async () => {
  const { sandbox, make, answer } = visit({ ...boardScene("S9E", "..."), compareWith: "bfs" });
  sandbox.solve();
  await answer();
  const costIn = async (suffix) => JSON.parse(await (await make(suffix)).text()).cost;
  expect(await costIn("-dijkstra-route.json")).toBe(4);
  sandbox.search.chosenSide.value = 1;
  expect(await costIn("-bfs-route.json")).toBe(10);
});
