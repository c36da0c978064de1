import { expect, test } from "vitest";
import { intGrid, ldtk, level, tmx, tsx } from "../formats/tiles/makers.ts";
import { inFolderWith, jsonOf, pathfront } from "./command.ts";

const mapUsing = (source) =>
  tmx({ layers: [{ name: "Ground", rows: [[1, 2, 3]] }], tilesets: [{ firstgid: 1, source }] });

inFolderWith({
  "maps/town.tmx": mapUsing("..\\art\\set.tsx"),
  "maps/lost.tmx": mapUsing("../art/lost.tsx"),
  "art/set.tsx": tsx({ tiles: { 1: { cost: 4 }, 2: { collides: true } } }),
  "game.ldtk": ldtk({
    levels: ["A", "B"].map((identifier) => ({ identifier, externalRelPath: `game/${identifier}.ldtkl` })),
  }),
  "game/B.ldtkl": JSON.stringify(level("B", intGrid("Ground", [[0, 0, 0, 1]]))),
});

test("the files that a map names are found from its folder, and a missing one is named", async () => {
  expect((await jsonOf("solve maps/town.tmx --from 0,0 --to 1,0")).cost).toBe(4);
  expect((await jsonOf("solve game.ldtk --level B --from 0,0 --to 2,0")).cost).toBe(2);
  const { status, stderr } = await pathfront("solve maps/lost.tmx --from 0,0 --to 1,0");
  expect([status, stderr]).toEqual([2, expect.stringContaining('"../art/lost.tsx" is missing')]);
});

test("a tile map's end on a wall has no route, and a start there is a mistake", async () => {
  expect(await pathfront("solve maps/town.tmx --from 0,0 --to 2,0")).toMatchObject({
    status: 1,
    stdout: "No route: the end 2,0 is on a wall.\n",
  });
  expect((await jsonOf("solve maps/town.tmx --from 0,0 --to 2,0")).status).toBe("unreachable");
  expect((await pathfront("solve maps/town.tmx --from 2,0 --to 0,0")).status).toBe(2);
});
