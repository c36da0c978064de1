import type { Page } from "../page.ts";
import { classroom, loadClassroom } from "./on-demand.tsx";

const LEARN_LINK = /^#(lesson|level|exercise)=/;

/** Opens the lesson or game that the address names, now and whenever it changes. Back leaves the first one. */
export function followLearnLinks(page: Page): void {
  const follow = async (): Promise<void> => {
    const link = location.hash;
    if (link === "") classroom.value?.course.leave();
    if (!LEARN_LINK.test(link)) return;
    const room = await loadClassroom(page);
    if (link === location.hash) await room?.enter(link);
  };
  addEventListener("hashchange", follow);
  follow();
}
