import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createFinder, readScene } from "../../src/index.ts";
import { seededPairs } from "../algorithms/ch-agreement.ts";
import { lawOf } from "../streets/law.ts";
import { DATA } from "./command.ts";

const file = { name: "moscow.osm.gz", bytes: readFileSync(join(DATA, "lawful/moscow.osm.gz")) };

/** Reads this one file's XML by patterns, so that the checker does not share even the reader. */
function extractIn(xml) {
  const elements = (text, name) =>
    Array.from(text.matchAll(new RegExp(`<${name} ([^>]*?)(?:/>|>(.*?)</${name}>)`, "gs")), ([, head, body = ""]) => ({
      ...Object.fromEntries(Array.from(head.matchAll(/(\w+)=(["'])(.*?)\2/g), ([, key, , value]) => [key, value])),
      body,
    }));
  const tagsIn = (body) => Object.fromEntries(elements(body, "tag").map(({ k, v }) => [k, v]));
  return {
    nodes: elements(xml, "node").map(({ id, lat, lon, body }) => [id, Number(lat), Number(lon), tagsIn(body)]),
    ways: elements(xml, "way").map(({ id, body }) => [elements(body, "nd").map(({ ref }) => ref), tagsIn(body), id]),
    relations: elements(xml, "relation").map(({ body }) => [
      elements(body, "member").map(({ type, ref, role }) => [type, ref, role]),
      tagsIn(body),
    ]),
  };
}

const law = lawOf(extractIn(gunzipSync(file.bytes).toString()));
const { map } = (await readScene([file])).scene;
const pairs = seededPairs(map, 1000);

test.each(["dijkstra", "astar", "bidirectional", "ch", "bfs", "greedy"])(
  "%s makes no forbidden turn and passes no barrier on 1,000 routes in Moscow",
  (algorithm) => {
    const finder = createFinder(map, { algorithm });
    const found = pairs.map(([start, end]) => finder.findPath(start, end)).filter(({ path }) => path);
    expect(found.length).toBeGreaterThan(700);
    for (const { path, cost } of found) expect(law.judge(path)).toEqual(expect.closeTo(cost, 6));
  },
);

test("no lawful route in Moscow is cheaper, from 50 starts to every node", () => {
  const finder = createFinder(map, { algorithm: "ch" });
  for (const [start] of pairs.slice(0, 50)) {
    const costs = law.costsFrom(start);
    expect(
      map.names.filter((end) => Math.abs(finder.findCost(start, end) - (costs.get(end) ?? Infinity)) > 1e-6),
    ).toEqual([]);
  }
});

test("the checker knows Moscow's 80 restrictions, and faults many routes that ignore them", async () => {
  const finder = createFinder((await readScene([file], { ignoreRestrictions: true })).scene.map);
  const verdicts = pairs.map(([start, end]) => law.judge(finder.findPath(start, end).path ?? []));
  expect(law.runs).toHaveLength(80);
  expect(verdicts.filter((verdict) => typeof verdict === "string").length).toBeGreaterThan(150);
});
