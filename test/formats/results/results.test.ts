import Papa from "papaparse";
import { expect, test } from "vitest";
import { Board } from "../../../src/board/board.ts";
import { distancesCsv, distancesJson } from "../../../src/formats/results/distances.ts";
import { routeCsv, routeGeoJson, routeJson } from "../../../src/formats/results/route.ts";
import { Graph } from "../../../src/graph/graph.ts";
import { layersOf } from "../../../src/scene/board/layers.ts";
import { loadKind } from "../../../src/scene/kinds.ts";
import { sceneOf } from "../../../src/scene/scene.ts";
import { VERSION_1_SCENES } from "../saved/version-1-scenes.ts";

await loadKind("streets");

const { streets } = VERSION_1_SCENES;
const board = sceneOf("Board", layersOf(Board.fromCosts(3, 2, [1, 2, Infinity, 4, 5, 6], { moves: 8 })));
const graphOf = (edges) => sceneOf("Graph", Graph.fromEdges(edges).lists);
const text = (parts) => [...parts].join("");
const parsed = (parts) => JSON.parse(text(parts));
const lines = (csv) => text(csv).trimEnd().split("\r\n");

test("a board's route has a row for each cell, with the cost so far", () => {
  const diagonal = 5 * Math.SQRT2;
  expect(lines(routeCsv(board, Int32Array.of(0, 4, 5)))).toEqual([
    "step,x,y,distance",
    "0,0,0,0",
    `1,1,1,${diagonal}`,
    `2,2,1,${diagonal + 6}`,
  ]);
});

test("a route takes the cheapest of parallel edges", () => {
  const scene = graphOf([9, 1, 5].map((cost) => ["A", "B", cost]));
  expect(parsed(routeJson(scene, Int32Array.of(0, 1)))).toEqual({ cost: 1, path: ["A", "B"], distances: [0, 1] });
});

test("names stay text in a spreadsheet, and negative numbers stay numbers", () => {
  const names = ["=1+1", "@x\ny", "-cmd", 'a,"b"', "Zürich"];
  const scene = graphOf(names.slice(1).map((name, index) => [names[index], name, -2]));
  const csv = text(routeCsv(scene, Int32Array.of(0, 1, 2, 3, 4)));
  expect(csv[0]).toBe("\uFEFF");
  expect(Papa.parse(csv.trim()).data.slice(1)).toEqual([
    ["0", "'=1+1", "0"],
    ["1", "'@x\ny", "-2"],
    ["2", "'-cmd", "-4"],
    ["3", 'a,"b"', "-6"],
    ["4", "Zürich", "-8"],
  ]);
});

test("a board's table leaves out walls, and leaves blank what was not reached", () => {
  const table = {
    distance: Float64Array.of(0, 2, Infinity, 4, 7, Infinity),
    parent: Int32Array.of(-1, 0, -1, 0, 1, -1),
  };
  expect(lines(distancesCsv(board, table))).toEqual([
    "x,y,distance,from_x,from_y",
    "0,0,0,,",
    "1,0,2,0,0",
    "0,1,4,0,0",
    "1,1,7,1,0",
    "2,1,,,",
  ]);
  expect(parsed(distancesJson(board, table)).slice(3)).toEqual([
    { node: { x: 1, y: 1 }, distance: 7, from: { x: 1, y: 0 } },
    { node: { x: 2, y: 1 }, distance: null, from: null },
  ]);
});

test("a long table loses no row", () => {
  const cells = 200 * 101;
  const scene = sceneOf("Wide", layersOf(Board.fromCosts(200, 101, new Uint8Array(cells).fill(1))));
  const rows = lines(distancesCsv(scene, { distance: new Float64Array(cells), parent: new Int32Array(cells) }));
  expect(new Set(rows).size).toBe(cells + 1);
  expect(rows.at(-1)).toBe("199,100,0,0,0");
});

test("a table past the limit is refused, naming the command that can write it", () => {
  const hub = "x".repeat(2 ** 22);
  const scene = graphOf(Array.from({ length: 64 }, (_, leaf) => [hub, String(leaf), 1]));
  const table = { distance: new Float64Array(65), parent: new Int32Array(65) };
  expect(() => distancesJson(scene, table)).toThrow(/limit of 256 MB.*pathfront table/);
});

test("GeoJSON puts longitude first, and credits OpenStreetMap", () => {
  const [{ geometry, properties }] = parsed(routeGeoJson(streets, Int32Array.of(0, 1, 2))).features;
  expect(geometry.type).toBe("LineString");
  expect(geometry.coordinates.flat()).toEqual([-122.3, 37.8, -122.301, 37.8005, -122.302, 37.8]);
  expect(properties).toMatchObject({ from: "4294967297", to: "12", cost: 19.75, unit: "seconds" });
  expect(properties.attribution).toContain("OpenStreetMap contributors");
});

test("a generated city owes no credit, and a route of one node is still a line", () => {
  const world = { ...streets.world, streets: { ...streets.world.streets, source: "generated" } };
  const [{ geometry, properties }] = parsed(routeGeoJson({ ...streets, world }, Int32Array.of(1))).features;
  expect(geometry.coordinates).toHaveLength(2);
  expect(properties).not.toHaveProperty("attribution");
});

test("a street route's CSV has latitude and longitude", () => {
  expect(lines(routeCsv(streets, Int32Array.of(2)))).toEqual([
    "step,node,latitude,longitude,distance",
    "0,12,37.8,-122.302,0",
  ]);
});

test("GeoJSON of a board is refused", () => {
  expect(() => routeGeoJson(board, Int32Array.of(0))).toThrow(/needs a street map/);
});
