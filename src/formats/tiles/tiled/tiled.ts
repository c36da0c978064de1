import { noteOf } from "../../../core/errors.ts";
import type { OnProgress } from "../../../core/progress.ts";
import { type InputFile, inFile, type Note, type Reader } from "../../format.ts";
import { quoted } from "../../io/wording.ts";
import { boardOf } from "../board.ts";
import { Allowance } from "../limits.ts";
import { isCollisionLayer, type Marker, type Role, roleOf, type TileLayer } from "../tile-map.ts";
import type { Layer, TiledDocument } from "./document.ts";
import { checkOrientation, frameOf, placeOf } from "./geometry.ts";
import { parseTiledJson } from "./json.ts";
import { cellsOf, chunksOf } from "./layer-cells.ts";
import { Tilesets } from "./tilesets.ts";
import { parseTiledXml } from "./xml.ts";

/** A layer's offset only moves its picture, so all layers share their cells. */
const GRID = { cellSize: 1, left: 0, top: 0 };

/** A map of the Tiled editor, in XML or JSON. */
export const readTiled: Reader = async (file, options, _, files) => {
  const allowance = new Allowance();
  const map = parse(file, "map", allowance, options.onProgress);
  checkOrientation(map.fields);
  const painted = map.layers
    .flatMap((layer) => (layer.data ? { layer, data: layer.data, chunks: chunksOf(layer, map) } : []))
    .map(({ layer, data, chunks }) => ({ path: pathOf(layer), ...cellsOf(layer, data, chunks) }));
  const tilesets = new Tilesets(map.tilesets, painted);
  const tileOf: TileLayer["tileOf"] = (gid) => tilesets.tileOf(gid);
  const layers = painted.map((layer) => ({ ...layer, grid: GRID, isWall: layer.path.some(isCollisionLayer), tileOf }));
  const frame = frameOf(map, layers);
  await tilesets.load(files, (own) => inFile(own.name, () => parse(own, "tileset", allowance).tilesets[0]));
  const {
    scene,
    notes,
    warnings = [],
  } = boardOf(
    {
      layers,
      marksWalls: tilesets.marksWalls,
      usualMarks: 'a tile\'s "collides" property or a layer of tiles called "collision"',
      tileNames: tilesets.classes,
      markers: map.layers.flatMap((layer) => markersOn(layer, map)),
      frameFor: () => frame,
    },
    allowance,
    options,
  );
  const remarks = [
    ...(map.fields.orientation === "isometric" ? ["isometric, taken as squares"] : []),
    ...(frame.left || frame.top ? [`0,0 is the editor's ${frame.left},${frame.top}`] : []),
  ];
  return {
    scene,
    notes: [...remarks, ...notes],
    warnings: [...warnings, ...map.layers.flatMap(unreadShapes).slice(0, 3)],
  };
};

function parse(file: InputFile, root: "map" | "tileset", allowance: Allowance, onProgress?: OnProgress): TiledDocument {
  const bracket = file.bytes.find((byte) => byte === 0x3c || byte === 0x7b);
  return (bracket === 0x7b ? parseTiledJson : parseTiledXml)(file, root, allowance, onProgress);
}

/** Its groups from the outermost, and itself. */
function lineageOf(layer: Layer): Layer[] {
  return layer.group ? [...lineageOf(layer.group), layer] : [layer];
}

function pathOf(layer: Layer): string[] {
  return lineageOf(layer).map(({ fields }) => fields.name ?? "");
}

function markersOn(layer: Layer, map: TiledDocument): Marker[] {
  const lineage = lineageOf(layer);
  return layer.markers.map((object) => {
    const { x, y } = placeOf(object, lineage, map.fields);
    return { role: roleOf(object.name) as Role, name: object.name ?? "", x, y };
  });
}

function unreadShapes(layer: Layer): Note[] {
  if (layer.objectCount === 0 || !pathOf(layer).some(isCollisionLayer)) return [];
  const name = quoted(layer.fields.name ?? "");
  return [noteOf(`The layer ${name} holds objects, which make no walls. Only tiles do.`, { code: "objects-not-read" })];
}
