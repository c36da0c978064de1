import fc from "fast-check";
import { strFromU8, strToU8 } from "fflate";
import { expect, test } from "vitest";
import { InputError } from "../../../src/core/errors.ts";
import { readSceneFile, writeSceneFile } from "../../../src/formats/saved/scene-file.ts";
import { GraphBuilder } from "../../../src/graph/builder.ts";
import { loadKind } from "../../../src/scene/kinds.ts";
import { sceneOf } from "../../../src/scene/scene.ts";
import { anyScene } from "./scenes.ts";
import { VERSION_1_SCENES } from "./version-1-scenes.ts";

await loadKind("streets");

const read = (bytes) => readSceneFile({ name: "saved.json", bytes }).scene;
const readText = (text) => read(strToU8(text));

function readWith(scene, field, value) {
  const json = JSON.parse(strFromU8(writeSceneFile(VERSION_1_SCENES[scene])));
  const keys = field.split(".");
  const last = keys.pop();
  keys.reduce((holder, key) => holder[key], json)[last] = value;
  return readText(JSON.stringify(json));
}

test("a scene written and read back is the same", () => {
  fc.assert(
    fc.property(anyScene, (scene) => {
      expect(read(writeSceneFile(scene))).toEqual(scene);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([0, 20_000])("a graph of %i edges comes back the same", (edges) => {
  const builder = new GraphBuilder();
  for (let edge = 0; edge < edges; edge++) builder.edge(builder.node(`${edge}`), builder.node(`${edge + 1}`), edge / 7);
  const scene = sceneOf("Chain", builder.finish(true));
  expect(read(writeSceneFile(scene))).toEqual(scene);
});

test("a small board is written a row to a line", () => {
  expect(strFromU8(writeSceneFile(VERSION_1_SCENES.board))).toMatch(
    /"walls": \[\s+0,1,0,0,\n\s+0,0,0,0,\n\s+0,1,0,0\n/,
  );
});

test("a file that an editor saved with a byte-order mark and CRLF reads the same", () => {
  const text = strFromU8(writeSceneFile(VERSION_1_SCENES.graph));
  expect(readText(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(VERSION_1_SCENES.graph);
});

test.each([
  ["board", "version", 3, /saved.json: .*version 3 .*Update/],
  ["board", "format", "geojson", /not a Pathfront scene/],
  ["board", "map.width", 5000, /limit of 4096/],
  ["board", "map.height", 2, /map.ground needs 8 values, but has 12/],
  ["board", "map.ground.5", 0, /map.ground.5 is 0, but must be a finite number above 0/],
  ["board", "map.ground.5", null, /map.ground.5 is null/],
  ["board", "map.ground.5", "7", /map.ground.5 is "7", but must be number/],
  ["board", "map.relief.0", 0.5, /map.relief.0 is 0.5/],
  ["board", "map.walls.0", 2, /0 or 1/],
  ["board", "map.ground", undefined, /map.ground is missing/],
  ["board", "map.wall", [], /map.wall is not a field/],
  ["board", "start.x", 4, /start is .* cell on the board/],
  ["board", "options.algorithm", "quantum", /options.algorithm is "quantum"/],
  ["board", "queries.end.0", 12, /queries.end.0 is 12/],
  ["packed", "map.ground.type", "int32", /map.ground is damaged/],
  ["packed", "map.ground.gzip", "not base64!", /map.ground is damaged/],
  ["graph", "end", "Bern", /end is "Bern"/],
  ["graph", "map.nodes.name.1", "0", /Two nodes are called "0"/],
  ["graph", "map.nodes.name.1", 1, /map.nodes.name must be a list of names/],
  ["graph", "map.nodes.y", undefined, /map.nodes.y is missing/],
  ["graph", "map.edges.to.0", 7, /from 0 to 6/],
  ["graph", "map.edges.from", { type: "int32", length: 16_000_001, gzip: "" }, /limit of 16 million/],
  ["streets", "map.nodes.y.0", 91, /-90 to 90/],
  ["streets", "map.directed", false, /must be true on a street map/],
])("the %s with %s set to %j is refused", (scene, field, value, message) => {
  expect(() => readWith(scene, field, value)).toThrow(message);
});

test.each([
  ["deep nesting", () => "[".repeat(1e6), /limit of 16 levels/],
  ["too many nodes", () => `{"name":[${'"a",'.repeat(4e6)}"a"]}`, /limit of 4 million/],
  ["many long lists", () => `[${`[${"0,".repeat(3e6)}0],`.repeat(2)}0]`, /limit of 5 million/],
  ["many objects", () => `[${"{},".repeat(1e5)}0]`, /limit of 1000/],
])("%s is refused before parsing", (_, text, message) => {
  expect(() => readText(text())).toThrow(message);
});

test("brackets and quotes in names are not nesting", () => {
  const scene = { ...VERSION_1_SCENES.graph, name: `\\"${"[".repeat(40)}\\` };
  expect(read(writeSceneFile(scene))).toEqual(scene);
});

test("a cut or damaged file gives a scene or a clear error", () => {
  const files = fc.constantFrom(...Object.values(VERSION_1_SCENES).map(writeSceneFile));
  fc.assert(
    fc.property(files, fc.nat(), fc.option(fc.nat(127), { freq: 4 }), (file, place, byte) => {
      const at = place % file.length;
      try {
        read(byte === null ? file.slice(0, at) : file.with(at, byte));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^saved.json: /);
      }
    }),
    { seed: 2, numRuns: 1500 },
  );
});
