import type { Format } from "../catalogue.ts";

const OBJECT = /^\s*\{/;
const OF_TILED_MAP =
  /"firstgid"\s*:\s*\d|"nextobjectid"\s*:\s*\d|"type"\s*:\s*"(tilelayer|imagelayer)"|"layers"\s*:\s*\[\s*\{[^[]*("(chunks|objects|layers)"\s*:\s*\[|"data"\s*:\s*("[\w+/\\]{8}|\[\s*\d))/;
const OF_TILESET = /"(tilecount|tilewidth|tileheight|imagewidth)"\s*:\s*\d|"type"\s*:\s*"tileset"/;
const OF_LDTK = /"app"\s*:\s*"LDtk"|"layerInstances"\s*:|"defaultGridSize"\s*:|"intGridValues"\s*:/;
const OF_LDTK_PROJECT = /"(jsonVersion|defs|levels|worlds)"\s*:/;

function objectWith(...marks: RegExp[]): Format["signature"] {
  return { test: (head) => [OBJECT, ...marks].every((mark) => mark.test(head)) };
}

const TILES = { kind: "board", namesWalls: true, choosesWalls: true } as const;
const TILED = { ...TILES, companions: ["tileset", "png"], namesCosts: true } as const;

/** Games' level files. A map comes before its parts, as it may hold them. */
export const TILE_FORMATS: readonly Format[] = [
  {
    ...TILES,
    id: "ldtk",
    name: "LDtk project",
    extensions: [".ldtk"],
    signature: objectWith(OF_LDTK, OF_LDTK_PROJECT),
    companions: ["ldtkl"],
    hasLevels: true,
    reader: async () => (await import("./ldtk/ldtk.ts")).readLdtk,
  },
  {
    id: "ldtkl",
    name: "LDtk level",
    extensions: [".ldtkl"],
    signature: objectWith(OF_LDTK),
    alone: "A level's file does not say what its values mean. Open its project, the .ldtk file, with it.",
  },
  {
    ...TILED,
    id: "tmx",
    name: "Tiled map",
    extensions: [".tmx"],
    signature: /^\s*(<[?!].*)?<map\s[^<>]*\b(orientation|tilewidth)\s*=/s,
    reader: async () => (await import("./tiled/tiled.ts")).readTiled,
  },
  {
    ...TILED,
    id: "tmj",
    name: "Tiled JSON map",
    aliases: ["tiled"],
    extensions: [".tmj"],
    signature: objectWith(OF_TILED_MAP),
    reader: async () => (await import("./tiled/tiled.ts")).readTiled,
  },
  {
    id: "tileset",
    name: "Tiled tileset",
    extensions: [".tsj"],
    signature: {
      test: (head) => /^\s*(<[?!].*)?<tileset[\s>]/s.test(head) || (OBJECT.test(head) && OF_TILESET.test(head)),
    },
    alone: "A tileset holds tiles, and no map. Open the map that uses it, a .tmx or .tmj file, with it.",
  },
];
