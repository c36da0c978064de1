import { expect, test } from "vitest";
import { lessonLink } from "../../../src/app/features/lessons/course.ts";
import { LESSONS } from "../../../src/app/features/lessons/lessons.ts";
import { boardScene } from "../harness.ts";
import { visit } from "./visit.ts";

test.each(LESSONS)("the link to $id opens it, and its trial changes the scene", async (lesson) => {
  const { sandbox, course } = await visit(lessonLink(lesson));
  const { scene } = sandbox;
  expect(course.visit.value.sitting).toMatchObject({ lesson, tried: false });
  course.runTrial();
  expect(course.visit.value.sitting).toMatchObject({ lesson, tried: true });
  expect(sandbox.scene).not.toEqual(scene);
  expect([sandbox.refusal.value, sandbox.notices.reply]).toEqual([null, null]);
  if (lesson.shows === "routing") expect(sandbox.activity.value.id).toBe("routing");
  else expect(sandbox.document.searching.value).toBe(true);
});

test("a lesson's number leads to it too, and a paused one waits at its step", async () => {
  const { sandbox, course, answer } = await visit("#lesson=3");
  await answer();
  await course.follow("#lesson=4");
  await answer();
  expect(course.visit.value.link).toBe("#lesson=settled-is-final");
  const { step, playing } = sandbox.search.playback;
  expect([step.value, playing.value]).toEqual([LESSONS[3].pausedAt, false]);
});

test("a trial starts from the lesson's scene, whatever has been done to it", async () => {
  const { sandbox, course, answer } = await visit("#lesson=table");
  sandbox.edit({ end: 1 });
  course.runTrial();
  expect((await answer()).recordings[0].outcome.cost).toBe(15);
});

test("leaving a run of lessons and games gives back the work, with its search and its history", async () => {
  const { sandbox, course, answer, status } = await visit(null, boardScene("S.5E."));
  sandbox.edit({ end: 4 });
  sandbox.solve();
  for (const link of ["#lesson=router", "#level=2", "#lesson=metro", "#exercise=grid-1"]) await course.follow(link);
  course.leave();
  await answer();
  expect([status(), course.visit.value]).toEqual([expect.stringMatching(/^Cost 8/), null]);
  sandbox.travel("undo");
  expect(sandbox.scene.end).toBe(3);
});

test("the work comes back even from beyond the reach of Undo", async () => {
  const work = boardScene("S.5E");
  const { sandbox, course } = await visit("#lesson=table", work);
  for (let edit = 0; edit < 300; edit++) sandbox.edit({ end: 1 + (edit % 2) });
  course.leave();
  expect(sandbox.scene).toBe(work);
});

test.each(["#lesson=table", "#level=1", "#exercise=graph-1"])("another map ends %s for good", async (link) => {
  const { sandbox, course } = await visit(link);
  const other = boardScene("S.E");
  sandbox.load(other);
  expect(course.visit.value).toBeNull();
  course.leave();
  expect(sandbox.scene).toBe(other);
});

test("Undo and Redo bring back each lesson as it was, and the way out of it", async () => {
  const work = boardScene("S.5E");
  const { sandbox, course } = await visit("#lesson=negative-edge", work);
  course.runTrial();
  await course.follow("#lesson=router");
  const after = (way) => {
    sandbox.travel(way);
    return [course.visit.value.link, course.visit.value.sitting.tried, sandbox.activity.value.id];
  };
  expect(after("undo")).toEqual(["#lesson=negative-edge", true, "explore"]);
  expect(after("redo")).toEqual(["#lesson=router", false, "routing"]);
  after("undo");
  expect(after("undo")).toEqual(["#lesson=negative-edge", false, "explore"]);
  course.leave();
  expect([sandbox.scene, course.visit.value]).toEqual([work, null]);
});

test("undoing a lesson's arrival ends it", async () => {
  const { sandbox, course } = await visit("#lesson=table");
  sandbox.travel("undo");
  expect([course.visit.value, sandbox.scene.name]).toEqual([null, "Terrain"]);
});

test.each([
  ...["", "13", "0", "constructor", "<b>x</b>"].map((name) => `#lesson=${name}`),
  ...["", "0", "-1", "1.5", "1e3", "two", "1000000000"].map((name) => `#level=${name}`),
  ...["", "grid", "grid-", "maze-1", "graph-0", "1graph-"].map((name) => `#exercise=${name}`),
])("%s is refused with a remedy, and changes nothing", async (link) => {
  const { sandbox, course, game } = await visit("#level=1");
  await course.follow(link);
  expect(sandbox.notices.reply).toEqual({ tone: "error", text: expect.stringMatching(/^There is no .*(Give|Choose)/) });
  expect(sandbox.activity.value).toBe(game);
});
