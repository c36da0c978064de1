import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Autosave } from "../../../src/app/features/autosave/autosave.ts";
import { Drafts } from "../../../src/app/features/autosave/drafts.ts";
import { sceneIn } from "../../../src/app/features/autosave/jobs.ts";
import { SavedMaps } from "../../../src/app/features/autosave/saved-maps.ts";
import { Opener, textFile } from "../../../src/app/features/open/opener.ts";
import { pickTilesAgain } from "../../../src/app/features/open/scene-edits.ts";
import { rereadStreets } from "../../../src/app/features/open/street-edits.ts";
import { retype } from "../../../src/app/kinds/graph/maps.ts";
import { withPositions } from "../../../src/app/worker/positions.ts";
import { nineNodes } from "../../../src/graph/samples.ts";
import { loadKind } from "../../../src/scene/kinds.ts";
import { sceneOf } from "../../../src/scene/scene.ts";
import { VERSION_1_SCENES } from "../../formats/saved/version-1-scenes.ts";
import { tmx } from "../../formats/tiles/makers.ts";
import { boardScene, play, spawnWorker } from "../harness.ts";
import { follow } from "../lessons/visit.ts";

await loadKind("streets");

const savedAs = (...parts) => ({ name: "Old", savedAt: 1, worked: true, notes: [], file: new Blob(parts) });
const fixture = (path) => readFileSync(`test/fixtures/${path}`);
const nextMoment = () => new Promise((done) => setTimeout(done, 3));
const soon = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });
/** The page saves no graph before each node has a place. */
const PLACED = { ...VERSION_1_SCENES, graph: await withPositions(VERSION_1_SCENES.graph) };
const FULL = new DOMException("No room", "QuotaExceededError");

/** As in a browser, the items are its own keys. */
class WebStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** A browser profile, whose tabs share one store. `gate.write` runs before each write, to fail or hold it. */
function profile(records = new Map()) {
  const [extracts, local, listeners, gate] = [new Map(), new WebStorage(), [], { write: () => {} }];
  const store = {
    records: async () => [...records],
    async update(key, change) {
      await gate.write();
      const next = change(records.get(key));
      if (next) records.set(key, next);
      else records.delete(key);
      await Promise.all(listeners.map((listener) => listener()));
    },
    files: async (key) => extracts.get(key),
    setFiles: async (key, extract) => void (extract ? extracts.set(key, extract) : extracts.delete(key)),
    listen: (listener) => listeners.push(listener),
  };
  const scenes = () => Promise.all([...records.values()].map(({ file }) => sceneIn(file).catch(() => null)));
  const names = () => [...records.values()].map(({ name }) => name).sort();

  async function visit(session = new WebStorage()) {
    const { sandbox } = play(boardScene("........"));
    const maps = new SavedMaps(store, spawnWorker);
    const autosave = new Autosave(
      sandbox,
      maps,
      new Drafts(
        () => session,
        () => local,
      ),
    );
    await autosave.resume();
    await vi.dynamicImportSettled();
    return {
      sandbox,
      autosave,
      maps,
      notices: () => sandbox.notices.all.value,
      entry: (wanted) => maps.entries.value.find(({ name }) => name === wanted),
      /** Makes the change, and waits until the scene that it leads to is stored. */
      async save(changes = {}) {
        sandbox.edit(changes);
        await soon(async () => expect(await scenes()).toContainEqual(sandbox.scene));
      },
      reload() {
        autosave.rescue();
        return visit(session);
      },
      duplicate: () => visit(Object.assign(new WebStorage(), session)),
    };
  }
  return { records, extracts, local, gate, scenes, names, visit };
}

test("a first visit says and stores nothing", async () => {
  const { visit, records, local } = profile();
  const tab = await (await visit()).reload();
  expect([tab.notices(), records.size, Object.keys(local)]).toEqual([[], 0, []]);
});

test("a map has one entry over reloads and visits, and Undo does not reach the default board", async () => {
  const { visit, records } = profile();
  let tab = await visit();
  for (const start of [1, 2, 3, 4]) {
    await tab.save({ start });
    tab = await (start % 2 ? tab.reload() : visit());
    expect([tab.sandbox.scene.start, tab.sandbox.history.canUndo(), records.size]).toEqual([start, false, 1]);
  }
});

test("every edited map is kept, and the last three that were only viewed", async () => {
  const { visit, names } = profile();
  const tab = await visit();
  const edited = [..."ABCDEFGHIJKL"];
  for (const name of [...edited, ..."vwxyz"]) {
    tab.sandbox.load({ ...boardScene(".."), name });
    if (edited.includes(name)) tab.sandbox.edit({ start: 1 });
    await nextMoment();
  }
  await soon(() => expect(names()).toEqual([...edited, ..."xyz"]));
  expect((await tab.reload()).sandbox.scene.name).toBe("z");
  expect((await visit()).sandbox.scene).toMatchObject({ name: "L", start: 1 });
}, 30_000);

test.each(Object.entries(PLACED))("a %s edited as the tab closes is kept, in its entry", async (_, scene) => {
  const { visit, gate, scenes, local } = profile();
  const first = await visit();
  first.sandbox.load({ ...scene, toEveryNode: !scene.toEveryNode });
  await first.save();
  gate.write = () => new Promise(() => {});
  first.sandbox.edit({ toEveryNode: scene.toEveryNode });
  expect(first.autosave.rescue()).toBe(true);
  await new Promise((held) => (gate.write = () => new Promise(() => held())));
  gate.write = () => {};
  expect((await visit()).sandbox.scene).toEqual(scene);
  await soon(async () => expect([await scenes(), Object.keys(local)]).toEqual([[scene], []]));
});

test("a save that ends while the tab closes neither loses the next edit nor gives it a second entry", async () => {
  const { visit, gate, scenes, records } = profile();
  const first = await visit();
  first.sandbox.edit({ start: 1 });
  first.sandbox.edit({ start: 2 });
  first.autosave.rescue();
  await new Promise((held) => {
    gate.write = () => (records.size === 0 ? undefined : new Promise(() => held()));
  });
  gate.write = () => {};
  await visit();
  await soon(async () => expect(await scenes()).toMatchObject([{ start: 2 }]));
});

test("an edit too large to write as the page closes is not called safe", async () => {
  const { sandbox, autosave } = await profile().visit();
  sandbox.load(boardScene(...Array(600).fill(".".repeat(600))));
  sandbox.edit({ start: 1 });
  expect(autosave.rescue()).toBe(false);
});

test.each(["a new tab", "a duplicate"])("%s and the first keep both maps once they diverge", async (kind) => {
  const { visit, scenes, records } = profile();
  let first = await visit();
  await first.save({ start: 1 });
  const second = await (kind === "a new tab" ? visit() : first.duplicate());
  await second.save({ start: 2 });
  first = await first.reload();
  expect([first.sandbox.scene.start, records.size]).toEqual([1, 1]);
  await first.save({ end: 5 });
  await first.save({ end: 6 });
  await second.save({ end: 7 });
  expect(await scenes()).toMatchObject([
    { start: 2, end: 7 },
    { start: 1, end: 6 },
  ]);
  expect(first.sandbox.notices.reply.text).toContain("keeps both");
  expect([(await first.reload()).sandbox.scene.end, (await second.reload()).sandbox.scene.end]).toEqual([6, 7]);
});

test("after Undo, a reload and a new tab show the map that came back", async () => {
  const { visit } = profile();
  const first = await visit();
  await first.save({ start: 3 });
  first.sandbox.load(sceneOf("Nine", nineNodes()));
  await first.save({ start: 0 });
  await soon(() => expect(first.maps.entries.value[0].name).toBe("Nine"));
  await nextMoment();
  for (const _ of [1, 2]) first.sandbox.travel("undo");
  await soon(async () => expect((await visit()).sandbox.scene.start).toBe(3));
  expect((await first.reload()).sandbox.scene.start).toBe(3);
});

test("typing over a graph is work on the same map", async () => {
  const { visit, records } = profile();
  const tab = await visit();
  tab.sandbox.load(sceneOf("Nine", nineNodes()));
  await retype(tab.sandbox, { ...nineNodes(), directed: true });
  await tab.save();
  expect([...records.values()]).toMatchObject([{ name: "Nine", worked: true }]);
});

test("lessons and games are saved only as a copy that is asked for", async () => {
  const { visit, names, scenes } = profile();
  const tab = await visit();
  await tab.save({ start: 1 });
  for (const link of ["#level=1", "#lesson=2", "#lesson=3"]) {
    await follow(tab.sandbox, link);
    tab.sandbox.edit({ end: 2 });
  }
  expect((await tab.reload()).sandbox.scene).toMatchObject({ name: "Test", start: 1 });
  tab.autosave.keepCopy();
  await soon(() => expect(names()).toEqual(["Lesson 3 (copy)", "Test"]));
  expect((await scenes())[1]).toEqual({ ...tab.sandbox.scene, name: "Lesson 3 (copy)" });
});

test("a name outlasts another tab's edit, and what is deleted can be put back", async () => {
  const { visit, names } = profile();
  const first = await visit();
  await first.save({ start: 1 });
  const second = await visit();
  second.sandbox.load(sceneOf("Nine", nineNodes()));
  await second.autosave.rename(second.entry("Test"), "Mine");
  await first.save({ start: 2 });
  await soon(() => expect(names()).toEqual(["Mine", "Nine"]));
  const putBack = await second.autosave.delete(second.entry("Mine"));
  expect([names(), first.entry("Mine")]).toEqual([["Nine"], undefined]);
  await putBack();
  await second.autosave.restore(second.entry("Mine"));
  expect(second.sandbox.scene).toMatchObject({ name: "Mine", start: 2 });
});

test("a new name reaches every tab that shows the map, and gives it no second entry", async () => {
  const { visit, names } = profile();
  const first = await visit();
  await first.save({ start: 1 });
  const second = await visit();
  await second.autosave.rename(second.entry("Test"), "Mine");
  expect([first.sandbox.scene.name, second.sandbox.scene.name]).toEqual(["Mine", "Mine"]);
  await first.save({ start: 2 });
  first.sandbox.travel("undo");
  first.sandbox.travel("undo");
  await first.save({ start: 3 });
  expect([names(), first.sandbox.scene.name, first.notices()]).toEqual([["Mine"], "Mine", []]);
});

test("a map that is restored, and then reached again by Undo, still has one entry", async () => {
  const { visit, names } = profile();
  const tab = await visit();
  await tab.save({ start: 1 });
  tab.sandbox.load(sceneOf("Nine", nineNodes()));
  await tab.autosave.restore(tab.entry("Test"));
  await tab.save({ start: 2 });
  for (let step = 0; step < 3; step++) tab.sandbox.travel("undo");
  await tab.save({ start: 3 });
  expect([names(), tab.notices()]).toEqual([["Nine", "Test"], []]);
});

test("a street map keeps its extract, and the closed streets of every profile", async () => {
  const { visit, records, extracts } = profile();
  const nodes = [1, 2, 3].map((id) => `<node id="${id}" lat="0" lon="0.00${id}"/>`);
  const ways = ["footway", "residential"].map(
    (kind, id) => `<way id="${id}"><nd ref="${id + 1}"/><nd ref="${id + 2}"/><tag k="highway" v="${kind}"/></way>`,
  );
  const file = textFile("town.osm", `<osm version="0.6">${nodes.join("")}${ways.join("")}</osm>`);
  let tab = await visit();
  const go = (profile) => rereadStreets(tab.sandbox, new Opener(tab.sandbox), { profile });
  const closed = () => [...tab.sandbox.scene.world.closed];
  await new Opener(tab.sandbox).open([file], { profile: "foot" });
  const { world } = tab.sandbox.scene;
  tab.sandbox.editWorld({ ...world, closed: world.closed.map(() => 1) });
  await go("car");
  await tab.save();
  await soon(() => expect(extracts.size).toBe(1));
  expect([...records.values()]).toMatchObject([{ worked: true }]);

  tab = await tab.reload();
  await go("foot");
  expect(closed()).toEqual([1, 1, 1, 1]);
  await go("car");
  tab.sandbox.activity.value.reset();
  await go("foot");
  expect(closed()).toEqual([0, 0, 0, 0]);
  await tab.save();
  await tab.autosave.delete(tab.entry("town"));
  expect([records.size, extracts.size]).toEqual([0, 0]);
});

test("a tile map's walls can be picked again after a reload, and its files are stored once", async () => {
  const { visit, records, extracts } = profile();
  const file = textFile("town.tmx", tmx({ layers: [{ name: "Ground", rows: [[1, 2, 3]] }] }));
  let tab = await visit();
  await new Opener(tab.sandbox).open([file], { wall: ["2"] });
  await tab.save({ start: 0 });
  await soon(() => expect(extracts.size).toBe(1));
  // In a browser, writing a file that has since changed on disk fails.
  const writes = vi.spyOn(extracts, "set");
  await tab.save({ end: 2 });
  expect([writes.mock.calls, JSON.stringify([...records.values()])]).toEqual([[], expect.not.stringContaining(".tmx")]);

  for (const isSaved of [true, false]) {
    if (!isSaved) tab.sandbox.edit({ end: null });
    tab = await tab.reload();
    const opener = new Opener(tab.sandbox);
    pickTilesAgain(tab.sandbox, opener);
    const { files, options, place } = opener.picking.value;
    expect(options.wall).toEqual(["2"]);
    expect(await opener.open(files, options, place)).toBe(true);
    await tab.save();
    expect([tab.sandbox.scene.start, records.size]).toEqual([0, 1]);
  }
});

test.each(Object.entries(PLACED))("version 1.0's entry for a %s opens whole, and stays", async (id, scene) => {
  const old = {
    ...savedAs(fixture(`version-1/${id}.autosave.gz`)),
    name: scene.name,
    worked: false,
    notes: ["Read"],
  };
  const { visit, records, names } = profile(new Map([["tab work", old]]));
  const { sandbox } = await visit();
  expect([sandbox.scene, sandbox.document.source.value.notes]).toEqual([scene, ["Read"]]);
  for (const name of "vwxyz") await nextMoment().then(() => sandbox.load({ ...boardScene(".."), name }));
  await soon(() => expect(names().slice(1)).toEqual([..."xyz"]));
  expect(records.get("tab work").file).toBe(old.file);
});

test.each(["board", "graph"])("the %s that version 1.0 left in a tab opens whole, in its entry", async (id) => {
  const { visit, scenes } = profile(new Map([["tab work", savedAs(fixture("version-1/streets.autosave.gz"))]]));
  const session = Object.assign(new WebStorage(), { "pathfront-tab": String(fixture(`version-1-tab/${id}.json`)) });
  expect((await visit(session)).sandbox.scene).toEqual(VERSION_1_SCENES[id]);
  await soon(async () => expect(await scenes()).toEqual([PLACED[id]]));
});

test.each([
  ["cut short", savedAs(fixture("version-1/board.autosave.gz").subarray(0, 60)), /damaged/],
  ["newer", savedAs('{"format":"pathfront-scene","version":99}'), /version 99/],
  ["no record", "rubbish", /damaged/],
])("an autosave that is %s is reported and kept", async (_, record, cause) => {
  const { visit, records } = profile(new Map([["tab work", record]]));
  const { sandbox, notices } = await visit();
  expect(notices()).toMatchObject([{ tone: "error", text: expect.stringMatching(cause) }]);
  sandbox.edit({ start: 1 });
  await soon(() => expect(records.size).toBe(2));
  expect(records.get("tab work")).toBe(record);
});

test("the warning of full storage outlasts other notices, and goes when saving works", async () => {
  const { visit, gate, scenes } = profile();
  const { sandbox, notices } = await visit();
  gate.write = () => Promise.reject(FULL);
  sandbox.edit({ start: 1 });
  await soon(() => expect(notices()).toMatchObject([{ text: expect.stringContaining("storage is full") }]));
  sandbox.report("Something else");
  sandbox.notices.dismiss();
  gate.write = () => {};
  sandbox.load(boardScene(".."));
  await soon(async () => expect(await scenes()).toHaveLength(1));
  notices()[0].actions[0].run();
  await soon(() => expect(notices()).toEqual([]));
  expect((await scenes())[1].start).toBe(1);
});

test("a dismissed warning does not return with each edit", async () => {
  const { visit, gate } = profile();
  const { sandbox, notices } = await visit();
  gate.write = vi.fn().mockRejectedValue(FULL);
  sandbox.edit({ start: 1 });
  await soon(() => expect(notices()).toHaveLength(1));
  sandbox.notices.dismiss("saving");
  sandbox.edit({ start: 2 });
  await soon(() => expect(gate.write).toHaveBeenCalledTimes(2));
  expect(notices()).toEqual([]);
});
