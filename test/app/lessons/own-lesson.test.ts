import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LessonDraft } from "../../../src/app/features/lessons/lesson-draft.ts";
import { ownLessonLink, shownOwnLesson } from "../../../src/app/features/lessons/own-lesson.ts";
import { endVisit } from "../../../src/app/state/visit.ts";
import { linkIn } from "../../../src/formats/io/links.ts";
import { packPrefaced } from "../../../src/formats/saved/prefaced-scene.ts";
import { romania } from "../../../src/graph/samples.ts";
import { sceneFor } from "../explain/recorded.ts";
import { memoryStorage, visit } from "./visit.ts";

const WORDS = { title: "<b>Zürich</b>", text: "Two\nlines, 50% & 東京", question: "Why?", answer: "Because." };
const SCENE = sceneFor(romania(), { algorithm: "astar", end: 1 });

test("a lesson's link gives its words, its scene and its step, and leaving gives the work back", async () => {
  const teacher = await visit(null, SCENE);
  teacher.sandbox.solve();
  await teacher.answer();
  teacher.sandbox.search.playback.seek(7);
  const { sandbox, answer } = await visit(await ownLessonLink(teacher.sandbox, WORDS));
  await answer();
  expect(shownOwnLesson(sandbox).lesson).toMatchObject(WORDS);
  expect([sandbox.scene, sandbox.search.playback.step.value]).toEqual([SCENE, 7]);
  endVisit(sandbox);
  expect(sandbox.scene.name).not.toBe(SCENE.name);
});

test("a lesson written with no search on show gives none away", async () => {
  const teacher = await visit(null, SCENE);
  const { sandbox } = await visit(await ownLessonLink(teacher.sandbox, WORDS));
  expect([sandbox.scene, sandbox.document.searching.value]).toEqual([SCENE, false]);
});

test.each([
  ["", "cut short or damaged"],
  [packPrefaced({ ...WORDS, step: null }, SCENE).slice(0, -9), "cut short or damaged"],
  [packPrefaced({ ...WORDS, title: {}, step: null }, SCENE), "cut short or damaged"],
  [packPrefaced({ version: 2 }, SCENE), "a later Pathfront"],
])("a bad link is reported (%#)", async (packed, reason) => {
  const { sandbox } = await visit(`#lesson=own-${packed}`);
  expect([shownOwnLesson(sandbox), sandbox.notices.reply.text]).toEqual([undefined, expect.stringContaining(reason)]);
});

test("a long link is pasted whole", () => {
  const fragment = `#lesson=own-${"a".repeat(20_000)}`;
  expect(linkIn(`See https://example.org/${fragment}.`).fragment).toBe(fragment);
});

// People keep links. If this fails, change the reader and never the fixture.
test("a stored link opens", async () => {
  const { sandbox } = await visit(readFileSync("test/fixtures/version-2/lesson.link.txt", "utf8").trim());
  expect(shownOwnLesson(sandbox).lesson).toEqual({ ...WORDS, step: 3 });
});

test("typed words outlive a reload and a second tab, and storage that refuses them is noticed", () => {
  const storage = memoryStorage();
  const [one, other] = [1, 2].map(() => new LessonDraft(() => storage));
  one.type("title", "Roads");
  other.type("answer", "418");
  expect(new LessonDraft(() => storage).words.value).toEqual({ title: "Roads", text: "", question: "", answer: "418" });
  const blocked = new LessonDraft(() => {
    throw new Error("Blocked");
  });
  blocked.type("text", "Kept");
  expect([blocked.words.value.text, blocked.unsaved.value, one.unsaved.value]).toEqual(["Kept", true, false]);
});
