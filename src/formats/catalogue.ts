import type { World } from "../scene/scene.ts";
import type { Holds, Reader, Writer } from "./format.ts";
import { GTFS } from "./gtfs/formats.ts";
import { linkIn } from "./io/links.ts";
import { EDGE_TO_A_LINE, KEYED, NESTED_LIST, WITH_KEYWORDS } from "./literals/preamble.ts";
import { RASTER_FORMATS } from "./rasters/formats.ts";
import { TILE_FORMATS } from "./tiles/formats.ts";
import { UNREAD_FORMATS } from "./unread.ts";

export interface Format {
  /** What `--as` takes. */
  readonly id: string;
  readonly name: string;
  /** Other words that `--as` takes for it. */
  readonly aliases?: readonly string[];
  /** In lower case, the usual one first. */
  readonly extensions: readonly string[];
  /** The kind of map that it holds, unless it holds either. */
  readonly kind?: World["kind"];
  /** Matches the start of such a file. Plain tables have none, and are told apart by their shape. */
  readonly signature?: Pick<RegExp, "test">;
  /** Whether such a file may begin with any bytes at all, so that its extension goes before every signature. */
  readonly isHeaderless?: boolean;
  /** The ids of other formats that `--as` may name for such a file, and that its own reader then honours. */
  readonly readsAs?: readonly string[];
  /** The ids of the formats that may come with it. */
  readonly companions?: readonly string[];
  /** For a file that is no map by itself: what to say when it comes alone. */
  readonly alone?: string;
  /** Whether `costFrom` can pick its costs. */
  readonly namesCosts?: boolean;
  /** Whether `wall` can name a value or a part of it. */
  readonly namesWalls?: boolean;
  /** Whether `level` can pick among its maps. */
  readonly hasLevels?: boolean;
  /** Whether its walls are chosen as it is read. An end that they cover then has no route, and is no mistake. */
  readonly choosesWalls?: boolean;
  readonly reader?: () => Promise<Reader>;
  readonly writer?: () => Promise<Writer<never>>;
  readonly holds?: Holds;
}

/** Spaces and comments between the numbers of a PGM's header. */
const GAP = String.raw`(\s|#[^\r\n]*[\r\n])+`;
const OF_OPENSTREETMAP = /"osm3s"|"generator"|"type"\s*:\s*"(node|way|relation)"/i;
const NODES_OR_LINKS = /[\s{,]["']?((nodes|vertices)["']?\s*:\s*\[|(links|edges)["']?\s*:\s*\[\s*[[({])/i;

/** Every format, in the order in which signatures and extensions are tried. Readers and writers load when needed. */
export const FORMATS: readonly Format[] = [
  {
    id: "scene",
    name: "scene file",
    extensions: [".json"],
    signature: /^\s*\{\s*".*?("pathfront-scene"|(?<="map"\s?:\s{0,9}\{\s{0,9})"kind")/s,
    reader: async () => (await import("./saved/scene-file.ts")).loadSceneFile,
    writer: async () => (await import("./saved/scene-file.ts")).writeScene,
  },
  {
    id: "png",
    name: "PNG picture",
    aliases: ["image"],
    extensions: [".png"],
    kind: "board",
    signature: /^\ufffdPNG/,
    namesWalls: true,
    readsAs: ["maze"],
    reader: async () => (await import("./pictures/picture.ts")).readPicture,
    writer: async () => (await import("./pictures/write.ts")).writePng,
    holds: { moves: 4, highestCost: 65_535 },
  },
  {
    id: "pgm",
    name: "PGM picture",
    extensions: [".pgm", ".pbm", ".ppm", ".pnm"],
    kind: "board",
    signature: new RegExp(String.raw`^(P[1-6]${GAP}\d+${GAP}\d+${GAP}\d|P4(?=[\r\n])${GAP}\d)`),
    namesWalls: true,
    readsAs: ["maze"],
    reader: async () => (await import("./pictures/picture.ts")).readPicture,
    writer: async () => (await import("./pictures/write.ts")).writePgm,
    holds: { moves: 4, highestCost: 65_535 },
  },
  {
    id: "pbf",
    name: "OpenStreetMap PBF",
    extensions: [".pbf"],
    kind: "graph",
    signature: /^\0.{3,6}OSMHeader/s,
    reader: async () => (await import("./osm/pbf.ts")).readOsmPbf,
  },
  {
    id: "graphml",
    name: "GraphML",
    extensions: [".graphml"],
    kind: "graph",
    signature: /^\s*(<[?!].*)?<(\w+:)?graphml[\s>]/is,
    namesCosts: true,
    reader: async () => (await import("./graphml.ts")).readGraphml,
  },
  ...RASTER_FORMATS,
  ...TILE_FORMATS,
  ...UNREAD_FORMATS,
  GTFS,
  {
    id: "geojson",
    name: "GeoJSON lines",
    extensions: [".geojson", ".geojsonl"],
    kind: "graph",
    signature:
      /^\s*\{(.*"type"\s*:\s*"Feature(Collection)?"|\s*"type"\s*:\s*"((Multi)?LineString|GeometryCollection)"|\s*("features"\s*:\s*\[\s*\{\s*"geometry"\s*:\s*\{\s*)?"coordinates"\s*:\s*\[\s*\[)/s,
    namesCosts: true,
    reader: async () => (await import("./geojson/geojson.ts")).readGeoJson,
  },
  {
    id: "overpass",
    name: "Overpass JSON",
    extensions: [],
    kind: "graph",
    signature: { test: (head) => KEYED.test(head) && /"elements"\s*:\s*\[/.test(head) && OF_OPENSTREETMAP.test(head) },
    reader: async () => (await import("./osm/overpass.ts")).readOverpass,
  },
  {
    id: "mtx",
    name: "Matrix Market graph",
    aliases: ["matrix-market"],
    extensions: [".mtx"],
    kind: "graph",
    signature: /^ *%{1,2}\s?MatrixMarket\s/im,
    reader: async () => (await import("./matrix-market.ts")).readMatrixMarket,
  },
  {
    id: "osm",
    name: "OpenStreetMap XML",
    extensions: [".osm", ".xml"],
    kind: "graph",
    signature: /^\s*<(\?xml|osm\s|osm>|!--)/,
    reader: async () => (await import("./osm/xml.ts")).readOsmXml,
  },
  {
    id: "movingai",
    name: "Moving AI map",
    aliases: ["moving-ai"],
    extensions: [".map"],
    kind: "board",
    signature: /^\s*(type[ \t]+octile|(height|width)[ \t]+\d+\s+(height|width)[ \t]+\d+\s+map)\b/im,
    companions: ["scen"],
    reader: async () => (await import("./moving-ai/map.ts")).readMovingAi,
    writer: async () => (await import("./moving-ai/map.ts")).writeMovingAi,
    holds: { moves: 8, highestCost: 1, queries: true, water: true },
  },
  {
    id: "scen",
    name: "Moving AI scenario",
    extensions: [".scen"],
    signature: /^\s*version[ \t]+[\d.]+\s+\d+[ \t].*[ \t]\d+[ \t]+\d+[ \t]/i,
    alone: "A scenario holds only queries. Add the .map file that it was made for, and open both together.",
  },
  {
    id: "ros",
    name: "ROS map",
    aliases: ["robot"],
    extensions: [".yaml", ".yml"],
    kind: "board",
    signature: /(^|[{,])\s*["']?(free|occupied)_thresh["']?\s*:|^image:.*\.(pgm|png)["']?\s+(mode|resolution):/im,
    companions: ["pgm", "png"],
    reader: async () => (await import("./ros/ros.ts")).readRosMap,
    writer: async () => (await import("./ros/ros.ts")).writeRosMap,
    holds: { moves: 8, highestCost: 1, resolution: true },
  },
  {
    id: "dimacs",
    name: "DIMACS graph",
    extensions: [".gr"],
    kind: "graph",
    signature: /^\s*p[ \t]+sp[ \t]+\d+[ \t]+\d/im,
    companions: ["co"],
    reader: async () => (await import("./dimacs.ts")).readDimacs,
    writer: async () => (await import("./dimacs.ts")).writeDimacs,
    holds: { positions: true },
  },
  {
    id: "co",
    name: "DIMACS coordinates",
    extensions: [".co"],
    signature: /^\s*p[ \t]+aux[ \t]+sp[ \t]+co\b/im,
    alone: "It holds only the positions of nodes. Add the .gr file that it belongs to, and open both together.",
  },
  {
    id: "dot",
    name: "Graphviz DOT",
    aliases: ["graphviz"],
    extensions: [".dot", ".gv"],
    kind: "graph",
    signature:
      /(^|\*\/)\s*(strict\s+)?(di)?graph\b\s*("(\\.|[^"\\])*"|[^\s{",;=:]*)\s*(\/\/.*\s+)?\{(?!'|\}[\r\n]+\S)/im,
    namesCosts: true,
    reader: async () => (await import("./dot/parser.ts")).readDot,
    writer: async () => (await import("./dot/write.ts")).writeDot,
    holds: { positions: true, estimates: true },
  },
  {
    id: "maze",
    name: "text maze",
    aliases: ["digits"],
    extensions: [".txt", ".maze"],
    kind: "board",
    namesWalls: true,
    reader: async () => (await import("./tables/maze.ts")).readMaze,
    writer: async () => (await import("./tables/maze.ts")).writeMaze,
    holds: { moves: 4, highestCost: 9 },
  },
  {
    id: "matrix",
    name: "cost matrix",
    aliases: ["board", "grid", "costs", "cost-matrix"],
    extensions: [".csv", ".tsv", ".txt"],
    kind: "board",
    signature: /^# cost matrix[\r\n]+(\d|inf)/,
    namesWalls: true,
    reader: async () => (await import("./tables/cost-matrix.ts")).readMatrix,
    writer: async () => (await import("./tables/cost-matrix.ts")).writeMatrix,
    holds: { moves: 4 },
  },
  {
    id: "edges",
    name: "edge list",
    aliases: ["edge-list", "graph"],
    extensions: [".csv", ".tsv", ".txt", ".edges", ".edgelist"],
    kind: "graph",
    namesCosts: true,
    reader: async () => (await import("./tables/edge-list/edge-list.ts")).readEdgeList,
    writer: async () => (await import("./tables/edge-list/edge-list.ts")).writeEdgeList,
  },
  {
    id: "adjacency",
    name: "adjacency matrix",
    aliases: ["adjacency-matrix"],
    extensions: [".adj"],
    kind: "graph",
    namesWalls: true,
    reader: async () => (await import("./tables/adjacency-matrix.ts")).readAdjacencyMatrix,
    writer: async () => (await import("./tables/adjacency-matrix.ts")).writeAdjacencyMatrix,
  },
  {
    id: "adjacency-list",
    name: "adjacency list",
    extensions: [".adjlist"],
    kind: "graph",
    namesCosts: true,
    reader: async () => (await import("./adjacency-list/adjacency-list.ts")).readAdjacencyList,
  },
  {
    id: "lgl",
    name: "LGL graph",
    extensions: [".lgl"],
    kind: "graph",
    reader: async () => (await import("./adjacency-list/lgl.ts")).readLgl,
  },
  {
    id: "node-link",
    name: "node-link graph",
    extensions: [],
    kind: "graph",
    signature: { test: (head) => KEYED.test(head) && NODES_OR_LINKS.test(head) },
    namesCosts: true,
    reader: async () => (await import("./literals/node-link.ts")).readNodeLink,
  },
  {
    id: "dictionary",
    name: "nested graph",
    aliases: ["objects", "python"],
    extensions: [],
    kind: "graph",
    signature: {
      test: (head) => [KEYED, WITH_KEYWORDS, NESTED_LIST, EDGE_TO_A_LINE].some((shape) => shape.test(head)),
    },
    namesCosts: true,
    namesWalls: true,
    reader: async () => (await import("./literals/dictionary.ts")).readDictionary,
  },
  {
    id: "link",
    name: "share link",
    extensions: [],
    signature: { test: (head) => linkIn(head)?.isScene ?? false },
    reader: async () => (await import("./saved/link.ts")).loadLink,
  },
];

/** Whether the format is one for this kind of map alone. */
export function isMadeFor({ kind }: Format, world: World): boolean {
  return kind === world.kind;
}
