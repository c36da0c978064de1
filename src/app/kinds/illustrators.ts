import { byKind } from "../../scene/kinds.ts";
import { boardIllustrator } from "./board/illustrator.ts";
import { graphIllustrator } from "./graph/illustrator.ts";
import { streetIllustrator } from "./streets/illustrator.ts";
import { timetableIllustrator } from "./timetable/illustrator.ts";

/** How a map is drawn on paper. They have a catalogue of their own, so that they load only when a figure is wanted. */
export const illustratorOf = byKind({
  board: boardIllustrator,
  graph: graphIllustrator,
  streets: streetIllustrator,
  timetable: timetableIllustrator,
});
