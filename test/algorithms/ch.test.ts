import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contract } from "../../src/algorithms/ch/contract.ts";
import { BACKWARD, Event } from "../../src/algorithms/trace.ts";
import { Board } from "../../src/board/board.ts";
import { randomInteger, seededRandom } from "../../src/core/random.ts";
import { Graph } from "../../src/graph/graph.ts";
import { createFinder, findPath } from "../../src/queries/finder.ts";
import { recordRun } from "../../src/queries/record.ts";
import { generateCity } from "../../src/streets/city.ts";
import { expectAgreement, seededPairs } from "./ch-agreement.ts";

const CH = { algorithm: "ch" };
const names = (count) => Array.from({ length: count }, (_, node) => String(node));
const graphOf = (edges, options) =>
  Graph.fromEdges(
    edges.map(([from, to, weight]) => [String(from), String(to), weight]),
    options,
  );

describe("ch agrees with Dijkstra", () => {
  it.each([
    ["mostly zero", fc.constantFrom(0, 0, 0, 1)],
    ["small whole", fc.nat(4)],
    ["tenths, whose sums round", fc.integer({ min: 1, max: 9 }).map((tenths) => tenths / 10)],
    ["wildly uneven", fc.constantFrom(1e-20, 1e-3, 1, 1e12)],
  ])("on graphs with loops and parallel edges, where costs are %s", (_, weight) => {
    const graphs = fc.integer({ min: 1, max: 24 }).chain((count) => {
      const node = fc.nat(count - 1);
      const edges = fc.array(fc.tuple(node, node, weight), { maxLength: 4 * count, size: "max" });
      return fc.tuple(edges, fc.record({ directed: fc.boolean(), nodes: fc.constant(names(count)) }));
    });
    const property = fc.property(graphs, ([edges, options]) => {
      const everyPair = options.nodes.flatMap((from) => options.nodes.map((to) => [from, to]));
      expectAgreement(graphOf(edges, options), everyPair);
    });
    fc.assert(property, { seed: 6, numRuns: 120 });
  });

  it("on the city, settling far fewer nodes", () => {
    const city = new Graph(generateCity(5000, 2));
    const settled = expectAgreement(city, seededPairs(city, 300));
    expect(settled.ch * 10).toBeLessThan(settled.dijkstra);
  });

  it("on the city with streets closed", () => {
    const lists = generateCity(1500, 4);
    const random = seededRandom(1);
    const city = new Graph({ ...lists, closed: lists.closed.map(() => Number(random() < 0.25)) });
    expectAgreement(city, seededPairs(city, 300));
  });

  const random = seededRandom(9);
  const upTo = (highest) => randomInteger(random, 0, highest);
  const scaleFree = [[0, 1, 1]];
  for (let node = 2; node < 1500; node++) {
    for (let link = 0; link < 4; link++)
      scaleFree.push([node, scaleFree[upTo(scaleFree.length - 1)][upTo(1)], upTo(9)]);
  }

  it.each([
    ["complete", names(200).flatMap((from) => names(200).map((to) => [from, to, 1 + upTo(99)])), true],
    ["random", names(10_000).map(() => [upTo(1499), upTo(1499), random()]), true],
    ["scale-free", scaleFree, false],
    ["two-hub", names(10_000).flatMap((node) => ["A", "B"].map((hub) => [hub, node, 1 + upTo(9)])), false],
  ])("on a %s graph, whose hierarchy stays small", (_, edges, directed) => {
    const graph = graphOf(edges, { directed });
    const { forward, backward } = contract(graph.networkFor());
    expect(forward.arc.length + backward.arc.length).toBeLessThan(4 * graph.networkFor().head.length);
    expectAgreement(graph, seededPairs(graph, 40));
  });

  it("on routes that climb into an uncontracted core and out again", () => {
    const clique = names(120).flatMap((from) => names(120).map((to) => [from, to, upTo(99)]));
    const loops = names(120).flatMap((node) => [
      [node, `${node}a`, upTo(9)],
      [`${node}a`, `${node}b`, upTo(9)],
      [`${node}b`, upTo(119), upTo(9)],
    ]);
    const graph = graphOf([...clique, ...loops]);
    expect(contract(graph.networkFor()).coreRank).toBe(240);
    expectAgreement(graph, seededPairs(graph, 300));
  });
});

describe("ch", () => {
  it("unpacks a corridor of 100,000 edges", () => {
    const corridor = graphOf(names(100_000).map((_, node) => [node, node + 1, 1]));
    expect(findPath(corridor, "0", "100000", CH)).toMatchObject({ cost: 100_000, path: names(100_001) });
  });

  it("refuses an uneven board and a negative edge", () => {
    const origin = { x: 0, y: 0 };
    expect(() => findPath(Board.fromCosts(2, 1, [1, 2]), origin, origin, CH)).toThrow(/needs uniform costs/);
    const negative = graphOf([["A", "B", -1]]);
    expect(() => findPath(negative, "A", "B", { ...CH, allowNegative: true })).toThrow("negative edge");
  });

  it("reports rising progress that ends at 1", () => {
    const heard = [];
    createFinder(new Graph(generateCity(1000, 1)), { ...CH, onProgress: (fraction) => heard.push(fraction) });
    expect(heard.length).toBeGreaterThan(10);
    expect(heard).toEqual(heard.toSorted((a, b) => a - b));
    expect([heard[0], heard.at(-1)]).toEqual([0, 1]);
  });

  it("never answers from the hierarchy of an earlier map", () => {
    const before = graphOf([
      [0, 1, 1],
      [1, 2, 1],
      [0, 2, 5],
    ]);
    const after = new Graph({ ...before.lists, closed: Uint8Array.of(0, 1, 0) });
    expect([before, after].map((graph) => recordRun(graph, 0, 2, CH).outcome.cost)).toEqual([2, 5]);
  });
});

describe("a recorded query", () => {
  const city = new Graph(generateCity(2000, 1));

  it.each(seededPairs(city, 5))("from %s to %s shows two climbs whose shortcuts open into the path", (from, to) => {
    const { trace, outcome, counts } = recordRun(city, city.nodeOf(from), city.nodeOf(to), CH);
    const events = Array.from(trace.kind, (kind, at) => ({
      kind,
      node: trace.node[at],
      other: trace.other[at],
      value: trace.value[at],
    }));
    const ofKind = (...kinds) => events.filter(({ kind }) => kinds.includes(kind));
    const meeting = ofKind(Event.meet).at(-1);
    const downFromMeeting = (direction) => {
      const offers = ofKind(Event.reach + direction, Event.lower + direction);
      const parentOf = new Map(offers.map(({ node, other }) => [node, other]));
      const nodes = [];
      for (let node = parentOf.get(meeting.node); node >= 0; node = parentOf.get(node)) nodes.push(node);
      return nodes;
    };

    const route = [...downFromMeeting(0).reverse(), meeting.node, ...downFromMeeting(BACKWARD)];
    const depthOf = new Map(route.map((node) => [node, 0]));
    const depths = ofKind(Event.unpack).map(({ other, node, value }) => {
      expect(route[route.indexOf(other) + 1]).toBe(node);
      route.splice(route.indexOf(node), 0, value);
      depthOf.set(value, 1 + Math.max(depthOf.get(other), depthOf.get(node)));
      return depthOf.get(value);
    });
    expect(route).toEqual([...outcome.path]);
    expect(depths.length).toBeGreaterThan(0);
    expect(depths).toEqual(depths.toSorted((a, b) => a - b));
    expect(meeting.value).toBe(outcome.cost);
    expect(ofKind(Event.settle, Event.settle + BACKWARD)).toHaveLength(outcome.settled);
    expect(ofKind(Event.keep, Event.keep + BACKWARD).length).toBeGreaterThan(0);
    expect(counts).toMatchObject({
      extractions: outcome.settled,
      inserts: ofKind(Event.reach, Event.reach + BACKWARD).length,
      decreaseKeys: ofKind(Event.lower, Event.lower + BACKWARD).length,
    });
  });
});
