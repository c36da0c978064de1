import { DEFAULT_OPTIONS } from "../algorithms/options.ts";
import type { Board } from "../board/board.ts";
import { InputError } from "../core/errors.ts";
import { FileError, type InputFile } from "../formats/format.ts";
import { unpack } from "../formats/io/compression.ts";
import { Lines } from "../formats/io/lines.ts";
import { csvParts } from "../formats/results/csv.ts";
import { jsonParts, mapped } from "../formats/results/parts.ts";
import type { Graph } from "../graph/graph.ts";
import { findMatrix } from "../queries/find-matrix.ts";
import { checkMatrixSize, MAX_MATRIX_SIDE } from "../queries/matrix.ts";
import { Router } from "../queries/router.ts";
import { mapOf, traitsOf, type World } from "../scene/scene.ts";
import type { Place } from "../scene/traits.ts";
import { writeSafely } from "./disk.ts";
import { pairIn } from "./endpoints.ts";
import { ExitStatus, type SceneFlags } from "./flags.ts";
import { loadFile, loadScene } from "./input.ts";
import { withPlaces } from "./solve.ts";
import { cycleSentence } from "./summary.ts";
import type { Terminal } from "./terminal.ts";
import { warnOfUnused } from "./unused-flags.ts";

interface MatrixFlags extends SceneFlags {
  readonly points: string;
  readonly json?: boolean;
  readonly output?: string;
}

/** A place as the list has it. */
interface Listed {
  readonly text: string;
  readonly line: number;
}

export async function matrix(source: string, flags: MatrixFlags, terminal: Terminal): Promise<number> {
  const { points, json, output = "-" } = flags;
  if (source === "-" && points === "-") throw new InputError("Standard input can hold the map or the list, not both.");
  const list = unpack(await loadFile(points, terminal));
  const listed = listedIn(list);
  const { scene, paths } = await loadScene([source], flags, terminal);
  warnOfUnused(flags, scene, "costs", terminal);
  const { world, options } = scene;
  const map = mapOf(world);
  const places = listed.map((entry) => placeOf(entry, world, list, terminal));
  const isDefault = flags.algorithm === undefined && options.algorithm === DEFAULT_OPTIONS.algorithm;
  const costs = findMatrix(map as Board | Graph, places, places, {
    ...options,
    algorithm: isDefault ? undefined : options.algorithm,
    onProgress: terminal.progress("Preparing"),
  });

  const looping = costs.findIndex((row) => row.includes(-Infinity));
  if (looping >= 0) {
    const result = new Router(map, options).findNodes(places[looping], places[costs[looping].indexOf(-Infinity)]);
    if ("cycle" in result) terminal.note(cycleSentence(world, result.cycle));
    if (json) await terminal.printLong(jsonParts(withPlaces(world, result)));
    return ExitStatus.noAnswer;
  }
  const names = listed.map(({ text }) => text);
  const rows = mapped(costs.entries(), ([at, row]) => [
    names[at],
    ...row.map((cost) => (cost < Infinity ? cost : null)),
  ]);
  const parts = json ? jsonRows(costs) : csvParts(world, ["from", ...names], rows);
  await (output === "-" ? terminal.printFile(parts) : writeSafely([{ path: output, parts }], [...paths, points]));
  return ExitStatus.answer;
}

function listedIn(file: InputFile): Listed[] {
  const lines = new Lines(file);
  const listed: Listed[] = [];
  let count = 0;
  for (let line = lines.nextFilled(); line !== null; line = lines.nextFilled()) {
    if (++count <= MAX_MATRIX_SIDE) listed.push({ text: line, line: lines.number });
  }
  checkMatrixSize(count, count);
  if (count === 0) throw new FileError(file.name, null, "The list is empty. Give one place a line.");
  return listed;
}

function placeOf({ text, line }: Listed, world: World, list: InputFile, terminal: Terminal): Place {
  // A spreadsheet may hold a pair in two cells.
  const pair = pairIn(text) ?? pairIn(text.replaceAll('"', "").replace(/[;\t ]+/, ","));
  const typed = { role: "start", flag: "The place", text, pair } as const;
  try {
    const { node, note } = traitsOf(world).readEndpoint(typed, mapOf(world));
    if (note) terminal.note(`Line ${line}: ${note}`);
    return mapOf(world).placeOf(node);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A spreadsheet saves a cell that holds a comma in quotes.
    const unquoted = /^"(.*)"$/.exec(text)?.[1].replaceAll('""', '"');
    if (unquoted) return placeOf({ text: unquoted, line }, world, list, terminal);
    throw new FileError(list.name, line, error.message, error);
  }
}

function* jsonRows(costs: number[][]): Generator<string> {
  for (const [at, row] of costs.entries()) yield `${at === 0 ? "[" : ","}\n${JSON.stringify(row)}`;
  yield "\n]\n";
}
