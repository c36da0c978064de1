import { cached } from "../core/cached.ts";
import type { GraphLists, StreetLists } from "../graph/lists.ts";
import type { TimetableColumns } from "../timetable/feed.ts";
import type { BoardLayers } from "./board/layers.ts";

/** A row for each kind of map: the form in which it is edited and saved. */
interface Worlds {
  board: BoardLayers;
  graph: GraphLists;
  streets: StreetLists;
  timetable: TimetableColumns;
}

export type World = Worlds[keyof Worlds];

/** The one place that asks which kind a world is. It serves as well for one that is saved, or in a message. */
export function kindNameOf({ kind, streets }: { readonly kind?: unknown; readonly streets?: unknown }): unknown {
  return kind === "graph" && streets ? "streets" : kind;
}

/** A catalogue gives it a row for each kind, and looks worlds up in them. */
export function byKind<Made>(rows: { [Kind in keyof Worlds]: (world: Worlds[Kind]) => Made }): (world: World) => Made {
  return cached((world: World) => rows[kindNameOf(world) as keyof Worlds](world as never));
}

/** By kind, what fetches each of its deferred rows. */
const FETCHES = new Map<unknown, (() => Promise<void>)[]>();

/** A catalogue's row whose code is left out of a first visit. It can be called once `loadKind` has fetched it. */
export function deferred<Given extends unknown[], Made>(
  kind: keyof Worlds,
  load: () => Promise<(...given: Given) => Made>,
): (...given: Given) => Made {
  let row: ((...given: Given) => Made) | undefined;
  const fetchRow = async (): Promise<void> => {
    row ??= await load();
  };
  FETCHES.set(kind, [...(FETCHES.get(kind) ?? []), fetchRow]);
  return (...given) => {
    if (!row) throw new Error(`The code for this kind of map, ${kind}, has not been loaded.`);
    return row(...given);
  };
}

/** Whoever makes or receives a world awaits this before handing it on. */
export async function loadKind(kind: unknown): Promise<void> {
  await Promise.all(FETCHES.get(kind)?.map((fetchRow) => fetchRow()) ?? []);
}
