import { expect, test } from "vitest";
import { LESSONS } from "../../../src/app/features/lessons/lessons.ts";
import { lessonLink, showLesson, shownLesson } from "../../../src/app/features/lessons/open-lesson.ts";
import { endVisit, visitOf } from "../../../src/app/state/visit.ts";
import { boardScene } from "../harness.ts";
import { follow, visit } from "./visit.ts";

test.each(LESSONS)("the link to $id opens it, and its trial changes the scene", async (lesson) => {
  const { sandbox } = await visit(lessonLink(lesson));
  const { scene } = sandbox;
  expect(shownLesson(sandbox)).toMatchObject({ lesson, tried: false });
  showLesson(sandbox, { ...shownLesson(sandbox), tried: true });
  expect(shownLesson(sandbox)).toMatchObject({ lesson, tried: true });
  expect(sandbox.scene).not.toEqual(scene);
  expect([sandbox.refusal.value, sandbox.notices.reply]).toEqual([null, null]);
  if (lesson.shows === "routing") expect(sandbox.activity.value.id).toBe("routing");
  else expect(sandbox.document.searching.value).toBe(true);
});

test("a lesson's number leads to it too, and a paused one waits at its step", async () => {
  const { sandbox, answer } = await visit("#lesson=3");
  await answer();
  await follow(sandbox, "#lesson=4");
  await answer();
  expect(visitOf(sandbox).link).toBe("#lesson=settled-is-final");
  const { step, playing } = sandbox.search.playback;
  expect([step.value, playing.value]).toEqual([LESSONS[3].pausedAt, false]);
});

test("a trial starts from the lesson's scene, whatever has been done to it", async () => {
  const { sandbox, answer } = await visit("#lesson=table");
  sandbox.edit({ end: 1 });
  showLesson(sandbox, { ...shownLesson(sandbox), tried: true });
  expect((await answer()).recordings[0].outcome.cost).toBe(15);
});

test("leaving a run of lessons and games gives back the work, with its search and its history", async () => {
  const { sandbox, answer, status } = await visit(null, boardScene("S.5E."));
  sandbox.edit({ end: 4 });
  sandbox.solve();
  for (const link of ["#lesson=router", "#level=2", "#lesson=metro", "#exercise=grid-1"]) await follow(sandbox, link);
  endVisit(sandbox);
  await answer();
  expect([status(), visitOf(sandbox)]).toEqual([expect.stringMatching(/^Cost 8/), undefined]);
  sandbox.travel("undo");
  expect(sandbox.scene.end).toBe(3);
});

test("the work comes back even from beyond the reach of Undo", async () => {
  const work = boardScene("S.5E");
  const { sandbox } = await visit("#lesson=table", work);
  for (let edit = 0; edit < 300; edit++) sandbox.edit({ end: 1 + (edit % 2) });
  endVisit(sandbox);
  expect(sandbox.scene).toBe(work);
});

test.each(["#lesson=table", "#level=1", "#exercise=graph-1"])("another map ends %s for good", async (link) => {
  const { sandbox } = await visit(link);
  const other = boardScene("S.E");
  sandbox.load(other);
  expect(visitOf(sandbox)).toBeUndefined();
  endVisit(sandbox);
  expect(sandbox.scene).toBe(other);
});

test("Undo and Redo bring back each lesson as it was, and the way out of it", async () => {
  const work = boardScene("S.5E");
  const { sandbox } = await visit("#lesson=negative-edge", work);
  showLesson(sandbox, { ...shownLesson(sandbox), tried: true });
  await follow(sandbox, "#lesson=router");
  const after = (way) => {
    sandbox.travel(way);
    return [visitOf(sandbox).link, shownLesson(sandbox).tried, sandbox.activity.value.id];
  };
  expect(after("undo")).toEqual(["#lesson=negative-edge", true, "explore"]);
  expect(after("redo")).toEqual(["#lesson=router", false, "routing"]);
  after("undo");
  expect(after("undo")).toEqual(["#lesson=negative-edge", false, "explore"]);
  endVisit(sandbox);
  expect([sandbox.scene, visitOf(sandbox)]).toEqual([work, undefined]);
});

test("undoing a lesson's arrival ends it", async () => {
  const { sandbox } = await visit("#lesson=table");
  sandbox.travel("undo");
  expect([visitOf(sandbox), sandbox.scene.name]).toEqual([undefined, "Terrain"]);
});

test.each([
  ...["", "14", "0", "constructor", "<b>x</b>"].map((name) => `#lesson=${name}`),
  ...["", "0", "-1", "1.5", "1e3", "two", "1000000000"].map((name) => `#level=${name}`),
  ...["", "grid", "grid-", "maze-1", "graph-0", "1graph-"].map((name) => `#exercise=${name}`),
])("%s is refused with a remedy, and changes nothing", async (link) => {
  const { sandbox, game } = await visit("#level=1");
  await follow(sandbox, link);
  expect(sandbox.notices.reply).toEqual({ tone: "error", text: expect.stringMatching(/^There is no .*(Give|Choose)/) });
  expect(sandbox.activity.value).toBe(game);
});
