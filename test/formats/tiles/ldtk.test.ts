import { expect, test } from "vitest";
import { readFiles } from "../../../src/formats/read.ts";
import { AmbiguityError } from "../../../src/index.ts";
import { costsOf, file, RESAVINGS, read, X } from "../reading.ts";
import { intGrid, ldtk, level } from "./makers.ts";

const costs = async (text, options) => costsOf(await read(text, options));
const CAVE = level("Cave", intGrid("Ground", [[1, 2, 0]]));
const HALL = level("Hall", intGrid("Ground", [[0, 1]]));

test.each(Object.entries(RESAVINGS))("a project of one level reads %s", async (_, resave) => {
  expect(await costs(resave(ldtk({ levels: [CAVE] })))).toEqual([[X, 1, 1]]);
});

test("of several levels, one must be named", async () => {
  const text = ldtk({ levels: [CAVE, HALL] });
  const error = await read(text).catch((error) => error);
  expect(error).toBeInstanceOf(AmbiguityError);
  expect(error.message).toMatch(/2 levels.*--level: Cave, Hall/);
  expect(await costs(text, error.choices[1].options)).toEqual([[1, X]]);
  expect(await costs(text, { level: "hall", wall: "water" })).toEqual([[1, X]]);
  await expect(read(text, { level: "Attic" })).rejects.toThrow(/no level called "Attic".*Cave, Hall/);
});

test("levels of one name are told apart by their worlds", async () => {
  const worlds = [
    { identifier: "Over", levels: [CAVE, HALL] },
    { identifier: "Under", levels: [{ ...HALL, identifier: "Cave" }] },
  ];
  expect(await costs(ldtk({ worlds }), { level: "Hall" })).toEqual([[1, X]]);
  expect(await costs(ldtk({ worlds }), { level: "Under/Cave" })).toEqual([[1, X]]);
  await expect(read(ldtk({ worlds }), { level: "Cave" })).rejects.toThrow(/Over\/Cave, Under\/Cave/);
});

test("a level may have its own file, which is named if it is missing", async () => {
  const levels = ["Cave", "Hall"].map((identifier) => ({
    identifier,
    externalRelPath: `game/${identifier}.ldtkl`,
    layerInstances: null,
  }));
  const [project, hall] = [file(ldtk({ levels }), "game.ldtk"), file(JSON.stringify(HALL), "Hall.ldtkl")];
  expect(costsOf(await readFiles([hall, project], { level: "Hall" }))).toEqual([[1, X]]);
  await expect(readFiles([hall, project], { level: "Cave" })).rejects.toThrow(/"game\/Cave.ldtkl" is missing/);
  await expect(readFiles([hall])).rejects.toThrow(/Open its project/);
});

test("a collision layer is all wall, unless it calls one of its values so", async () => {
  const levels = [level("A", intGrid("Collisions", [[1, 2, 0]]))];
  expect(await costs(ldtk({ levels }, [["dirt", "stone"]]))).toEqual([[X, X, 1]]);
  expect(await costs(ldtk({ levels }, [["ladder", "WALLS"]]))).toEqual([[1, X, 1]]);
  const tiles = {
    ...intGrid("collision", [[0, 0, 0]], { uid: 9 }),
    __type: "Tiles",
    intGridCsv: [],
    gridTiles: [{ px: [32, 0] }],
  };
  expect(await costs(ldtk({ levels: [level("A", tiles)] }))).toEqual([[1, 1, X]]);
});

test("where nothing marks a wall, a value is named by its number, its name or its layer", async () => {
  const text = ldtk({ levels: [CAVE] }, [[null, "water"]]);
  await expect(read(text)).rejects.toThrow(/--wall.*Ground:1 \(1 cell\)/);
  for (const wall of [2, "Water", "Ground:2"]) expect(await costs(text, { wall })).toEqual([[1, X, 1]]);
  expect(await costs(text, { wall: "Ground" })).toEqual([[X, X, 1]]);
});

test("the board has the finest grid that holds walls, and a wall covers each cell that it overlaps", async () => {
  const coarse = intGrid("Coarse", [[1, 0, 0]], { x: 4 });
  const fine = intGrid("Fine", [[0, 0, 0, 0, 0, 1]], { uid: 2, size: 8 });
  const entityInstances = [{ __identifier: "Player", __grid: [2, 0] }];
  const entities = { ...intGrid("Things", [[0, 0, 0]]), __type: "Entities", entityInstances };
  const text = ldtk({ levels: [level("A", entities, fine, coarse)] }, [["wall"], ["spikes"]]);
  expect(await costs(text)).toEqual([[X, 1, 1]]);
  expect((await read(text)).scene.start).toBe(2);
  expect(await costs(text, { wall: "spikes" })).toEqual([[X, X, X, 1, 1, X]]);
});

test("an IntGrid is read as older versions wrote it, and refused where it is short or too large", async () => {
  const layer = intGrid("Ground", [[0, 0, 0]]);
  const withLayer = (changes) => ldtk({ levels: [level("A", { ...layer, ...changes })] });
  expect(await costs(withLayer({ intGridCsv: undefined, intGrid: [{ coordId: 1, v: 0 }] }))).toEqual([[1, X, 1]]);
  await expect(read(withLayer({ intGridCsv: [1, 0] }))).rejects.toThrow(/room for 3 × 1 cells, and holds 2 values/);
  await expect(read(withLayer({ __cWid: 1e6 }))).rejects.toThrow(/limit of 4096/);
});
