import { byKind } from "../../scene/kinds.ts";
import { BoardKind } from "./board/kind.ts";
import { BOARD_MAPS } from "./board/maps.ts";
import { GraphKind } from "./graph/kind.ts";
import { GRAPH_MAPS } from "./graph/maps.ts";
import type { MapKind } from "./kind.ts";
import { StreetKind } from "./streets/kind.ts";
import { STREET_MAPS } from "./streets/maps.ts";

export const kindOf = byKind<MapKind>({
  board: (layers) => new BoardKind(layers),
  graph: (lists) => new GraphKind(lists),
  streets: (lists) => new StreetKind(lists),
});

/** The Map menu, by heading. */
export const MAP_GROUPS = { Boards: BOARD_MAPS, Graphs: GRAPH_MAPS, Streets: STREET_MAPS };
export const BUILT_IN_MAPS = Object.values(MAP_GROUPS).flat();
