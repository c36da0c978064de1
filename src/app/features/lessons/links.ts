import type { Page } from "../../controls/page.ts";
import { classroom, loadClassroom } from "./on-demand.tsx";

const LEARN_LINK = /^#(lesson|level|exercise)=/;

/** Opens the lesson or game that the address names. With no name there, as after Back, leaves the one on show. */
export async function followLearnLink(page: Page): Promise<void> {
  const link = location.hash;
  if (link === "") classroom.value?.course.leave();
  if (!LEARN_LINK.test(link)) return;
  const room = await loadClassroom(page);
  if (link === location.hash) await room?.enter(link);
}

/** Brings up the list of lessons, leaving a game or a routing table that has taken the place of the tabs. */
export function showLessons({ sandbox, tab, panelOpen }: Page): void {
  if (sandbox.activity.value.id !== "explore") {
    classroom.value?.course.leave();
    sandbox.begin();
  }
  tab.value = "learn";
  panelOpen.value = true;
  document.querySelector("aside")?.scrollIntoView({ block: "nearest" });
}
