import { expect, test } from "vitest";
import { advanced, historyOf, redone, undone } from "../../src/scene/history.ts";

const after = (states, arraysOf = () => []) =>
  states.slice(1).reduce((history, state) => advanced(history, state, arraysOf), historyOf(states[0]));

test("undo and redo walk the states, and a new edit drops what was undone", () => {
  const back = undone(undone(undone(after(["a", "b", "c"]))));
  expect(back).toEqual({ past: [], present: "a", future: ["b", "c"] });
  expect(advanced(redone(back), "d", () => [])).toEqual({ past: ["a", "b"], present: "d", future: [] });
});

test("old steps go when their own arrays outweigh the budget, but shared arrays count once and one step always stays", () => {
  const megabytes = (count) => ({ byteLength: count * 2 ** 20 });
  const states = [0, 1, 2, 3, 4, 5, 6];
  const shared = megabytes(500);
  const own = states.map(() => megabytes(80));
  const huge = states.map(() => megabytes(500));
  expect(after(states, () => [shared]).past).toEqual([0, 1, 2, 3, 4, 5]);
  expect(after(states, (state) => [own[state]]).past).toEqual([3, 4, 5]);
  expect(after(states, (state) => [huge[state]]).past).toEqual([5]);
});
