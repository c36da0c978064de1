import { Course } from "../../../src/app/features/lessons/course.ts";
import { play } from "../harness.ts";

export function memoryStorage(items = {}) {
  return {
    items,
    getItem: (key) => items[key] ?? null,
    setItem(key, value) {
      items[key] = value;
    },
  };
}

/** A sandbox with made-up pointers, in which a link has been followed. */
export async function visit(link, scene = undefined) {
  const app = play(scene);
  const storage = memoryStorage();
  const course = new Course(app.sandbox, () => storage);
  if (link) await course.follow(link);
  return { ...app, course, game: app.sandbox.activity.value };
}
