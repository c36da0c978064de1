import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Board } from "../../src/board/board.ts";
import { InputError } from "../../src/core/errors.ts";
import { readFiles } from "../../src/formats/read.ts";
import { edgeTextOf, parseEdgeText } from "../../src/formats/tables/edge-list/edge-list.ts";
import { writeFiles } from "../../src/formats/write.ts";
import { Graph } from "../../src/graph/graph.ts";
import { layersOf } from "../../src/scene/board/layers.ts";
import { sceneOf } from "../../src/scene/scene.ts";
import { costsOf, edgesOf, file, read, X } from "./reading.ts";

const RUNS = { seed: 5, numRuns: 150 };
const AWKWARD = [
  "__proto__",
  "constructor",
  "=1+1",
  "'=1",
  "-1",
  "@a",
  "<b>x</b>",
  "Zürich",
  "0",
  "1",
  "2",
  "1.5",
  "from",
  "to",
  "weight",
  "node",
  "X",
  "S",
  "#",
  "# a",
  "//",
  "a,b",
  "a;b",
  "a|b",
  'a"b',
  " a ",
  "a\tb",
  "a\\",
  "->",
  "→",
  "{",
  "[1]",
  "inf",
  "😀",
];

const fractions = fc.double({ min: 1e-9, max: 1e12, noNaN: true });
const whole = (max) => fc.integer({ min: 1, max });
const weights = fc.oneof(fc.integer({ min: -3, max: 9 }), fractions, fc.constant(1.234));
const oneLineNames = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ minLength: 1 }));
const anyNames = fc.oneof(oneLineNames, oneLineNames, fc.constantFrom("a\nb", "a\r\n\r\n# b"));

function boards(cost) {
  return fc.tuple(whole(6), whole(6)).chain(([width, height]) => {
    const cells = fc.array(fc.oneof(cost, cost, fc.constant(X)), {
      minLength: width * height,
      maxLength: width * height,
    });
    return cells.map((costs) => sceneOf("board", layersOf(Board.fromCosts(width, height, costs))));
  });
}

function graphs(name) {
  return fc.uniqueArray(name, { minLength: 1, maxLength: 6 }).chain((nodes) => {
    const edges = fc.array(fc.tuple(fc.constantFrom(...nodes), fc.constantFrom(...nodes), weights));
    return fc
      .tuple(edges, fc.boolean())
      .map(([list, directed]) => sceneOf("graph", Graph.fromEdges(list, { nodes, directed }).lists));
  });
}

/** The cheapest way to take each single step, which is all that a route depends on. */
function stepsOf(reading) {
  const steps = new Map();
  for (const [from, to, weight] of edgesOf(reading)) {
    const ways = reading.scene.world.directed
      ? [[from, to]]
      : [
          [from, to],
          [to, from],
        ];
    for (const key of ways.map((way) => JSON.stringify(way))) {
      if (from !== to || weight < 0) steps.set(key, Math.min(weight, steps.get(key) ?? X));
    }
  }
  return steps;
}

/** Writes the scene and reads it back by its content alone. */
async function roundTrip(scene, name, format) {
  const { files } = await writeFiles(scene, format, name);
  return readFiles(files.map(({ bytes }) => ({ name: "stdin", bytes })));
}

const BOARD_FORMATS = [
  ["a.csv", fc.oneof(whole(3), fractions)],
  ["a.tsv.gz", fc.oneof(whole(3), fractions)],
  ["a.txt", whole(10)],
  ["a.maze", whole(9)],
  ["b.maze", whole(1)],
  ["a.png", fc.constantFrom(1, 255, 256)],
  ["a.pgm", fc.constantFrom(1, 255, 60_000)],
  ["a.map", whole(1)],
  ["a.yaml", whole(1)],
];

describe("written and read back", () => {
  test.each(BOARD_FORMATS)("a board as %s has the same costs", async (name, cost) => {
    const isSame = async (scene) => expect(costsOf(await roundTrip(scene, name))).toEqual(costsOf({ scene }));
    await fc.assert(
      fc.asyncProperty(boards(cost), (scene) => isSame(scene).then(() => true)),
      RUNS,
    );
  });

  test.each(["a.csv", "a.tsv", "a.txt", "a.dot"])("a graph as %s has the same nodes and edges", async (name) => {
    await fc.assert(
      fc.asyncProperty(graphs(anyNames), async (scene) => {
        const reading = await roundTrip(scene, name);
        expect(edgesOf(reading)).toEqual(edgesOf({ scene }));
        expect(stepsOf(reading)).toEqual(stepsOf({ scene }));
        expect(reading.scene.world.names.toSorted()).toEqual(scene.world.names.toSorted());
      }),
      RUNS,
    );
  });

  test("a graph as typed text has the same nodes and edges", () => {
    fc.assert(
      fc.property(graphs(oneLineNames), (scene) => {
        const world = parseEdgeText(edgeTextOf(scene.world), scene.world);
        expect(edgesOf({ scene: { world } })).toEqual(edgesOf({ scene }));
        expect(world.names.toSorted()).toEqual(scene.world.names.toSorted());
      }),
      RUNS,
    );
  });

  test.each([
    ["a.adj", anyNames],
    ["a.gr", null],
  ])("a graph as %s has the same steps", async (name, names) => {
    const numbered = graphs(whole(3).map(String)).filter(({ world }) => world.names.length === 3);
    await fc.assert(
      fc.asyncProperty(names ? graphs(names) : numbered, async (scene) => {
        // A full matrix refuses edges that cost 0.
        fc.pre(!names || !scene.world.weight.includes(0));
        const reading = await readFiles((await writeFiles(scene, undefined, name)).files);
        expect(stepsOf(reading)).toEqual(stepsOf({ scene }));
      }),
      RUNS,
    );
  });

  test("marks, queries, positions and scale are kept where the format has them", async () => {
    expect((await roundTrip((await read("S.\n#E")).scene, "a.txt")).scene).toMatchObject({ start: 0, end: 3 });
    const flat = layersOf(Board.fromCosts(2, 1, [1, 1]));
    const queries = [{ start: 0, end: 1, cost: 1 }];
    expect((await roundTrip(sceneOf("a", flat, { queries }), "a.map")).scene.queries).toEqual(queries);
    const robot = { resolution: 0.05, radius: 0 };
    expect((await roundTrip(sceneOf("a", { ...flat, robot }), "a.yaml")).scene.world.robot).toEqual(robot);
    const { lists } = Graph.fromEdges([["A", "B", 1]], { positions: { B: { x: 1.5, y: 2 } } });
    for (const name of ["a.dot", "a.gr"]) {
      expect((await roundTrip(sceneOf("a", lists), name)).scene.world.positions).toEqual(lists.positions);
    }
  });
});

test("no cell of a CSV begins as a formula does", async () => {
  const { lists } = Graph.fromEdges([
    ["=1+1", "@a", 1],
    ["+1", "-1", 2],
  ]);
  const { files } = await writeFiles(sceneOf("a", lists), undefined, "a.csv");
  expect(new TextDecoder().decode(files[0].bytes)).toBe(`from,to,weight\n"'=1+1","'@a",1\n"'+1","'-1",2\n`);
});

test.each([
  ["1,2.5,1,1", "a.png", /The cell at 1,0 costs 2.5/],
  ["1,2,1,1", "a.map", /only walls and cells that cost 1/],
  ["1,2,1,1", "a.dot", /This map is a board/],
  ["A B 1", "a.png", /This map is a graph/],
  [",A,B,C\nA,0,0,1\nB,1,0,\nC,1,1,0", "a.osm", /does not write/],
  ["A B 0\nB A 1", "a.adj", /costs 0 would read as no edge/],
  ["A B 1", "a.docx", /does not say which format/],
])("%j cannot be written as %s", async (text, name, message) => {
  await expect(writeFiles((await read(text)).scene, undefined, name)).rejects.toThrow(message);
});

test("what is lost is warned of, and a closed edge stays closed", async () => {
  const warningsOf = async (text, name) =>
    (await writeFiles((await read(text)).scene, undefined, name)).warnings.map(({ message }) => message);
  expect(await warningsOf("S.\n#E", "a.txt")).toEqual([]);
  expect(await warningsOf("S.\n#E", "a.map")).toEqual([
    expect.stringContaining("--moves 4"),
    expect.stringContaining("start"),
  ]);
  expect(await warningsOf("A B 1", "a.gr")).toEqual([expect.stringContaining("names are not kept")]);
  const { world } = (await read("A B 1\nB C 2")).scene;
  const { files, warnings } = await writeFiles(
    sceneOf("a", { ...world, closed: Uint8Array.of(1, 0) }),
    undefined,
    "a.csv",
  );
  expect(edgesOf(await readFiles(files))).toEqual([["B", "C", 2]]);
  expect(warnings).toMatchObject([{ message: "The file leaves out 1 closed edge." }]);
});

test.each([
  ...BOARD_FORMATS.map(([name, cost]) => [name, boards(cost)]),
  ...["g.csv", "g.txt", "g.adj", "g.dot", "g.gr"].map((name) => [
    name,
    graphs(anyNames).filter(({ world }) => !world.weight.includes(0)),
  ]),
])("a cut or damaged %s gives a sound scene or a clear error", async (name, scenes) => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\n",#-0 ')))), {
    maxLength: 3,
  });
  await fc.assert(
    fc.asyncProperty(
      scenes,
      changes,
      fc.option(fc.nat(), { freq: 2 }),
      fc.boolean(),
      async (scene, edits, cut, isNamed) => {
        const { files } = await writeFiles(scene, undefined, name);
        const bytes = files[0].bytes.slice(0, cut === null ? undefined : cut % files[0].bytes.length);
        for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
        const outcome = await readFiles(files.with(0, file(bytes, isNamed ? name : "stdin"))).catch((error) => error);
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
        else if (outcome.scene.world.kind === "board")
          expect(
            costsOf(outcome)
              .flat()
              .every((cost) => cost > 0),
          ).toBe(true);
        else
          for (const edge of edgesOf(outcome))
            expect(edge).toEqual([expect.any(String), expect.any(String), expect.toSatisfy(Number.isFinite)]);
      },
    ),
    RUNS,
  );
});
