import fc from "fast-check";
import Flatbush from "flatbush";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/core/errors.ts";
import { Graph } from "../../src/graph/graph.ts";
import { ROAD_CLASSES } from "../../src/graph/lists.ts";
import { generateCity } from "../../src/streets/city.ts";
import { greatCircleMetres } from "../../src/streets/globe.ts";

const cities = fc.tuple(fc.oneof(fc.integer({ min: 100, max: 400 }), fc.integer({ min: 400, max: 7000 })), fc.nat());

function reachedFromFirst({ firstArc, head }) {
  const reached = new Set([0]);
  for (const node of reached) for (const next of head.subarray(firstArc[node], firstArc[node + 1])) reached.add(next);
  return reached.size;
}

function crossings({ from, to, positions }) {
  const at = (node) => [positions[2 * node], positions[2 * node + 1]];
  const side = ([ax, ay], [bx, by], [x, y]) => Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
  const parts = (e, f) => side(at(from[e]), at(to[e]), at(from[f])) * side(at(from[e]), at(to[e]), at(to[f])) < 0;
  const boxes = Array.from(from, (tail, edge) => {
    const [[ax, ay], [bx, by]] = [at(tail), at(to[edge])];
    return [Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by)];
  });
  const index = new Flatbush(boxes.length);
  for (const box of boxes) index.add(...box);
  index.finish();
  return boxes.flatMap((box, e) => index.search(...box).filter((f) => e < f && parts(e, f) && parts(f, e))).length;
}

describe("generateCity", () => {
  it("has exactly the nodes asked for, each reachable from every other", () => {
    const property = fc.property(cities, ([nodeCount, seed]) => {
      const city = new Graph(generateCity(nodeCount, seed));
      const [names, adjacency] = [city.names, city.networkFor()];
      expect(new Set(names).size).toBe(nodeCount);
      expect(reachedFromFirst(adjacency)).toBe(nodeCount);
      expect(reachedFromFirst(adjacency.reversed())).toBe(nodeCount);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it("gives one city for one seed", () => {
    expect(generateCity(500, 7)).toEqual(generateCity(500, 7));
    expect(generateCity(500, 7).positions).not.toEqual(generateCity(500, 8).positions);
  });

  const city = generateCity(8000, 3);

  it("has arterial roads, on which a metre takes less time", () => {
    const { from, to, weight, positions, streets } = city;
    const speeds = {};
    from.forEach((a, edge) => {
      const [here, there] = [a, to[edge]].map((node) => positions.subarray(2 * node, 2 * node + 2));
      const speed = (3.6 * greatCircleMetres(...here, ...there)) / weight[edge];
      speeds[ROAD_CLASSES[streets.roadClass[edge]]] = Math.round(speed);
    });
    expect(speeds).toEqual({ motorway: 100, primary: 70, secondary: 55, tertiary: 45, street: 30, service: 30 });
    expect(streets).toMatchObject({ profile: "car", cost: "time", source: "generated" });
  });

  it("has one-way streets, and lists a two-way street as two adjacent edges", () => {
    const { from, to } = city;
    const edgeOf = new Map(Array.from(from, (tail, edge) => [`${tail} ${to[edge]}`, edge]));
    const twins = Array.from(from, (tail, edge) => edgeOf.get(`${to[edge]} ${tail}`));
    expect(edgeOf.size).toBe(from.length);
    expect(twins.filter((twin) => twin === undefined).length).toBeGreaterThan(500);
    expect(twins.filter((twin, edge) => twin !== undefined && Math.abs(twin - edge) !== 1)).toEqual([]);
  });

  it("lets streets meet only at junctions", () => {
    expect(crossings(city)).toBe(0);
    expect(crossings(generateCity(2000, 1))).toBe(0);
  });

  it.each([99, 250_001, 1000.5, Number.NaN])("refuses %d nodes", (nodeCount) => {
    expect(() => generateCity(nodeCount, 1)).toThrow(InputError);
  });
});
