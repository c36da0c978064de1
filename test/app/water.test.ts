import { expect, test } from "vitest";
import { Opener, textFile } from "../../src/app/features/open/opener.ts";
import { fillGround } from "../../src/app/kinds/board/ground.ts";
import { play } from "./harness.ts";

async function lake() {
  const game = play();
  await new Opener(game.sandbox).open([textFile("lake.map", "type octile\nheight 2\nwidth 4\nmap\n.WWW\n...@\n")]);
  game.sandbox.reducedMotion.value = true;
  return game;
}

test("water is drawn and named apart from land and walls", async () => {
  const { kind, scene } = (await lake()).sandbox;
  expect([0, 1, 7].map((node) => kind.factsOf(node)[0][1])).toEqual(["1", "1, water", "wall"]);
  expect(kind.legend.find(({ label }) => label === "Water").shown).toBe(true);
  const pixels = new Uint8Array(32);
  fillGround(pixels, scene.world, null);
  expect([...pixels.subarray(5, 8), ...pixels.subarray(29)]).toEqual([0, 0, 255, 255, 0, 0]);
});

test("markers stand on water, a wall on it can be erased, and land is out of reach", async () => {
  const { click, drag, space, answer, status } = await lake();
  const outcome = () => answer().then(status);
  for (const node of [1, 3, 2]) click(node);
  space();
  expect(await outcome()).toMatch(/^No route/);
  drag(2, 6);
  expect(await outcome()).toMatch(/^Cost 2 /);
  drag(3, 4);
  expect(await outcome()).toMatch(/^No route: one end is on water and the other on land/);
});
