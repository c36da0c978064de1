import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { nineNodes } from "../../../src/graph/samples.ts";
import { Autosave } from "../../../src/sandbox/files/autosave.ts";
import { Opener } from "../../../src/sandbox/files/opener.ts";
import { sceneIn } from "../../../src/sandbox/files/packing.ts";
import { Tab } from "../../../src/sandbox/files/tab.ts";
import { MapMaker } from "../../../src/sandbox/map-maker.ts";
import { sceneOf } from "../../../src/scene/scene.ts";
import { VERSION_1_SCENES } from "../../formats/saved/version-1-scenes.ts";
import { boardScene, play } from "../harness.ts";

const savedAs = (...parts) => ({ name: "Old", savedAt: 1, worked: true, notes: [], file: new Blob(parts) });

/** A browser profile, whose tabs share one shelf. */
function profile(records = new Map()) {
  const shelf = {
    entries: async () => [...records],
    get: async (key) => records.get(key),
    set: async (key, saved) => void records.set(key, saved),
    delete: async (key) => void records.delete(key),
  };
  const scenes = () => Promise.all([...records.values()].map(({ file }) => sceneIn(file).catch(() => null)));

  function visit(session = new Map(), isReload = false) {
    const { sandbox } = play(boardScene("........"));
    const storage = { getItem: (key) => session.get(key) ?? null, setItem: (key, text) => session.set(key, text) };
    const autosave = new Autosave(sandbox, new Opener(sandbox), shelf, new Tab(() => storage, isReload));
    const resumed = autosave.resume();
    const tab = {
      sandbox,
      autosave,
      resumed,
      ready: () => resumed.then(() => tab),
      /** Makes the change, and waits until the scene that it leads to is on the shelf. */
      async save(changes = {}) {
        sandbox.edit(changes);
        await vi.waitFor(async () => expect(await scenes()).toContainEqual(sandbox.scene), { timeout: 20_000 });
      },
      reload: () => visit(session, true).ready(),
      duplicate: () => visit(new Map(session)).ready(),
    };
    return tab;
  }
  return { records, shelf, scenes, visit };
}

test("a first visit says and stores nothing", async () => {
  const { visit, records } = profile();
  const { sandbox } = await visit().ready();
  expect([sandbox.notices.all.value[0], records.size]).toEqual([undefined, 0]);
});

test("a reload keeps the work, and goes on in the same entry", async () => {
  const { visit, records } = profile();
  const first = await visit().ready();
  await first.save({ start: 1 });
  const second = await first.reload();
  expect(second.sandbox.scene).toEqual(first.sandbox.scene);
  await second.save({ end: 5 });
  expect(records.size).toBe(1);
});

test.each(Object.entries(VERSION_1_SCENES))("a %s edited as the page closes is kept", async (_, scene) => {
  const { visit, shelf } = profile();
  const first = await visit().ready();
  shelf.set = () => new Promise(() => {});
  first.sandbox.load(scene);
  first.autosave.rescue();
  expect((await first.reload()).sandbox.scene).toEqual(scene);
});

test.each(["a new tab", "a duplicate"])("%s does not destroy the first tab's work", async (kind) => {
  const { visit } = profile();
  const first = await visit().ready();
  await first.save({ start: 1 });
  const second = await (kind === "a new tab" ? visit().ready() : first.duplicate());
  expect(second.sandbox.scene.start).toBe(1);
  await second.save({ start: 2 });
  expect((await first.reload()).sandbox.scene.start).toBe(1);
  expect((await second.reload()).sandbox.scene.start).toBe(2);
});

test("an edit just before another map arrives is kept, however many maps are then looked at", async () => {
  const { visit, records } = profile();
  const first = await visit().ready();
  first.sandbox.edit({ start: 3 });
  for (const name of "abcdef") first.sandbox.load({ ...boardScene(".."), name });
  await first.save();
  await vi.waitFor(() => expect(records.size).toBe(4));
  const { sandbox, autosave } = await first.reload();
  expect(sandbox.scene.name).toBe("f");
  await autosave.restore(autosave.entries.value.find(({ worked }) => worked));
  expect(sandbox.scene.start).toBe(3);
});

test("after Undo, a reload and a new tab show the map that came back", async () => {
  const { visit } = profile();
  const first = await visit().ready();
  await first.save({ start: 3 });
  first.sandbox.load(sceneOf("Nine", nineNodes()));
  await first.save();
  await vi.waitFor(() => expect(first.autosave.entries.value[0].name).toBe("Nine"));
  first.sandbox.travel("undo");
  await vi.waitFor(async () => expect((await visit().ready()).sandbox.scene.start).toBe(3));
  expect((await first.reload()).sandbox.scene.start).toBe(3);
});

test("typing over a graph is work on the same map", async () => {
  const { visit, records } = profile();
  const tab = await visit().ready();
  tab.sandbox.load(sceneOf("Nine", nineNodes()));
  await new MapMaker(tab.sandbox).retype({ ...nineNodes(), directed: true });
  await tab.save();
  expect([...records.values()]).toMatchObject([{ name: "Nine", worked: true }]);
});

test("a game's scene is not saved", async () => {
  const { visit, scenes } = profile();
  const { sandbox, save } = await visit().ready();
  sandbox.load({ ...boardScene("S.E"), name: "Game" }, { borrowed: true });
  sandbox.load(boardScene("S..E"));
  await save();
  expect((await scenes()).map(({ name }) => name)).toEqual(["Test"]);
});

test("a restore gives way to what was begun meanwhile, and is offered", async () => {
  const { visit } = profile();
  await (await visit().ready()).save({ start: 1 });
  const { sandbox, resumed } = visit();
  sandbox.edit({ start: 6 });
  expect([await resumed, sandbox.scene.start]).toEqual([false, 6]);
  sandbox.notices.all.value[0].actions[0].run();
  expect(sandbox.scene.start).toBe(1);
});

test.each([
  ["cut short", savedAs(readFileSync("test/fixtures/version-1/board.autosave.gz").subarray(0, 60)), /damaged/],
  ["newer", savedAs('{"format":"pathfront-scene","version":2}'), /version 2/],
  ["no record", "rubbish", /damaged/],
])("an autosave that is %s is reported and kept", async (_, record, cause) => {
  const { visit, records } = profile(new Map([["tab work", record]]));
  const { sandbox } = await visit().ready();
  expect(sandbox.notices.all.value[0]).toMatchObject({ tone: "error", text: expect.stringMatching(cause) });
  sandbox.edit({ start: 1 });
  await vi.waitFor(() => expect(records.size).toBe(2));
  expect(records.get("tab work")).toBe(record);
});

test("full storage gives one warning", async () => {
  const { visit, shelf } = profile();
  const { sandbox } = await visit().ready();
  shelf.set = vi.fn().mockRejectedValue(new DOMException("No room", "QuotaExceededError"));
  sandbox.edit({ start: 1 });
  await vi.waitFor(() => expect(sandbox.notices.all.value[0]?.text).toContain("storage is full"));
  sandbox.notices.dismiss("saving");
  sandbox.edit({ start: 2 });
  await vi.waitFor(() => expect(shelf.set).toHaveBeenCalledTimes(2));
  expect(sandbox.notices.all.value[0]).toBeUndefined();
});
