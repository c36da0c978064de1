import { describe, expect, it } from "vitest";
import { Graph } from "../../src/graph/graph.ts";
import { nearestStreetNode } from "../../src/streets/snap.ts";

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
