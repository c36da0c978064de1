import fc from "fast-check";
import { ALGORITHM_IDS, QUEUE_IDS } from "../../../src/algorithms/options.ts";
import { HEURISTIC_IDS } from "../../../src/core/estimate.ts";

const exactly = (length, value) => fc.array(value, { minLength: length, maxLength: length });
const finite = fc.double({ noNaN: true, noDefaultInfinity: true });
const positive = fc.double({ min: Number.MIN_VALUE, noNaN: true, noDefaultInfinity: true });
const text = fc.string({ unit: "binary", maxLength: 6 });

const terrain = (costs) => (costs.every((cost) => (cost & 255) === cost) ? Uint8Array : Float64Array).from(costs);

const board = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 })).chain(([width, height]) => {
  const cells = (value) => exactly(width * height, value);
  return fc.record({
    kind: fc.constant("board"),
    width: fc.constant(width),
    height: fc.constant(height),
    moves: fc.constantFrom(4, 8),
    ground: fc.oneof(cells(fc.integer({ min: 1, max: 255 })), cells(positive)).map(terrain),
    relief: fc.option(cells(fc.integer({ min: -32768, max: 32767 })).map((all) => Int16Array.from(all))),
    walls: cells(fc.nat(7)).map((all) => Uint8Array.from(all)),
    noise: fc.option(fc.record({ roughness: fc.nat(100), featureSize: positive, seed: fc.integer() })),
    pattern: fc.option(fc.record({ id: text, seed: fc.integer() })),
    robot: fc.option(fc.record({ resolution: positive, radius: positive })),
  });
});

const graph = fc.tuple(fc.uniqueArray(text, { minLength: 1 }), fc.nat(30)).chain(([names, edges]) => {
  const column = (type, length, value) => exactly(length, value).map((all) => type.from(all));
  const common = {
    kind: fc.constant("graph"),
    names: fc.constant(names),
    from: column(Int32Array, edges, fc.nat(names.length - 1)),
    to: column(Int32Array, edges, fc.nat(names.length - 1)),
    weight: column(Float64Array, edges, finite),
    closed: column(Uint8Array, edges, fc.nat(1)),
  };
  const plain = {
    directed: fc.boolean(),
    positions: fc.option(column(Float64Array, 2 * names.length, fc.oneof(finite, fc.constant(NaN)))),
    streets: fc.constant(null),
  };
  const streets = {
    directed: fc.constant(true),
    positions: column(Float64Array, 2 * names.length, fc.double({ min: -90, max: 90, noNaN: true })),
    streets: fc.record({
      roadClass: column(Uint8Array, edges, fc.nat(6)),
      profile: fc.constantFrom("car", "foot"),
      cost: fc.constantFrom("distance", "time"),
      source: fc.constantFrom("openstreetmap", "generated"),
    }),
  };
  return fc.oneof(fc.record({ ...common, ...plain }), fc.record({ ...common, ...streets }));
});

export const anyScene = fc.oneof(board, graph).chain((world) => {
  const node = fc.nat((world.kind === "board" ? world.walls.length : world.names.length) - 1);
  return fc.record({
    name: text,
    world: fc.constant(world),
    start: fc.option(node),
    end: fc.option(node),
    options: fc.record({
      algorithm: fc.constantFrom(...ALGORITHM_IDS),
      queue: fc.constantFrom(...QUEUE_IDS),
      heuristic: fc.constantFrom(...HEURISTIC_IDS),
      weight: positive,
      cutCorners: fc.boolean(),
      allowNegative: fc.boolean(),
    }),
    compareWith: fc.option(fc.constantFrom(...ALGORITHM_IDS)),
    toEveryNode: fc.boolean(),
    queries: fc.array(fc.record({ start: node, end: node, cost: positive }), { maxLength: 3 }),
  });
});
