import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readFiles } from "../../src/formats/read.ts";
import { GraphBuilder } from "../../src/graph/builder.ts";
import { pngOf } from "./png-maker.ts";
import { costsOf, file, read } from "./reading.ts";

const names = (prefix, count) => Array.from({ length: count }, (_, at) => prefix + at).join(" ");
const SETTINGS = "image: a.pgm\nresolution: 1\nfree_thresh: 0.2\n";

test.each([
  ["a Moving AI header", () => "type octile\nheight 4097\nwidth 9\nmap\n", /limit of 4096/],
  ["a PGM header", () => "P5 99999999 99999999 255\n", /limit of 4096/],
  ["a PNG header", () => pngOf({ width: 2 ** 31, height: 1 }, new Uint8Array(9)), /limit of 4096/],
  ["a PNG with pixels to spare", () => pngOf({ width: 9, height: 9 }, new Uint8Array(2 ** 24)), /more pixels/],
  ["a wide matrix", () => "2,".repeat(4097), /limit of 4096/],
  ["a tall matrix", () => "2,2,2,2\n".repeat(4097), /line 4097: .*limit of 4096/],
  ["a wide maze", () => "#.".repeat(2049), /limit of 4096/],
  ["a tall maze", () => "#.\n".repeat(4097), /limit of 4096/],
  ["a wide adjacency matrix", () => `${names("n", 4097)}\nn0 0 1\nn1 1 0\n`, /limit of 4096/],
  ["one enormous line", () => "ab ".repeat(2e6), /line 1: .*limit of 1 million characters/],
  ["one enormous name", () => `graph { "${"a".repeat(6e6)}" }`, /limit of 1 million characters/],
  ["a count of nodes", () => "p sp 4000001 0\n", /limit of 4 million/],
  ["a count of arcs", () => "p sp 2 16000001\n", /limit of 16 million/],
  ["counting lines", () => "9999999999\n1\n0 1 2\n", /limit of 4 million/],
  ["two large subgraphs", () => `digraph { {${names("a", 4001)}} -> {${names("b", 4001)}} }`, /limit of 16 million/],
  [
    "a subgraph used again and again",
    () => `graph { subgraph s {a} ${"b -- subgraph s;".repeat(101)} }`,
    /up to 100 times/,
  ],
  ["nested braces", () => `graph ${"{".repeat(1e5)}`, /limit of 100 levels/],
  ["nested YAML", () => `${SETTINGS}x: ${"[".repeat(1e5)}`, /line 4: .*limit of 100 levels/],
  ["long YAML", () => SETTINGS + "# more\n".repeat(1e4), /limit of 64 KB/],
  ["a gzip bomb", () => Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(2 ** 20)))), /limit of 256 MB/],
])("%s is refused by the name of the limit", async (_, make, message) => {
  await expect(read(make())).rejects.toThrow(message);
});

test("what is just within a limit is read", async () => {
  expect(costsOf(await read("2,".repeat(4096)))[0]).toHaveLength(4096);
  expect(costsOf(await read("#.\n".repeat(4096)))).toHaveLength(4096);
  expect((await read(`graph { ${"{".repeat(100)} a ${"}".repeat(100)} }`)).scene.world.names).toEqual(["a"]);
});

test("YAML aliases are never multiplied out", async () => {
  const levels = Array.from({ length: 40 }, (_, at) => `l${at + 1}: &l${at + 1} [*l${at}, *l${at}, *l${at}]`);
  const settings = file(`${SETTINGS}l0: &l0 x\n${levels.join("\n")}`);
  expect(costsOf(await readFiles([settings, file("P2 1 1 255 255")]))).toEqual([[1]]);
});

test("a graph takes 4 million names and no more", () => {
  const graph = new GraphBuilder();
  for (let node = 0; node < 4_000_000; node++) graph.node(String(node));
  expect(graph.node("3999999")).toBe(3_999_999);
  expect(() => graph.node("one more")).toThrow(/limit of 4 million/);
});
