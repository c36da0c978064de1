import { strToU8 } from "fflate";
import * as v from "valibot";
import { ALGORITHM_IDS, QUEUE_IDS } from "../../algorithms/options.ts";
import { InputError } from "../../core/errors.ts";
import { HEURISTIC_IDS } from "../../core/estimate.ts";
import { MAX_UNPACKED_BYTES } from "../../core/limits.ts";
import { LANGUAGES, MAX_CODE_LENGTH } from "../../scene/code.ts";
import { deferred, kindNameOf, loadKind } from "../../scene/kinds.ts";
import type { Query, Scene, World } from "../../scene/scene.ts";
import { checkUnitSize, mapOf } from "../../scene/scene.ts";
import { type InputFile, inFile, type Written } from "../format.ts";
import { unpack } from "../io/compression.ts";
import { Column, FINITE, readColumn, wholeFrom, writeColumn } from "./column.ts";
import { parseJson, printJson } from "./json.ts";
import { boardVersionOf, cellAt, readBoard, SavedBoard, writeBoard } from "./saved-board.ts";
import { graphVersionOf, nodeNamed, readGraph, SavedGraph, writeGraph } from "./saved-graph.ts";
import { hasSimulations, readSimulations, SAVED_SIMULATIONS, writeSimulations } from "./saved-simulations.ts";
import { writeTimetable } from "./write-timetable.ts";

const FORMAT = "pathfront-scene";
const VERSION = 2;
const MAX_QUERIES = 1_000_000;

const Header = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

const Endpoint = v.nullish(v.union([v.string(), v.strictObject({ x: v.number(), y: v.number() })]), null);

// The defaults are part of the format, and stay as they are whatever becomes of the library's.
const SavedScene = v.strictObject({
  ...Header.entries,
  name: v.optional(v.string(), "Scene"),
  start: Endpoint,
  end: Endpoint,
  options: v.optional(
    v.strictObject({
      algorithm: v.optional(v.picklist(ALGORITHM_IDS), "dijkstra"),
      queue: v.optional(v.picklist(QUEUE_IDS), "auto"),
      heuristic: v.optional(v.picklist(HEURISTIC_IDS), "auto"),
      weight: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0)), 1),
      cutCorners: v.optional(v.boolean(), false),
      allowNegative: v.optional(v.boolean(), false),
      size: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
      smooth: v.optional(v.boolean()),
    }),
    {},
  ),
  compareWith: v.nullish(v.picklist(ALGORITHM_IDS), null),
  toEveryNode: v.optional(v.boolean(), false),
  ...SAVED_SIMULATIONS,
  map: v.variant("kind", [SavedBoard, SavedGraph, v.looseObject({ kind: v.literal("timetable") })]),
  queries: v.optional(v.strictObject({ start: Column, end: Column, cost: Column })),
  code: v.optional(
    v.strictObject({ language: v.picklist(LANGUAGES), source: v.pipe(v.string(), v.maxLength(MAX_CODE_LENGTH)) }),
  ),
});
type SavedScene = v.InferOutput<typeof SavedScene>;

interface SavedKind {
  write(world: World): object;
  /** The earliest that can hold the world, so that earlier releases open what they can. 1 unless set. */
  versionOf?(world: World): number;
  read(saved: SavedScene["map"]): World;
  /** The node that an endpoint stands for, or -1. */
  nodeAt(world: World, place: NonNullable<SavedScene["start"]>): number;
  readonly placeIs: string;
}

const readTimetable = deferred("timetable", async () => (await import("./saved-timetable.ts")).readSavedTimetable);

const SAVED_KINDS: Record<World["kind"], SavedKind> = {
  board: {
    write: writeBoard,
    versionOf: boardVersionOf,
    read: readBoard,
    nodeAt: cellAt,
    placeIs: "the x and y of a cell on the board",
  },
  graph: {
    write: writeGraph,
    versionOf: graphVersionOf,
    read: readGraph,
    nodeAt: nodeNamed,
    placeIs: "the name of a node",
  },
  timetable: {
    write: writeTimetable,
    versionOf: () => 2,
    read: (map) => readTimetable((schema) => parsed(v.object({ map: schema }), { map }).map),
    nodeAt: deferred("timetable", async () => (await import("./saved-timetable.ts")).stopNamed),
    placeIs: "the id or the name of a stop",
  },
};

/** The whole scene as JSON, in the format of docs/saving.md. */
export function writeSceneFile(scene: Scene): Uint8Array {
  const { name, world, start, end, compareWith, toEveryNode, queries } = scene;
  const { algorithm, queue, heuristic, weight, cutCorners, allowNegative } = scene.options;
  const size = scene.options.size === 1 ? undefined : scene.options.size;
  const smooth = scene.options.smooth || undefined;
  const kind = SAVED_KINDS[world.kind];
  const isNew = size || smooth || hasSimulations(scene) || heuristic === "landmarks" || scene.code;
  const text = printJson({
    format: FORMAT,
    version: isNew ? 2 : (kind.versionOf?.(world) ?? 1),
    name,
    start: start === null ? undefined : mapOf(world).placeOf(start),
    end: end === null ? undefined : mapOf(world).placeOf(end),
    options: { algorithm, queue, heuristic, weight, cutCorners, allowNegative, size, smooth },
    compareWith: compareWith ?? undefined,
    toEveryNode: toEveryNode || undefined,
    ...writeSimulations(scene),
    map: kind.write(world),
    queries: queries.length > 0 ? writeQueries(queries) : undefined,
    code: scene.code,
  });
  const bytes = strToU8(`${text}\n`);
  if (bytes.length <= MAX_UNPACKED_BYTES) return bytes;
  throw new InputError("The scene file would be larger than the limit of 256 MB. Keep the map in its own format.");
}

function writeQueries(queries: readonly Query[]): object {
  checkQueryCount(queries.length);
  return {
    start: writeColumn(Int32Array.from(queries, (query) => query.start)),
    end: writeColumn(Int32Array.from(queries, (query) => query.end)),
    cost: writeColumn(Float64Array.from(queries, (query) => query.cost)),
  };
}

/** Reads a scene file, gzipped or not, whose kind of map is loaded. */
export function readSceneFile(file: InputFile): { scene: Scene; notes: [] } {
  return inFile(file.name, () => ({ scene: sceneFrom(savedIn(file)), notes: [] }));
}

/** Reads a scene file of any kind. */
export async function loadSceneFile(file: InputFile): Promise<ReturnType<typeof readSceneFile>> {
  const saved = inFile(file.name, () => savedIn(file));
  await loadKind(kindNameOf(saved.map));
  return inFile(file.name, () => ({ scene: sceneFrom(saved), notes: [] }));
}

export function writeScene(_: World, name: string, scene: Scene): Written {
  return { files: [{ name, bytes: writeSceneFile(scene) }] };
}

function savedIn(file: InputFile): SavedScene {
  const json = parseJson(unpack(file).bytes);
  if (!v.is(Header, json)) {
    throw new InputError(`It is not a Pathfront scene, which has "format": "${FORMAT}" and a whole "version".`);
  }
  if (json.version > VERSION) {
    throw new InputError(
      `It is a version ${json.version} scene, and this Pathfront reads up to version ${VERSION}. Update Pathfront.`,
    );
  }
  return parsed(SavedScene, json);
}

function parsed<Schema extends v.GenericSchema>(schema: Schema, json: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  throw new InputError(describe(result.issues[0]));
}

function describe(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue)?.slice(0, 80);
  if (issue.expected === "never") return `${field} is not a field of a scene. Correct or remove it.`;
  if (issue.input === undefined) return `${field} is missing.`;
  if (issue.type === "custom") return `${field} must be ${issue.message}.`;
  return `${field} is ${issue.received.slice(0, 40)}, but must be ${issue.expected ?? issue.type}.`;
}

function sceneFrom(saved: SavedScene): Scene {
  const { name, map, options, compareWith, toEveryNode } = saved;
  const world = SAVED_KINDS[map.kind].read(map);
  checkUnitSize(world, options.size);
  const [start, end] = [readEndpoint("start", saved.start, world), readEndpoint("end", saved.end, world)];
  return {
    name,
    world,
    start,
    end,
    options,
    compareWith,
    toEveryNode,
    queries: readQueries(saved.queries, world),
    ...readSimulations(saved, world),
    ...(saved.code && { code: saved.code }),
  };
}

function readEndpoint(field: string, place: SavedScene["start"], world: World): number | null {
  if (place === null) return null;
  const { nodeAt, placeIs: expected } = SAVED_KINDS[world.kind];
  const node = nodeAt(world, place);
  if (node >= 0) return node;
  throw new InputError(`${field} is ${JSON.stringify(place).slice(0, 40)}, but must be ${expected}.`);
}

function readQueries(saved: SavedScene["queries"], world: World): Query[] {
  if (!saved) return [];
  const count = saved.start.length;
  checkQueryCount(count);
  const node = wholeFrom(0, mapOf(world).nodeCount - 1);
  const starts = readColumn("queries.start", saved.start, count, node);
  const ends = readColumn("queries.end", saved.end, count, node);
  const costs = readColumn("queries.cost", saved.cost, count, FINITE);
  return Array.from(starts, (start, index) => ({ start, end: ends[index], cost: costs[index] }));
}

function checkQueryCount(count: number): void {
  if (count > MAX_QUERIES) throw new InputError("The scene has more queries than the limit of 1 million.");
}
