import { deflateSync, gzipSync } from "node:zlib";
import { Board } from "../src/board/board.ts";
import { MAX_EDGES, MAX_NODES, MAX_UNPACKED_BYTES } from "../src/core/limits.ts";
import type { InputFile } from "../src/formats/format.ts";
import { textFile } from "../src/formats/io/output.ts";
import { writeFiles } from "../src/formats/write.ts";
import { GraphBuilder } from "../src/graph/builder.ts";
import { layersOf } from "../src/scene/board/layers.ts";
import { type Scene, sceneOf } from "../src/scene/scene.ts";
import type { Measurement } from "./formats-read.ts";
import { HEAP_MEGABYTES, measure } from "./fresh-reading.ts";
import { atMost, printTable } from "./measure.ts";

const ROUNDS = 3;
const USUAL_CELLS = 1024 * 1024;
const USUAL_EDGES = 200_000;

const GROWTH: Record<string, (times: number) => Scene> = {
  "board.map": (times) => board(times, 1),
  "board.maze": (times) => board(times, 9),
  "board.csv": (times) => board(times, 255),
  "board.png": (times) => board(times, 255),
  "board.yaml": (times) => board(times, 1),
  "board.json": (times) => board(times, 255),
  "graph.csv": (times) => graph(times * USUAL_EDGES, (times * USUAL_EDGES) / 4),
  "graph.csv.gz": (times) => graph(times * USUAL_EDGES, (times * USUAL_EDGES) / 4),
  "graph.adj": (times) => graph(times * USUAL_EDGES, Math.round(Math.sqrt(times * USUAL_CELLS))),
  "graph.gr": (times) => graph(times * USUAL_EDGES, (times * USUAL_EDGES) / 4),
  "graph.dot": (times) => graph(times * USUAL_EDGES, (times * USUAL_EDGES) / 4),
};

/** Formats that are only read: what opens the file, a line for each edge, and what closes it. */
const READ_ONLY: Record<string, (edges: number) => [string, (from: number, to: number, at: number) => string, string]> =
  {
    "graph.edgelist": () => ["", (from, to, at) => `n${from} n${to} {'weight': ${at % 99}, 'color': 'red'}`, ""],
    "neighbours.txt": () => ["", (from, to, at) => `n${from}: n${to} ${at % 99}, n${to + 1} 2`, ""],
    "dictionary.py": () => ["graph = {", (_, to, at) => `'n${at}': [('n${to}', ${at % 99})],`, "}"],
    "node-link.json": () => [
      '{"directed": true, "links": [',
      (from, to, at) => `${at ? "," : ""}{"source": "n${from}", "target": "n${to}", "weight": ${at % 99}}`,
      "]}",
    ],
    "graph.graphml": () => [
      '<graphml><key id="d0" for="edge" attr.name="weight"/><graph edgedefault="directed">',
      (from, to, at) => `<edge source="n${from}" target="n${to}"><data key="d0">${at % 99}</data></edge>`,
      "</graph></graphml>",
    ],
    "graph.mtx": (edges) => [
      `%%MatrixMarket matrix coordinate real general\n${edges / 4} ${edges / 4} ${edges}`,
      (from, to, at) => `${from + 1} ${to + 1} ${at % 99}`,
      "",
    ],
    "overpass.json": () => [
      '{"elements": [{"type": "node", "id": 0, "lat": 0, "lon": 0}',
      (from, to, at) =>
        at % 2
          ? `,{"type": "way", "id": ${at}, "nodes": [${2 * from}, ${2 * to}], "tags": {"highway": "service"}}`
          : `,{"type": "node", "id": ${at}, "lat": ${to / 1e6}, "lon": ${from / 1e6}}`,
      "]}",
    ],
  };

/** A square of tiles as each editor writes it. */
const TILE_MAPS: Record<string, (side: number, ids: Uint32Array) => string> = {
  "tiles.tmx": (side, ids) => tmx(side, `<data encoding="csv">${ids.join()}</data>`),
  "zlib.tmx": (side, ids) => tmx(side, zlibData(ids)),
  "tiles.tmj": (side, ids) => `{"width":${side},"height":${side},"layers":[{"name":"collision","data":[${ids}]}]}`,
  "tiles.ldtk": (side, ids) =>
    `{"levels":[{"identifier":"a","layerInstances":[{"__identifier":"collision","__type":"IntGrid","__cWid":${side},"__cHei":${side},"__gridSize":8,"intGridCsv":[${ids}]}]}]}`,
};

function tmx(side: number, data: string, layers = 1): string {
  const all = `<layer name="collision">${data}</layer>`.repeat(layers);
  return `<map orientation="orthogonal" width="${side}" height="${side}">${all}</map>`;
}

function zlibData(ids: Uint32Array): string {
  return `<data encoding="base64" compression="zlib">${deflateSync(ids).toString("base64")}</data>`;
}

function tileMapFile(name: string, times: number): InputFile {
  const side = Math.round(Math.sqrt(times * USUAL_CELLS));
  const ids = new Uint32Array(side * side).map((_, at) => scrambled(at) % 20);
  return { name, bytes: Buffer.from(TILE_MAPS[name](side, ids)) };
}

const PAST_A_LIMIT: Record<string, () => Uint8Array> = {
  "gzip bomb": () => gzipSync(Buffer.alloc(MAX_UNPACKED_BYTES + 1, "1,")),
  "one line of 200 MB": () => Buffer.alloc(200 * 2 ** 20, "1,"),
  "matrix of 4097 rows": () => Buffer.from(`${"7,".repeat(4095)}7\n`.repeat(4097)),
  "too many names": () => lines(MAX_NODES / 2 + 1, (at) => `from-node-${at} to-node-${at} 1`),
  "too many edges": () => Buffer.alloc(6 * (MAX_EDGES + 1), "a b 1\n"),
  "too many names, DOT": () => Buffer.concat([Buffer.from("graph {\n"), lines(MAX_NODES + 1, (at) => `n${at};`)]),
  "too many edges, DOT": () => Buffer.concat([Buffer.from("graph {\n"), Buffer.alloc(5 * (MAX_EDGES + 1), "a--b\n")]),
  "too many names, JSON": () => Buffer.concat([Buffer.from("{"), lines(MAX_NODES + 1, (at) => `"n${at}":{},`)]),
  "too many edges, JSON": () => Buffer.concat([Buffer.from('{"a":['), Buffer.alloc(2 * (MAX_EDGES + 1), "1,")]),
  "too many names, GraphML": () =>
    Buffer.concat([Buffer.from("<graphml><graph>"), lines(MAX_NODES + 1, (at) => `<node id="${at}"/>`)]),
  "too many edges, neighbours": () => lines(MAX_EDGES / 1000 + 1, () => `a: ${"b ".repeat(1000)}`),
  "zlib layers, Tiled": () => Buffer.from(tmx(4096, zlibData(new Uint32Array(4096 ** 2)), 100)),
  "too many chunks, Tiled": () =>
    Buffer.from(
      tmx(1, `<data encoding="csv">${'<chunk x="0" y="0" width="1" height="1">1</chunk>'.repeat(1e6)}</data>`),
    ),
  "nested objects": () => Buffer.from('{"a":'.repeat(1e7)),
  "nested GraphML": () => Buffer.from(`<graphml>${"<graph>".repeat(1e7)}`),
  "nested braces": () => Buffer.from(`graph ${"{".repeat(1e7)}`),
};

/** Spreads the whole numbers evenly and in no order. */
function scrambled(at: number): number {
  const mixed = Math.imul(at, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8;
}

function board(times: number, highestCost: number): Scene {
  const side = Math.round(Math.sqrt(times * USUAL_CELLS));
  const costs = new Float64Array(side * side).map((_, at) =>
    scrambled(at) % 5 === 0 ? Infinity : 1 + (scrambled(~at) % highestCost),
  );
  return sceneOf("board", layersOf(Board.fromCosts(side, side, costs)));
}

function graph(edges: number, nodes: number): Scene {
  const builder = new GraphBuilder();
  for (let node = 0; node < nodes; node++) builder.node(`n${node}`);
  for (let at = 0; at < edges; at++) builder.edge(at % nodes, scrambled(at) % nodes, (1 + (scrambled(~at) % 999)) / 10);
  return sceneOf("graph", builder.finish(true));
}

function lines(count: number, lineAt: (at: number) => string): Uint8Array {
  function* all(): Generator<string> {
    for (let at = 0; at < count; at++) yield lineAt(at);
  }
  return textFile("lines", all()).bytes;
}

function readOnlyFile(name: string, edges: number): InputFile {
  const [opening, lineOf, closing] = READ_ONLY[name](edges);
  const body = lines(edges, (at) => lineOf(at % (edges / 4), scrambled(at) % (edges / 4), at));
  return { name, bytes: Buffer.concat([Buffer.from(`${opening}\n`), body, Buffer.from(closing)]) };
}

async function growthOf(name: string, times: number): Promise<Measurement & { fileMegabytes: number }> {
  const { files } =
    name in GROWTH
      ? await writeFiles(GROWTH[name](times), undefined, name)
      : { files: [name in TILE_MAPS ? tileMapFile(name, times) : readOnlyFile(name, times * USUAL_EDGES)] };
  const measurement = measure(files, ROUNDS);
  if (measurement.refusal) throw new Error(measurement.refusal);
  return { ...measurement, fileMegabytes: files.reduce((sum, { bytes }) => sum + bytes.length, 0) / 2 ** 20 };
}

const growth = [];
for (const name of Object.keys({ ...GROWTH, ...READ_ONLY, ...TILE_MAPS })) {
  const usual = await growthOf(name, 1);
  const large = await growthOf(name, 10);
  growth.push({
    file: name,
    "file MB": usual.fileMegabytes,
    ms: usual.ms,
    "memory MB": usual.megabytes,
    "ms at 10×": large.ms,
    "memory MB at 10×": large.megabytes,
    "time ×": large.ms / usual.ms,
    "memory ÷ file at 10×": large.megabytes / large.fileMegabytes,
  });
}
printTable("Reading a million cells or 200,000 edges, and ten times as many", growth);

printTable(
  `Refusing what is past a limit, under a heap of ${HEAP_MEGABYTES} MB`,
  Object.entries(PAST_A_LIMIT).map(([name, make]) => {
    const { ms, megabytes, refusal } = measure([{ name: "input", bytes: make() }], 1);
    const limit = /limit of [^.]*/.exec(refusal ?? "")?.[0] ?? "NOT REFUSED BY A LIMIT";
    return { file: name, limit, ms, "memory MB": megabytes, target: atMost(ms, 5000) };
  }),
);
