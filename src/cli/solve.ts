import { extname } from "node:path";
import { doubtInWords } from "../algorithms/doubts.ts";
import { InputError } from "../core/errors.ts";
import { placesOf } from "../core/places.ts";
import { jsonParts, mapped } from "../formats/results/parts.ts";
import { routeCsv, routeGeoJson, routeGpx, routeJson } from "../formats/results/route.ts";
import { noHierarchyNoteOf, prepared } from "../queries/preparation.ts";
import { aimNoteOf } from "../queries/refusal.ts";
import { type NodeResult, Router } from "../queries/router.ts";
import { mapOf, traitsOf, type World } from "../scene/scene.ts";
import { writeSafely } from "./disk.ts";
import { requiredNode } from "./endpoints.ts";
import { ExitStatus, type SceneFlags } from "./flags.ts";
import { loadScene, WalledEnd } from "./input.ts";
import { chainOf, streetLines, summaryOf } from "./summary.ts";
import type { Terminal } from "./terminal.ts";
import { warnOfUnused } from "./unused-flags.ts";

export const ROUTE_WRITERS = { csv: routeCsv, json: routeJson, geojson: routeGeoJson, gpx: routeGpx };
type RouteFormat = keyof typeof ROUTE_WRITERS;

interface SolveFlags extends SceneFlags {
  readonly json?: boolean;
  readonly output?: string;
  readonly format?: RouteFormat;
}

export async function solve(source: string, flags: SolveFlags, terminal: Terminal): Promise<number> {
  try {
    return await findRoute(source, flags, terminal);
  } catch (error) {
    if (!(error instanceof WalledEnd)) throw error;
    const summary = `No route: the end ${error.facts.x},${error.facts.y} is on a wall.`;
    if (flags.json || targetOf(flags)?.path === "-") terminal.note(summary);
    else await terminal.print([summary]);
    if (flags.json) await terminal.printLong(jsonParts({ status: "unreachable", settled: 0 }));
    return ExitStatus.noAnswer;
  }
}

async function findRoute(source: string, flags: SolveFlags, terminal: Terminal): Promise<number> {
  const target = targetOf(flags);
  const { scene, otherEnds, paths } = await loadScene([source], flags, terminal);
  const { world, options } = scene;
  const map = mapOf(world);
  const start = requiredNode(scene, "start");
  const ends = [requiredNode(scene, "end"), ...otherEnds];
  const router = new Router(
    map,
    { ...options, closest: flags.closest, onProgress: terminal.progress("Preparing") },
    prepared,
  );
  warnOfUnused(flags, scene, "route", terminal);
  const aimNote = aimNoteOf(router.problem);
  if (aimNote) terminal.note(aimNote.message);
  const result = router.findNodes(map.placeOf(start), placesOf(map, ends));
  const lack = noHierarchyNoteOf(router.preparedProblem());
  if (lack) terminal.note(lack.message);
  const summary = summaryOf(scene, ends, result, doubtInWords(router.problem, ends));

  if (target && "path" in result) {
    const parts = ROUTE_WRITERS[target.format](scene, result.path, result.legs);
    await (target.path === "-" ? terminal.printFile(parts) : writeSafely([{ path: target.path, parts }], paths));
  }
  if (flags.json || target?.path === "-") for (const line of summary) terminal.note(line);
  else await terminal.print(summary);
  if (flags.json) await terminal.printLong(jsonParts(withPlaces(world, result)));
  else if (!target && "path" in result && result.legs) {
    await terminal.print(traitsOf(world).clock?.itineraryOf(result.legs) ?? []);
  } else if (!target && "path" in result) {
    for (const line of streetLines(world, result.path)) terminal.note(line);
    await terminal.printLong(chainOf(world, result.path));
    if (result.waypoints) await terminal.printLong(["Waypoints: ", ...chainOf(world, result.waypoints)]);
  }
  return "path" in result ? ExitStatus.answer : ExitStatus.noAnswer;
}

/** As the library would give it. */
export function withPlaces(world: World, result: NodeResult): object {
  const placesIn = (nodes: Int32Array): Iterable<unknown> => mapped(nodes, (node) => mapOf(world).placeOf(node));
  if (result.status === "negative-cycle") return { ...result, cycle: placesIn(result.cycle) };
  if (!("path" in result)) return result;
  return { ...result, path: placesIn(result.path), waypoints: result.waypoints && placesIn(result.waypoints) };
}

/** Where the route is to be exported, and as what. Null if it is not. */
function targetOf({ output, format, json }: SolveFlags): { path: string; format: RouteFormat } | null {
  if (output === undefined && format === undefined) return null;
  const path = output ?? "-";
  if (json && path === "-") throw new InputError("--json takes standard output. Give the route a file with --output.");
  const chosen = format ?? extname(path).slice(1).toLowerCase();
  if (Object.hasOwn(ROUTE_WRITERS, chosen)) return { path, format: chosen as RouteFormat };
  const known = Object.keys(ROUTE_WRITERS).join(", ");
  throw new InputError(`The name ${path} does not say how to write the route. Give --format with one of ${known}.`);
}
