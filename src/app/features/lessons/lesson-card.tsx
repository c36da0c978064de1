import type { JSX } from "preact";
import { classroom } from "./on-demand.tsx";

export function LessonCard(): JSX.Element | null {
  return classroom.value?.show("lesson") ?? null;
}
