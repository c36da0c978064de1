import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openFiles } from "../../../src/app/features/open/open-files.ts";
import { Opener, textFile } from "../../../src/app/features/open/opener.ts";
import { SAMPLES } from "../../../src/app/features/open/samples.ts";
import { pickQuery } from "../../../src/app/features/open/scene-edits.ts";
import { rereadStreets } from "../../../src/app/features/open/street-edits.ts";
import { setRadius } from "../../../src/app/kinds/board/robot-settings.tsx";
import { linkFragmentOf } from "../../../src/formats/saved/link.ts";
import { boardScene, play } from "../harness.ts";

const sample = (name) => ({ name, blob: new Blob([readFileSync(`assets/maps/${name}`)]) });
const GRAPH = textFile("town-t.gr", "p sp 2 1\na 1 2 7\n");
const PLACES = textFile("town.co", "p aux sp co 2\nv 1 5 6\nv 2 7 8\n");

function start() {
  const game = play();
  const opener = new Opener(game.sandbox);
  return { ...game, opener, open: (...files) => opener.open(files), notice: () => game.sandbox.notices.reply };
}

function extract(...ways) {
  const nodes = [1, 2, 3].map((id) => `<node id="${id}" lat="0" lon="0.00${id}"/>`);
  const roads = ways.map(
    ([kind, a, b], id) => `<way id="${id}"><nd ref="${a}"/><nd ref="${b}"/><tag k="highway" v="${kind}"/></way>`,
  );
  return textFile("town.osm", `<osm version="0.6">${nodes.join("")}${roads.join("")}</osm>`);
}

test.each(Object.entries(SAMPLES))("the sample %s opens with no question and has a route", async (_, names) => {
  const { sandbox, open, answer } = start();
  expect(await open(...names.map(sample))).toBe(true);
  const { world } = sandbox.scene;
  const ends =
    world.kind === "graph" ? [0, world.names.length - 1] : [world.walls.indexOf(0), world.walls.lastIndexOf(0)];
  sandbox.edit({ start: ends[0], end: ends[1] });
  sandbox.solve();
  expect((await answer()).recordings[0].outcome.status).toBe("found");
});

test("every sample file is offered", () => {
  expect(Object.values(SAMPLES).flat().sort()).toEqual(readdirSync("assets/maps").sort());
});

test("a fault leaves the scene, and the next success clears it", async () => {
  const { sandbox, open, notice } = start();
  const before = sandbox.scene;
  await open(textFile("bad.gr", "p sp 2 1\na 1 9 7\n"));
  expect(notice()).toMatchObject({ tone: "error", text: expect.stringMatching(/^bad.gr, line 2: "9" is not a node/) });
  expect(sandbox.scene).toBe(before);
  await open(GRAPH);
  expect(notice()).toMatchObject({ tone: "info", text: expect.stringContaining("directed") });
  expect([...sandbox.scene.world.layout].every(Number.isFinite)).toBe(true);
});

test("a file past the limit is refused unread", async () => {
  const { open, notice } = start();
  await open({ name: "vast.csv", blob: { size: 2 ** 28 + 1 } });
  expect(notice().text).toMatch(/^vast.csv: .*256 MB/);
});

test("notes follow their map through edits, Undo and Redo", async () => {
  const { sandbox, open } = start();
  await open(GRAPH);
  sandbox.edit({ start: 0 });
  expect(sandbox.document.source.value.notes).toContain("directed");
  for (const _ of [1, 2]) sandbox.travel("undo");
  expect(sandbox.document.source.value.notes).toEqual([]);
  sandbox.travel("redo");
  expect(sandbox.document.source.value.notes).toContain("directed");
});

test("one answer may lead to the map, and a flag's advice becomes a button", async () => {
  const { sandbox, opener, open, notice } = start();
  await open(textFile("three.txt", "1 2 5\n2 3 4\n1 3 7\n3 4 2\n"));
  const { text, choices, choose } = opener.question.value;
  expect(text).not.toContain("--");
  await choose(choices.find(({ options }) => options.as === "edges"));
  expect([sandbox.scene.world.kind, opener.question.value]).toEqual(["graph", null]);

  await open(textFile("square.csv", "0,2,3,4\n2,0,5,6\n3,5,0,7\n4,6,7,0\n"));
  const offered = opener.question.value ?? notice();
  expect(offered.text).not.toContain("--");
  await (offered.actions?.[0].run() ?? offered.choose(offered.choices[1]));
  expect(sandbox.scene).toMatchObject({ name: "square", world: { kind: "graph" } });
});

test.each([
  ["warehouse.yaml", "warehouse.png"],
  ["warehouse.png", "warehouse.yaml"],
])("%s and then %s make a robot map", async (first, second) => {
  const { sandbox, open } = start();
  await open(sample(first));
  await open(sample(second));
  expect(sandbox.scene.world.robot).toEqual({ resolution: 0.1, radius: 0 });
});

test("half a pair says what it waits for, and does not take a stranger", async () => {
  const { sandbox, open, notice } = start();
  await open(sample("warehouse.yaml"));
  expect(notice().text).toContain("goes with warehouse.png");
  await open({ ...sample("warehouse.png"), name: "maze.png" });
  expect(sandbox.scene).toMatchObject({ name: "maze", world: { robot: null } });

  await open(sample("keep.map"), sample("keep.map.scen"));
  await open({ ...sample("keep.map"), name: "other.map" });
  expect(sandbox.scene.queries).toEqual([]);
});

test.each([
  [GRAPH, PLACES],
  [PLACES, GRAPH],
])("coordinates may come before or after their graph", async (first, second) => {
  const { sandbox, open } = start();
  await open(first);
  await open(second);
  expect([...sandbox.scene.world.positions]).toEqual([5, -6, 7, -8]);
});

test("a scenario goes to the open board with its edits, or waits for its map", async () => {
  const { sandbox, open, notice, click, answer } = start();
  await open(sample("keep.map.scen"));
  expect(notice().text).toContain("this map is 40 × 40");
  await open(sample("keep.map"));
  expect(sandbox.scene.queries).toHaveLength(10);

  click([1, 1]);
  await open(sample("keep.map.scen"));
  expect(sandbox.scene.start).toBe(65);
  pickQuery(sandbox, 9);
  sandbox.solve();
  expect((await answer()).recordings[0].outcome.cost).toBeCloseTo(sandbox.scene.queries[9].cost, 6);
});

test("a scenario that names another map of the same size is taken with a warning", async () => {
  const { sandbox, open, notice } = start();
  const other = { ...sample("keep.map"), name: "other.map" };
  const warning = { tone: "warning", text: expect.stringMatching(/^keep.map.scen was made for "keep.map"/) };
  await open(other, sample("keep.map.scen"));
  expect(notice()).toMatchObject(warning);
  await open(other);
  await open(sample("keep.map.scen"));
  expect([notice(), sandbox.scene.queries.length]).toMatchObject([warning, 10]);
  await open(sample("keep.map"));
  await open(sample("keep.map.scen"));
  expect(notice().tone).toBe("info");
});

test("a map keeps the chosen algorithm if it suits, and a link brings its own", async () => {
  const { sandbox, open } = start();
  sandbox.edit({ options: { ...sandbox.scene.options, algorithm: "jps" } });
  await open(sample("keep.map"));
  expect(sandbox.scene.options.algorithm).toBe("jps");
  await open(textFile("Pasted text", `https://example.org/${linkFragmentOf(boardScene("S.E"))}`));
  expect(sandbox.scene).toMatchObject({ end: 2, options: { algorithm: "dijkstra" } });
});

test("a radius clears only the marker that it covers", async () => {
  const { sandbox, open, notice } = start();
  await open(sample("warehouse.yaml"), sample("warehouse.png"));
  sandbox.edit({ start: 60 * 200 + 25, end: 60 * 200 + 3 });
  setRadius(sandbox, sandbox.scene.world, 0.5);
  expect(sandbox.scene).toMatchObject({ start: 60 * 200 + 25, end: null });
  expect(notice().text).toContain("at the end.");
});

test("another profile keeps the markers and the closed streets", async () => {
  const { sandbox, opener, open } = start();
  await open(extract(["footway", 1, 2], ["residential", 2, 3]));
  const { world } = sandbox.scene;
  sandbox.edit({ start: world.names.indexOf("3"), world: { ...world, closed: world.closed.map(() => 1) } });
  await rereadStreets(sandbox, opener, { profile: "foot" });
  const { names, closed, streets } = sandbox.scene.world;
  expect([streets.profile, names[sandbox.scene.start], [...closed]]).toEqual(["foot", "3", [0, 0, 1, 1]]);
});

test("an extract with only paths offers to walk", async () => {
  const { sandbox, opener, open } = start();
  await open(extract(["footway", 1, 2]));
  const { text, choices, choose } = opener.question.value;
  expect(text).toMatch(/no roads for cars\.$/);
  await choose(choices[0]);
  expect(sandbox.scene.world.streets.profile).toBe("foot");
});

test("another cost is offered, and taking it reads the file again", async () => {
  const { sandbox, open, notice } = start();
  await open(textFile("roads.txt", "A B {'length': 4, 'toll': 7}\n"));
  expect([...sandbox.scene.world.weight]).toEqual([4]);
  expect(notice().actions.map(({ label }) => label)).toEqual(["Cost from toll"]);
  await notice().actions[0].run();
  expect([...sandbox.scene.world.weight]).toEqual([7]);
});

test.each(["a link", "its extract"])("streets from %s keep their work when the extract is opened", async (origin) => {
  const { sandbox, opener, open } = start();
  const town = extract(["footway", 1, 2], ["residential", 2, 3]);
  await opener.open([town], { profile: "foot" });
  const { world } = sandbox.scene;
  sandbox.edit({ name: "Mine", start: 0, end: 2, world: { ...world, closed: world.closed.map(() => 1) } });
  if (origin === "a link") await open(textFile("The link", linkFragmentOf(sandbox.scene)));
  const { scene, identity } = sandbox.document.position;
  await openFiles({ sandbox }, [town]);
  expect(sandbox.scene).toEqual(scene);
  expect(sandbox.document.identity.value).toBe(identity);
  expect(sandbox.document.source.value.files).toHaveLength(1);
});

test("another place's extract of the same name does not take the place of the work", async () => {
  const { sandbox, open } = start();
  const town = extract(["residential", 1, 2]);
  await open(town);
  await open(textFile("The link", linkFragmentOf({ ...sandbox.scene, start: 0 })));
  const { identity } = sandbox.document.position;
  await openFiles({ sandbox }, [textFile(town.name, (await town.blob.text()).replaceAll('lat="0"', 'lat="9"'))]);
  expect(sandbox.scene.start).toBe(null);
  expect(sandbox.document.identity.value).not.toBe(identity);
});

test("what was said of one file does not follow to the next map", async () => {
  const { sandbox, open, notice } = start();
  await open(PLACES);
  expect(notice().tone).toBe("warning");
  sandbox.load(boardScene("S.E"));
  expect(notice()).toBe(null);
});
