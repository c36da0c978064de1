import { sceneOf } from "../../../src/scene/scene.ts";

const options = {
  algorithm: "astar",
  queue: "pairing",
  heuristic: "euclidean",
  weight: 1.5,
  cutCorners: true,
  allowNegative: true,
};

const bareBoard = { kind: "board", moves: 4, relief: null, noise: null, pattern: null, robot: null };

const board = sceneOf(
  "Every layer",
  {
    kind: "board",
    width: 4,
    height: 3,
    moves: 8,
    ground: Float64Array.of(1, 2, 3, 4, 0.1, 300, 7, 8, 9, 10, 11, 1 / 3),
    relief: Int16Array.of(0, 0, 5, 0, 0, -20, 0, 0, 0, 0, 0, 0),
    walls: Uint8Array.of(0, 1, 0, 0, 0, 0, 2, 0, 4, 7, 0, 0),
    noise: { roughness: 55, featureSize: 12, seed: 7 },
    pattern: { id: "caves", seed: 3 },
    robot: { resolution: 0.05, radius: 0.1 },
  },
  { start: 0, end: 11, options, compareWith: "bfs", toEveryNode: true, queries: [{ start: 3, end: 4, cost: 2.5 }] },
);

const packedCells = 150 * 120;
const packed = sceneOf("Packed columns", {
  ...bareBoard,
  width: 150,
  height: 120,
  ground: Float64Array.from({ length: packedCells }, (_, cell) => 0.5 + (cell % 7)),
  relief: Int16Array.from({ length: packedCells }, (_, cell) => (cell % 5) - 2),
  walls: Uint8Array.from({ length: packedCells }, (_, cell) => (cell % 11 === 3 ? 1 : 0)),
});

const graph = sceneOf(
  "Awkward names",
  {
    kind: "graph",
    directed: false,
    names: ["0", "constructor", "__proto__", "<b>x</b>", "=1+1", "Zürich", 'a,"b"\nc'],
    positions: Float64Array.of(0, 0, 1.5, -2, NaN, NaN, 3, 3, 4, 0, 5, 1, 6, 2),
    from: Int32Array.of(0, 1, 1, 2, 3, 4, 5),
    to: Int32Array.of(1, 2, 2, 3, 4, 5, 5),
    weight: Float64Array.of(0, 9, 1, 0.1, 0.2, -3, 1e21),
    closed: Uint8Array.of(0, 0, 0, 0, 0, 1, 0),
    streets: null,
  },
  { start: 0, end: 4 },
);

const streets = sceneOf(
  "Three corners",
  {
    kind: "graph",
    directed: true,
    names: ["4294967297", "9007199254740993", "12"],
    positions: Float64Array.of(-122.3, 37.8, -122.301, 37.8005, -122.302, 37.8),
    from: Int32Array.of(0, 1, 1, 2, 0, 2, 2),
    to: Int32Array.of(1, 0, 2, 1, 2, 0, 2),
    weight: Float64Array.of(7.5, 7.5, 12.25, 12.25, 6, 30, 1),
    closed: Uint8Array.of(0, 0, 0, 0, 1, 0, 0),
    streets: {
      roadClass: Uint8Array.of(0, 1, 2, 3, 4, 5, 6),
      profile: "foot",
      cost: "time",
      source: "openstreetmap",
    },
  },
  { start: 0, end: 2 },
);

/** What the files in test/fixtures/version-1 hold. */
export const VERSION_1_SCENES = { board, packed, graph, streets };
