import { describe, expect, it } from "vitest";
import { Graph } from "../../src/graph/graph.ts";
import { loadKind } from "../../src/scene/kinds.ts";
import { mapOf, traitsOf } from "../../src/scene/scene.ts";
import { mainJunctions } from "../../src/streets/main-network.ts";
import { nearestStreetNode } from "../../src/streets/snap.ts";
import { lawOf } from "./law.ts";
import { BLOCK, ROAD, randomTown, worldOf } from "./towns.ts";

await loadKind("streets");

/** Each street is [lon, lat, lon, lat], and its ends are the next two nodes. */
function streetMap(...streets) {
  const { lists } = Graph.fromEdges(streets.map((_, street) => [`${2 * street}`, `${2 * street + 1}`, 1]));
  const roadClass = new Uint8Array(streets.length);
  return { ...lists, positions: Float64Array.from(streets.flat()), streets: { roadClass, source: "openstreetmap" } };
}

describe("nearestStreetNode", () => {
  const town = streetMap([7.4, 43.7, 7.5, 43.7], [7.46, 43.702, 7.46, 43.71]);

  it("takes the nearer end of the nearest street, though another street has a nearer node", () => {
    expect(nearestStreetNode(town, 7.46, 43.7005)).toBe(1);
    expect(nearestStreetNode(town, 7.44, 43.7005)).toBe(0);
    expect(nearestStreetNode(town, 7.46, 43.7015)).toBe(2);
  });

  it("allows for degrees of longitude being shorter in the north", () => {
    const tromso = streetMap([19, 70.002, 19, 70.01], [19.004, 70, 19.01, 70]);
    expect(nearestStreetNode(tromso, 19, 70)).toBe(2);
  });

  it("works across the date line, and on a street of no length", () => {
    expect(nearestStreetNode(streetMap([179.999, -16.8, -179.99, -16.8]), -179.999, -16.8)).toBe(0);
    expect(nearestStreetNode(streetMap([5, 5, 5, 5]), 5.001, 5)).toBe(0);
  });

  it("says how far a distant point is, and offers a near one", () => {
    expect(() => nearestStreetNode(town, 7.4, 43.6)).toThrow(/43.6,7.4 is 11.1 km from the nearest.*43.70000,7.40000/);
  });

  it("notices latitude and longitude in the wrong order", () => {
    expect(() => nearestStreetNode(town, 43.7, 7.41)).toThrow("did you mean 43.7,7.41?");
    const oakland = streetMap([-122.3, 37.8, -122.29, 37.8]);
    expect(() => nearestStreetNode(oakland, 37.8, -122.3)).toThrow(/not on the Earth.*did you mean 37.8,-122.3/);
  });

  it("refuses NaN, and a graph that is no street map", () => {
    expect(() => nearestStreetNode(town, Number.NaN, 1)).toThrow("not on the Earth");
    expect(() => nearestStreetNode(Graph.fromEdges([["A", "B", 1]]).lists, 1, 1)).toThrow("has no streets");
  });
});

describe("the main network", () => {
  /** The block, with a street from node 3 that runs east for so many degrees. */
  function withSpur(tags, length) {
    const nodes = [...BLOCK.nodes, [7, 0, 0.002 + length], [8, 0, 0.003 + length]];
    return worldOf({ ...BLOCK, nodes, ways: [...BLOCK.ways, [[3, 7], { ...ROAD, ...tags }], [[7, 8], ROAD]] });
  }
  const snapped = (world, lon) => {
    const endpoint = { role: "start", text: `0,${lon}`, pair: [0, lon] };
    const { node, note } = traitsOf(world).readEndpoint(endpoint, mapOf(world));
    return [world.names[node], note.includes("main network")];
  };

  it.each([[{ oneway: "yes" }], [{ oneway: "-1" }], [{ access: "private" }]])(
    "is preferred to a street behind %j",
    (tags) => {
      expect(snapped(withSpur(tags, 0.001), 0.003)).toEqual(["3", true]);
    },
  );

  it("is not sought from a street that joins it, nor from afar", () => {
    expect(snapped(withSpur({}, 0.001), 0.003)).toEqual(["7", false]);
    expect(snapped(withSpur({ oneway: "yes" }, 0.005), 0.007)).toEqual(["7", false]);
  });

  it("does not draw graph.nearest away from a node's own position", () => {
    const map = mapOf(withSpur({ oneway: "yes" }, 0.001));
    expect(map.names.map((name) => map.nearest(map.positionOf(name)))).toEqual(map.names);
    expect(map.nearest({ x: 0.003, y: 0.0001 })).toBe("3");
  });

  it("holds no junctions that the law keeps apart", () => {
    for (let seed = 1; seed <= 40; seed++) {
      const [town, world] = [randomTown(seed), worldOf(randomTown(seed))];
      const main = world.names.filter((_, node) => mainJunctions(world)?.[node]);
      for (const start of main.slice(0, 3))
        expect([...lawOf(town).costsFrom(start).keys()]).toEqual(expect.arrayContaining(main));
    }
  });
});
