import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DEFAULT_OPTIONS } from "../../../src/algorithms/options.ts";
import { readFiles } from "../../../src/formats/read.ts";
import { readLink } from "../../../src/formats/saved/link.ts";
import { readSceneFile, writeSceneFile } from "../../../src/formats/saved/scene-file.ts";
import { Graph } from "../../../src/graph/graph.ts";
import { loadKind } from "../../../src/scene/kinds.ts";
import { sceneOf } from "../../../src/scene/scene.ts";
import { filesOf, TOWN } from "../../timetable/feeds.ts";
import { VERSION_1_SCENES } from "./version-1-scenes.ts";

await loadKind("streets");

// People keep files and links. If one of these fails, change the reader and never the fixture.
const fixture = (name) => new Uint8Array(readFileSync(new URL(`../../fixtures/version-2/${name}`, import.meta.url)));
const versionOf = (scene) => JSON.parse(new TextDecoder().decode(writeSceneFile(scene))).version;

const board = {
  kind: "board",
  width: 3,
  height: 2,
  ground: Uint8Array.of(1, 2, 3, 4, 5, 6),
  relief: null,
  noise: null,
  pattern: null,
  robot: null,
};
const town = {
  ...TOWN,
  "calendar_dates.txt": "service_id,date,exception_type\nweek,20250101,2",
  "transfers.txt": "from_stop_id,to_stop_id,transfer_type,min_transfer_time\nB,B,2,90",
};
const { world: timetable } = (await readFiles(filesOf(town), { date: "2025-01-08", depart: "08:01", walk: 250 })).scene;
const SCENES = {
  code: sceneOf(
    "Code",
    { ...board, moves: 4, walls: new Uint8Array(6) },
    { code: { language: "python", source: 'def search(graph, start, goal):\n    print("é")\n' } },
  ),
  crowd: sceneOf(
    "Crowd",
    { ...board, moves: 4, walls: Uint8Array.of(0, 0, 2, 0, 0, 0) },
    {
      simulation: "crowd",
      crowd: {
        goals: [
          { x: 2, y: 0 },
          { x: 2, y: 1 },
        ],
        spawns: [{ x: 0, y: 0 }],
        units: 500,
        arrows: true,
      },
      sensorRange: 4,
    },
  ),
  estimates: sceneOf(
    "Estimates",
    {
      ...Graph.fromEdges([
        ["S", "A", 1],
        ["A", "G", 2],
      ]).lists,
      estimates: Float64Array.of(2.5, Number.NaN, 0),
    },
    { start: 0, end: 2 },
  ),
  rules: sceneOf("Rules", {
    ...VERSION_1_SCENES.streets.world,
    streets: {
      ...VERSION_1_SCENES.streets.world.streets,
      profile: "bike",
      names: { texts: ["", "Rue de l’Église"], ofEdge: Int32Array.of(0, 1, 1, 0, 0, 0, 1) },
      rules: {
        barriers: Int32Array.of(1),
        restrictions: {
          nodes: Int32Array.of(0, 1, 2, 2, 1, 0, 2),
          lengths: Int32Array.of(3, 4),
          only: Uint8Array.of(0, 1),
        },
      },
      ignoreRestrictions: true,
    },
  }),
  heights: sceneOf("Heights", {
    ...board,
    moves: 8,
    ground: new Uint8Array(6).fill(1),
    relief: Int16Array.of(0, 12, 0, 0, 0, 0),
    walls: Uint8Array.of(0, 0, 0, 16, 0, 2),
    land: {
      cellWidth: 67.5,
      cellHeight: 92.5,
      cost: "time",
      maxSlope: 30,
      degrees: { west: 7, north: 44, across: 0.001, down: 0.001 },
      heights: Float64Array.of(10, 20.5, 30, 0, -4, 5),
    },
  }),
  hexagons: sceneOf("Hexagons", { ...board, moves: 6, walls: Uint8Array.of(0, 1, 0, 0, 0, 2) }, { start: 0, end: 2 }),
  landmarks: sceneOf(
    "Landmarks",
    { ...board, moves: 4, walls: new Uint8Array(6) },
    { options: { ...DEFAULT_OPTIONS, algorithm: "astar", heuristic: "landmarks" } },
  ),
  portals: sceneOf(
    "Portals",
    {
      ...board,
      moves: 4,
      walls: new Uint8Array(6),
      portals: [
        { from: 0, to: 1, cost: 0.5 },
        { from: 5, to: 0, cost: 0 },
      ],
    },
    { start: 0, end: 1, options: { ...DEFAULT_OPTIONS, size: 2, smooth: true } },
  ),
  speeds: sceneOf("Speeds", {
    ...VERSION_1_SCENES.streets.world,
    streets: {
      ...VERSION_1_SCENES.streets.world.streets,
      cost: "distance",
      speeds: Float32Array.of(30, 30, 50, 50, 2.5, 2.5, 110),
    },
  }),
  stagger: sceneOf("Columns", { ...board, moves: 6, stagger: "even-columns", walls: new Uint8Array(6) }),
  timetable: sceneOf(
    "Town",
    { ...timetable, closedStops: Uint8Array.of(0, 0, 1, 0), closedLines: Uint8Array.of(0, 1) },
    { start: 0, end: 1 },
  ),
  water: sceneOf("Water", { ...board, moves: 8, walls: Uint8Array.of(8, 8, 10, 0, 1, 0) }, { start: 0, end: 1 }),
};

describe.each(Object.entries(SCENES))("the version 2 %s", (name, scene) => {
  test("opens from its file, its link and its autosave", () => {
    expect(readSceneFile({ name, bytes: fixture(`${name}.json`) }).scene).toEqual(scene);
    expect(readLink({ name, bytes: fixture(`${name}.link.txt`) }).scene).toEqual(scene);
    expect(readSceneFile({ name, bytes: fixture(`${name}.autosave.gz`) }).scene).toEqual(scene);
  });

  test("is written as version 2", () => expect(versionOf(scene)).toBe(2));
});

test.each(Object.entries(VERSION_1_SCENES))(
  "the %s, which uses nothing new, is still written as version 1",
  (_, scene) => {
    expect(versionOf(scene)).toBe(1);
  },
);
