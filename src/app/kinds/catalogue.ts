import { byKind, deferred } from "../../scene/kinds.ts";
import { boardKind } from "./board/kind.ts";
import { BOARD_MAPS } from "./board/maps.ts";
import { graphKind } from "./graph/kind.ts";
import { GRAPH_MAPS } from "./graph/maps.ts";
import { STREET_MAPS } from "./streets/maps.ts";

export const kindOf = byKind({
  board: boardKind,
  graph: graphKind,
  streets: deferred("streets", async () => (await import("./streets/kind.ts")).streetKind),
  timetable: deferred("timetable", async () => (await import("./timetable/kind.ts")).timetableKind),
});

/** The Map menu, by heading. */
export const MAP_GROUPS = { Boards: BOARD_MAPS, Graphs: GRAPH_MAPS, Streets: STREET_MAPS };
export const BUILT_IN_MAPS = Object.values(MAP_GROUPS).flat();
