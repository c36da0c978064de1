import type { TimetableColumns } from "../../../timetable/feed.ts";
import type { Panels } from "../panels.tsx";
import { Departure } from "./departure.tsx";
import { Explanation } from "./itinerary.tsx";
import { TimetableSettings } from "./settings.tsx";
import { Endpoints } from "./stop-finder.tsx";
import "./timetable.css";

export function timetablePanels(world: TimetableColumns): Panels {
  return {
    pinned: <Endpoints world={world} />,
    firstSettings: <TimetableSettings world={world} />,
    belowMap: <Departure world={world} />,
    explanation: <Explanation world={world} />,
  };
}
