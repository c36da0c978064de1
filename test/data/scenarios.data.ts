import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/core/random.ts";
import { DATA, pathfront } from "./command.ts";

const SAMPLE_SIZE = 60;
const SAMPLED = process.env.PATHFRONT_ALL ? [] : ["dijkstra", "astar", "landmarks"];

const scenarios = readdirSync(join(DATA, "movingai")).filter((name) => name.endsWith(".scen"));

function sampleOf(queries) {
  const random = seededRandom(1);
  const drawn = queries.map((query) => ({ query, lot: random() })).sort((a, b) => a.lot - b.lot);
  return drawn.slice(0, SAMPLE_SIZE).map(({ query }) => query);
}

test("all nine scenarios are there", () => {
  expect(scenarios).toHaveLength(9);
});

describe.concurrent.each(scenarios)("%s", (name) => {
  const scenario = `movingai/${name}`;
  const map = scenario.replace(/\.scen$/, "");
  const [header, ...queries] = readFileSync(join(DATA, scenario), "utf8").trim().split("\n");
  const check = (file, flags, lines) => pathfront(["check", map, file, "--json", ...flags], lines?.join("\n"));

  test.each(["dijkstra", "astar", "jps", "ch", "landmarks"])("passes with %s", async (algorithm) => {
    const sample = SAMPLED.includes(algorithm) ? sampleOf(queries) : null;
    const flags =
      algorithm === "landmarks" ? ["--algorithm", "astar", "--heuristic", algorithm] : ["--algorithm", algorithm];
    const { status, stdout, stderr } = await (sample ? check("-", flags, [header, ...sample]) : check(scenario, flags));
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout)).toEqual({ total: (sample ?? queries).length, failed: 0 });
  });

  test("fails on a wrong length", async () => {
    const wrong = queries.at(-1).replace(/\S+\s*$/, (length) => String(Number(length) + 0.03));
    const { status, stdout } = await check("-", [], [header, queries[0], wrong]);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toEqual({ total: 2, failed: 1 });
  });
});
