// Type-checked, and never run: what the types say of a timetable's journeys.
import { expectTypeOf } from "vitest";
import { createFinder, findPath, readTimetable } from "../../src/index.ts";

export async function journeys(bytes: Uint8Array): Promise<void> {
  const { timetable, notes } = await readTimetable([{ name: "feed.zip", bytes }], { date: "2025-01-08", walk: 400 });
  expectTypeOf(notes).toEqualTypeOf<string[]>();
  const results = [
    createFinder(timetable).findPath("101", "247", { depart: "08:00" }),
    findPath(timetable, "101", "247", { depart: "08:00" }),
  ];
  for (const result of results) {
    if (result.status !== "found") continue;
    expectTypeOf(result.path[0]).toEqualTypeOf<string>();
    expectTypeOf(result.legs[0].kind).toEqualTypeOf<"ride" | "walk">();
  }
}
