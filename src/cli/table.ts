import { NO_NODE } from "../core/map.ts";
import { type Cell, csvParts } from "../formats/results/csv.ts";
import { openNodesOf } from "../formats/results/distances.ts";
import { jsonParts } from "../formats/results/parts.ts";
import { nextHopsOf, type Routes, routingTable } from "../queries/routing-table.ts";
import { mapOf, traitsOf, type World } from "../scene/scene.ts";
import type { Place } from "../scene/traits.ts";
import { requiredNode, textOf } from "./endpoints.ts";
import { ExitStatus, type SceneFlags } from "./flags.ts";
import { loadScene } from "./input.ts";
import { withPlaces } from "./solve.ts";
import { cycleSentence, shown } from "./summary.ts";
import { harmless, type Terminal } from "./terminal.ts";
import { warnOfUnused } from "./unused-flags.ts";

const MAX_PADDING = 40;

interface TableFlags extends SceneFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
}

interface Row {
  readonly node: Place;
  readonly distance: number | null;
  readonly from: Place | null;
  readonly nextHops: Place[] | null;
}

/** Gives the rows afresh at each call, as those of a large board are too many to hold. */
type Rows = () => Iterable<Row>;

export async function table(source: string, flags: TableFlags, terminal: Terminal): Promise<number> {
  const { scene } = await loadScene([source], flags, terminal);
  warnOfUnused(flags, scene, "distances", terminal);
  const { world, options } = scene;
  const routes = routingTable(mapOf(world), requiredNode(scene, "start"), options);
  if (routes.status === "negative-cycle") {
    if (flags.json) await terminal.printLong(jsonParts(withPlaces(world, routes)));
    else if (flags.csv) terminal.note(cycleSentence(world, routes.cycle));
    else await terminal.print([cycleSentence(world, routes.cycle)]);
    return ExitStatus.noAnswer;
  }
  const rows: Rows = () => rowsOf(world, routes);
  if (flags.csv) await terminal.printFile(csvParts(world, ["node", "distance", "from", "next_hops"], csvRows(rows)));
  else await terminal.print(flags.json ? jsonLines(rows) : alignedLines(world, rows));
  return ExitStatus.answer;
}

function* rowsOf(world: World, routes: Routes): Generator<Row> {
  const { distance, parent } = routes;
  const map = mapOf(world);
  for (const node of openNodesOf(world)) {
    const reached = distance[node] < Infinity;
    yield {
      node: map.placeOf(node),
      distance: reached ? distance[node] : null,
      from: parent[node] === NO_NODE ? null : map.placeOf(parent[node]),
      nextHops: reached ? Array.from(nextHopsOf(routes, node), (hop) => map.placeOf(hop)) : null,
    };
  }
}

function* jsonLines(rows: Rows): Generator<string> {
  let line = "[";
  let separator = "";
  for (const row of rows()) {
    yield line + separator;
    [line, separator] = [JSON.stringify(row), ","];
  }
  yield* [line, "]"];
}

function* csvRows(rows: Rows): Generator<Cell[]> {
  for (const { node, distance, from, nextHops } of rows()) {
    yield [textOf(node), distance, from === null ? null : textOf(from), nextHops?.map(textOf).join("; ") ?? null];
  }
}

function* alignedLines(world: World, rows: Rows): Generator<string> {
  const widths = [0, 0, 0, 0];
  for (const cells of shownRows(world, rows)) {
    for (const column of widths.keys()) widths[column] = Math.max(widths[column], cells[column].length);
  }
  const [nodeWidth, distanceWidth, fromWidth, hopsWidth] = widths.map((width) => Math.min(width, MAX_PADDING));
  for (const [node, distance, from, nextHops, arrival] of shownRows(world, rows)) {
    const last = arrival ? `${nextHops.padEnd(hopsWidth)}  ${arrival}` : nextHops;
    yield `${node.padEnd(nodeWidth)}  ${distance.padStart(distanceWidth)}  ${from.padEnd(fromWidth)}  ${last}`;
  }
}

function* shownRows(world: World, rows: Rows): Generator<string[]> {
  const { clock } = traitsOf(world);
  yield ["Node", "Distance", "From", "Next hops", clock ? "Arrival" : ""];
  for (const { node, distance, from, nextHops } of rows()) {
    yield [
      textOf(node),
      distance === null ? "unreachable" : shown(distance),
      from === null ? "-" : textOf(from),
      nextHops?.length ? nextHops.map(textOf).join("; ") : "-",
      clock?.arrivalAt(mapOf(world).nodeOf(node), distance ?? Infinity) ?? "",
    ].map(harmless);
  }
}
