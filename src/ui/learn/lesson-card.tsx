export function LessonCard(): null {
  return null;
}
