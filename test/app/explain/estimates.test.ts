import { expect, test } from "vitest";
import { lineAt, pseudocodeOf } from "../../../src/app/features/explain/pseudocode.ts";
import { verdictOf } from "../../../src/app/features/explain/verdict.ts";
import { findingsOf } from "../../../src/app/kinds/graph/estimate-findings.ts";
import { Formatter } from "../../../src/app/state/formatter.ts";
import { sentenceOfEvent } from "../../../src/app/state/narration/event-sentences.ts";
import { reopening, romania } from "../../../src/graph/samples.ts";
import { withEstimate } from "../../../src/scene/graph/edits.ts";
import { recorded, sceneFor } from "./recorded.ts";

const AIMED = { algorithm: "astar", end: 4 };
const findingsFor = (lists, end) => findingsOf(sceneFor(lists, { end }), lists).map(({ text }) => text);

test("a reopening is told, and no distance is called final before it", () => {
  const { world, recording } = recorded(reopening(), AIMED);
  const told = Array.from(recording.trace.kind, (_, event) => sentenceOfEvent(new Formatter(world), recording, event));
  expect(told.map(({ text }) => text)).toContain("A is at 1; C would cost 1 + 1 = 2, less than 4, so reopen it.");
  expect(told.filter(({ reason }) => reason.includes("final"))).toEqual([]);
  const events = told.findIndex(({ text }) => text.includes("reopen")) + 1;
  expect(pseudocodeOf("astar", true)[lineAt(recording, { events, traced: 0 })]).toContain("reopen it");
});

test("a dearer route is set beside the cheapest", () => {
  const { world, recording, truth } = recorded(withEstimate(reopening(), 1, 20), AIMED);
  expect(verdictOf(world, recording, truth).text).toBe(
    "A* answers 9, but the true cost is 7, by way of S → A → C → G.",
  );
});

test("findings name the node and the edge, and follow the end", () => {
  expect(findingsFor(withEstimate(reopening(), 1, 20), 4)).toEqual([
    expect.stringContaining("A guesses 20, where only 6 is left to pay."),
    expect.stringContaining("From A to C, h falls from 20 to 1, for a cost of 1."),
  ]);
  expect(findingsFor(romania(), 1)).toEqual([
    expect.stringMatching(/^Admissible/),
    expect.stringMatching(/^Consistent/),
  ]);
  expect(findingsFor(romania(), 0)[0]).toContain("Arad is the end, so its 366 should be 0.");
});
