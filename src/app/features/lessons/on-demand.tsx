import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Page, usePage } from "../../controls/page.ts";
import type { Classroom, Part } from "./classroom.tsx";

/** Null until someone asks for a lesson or a game, so that a first visit does not pay for them. */
export const classroom = signal<Classroom | null>(null);

export async function loadClassroom(page: Page): Promise<Classroom | null> {
  try {
    const { classroomOf } = await import("./classroom.tsx");
    classroom.value ??= classroomOf(page);
  } catch {
    page.sandbox.report("The lessons and games could not be fetched. Check the connection, and reload the page.");
  }
  return classroom.value;
}

/** Shows a part of the classroom, fetching that if need be. */
export function onDemand(part: Part): FunctionComponent {
  return function OnDemand(): JSX.Element | null {
    const page = usePage();
    useEffect(() => void loadClassroom(page), [page]);
    return classroom.value?.show(part) ?? null;
  };
}
