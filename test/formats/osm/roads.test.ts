import { describe, expect, it } from "vitest";
import { readOsmPbf } from "../../../src/formats/osm/pbf.ts";
import { readOsmXml } from "../../../src/formats/osm/xml.ts";
import { readSceneFile, writeSceneFile } from "../../../src/formats/saved/scene-file.ts";
import { ROAD_CLASSES } from "../../../src/graph/lists.ts";
import { findPath } from "../../../src/queries/finder.ts";
import { loadKind } from "../../../src/scene/kinds.ts";
import { mapOf, sceneOf } from "../../../src/scene/scene.ts";
import { edgesOf, pbfBlocks, pbfFile, SIDE_METRES, SQUARE, TOWN, xmlFile, xmlText } from "./extracts.ts";

await loadKind("streets");

const BOTH = ["1>2", "2>1"];
const FORWARD = ["1>2"];
const BACKWARD = ["2>1"];
const NONE = [];

describe.each([
  ["XML", (extract, options = {}) => readOsmXml(xmlFile(xmlText(extract)), options)],
  ["PBF", (extract, options = {}) => readOsmPbf(pbfFile(...pbfBlocks(extract)), options)],
])("roads in %s", (_, read) => {
  /** The way under test runs from 1 to 2, and is followed by a plain street. */
  function readWay(tags, options) {
    const ways = [
      [[1, 2], { highway: "residential", ...tags }],
      [[3, 4], { highway: "residential" }],
    ];
    return read({ nodes: SQUARE, ways }, options);
  }
  const speedsOn = (tags, profile) =>
    Array.from(readWay(tags, { profile, cost: "time" }).scene.world.weight.slice(0, -2), (seconds) =>
      Number(((3.6 * SIDE_METRES) / seconds).toFixed(1)),
    );

  it("makes a street map of the roads alone, and says how", () => {
    const reading = read(TOWN);
    const { name, world } = reading.scene;
    expect(name).toBe("town");
    expect(edgesOf(reading)).toEqual(["1>2", "2>1", "2>3", "3>2", "3>4"]);
    expect([...world.positions]).toEqual([0, 0, 0.001, 0, 0.001, 0.001, 0, 0.001]);
    for (const metres of world.weight) expect(metres).toBeCloseTo(SIDE_METRES, 4);
    expect([3, 4].map((edge) => ROAD_CLASSES[world.streets.roadClass[edge]])).toEqual(["street", "primary"]);
    expect(world.streets).toMatchObject({ profile: "car", cost: "distance", source: "openstreetmap" });
    expect(reading.notes.join()).toMatch(/cars.*metres.*1 road segment left out.*OpenStreetMap contributors/);
  });

  it("calls each edge by its way's name, or else its ref, also after saving", () => {
    const long = "Ж".repeat(255);
    const tags = [{ name: long, ref: "A1" }, { ref: "A1" }, {}, { name: long }];
    const ways = tags.map((named, way) => [[way + 1, way + 2], { highway: "road", oneway: "yes", ...named }]);
    const { scene } = read({ nodes: SQUARE, ways });
    const saved = readSceneFile({ name: "town.json", bytes: writeSceneFile(sceneOf("town", scene.world)) }).scene;
    for (const { texts, ofEdge } of [scene.world.streets.names, saved.world.streets.names]) {
      expect(Array.from(ofEdge, (name) => texts[name])).toEqual([long, "A1", "", long]);
    }
  });

  it.each([
    [{}, BOTH, BOTH],
    [{ oneway: "yes" }, FORWARD, BOTH],
    [{ oneway: "true" }, FORWARD, BOTH],
    [{ oneway: "1" }, FORWARD, BOTH],
    [{ oneway: "-1" }, BACKWARD, BOTH],
    [{ oneway: "reverse" }, BACKWARD, BOTH],
    [{ oneway: "alternating" }, BOTH, BOTH],
    [{ "oneway:foot": "yes" }, BOTH, FORWARD],
    [{ junction: "roundabout" }, FORWARD, BOTH],
    [{ junction: "circular" }, FORWARD, BOTH],
    [{ junction: "roundabout", oneway: "no" }, BOTH, BOTH],
    [{ highway: "motorway" }, FORWARD, NONE],
    [{ highway: "motorway", oneway: "0", foot: "yes" }, BOTH, BOTH],
    [{ highway: "motorway_link" }, BOTH, NONE],
    [{ highway: "trunk", motorroad: "yes" }, BOTH, NONE],
    [{ highway: "footway" }, NONE, BOTH],
    [{ highway: "track", motorcar: "yes" }, NONE, BOTH],
    [{ highway: "construction" }, NONE, NONE],
    [{ highway: "constructor" }, NONE, NONE],
    [{ access: "private" }, NONE, NONE],
    [{ access: "no", motorcar: "yes" }, BOTH, NONE],
    [{ access: "no", foot: "designated" }, NONE, BOTH],
    [{ access: "yes", vehicle: "no" }, NONE, BOTH],
    [{ vehicle: "no", motor_vehicle: "destination" }, BOTH, BOTH],
    [{ foot: "no" }, BOTH, NONE],
    [{ foot: "use_sidepath" }, BOTH, NONE],
    [{ motor_vehicle: "agricultural; forestry" }, NONE, BOTH],
    [{ motor_vehicle: "agricultural;destination" }, BOTH, BOTH],
    [{ access: "military" }, NONE, NONE],
    [{ "vehicle:forward": "psv" }, BACKWARD, BOTH],
    [{ "vehicle:backward": "no", "motorcar:backward": "yes", "foot:backward": "no" }, BOTH, FORWARD],
    [{ oneway: "yes", "oneway:motor_vehicle": "-1" }, BACKWARD, BOTH],
  ])("%j is %j by car and %j on foot", (tags, car, foot) => {
    expect(edgesOf(readWay(tags, { profile: "car" })).slice(0, -2)).toEqual(car);
    expect(edgesOf(readWay(tags, { profile: "foot" })).slice(0, -2)).toEqual(foot);
  });

  it.each([
    [{ highway: "cycleway" }, BOTH],
    [{ highway: "path" }, BOTH],
    [{ highway: "footway" }, NONE],
    [{ highway: "footway", bicycle: "yes" }, BOTH],
    [{ highway: "steps", bicycle: "dismount" }, BOTH],
    [{ highway: "motorway" }, NONE],
    [{ bicycle: "use_sidepath" }, NONE],
    [{ vehicle: "no" }, NONE],
    [{ access: "no", bicycle: "designated" }, BOTH],
    [{ motor_vehicle: "no", "oneway:motor_vehicle": "yes" }, BOTH],
    [{ junction: "roundabout" }, FORWARD],
    [{ "oneway:bicycle": "-1" }, BACKWARD],
    [{ "bicycle:backward": "use_sidepath" }, FORWARD],
    [{ oneway: "yes", "cycleway:right": "lane" }, FORWARD],
    [{ oneway: "yes", "oneway:bicycle": "no" }, BOTH],
    [{ oneway: "yes", cycleway: "opposite_lane" }, BOTH],
    [{ oneway: "yes", "cycleway:left": "track", "cycleway:left:oneway": "-1" }, BOTH],
    [{ oneway: "yes", "cycleway:left": "separate", "cycleway:left:oneway": "no" }, FORWARD],
    [{ oneway: "-1", "cycleway:left": "lane", "cycleway:left:oneway": "-1" }, BACKWARD],
    [{ oneway: "-1", "bicycle:forward": "yes" }, BOTH],
  ])("%j is %j by bike", (tags, edges) => {
    expect(edgesOf(readWay(tags, { profile: "bike" })).slice(0, -2)).toEqual(edges);
  });

  it("rides at the way's pace, within its limit, and pushes at a walk", () => {
    const ways = [{}, { highway: "cycleway" }, { maxspeed: "10" }, { maxspeed: "90" }, { bicycle: "dismount" }];
    expect(ways.map((tags) => speedsOn(tags, "bike")[0])).toEqual([15, 18, 10, 15, 5]);
  });

  it.each([
    ["50", 50],
    ["NL:rural", 80],
    ["BE-VLG:rural", 70],
    ["UK:motorway", 112.7],
    ["50 km/h", 50],
    ["7,5", 7.5],
    ["30 mph", 48.3],
    ["20MPH", 32.2],
    ["10 knots", 18.5],
    ["none", 130],
    ["walk", 5],
    ["DE:urban", 50],
    ["DE:rural", 100],
    ["IT:rural", 90],
    ["DE:zone:20", 20],
    ["BE-VLG:zone50", 50],
    ["GB:zone20", 32.2],
    ["GB:nsl_single", 96.6],
    ["90; 40;signals", 40],
    ["100|80", 80],
    ["signals", 30],
    ["0", 30],
    ["-50", 30],
  ])("maxspeed=%s is %d km/h", (maxspeed, speed) => {
    expect(speedsOn({ maxspeed }, "car")).toEqual([speed, speed]);
  });

  it("takes a speed for each direction, else the class's, and walks at one pace", () => {
    expect(speedsOn({ maxspeed: "60", "maxspeed:backward": "40" }, "car")).toEqual([60, 40]);
    expect(speedsOn({ highway: "primary", "maxspeed:forward": "90" }, "car")).toEqual([90, 70]);
    expect(speedsOn({ maxspeed: "60" }, "foot")).toEqual([5, 5]);
    expect(speedsOn({ highway: "steps" }, "foot")).toEqual([2.5, 2.5]);
  });

  it("makes no junction where a bridge crosses a street, even at the same spot", () => {
    const nodes = [...SQUARE, [6, 0.0005, 0.0005], [7, 0.0005, 0.0005]];
    const ways = [
      [[1, 6, 3], { highway: "primary", bridge: "yes" }],
      [[2, 7, 4], { highway: "residential" }],
    ];
    expect(findPath(mapOf(read({ nodes, ways }).scene.world), "1", "2").status).toBe("unreachable");
  });

  it("does not jump the gap where a way leaves the extract and comes back", () => {
    const reading = read({ nodes: SQUARE, ways: [[[90, 1, 2, 2, 91, 3, 4], { highway: "road", oneway: "yes" }]] });
    expect(edgesOf(reading)).toEqual(["1>2", "3>4"]);
    expect(reading.notes.join()).toContain("3 road segments left out");
  });

  it("keeps large and negative ids exact", () => {
    const ids = [7, 2 ** 32 + 7, 2 ** 31, -7, 2 ** 50 + 1, ...Array.from({ length: 500 }, (_, i) => (i + 2) * 2 ** 32)];
    const { world } = read({ nodes: ids.map((id) => [id, 1, 2]), ways: [[ids, { highway: "road" }]] }).scene;
    expect(world.names).toEqual(ids.map(String));
  });

  it("says what an extract lacks", () => {
    const paths = { nodes: SQUARE, ways: [[[1, 2], { highway: "path" }]] };
    expect(() => read(paths)).toThrow(/no roads for cars.*--profile foot/);
    expect(() => read({ nodes: SQUARE, ways: [] }, { profile: "foot" })).toThrow(/no roads for walkers. Export/);
    expect(() => read({ ...TOWN, nodes: [] })).toThrow("not the nodes");
  });

  it("refuses a node off the Earth, and unknown options", () => {
    expect(() => read({ ...TOWN, nodes: [[1, 91, 0]] })).toThrow(/Node 1 .*91/);
    expect(() => read(TOWN, { profile: "boat" })).toThrow("car or foot or bike");
    expect(() => read(TOWN, { cost: "fuel" })).toThrow("distance or time");
  });

  it("reports rising progress that ends at 1", () => {
    const heard = [];
    read(TOWN, { onProgress: (fraction) => heard.push(fraction) });
    expect(heard).toEqual(heard.toSorted((a, b) => a - b));
    expect([heard[0], heard.at(-1)]).toEqual([0, 1]);
  });
});
