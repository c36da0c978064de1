import { describe, expect, it } from "vitest";
import { writeFiles } from "../../../src/formats/write.ts";
import { findPath, readScene } from "../../../src/index.ts";
import { mapOf, sceneOf, traitsOf } from "../../../src/scene/scene.ts";
import { BLOCK, ROAD, restriction, worldOf } from "../../streets/towns.ts";
import { overpassText, pbfBlocks, pbfFile, xmlFile, xmlText } from "./extracts.ts";

const [DIRECT, ROUND] = ["1 2 5", "1 2 3 6 5"];
const withRelations = (...relations) => ({ ...BLOCK, relations });
const withBarrier = (tags) => ({
  ...BLOCK,
  nodes: BLOCK.nodes.with(3, [4, 0.001, 0, tags]),
  ways: BLOCK.ways.slice(4),
});

describe.each([
  ["XML", (extract) => xmlFile(xmlText(extract))],
  ["PBF", (extract) => pbfFile(...pbfBlocks(extract))],
  ["PBF with single nodes", (extract) => pbfFile(...pbfBlocks(extract, { dense: false }))],
  ["Overpass JSON", (extract) => ({ ...xmlFile(overpassText(extract)), name: "town.json" })],
])("rules in %s", (_, fileOf) => {
  const read = (extract, options = {}) => readScene([fileOf(extract)], options);
  const route = async (extract, options = {}) =>
    findPath((await read(extract, options)).scene.map, "1", "5").path?.join(" ");
  const open = { ...BLOCK, ways: BLOCK.ways.slice(0, 4) };

  it("are obeyed and counted, unless they are to be ignored", async () => {
    expect(await route(BLOCK)).toBe(ROUND);
    expect((await read(BLOCK)).notes).toEqual(
      expect.arrayContaining(["1 turn restriction applied", "1 barrier applied"]),
    );
    expect(await route(open, { ignoreRestrictions: true })).toBe(DIRECT);
    expect((await read(BLOCK, { ignoreRestrictions: true })).notes.join()).toMatch(/^(?!.*applied).*ignored/);
  });

  it.each([
    [{}, ROUND, ROUND, DIRECT],
    [{ except: "psv; bicycle" }, ROUND, DIRECT, DIRECT],
    [{ except: "motorcar" }, DIRECT, ROUND, DIRECT],
    [{ "restriction:motor_vehicle": "only_left_turn" }, DIRECT, ROUND, DIRECT],
    [{ "restriction:bicycle": "none", "restriction:foot": "no_left_turn" }, ROUND, DIRECT, ROUND],
    [{ type: "restriction:hgv" }, DIRECT, DIRECT, DIRECT],
    [{ type: "route" }, DIRECT, DIRECT, DIRECT],
  ])("a turn with %j gives %s by car, %s by bike and %s on foot", async (tags, ...routes) => {
    const extract = { ...open, relations: [restriction("no_left_turn", 1, 2, 3, tags)] };
    expect(await Promise.all(["car", "bike", "foot"].map((profile) => route(extract, { profile })))).toEqual(routes);
  });

  it.each([
    [{ barrier: "gate" }, "car bike foot"],
    [{ barrier: "bollard" }, "bike foot"],
    [{ barrier: "bollard", motorcar: "yes" }, "car bike foot"],
    [{ barrier: "stile" }, "foot"],
    [{ barrier: "fence" }, ""],
    [{ barrier: "gate", locked: "yes" }, ""],
    [{ barrier: "gate", locked: "yes", foot: "yes" }, "foot"],
    [{ barrier: "gate", access: "private", bicycle: "yes" }, "bike"],
    [{ barrier: "lift_gate", motor_vehicle: "bus;emergency" }, "bike foot"],
    [{ access: "no" }, "car bike foot"],
  ])("a node with %j lets through: %s", async (tags, passing) => {
    const profiles = ["car", "bike", "foot"];
    const routes = await Promise.all(profiles.map((profile) => route(withBarrier(tags), { profile })));
    expect(profiles.filter((_, at) => routes[at]).join(" ")).toBe(passing);
  });

  it("counts the barriers that let one pass or lie off the roads", async () => {
    const nodes = [...BLOCK.nodes.with(2, [3, 0, 0.002, { barrier: "gate" }]), [7, 1, 1, { barrier: "bollard" }]];
    const notesFor = async (profile) => (await read({ ...BLOCK, nodes }, { profile })).notes;
    expect(await notesFor("car")).toContain("1 barrier applied, 2 skipped as passable or off these roads");
    expect(await notesFor("foot")).toContain("0 barriers applied, 3 skipped as passable or off these roads");
  });

  it("skips and counts broken restrictions", async () => {
    const [members, tags] = restriction("no_left_turn", 1, 2, 3);
    const broken = [
      ...[0, 1, 2].map((lost) => [members.toSpliced(lost, 1), tags]),
      [[], tags],
      [[...members, ["node", 3, "via"]], tags],
      [members.with(0, ["relation", 1, "from"]), tags],
      [Array(100).fill(members).flat(), tags],
      restriction("no_left_turn", 99, 2, 3),
      restriction("no_left_turn", 1, 99, 3),
      restriction("no_left_turn", 1, [99], 3),
      restriction("no_left_turn", 1, [4], 3),
      restriction("no_left_turn", 4, 6, 3),
      restriction("give_way", 1, 2, 3),
    ];
    const { details, scene } = await read({ ...open, relations: broken });
    expect(details.find(({ code }) => code === "restrictions").facts).toEqual({
      applied: 0,
      skipped: 13,
      forOthers: 0,
    });
    expect(findPath(scene.map, "1", "5").path.join(" ")).toBe(DIRECT);
  });

  it("takes via ways in any order, and each from of a no_entry", async () => {
    const [members, tags] = restriction("no_entry", 1, 2, 3);
    const { scene } = await read(
      withRelations([[...members, ["way", 2, "from"]], tags], restriction("no_u_turn", 1, [4, 2], 5)),
    );
    expect(findPath(scene.map, "3", "5").path).toEqual(["3", "6", "5"]);
    expect(findPath(scene.map, "1", "5").path.join(" ")).toBe(ROUND);
    expect(scene.map.lists.streets.rules.restrictions.lengths).toEqual(Int32Array.of(3, 3, 6));
  });
});

it("reads via ways that close a ring in their listed order alone", () => {
  const ways = [
    [1, 2],
    [2, 5],
    [5, 4, 1],
    [1, 3, 2],
  ].map((ids) => [ids, ROAD]);
  const nodes = BLOCK.nodes.map((node) => node.slice(0, 3));
  const map = mapOf(worldOf({ nodes, ways, relations: [restriction("only_straight_on", 1, [2, 3], 4)] }));
  const { nodes: run } = map.lists.streets.rules.restrictions;
  expect(Array.from(run, (node) => map.names[node]).join(" ")).toBe("1 2 5 4 1 3");
});

it("says whether a barrier or a forbidden turn leaves no route", () => {
  const why = (world) => traitsOf(world).whyUnreachable(...["1", "5"].map((name) => mapOf(world).nodeOf(name)));
  const corner = { ...BLOCK, ways: BLOCK.ways.with(1, [[2, 3], { highway: "footway" }]) };
  expect(why(worldOf(withBarrier({ barrier: "block" })))).toBe("every way there is blocked by a barrier");
  expect(why(worldOf({ ...corner, ways: corner.ways.slice(0, 3) }))).toBe("every way there takes a forbidden turn");
  expect(why(worldOf(corner))).toBe("every way there meets a barrier or a forbidden turn");
  const world = worldOf(BLOCK);
  const closed = world.closed.map((_, edge) =>
    Number([world.from[edge], world.to[edge]].includes(world.names.indexOf("3"))),
  );
  expect(why({ ...world, closed })).toMatch(/^every way there that avoids the closed streets meets/);
});

it("may start or end at a barrier, and turns back at one", () => {
  const ways = [
    [1, 2],
    [2, 4],
    [2, 5],
    [4, 6],
  ].map((ids) => [ids, ROAD]);
  const map = mapOf(worldOf({ ...BLOCK, ways }));
  const paths = [
    ["1", "4"],
    ["4", "6"],
    ["1", "5"],
    ["1", "6"],
  ].map(([from, to]) => findPath(map, from, to).path?.join(" "));
  expect(paths).toEqual(["1 2 4", "4 6", "1 2 4 2 5", undefined]);
});

it("keeps the rules in a scene file, ignored or not, and says that an edge list loses them", async () => {
  const scene = sceneOf("Block", worldOf(BLOCK));
  const { files } = await writeFiles(scene, undefined, "block.json");
  const steps = async (saved, options) =>
    findPath((await readScene(saved, options)).scene.map, "1", "5").path.length - 1;
  expect([await steps(files, {}), await steps(files, { ignoreRestrictions: true })]).toEqual([4, 2]);
  await expect(readScene(files, { ignoreRestrictions: "no" })).rejects.toThrow("true or false");
  const { warnings } = await writeFiles(scene, undefined, "block.csv");
  expect(warnings.map(({ message }) => message).join()).toContain("cannot hold the barriers and turn restrictions");
});

it("says that a scene file keeps the profile and the cost that it was made with", async () => {
  const { files } = await writeFiles(sceneOf("Block", worldOf(BLOCK)), undefined, "block.json");
  expect((await readScene(files, { profile: "car", cost: "distance" })).notes).toEqual([]);
  expect((await readScene(files, { profile: "bike", cost: "time" })).notes).toEqual([
    expect.stringMatching(/^profile bike not used/),
    expect.stringMatching(/^cost time not used/),
  ]);
});
