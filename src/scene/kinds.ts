import { cached } from "../core/cached.ts";
import type { GraphLists, StreetLists } from "../graph/lists.ts";
import type { BoardLayers } from "./board/layers.ts";

/** A row for each kind of map: the form in which it is edited and saved. */
interface Worlds {
  board: BoardLayers;
  graph: GraphLists;
  streets: StreetLists;
}

export type World = Worlds[keyof Worlds];

/** The one place that asks which kind a world is. A catalogue gives it a row for each, and looks worlds up in them. */
export function byKind<Made>(rows: { [Kind in keyof Worlds]: (world: Worlds[Kind]) => Made }): (world: World) => Made {
  return cached((world: World) =>
    rows[world.kind === "graph" && world.streets ? "streets" : world.kind](world as never),
  );
}
