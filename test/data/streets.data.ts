import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readScene } from "../../src/index.ts";
import { expectAgreement, seededPairs } from "../algorithms/ch-agreement.ts";
import { DATA } from "./command.ts";

async function open(name, options) {
  return (await readScene([{ name, bytes: readFileSync(join(DATA, name)) }], options)).scene.map;
}

test.each([
  ["roads/andorra.osm.pbf", {}],
  ["roads/andorra.osm.pbf", { cost: "time" }],
  ["roads/monaco.osm.gz", {}],
  ["roads/monaco.osm.gz", { profile: "foot", cost: "time" }],
  ["graphs/rome99.gr", {}],
])("ch agrees with Dijkstra on 1,000 pairs in %s %j", async (name, options) => {
  const graph = await open(name, options);
  const settled = expectAgreement(graph, seededPairs(graph, 1000));
  expect(settled.ch * 10).toBeLessThan(settled.dijkstra);
});

test.each([
  ["roads/andorra.osm.gz", 16_504],
  ["roads/monaco.osm.gz", 3020],
  ["roads/West-Oakland.osm", 129],
])("%s has %d nodes on roads for cars", async (name, count) => {
  expect((await open(name)).names).toHaveLength(count);
});

function withNamesSpelledOut({ streets, ...lists }) {
  const { texts, ofEdge } = streets.names;
  return { ...lists, streets: { ...streets, names: Array.from(ofEdge, (text) => texts[text]) } };
}

test("Andorra's roads are the same in XML and in PBF, but for an avenue that only the PBF names", async () => {
  const [xml, pbf] = await Promise.all(
    ["gz", "pbf"].map(async (ending) => withNamesSpelledOut((await open(`roads/andorra.osm.${ending}`)).lists)),
  );
  // The XML has only a placeholder `ref` on those ways.
  pbf.streets.names = pbf.streets.names.map((name) => (name === "Av. de Joan Martí" ? "FIXME" : name));
  expect(pbf).toEqual(xml);
});
