// All that the catalogue asks for, so that it arrives in one piece.
import "./games.css";

export { ExercisePanel } from "./exercise-panel.tsx";
export { GameList } from "./game-list.tsx";
export { LevelPanel } from "./level-panel.tsx";
export { openExercise, openLevel } from "./open-game.ts";
export { Worksheets } from "./worksheet.tsx";
