import { extname } from "node:path";
import { InputError } from "../core/errors.ts";
import { originalsOf } from "../core/places.ts";
import { csvParts } from "../formats/results/csv.ts";
import { joinedParts, jsonParts, mapped } from "../formats/results/parts.ts";
import { reachGeoJson } from "../formats/results/reach.ts";
import { ownNodesIn, type Reach, reachWithin } from "../queries/reach.ts";
import { exactProblem } from "../queries/spread.ts";
import { mapOf, traitsOf, type World } from "../scene/scene.ts";
import { writeSafely } from "./disk.ts";
import { requiredNode, textOf } from "./endpoints.ts";
import { ExitStatus, type SceneFlags } from "./flags.ts";
import { loadScene } from "./input.ts";
import { withPlaces } from "./solve.ts";
import { cycleSentence, shown } from "./summary.ts";
import { harmless, type Terminal } from "./terminal.ts";
import { warnOfUnused } from "./unused-flags.ts";

export const REACH_FORMATS = ["csv", "json", "geojson"] as const;
type ReachFormat = (typeof REACH_FORMATS)[number];

const MAX_PADDING = 40;

interface ReachFlags extends SceneFlags {
  readonly budget: number;
  readonly bands?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly format?: ReachFormat;
  readonly output?: string;
}

export async function reach(source: string, flags: ReachFlags, terminal: Terminal): Promise<number> {
  const { budget, bands = false, output = "-" } = flags;
  const format = formatOf(flags);
  if (bands && format !== "geojson") throw new InputError("Only GeoJSON has bands. Add --format geojson.");
  const { scene, paths } = await loadScene([source], flags, terminal);
  warnOfUnused(flags, scene, "distances", terminal);
  const { world, options } = scene;
  const start = requiredNode(scene, "start");
  async function deliver(parts: Iterable<string>): Promise<number> {
    await (output === "-" ? terminal.printFile(parts) : writeSafely([{ path: output, parts }], paths));
    return ExitStatus.answer;
  }
  if (format === "geojson") return deliver(reachGeoJson(scene, start, budget, bands));

  const map = mapOf(world);
  const problem = exactProblem(map, options);
  const { places } = problem.network;
  const from = places.nodeOf(map.placeOf(start), "start");
  const found = reachWithin(map, problem, [from], budget);
  if ("cycle" in found) {
    const cycle = originalsOf(places, found.cycle);
    if (format === null) await terminal.print([cycleSentence(world, cycle)]);
    else terminal.note(cycleSentence(world, cycle));
    if (flags.json) await terminal.printLong(jsonParts(withPlaces(world, { status: "negative-cycle", cycle })));
    return ExitStatus.noAnswer;
  }
  const reached = { ...found, nodes: ownNodesIn(places, found.nodes) };
  const count = reached.nodes.length.toLocaleString("en-GB");
  terminal.note(`${count} within ${shown(budget)} ${traitsOf(world).unit?.symbol ?? "of the start"}`);
  if (format) return deliver((format === "csv" ? csvOf : jsonOf)(world, reached));
  await terminal.print(alignedLines(world, reached));
  return ExitStatus.answer;
}

/** Null for text to read. */
function formatOf({ json, csv, format, output = "-" }: ReachFlags): ReachFormat | null {
  const chosen = json ? "json" : csv ? "csv" : format;
  if (chosen || output === "-") return chosen ?? null;
  const named = REACH_FORMATS.find((known) => `.${known}` === extname(output).toLowerCase());
  if (named) return named;
  throw new InputError(
    `The name ${output} does not say what to write. Give --format with one of ${REACH_FORMATS.join(", ")}.`,
  );
}

function csvOf(world: World, { nodes, distanceTo }: Reach): Iterable<string> {
  const rows = mapped(nodes, (node) => [textOf(mapOf(world).placeOf(node)), distanceTo(node)]);
  return csvParts(world, ["node", "distance"], rows);
}

function* jsonOf(world: World, { nodes, distanceTo }: Reach): Generator<string> {
  const lines = mapped(nodes, (node) =>
    harmless(JSON.stringify({ node: mapOf(world).placeOf(node), distance: distanceTo(node) })),
  );
  yield "[\n";
  yield* joinedParts(lines, ",\n");
  yield "\n]\n";
}

function* alignedLines(world: World, { nodes, distanceTo }: Reach): Generator<string> {
  const nameOf = (node: number): string => harmless(textOf(mapOf(world).placeOf(node)));
  const longest = nodes.reduce((most, node) => Math.max(most, nameOf(node).length), "Node".length);
  const width = Math.min(longest, MAX_PADDING);
  const { clock } = traitsOf(world);
  yield `${"Node".padEnd(width)}  Distance${clock ? "  Arrival" : ""}`;
  for (const node of nodes) {
    const distance = shown(distanceTo(node));
    const figures = clock
      ? `${distance.padEnd("Distance".length)}  ${clock.arrivalAt(node, distanceTo(node))}`
      : distance;
    yield `${nameOf(node).padEnd(width)}  ${figures}`;
  }
}
