// Writes levels as Tiled and LDtk do.
import { deflateSync, gzipSync } from "node:zlib";

export const ENCODINGS = ["csv", "xml", "base64", "zlib", "gzip"];

function base64Of(ids, encoding) {
  const bytes = Buffer.from(Uint32Array.from(ids).buffer);
  return ({ zlib: deflateSync, gzip: gzipSync }[encoding]?.(bytes) ?? bytes).toString("base64");
}

const isText = (encoding) => encoding === "csv" || encoding === "xml";
const compressionOf = (encoding) => (isText(encoding) || encoding === "base64" ? undefined : encoding);
const sizeOf = (rows) => ({ width: rows[0].length, height: rows.length });
const firstRows = (layers) => layers.map((layer) => layer.rows ?? firstRows(layer.layers ?? [])).find(Boolean);

function mapFields({ layers, tilesets: _, encoding: __, ...fields }) {
  return { orientation: "orthogonal", tilewidth: 16, tileheight: 16, ...sizeOf(firstRows(layers) ?? [[0]]), ...fields };
}

function element(name, attributes, ...children) {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const head = name + given.map(([key, value]) => ` ${key}="${value}"`).join("");
  return children.length > 0 ? `<${head}>\n${children.flat().join("\n")}\n</${name}>` : `<${head}/>`;
}

/** `tiles` has each tile's properties by its id. */
export function tsx({ tiles = {}, image, ...fields }) {
  const tileOf = ([id, properties]) => {
    const list = Object.entries(properties).map(([name, value]) => element("property", { name, value }));
    return element("tile", { id }, element("properties", {}, list));
  };
  return element(
    "tileset",
    fields,
    image ? element("image", { source: image }) : "",
    Object.entries(tiles).map(tileOf),
  );
}

export function tilesetJson({ tiles = {}, ...fields }) {
  const listOf = (properties) => Object.entries(properties).map(([name, value]) => ({ name, value }));
  return {
    ...fields,
    tiles: Object.entries(tiles).map(([id, properties]) => ({ id: +id, properties: listOf(properties) })),
  };
}

/** A layer has `rows` of ids, `chunks` with rows, `objects` or more `layers`. */
export function tmx(map) {
  const { encoding = "csv", tilesets = [] } = map;
  const cells = (rows) => {
    if (encoding === "xml") return rows.flat().map((gid) => element("tile", { gid: gid || undefined }));
    return encoding === "csv" ? rows.join(",\n") : `   ${base64Of(rows.flat(), encoding)}`;
  };
  const how = { encoding: { xml: undefined, csv: "csv" }[encoding], compression: compressionOf(encoding) };
  if (!isText(encoding)) how.encoding = "base64";
  const layerOf = ({ rows, chunks, objects, layers, ...fields }) => {
    if (layers) return element("group", fields, layers.map(layerOf));
    if (objects)
      return element(
        "objectgroup",
        fields,
        objects.map((object) => element("object", object)),
      );
    const data = chunks?.map(({ rows, ...at }) => element("chunk", { ...at, ...sizeOf(rows) }, cells(rows)));
    return element("layer", { ...fields, ...(rows && sizeOf(rows)) }, element("data", how, data ?? cells(rows)));
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("map", mapFields(map), tilesets.map(tsx), map.layers.map(layerOf))}\n`;
}

export function tmj(map) {
  const { encoding = "csv", tilesets = [] } = map;
  const cells = (rows) => ({ data: isText(encoding) ? rows.flat() : base64Of(rows.flat(), encoding), ...sizeOf(rows) });
  const layerOf = ({ rows, chunks, layers, ...fields }) => ({
    chunks: chunks?.map(({ rows, ...at }) => ({ ...cells(rows), ...at })),
    compression: compressionOf(encoding),
    ...(rows && cells(rows)),
    layers: layers?.map(layerOf),
    ...fields,
  });
  const json = { layers: map.layers.map(layerOf), ...mapFields(map), tilesets: tilesets.map(tilesetJson) };
  return `${JSON.stringify(json, null, 1).replaceAll("/", "\\/")}\n`;
}

export function intGrid(name, rows, { uid = 1, size = 16, x = 0, y = 0 } = {}) {
  const grid = {
    __cWid: rows[0].length,
    __cHei: rows.length,
    __gridSize: size,
    __pxTotalOffsetX: x,
    __pxTotalOffsetY: y,
  };
  return { __identifier: name, __type: "IntGrid", ...grid, layerDefUid: uid, intGridCsv: rows.flat() };
}

export const level = (identifier, ...layerInstances) => ({ identifier, externalRelPath: null, layerInstances });

/** `values` has the names of each layer's values, for the uids from 1. */
export function ldtk(contents, values = [["Wall", "water"]]) {
  const layers = values.map((names, at) => ({
    uid: at + 1,
    intGridValues: names.map((identifier, index) => ({ value: index + 1, identifier, color: "#3366cc" })),
  }));
  return `${JSON.stringify({ jsonVersion: "1.5.3", defs: { layers }, levels: [], worlds: [], ...contents }, null, "\t")}\n`;
}
