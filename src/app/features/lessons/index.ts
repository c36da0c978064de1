// All that the catalogue asks for, so that it arrives in one piece.
import "./lessons.css";

export { LessonCard, LessonList } from "./lesson-card.tsx";
export { openLesson } from "./open-lesson.ts";
