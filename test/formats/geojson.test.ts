import { expect, test } from "vitest";
import { readFiles } from "../../src/formats/read.ts";
import { writeFiles } from "../../src/formats/write.ts";
import { findPath, readScene } from "../../src/index.ts";

const METRES = 111.19508;
const feature = (type, coordinates, properties = null) => ({
  type: "Feature",
  geometry: { type, coordinates },
  properties,
});
const collection = (...features) => ({ type: "FeatureCollection", features });
const filesOf = (value) => [
  { name: "net.json", bytes: Buffer.from(typeof value === "string" ? value : JSON.stringify(value)) },
];
const read = (value, options) => readScene(filesOf(value), options);
const costOf = ({ scene: { map } }, [x, y], [toX, toY]) =>
  findPath(map, map.nearest({ x, y }), map.nearest({ x: toX, y: toY })).cost;

const ROAD = feature(
  "LineString",
  [
    [0, 0, 12],
    [0.001, 0],
    [0.001, 0],
    [0.004, 0, null],
  ],
  { name: "Low Road", minutes: 8 },
);
const LANES = feature(
  "MultiLineString",
  [
    [
      [0.001, 0],
      [0.001, 0.001],
    ],
    [
      [0.002, -0.002],
      [0.002, 0.001],
    ],
  ],
  { minutes: "4" },
);
const NET = collection(
  ROAD,
  feature("Point", [0, 0]),
  LANES,
  feature("Polygon", [
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 0],
    ],
  ]),
  { type: "Feature", geometry: null },
);
const sorted = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value);

test.each([
  ["a collection", NET],
  ["sorted keys, a byte-order mark and CRLF", `\ufeff${JSON.stringify(NET, sorted, 2).replaceAll("\n", "\r\n")}`],
  ["a feature to a line", NET.features.map((one) => JSON.stringify(one)).join("\n")],
  ["bare geometries", { type: "GeometryCollection", geometries: NET.features.map(({ geometry }) => geometry) }],
])("lines in %s join at shared vertices only, and run both ways in metres", async (_, value) => {
  const opened = await read(value);
  expect(costOf(opened, [0.001, 0.001], [0.004, 0])).toBeCloseTo(4 * METRES, 3);
  expect(costOf(opened, [0, 0], [0.002, -0.002])).toBeUndefined();
  expect([...opened.scene.map.edges()]).toHaveLength(8);
  expect(opened.notes.join()).toContain("2 shapes skipped");
});

test("a property's cost is shared by length, and survives saving", async () => {
  const { scene } = await readFiles(filesOf(NET), { costFrom: "minutes" });
  const saved = await readScene((await writeFiles(scene, "scene", "net.json")).files);
  expect(costOf(saved, [0, 0], [0.001, 0.001])).toBeCloseTo(2 + 1, 9);
  expect(costOf(await read(NET, { costFrom: "none" }), [0, 0], [0.004, 0])).toBe(2);
});

test.each([
  [NET, { costFrom: "hours" }, /"hours".*"minutes"/],
  [collection(ROAD, { ...LANES, properties: {} }), { costFrom: "minutes" }, /no number in "minutes"/],
  [{ ...ROAD, properties: { cost: -1 } }, { costFrom: "cost" }, /cannot cost -1/],
  [NET, { cost: "time" }, /no speeds/],
  [
    feature("LineString", [
      [500_000, 4e6],
      [500_100, 4e6],
    ]),
    {},
    /projected/,
  ],
  [{ ...NET, crs: { properties: { name: "urn:ogc:def:crs:EPSG::3857" } } }, {}, /projected.*3857/],
  [
    feature("LineString", [
      [37, -122],
      [38, -122],
    ]),
    {},
    /longitude first/,
  ],
  [feature("LineString", [[0, 0], [1]]), {}, /one number/],
  [collection(feature("Point", [0, 0])), {}, /no lines, only 1 other shape/],
  [JSON.stringify(NET).slice(0, 95), {}, /cut short|never closed/],
])("bad file %# is refused with its cause", async (value, options, cause) => {
  await expect(read(value, options)).rejects.toThrow(cause);
});
