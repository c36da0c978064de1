import { deflateSync } from "node:zlib";
import { PbfWriter } from "pbf";

// An extract is { nodes: [id, lat, lon, tags?][], ways: [ids, tags][], relations?: [members, tags][] }, and can be
// written in any encoding. A member is [type, id, role], and ways have ids from 1.

const tagLines = (tags) => Object.entries(tags).map(([key, value]) => `  <tag k="${key}" v="${value}"/>`);

export function overpassText({ nodes, ways, relations = [] }) {
  const membersOf = (members) => members.map(([type, ref, role]) => ({ type, ref, role }));
  const elements = [
    ...relations.map(([members, tags], at) => ({ type: "relation", id: at + 1, members: membersOf(members), tags })),
    ...ways.map(([ids, tags], at) => ({ type: "way", id: at + 1, nodes: ids, tags })),
    ...nodes.map(([id, lat, lon, tags]) => ({ type: "node", id, lat, lon, tags })),
  ];
  return JSON.stringify({ version: 0.6, elements });
}

export function xmlText({ nodes, ways, relations = [] }) {
  const wayLines = ways.flatMap(([ids, tags], way) => [
    `<way id="${way + 1}">`,
    ...ids.map((id) => `  <nd ref="${id}"/>`),
    ...tagLines(tags),
    "</way>",
  ]);
  const nodeLines = nodes.map(
    ([id, lat, lon, tags]) =>
      `<node id="${id}" lat="${lat}" lon="${lon}"${tags ? `>${tagLines(tags).join("")}</node>` : "/>"}`,
  );
  const relationLines = relations.flatMap(([members, tags], at) => [
    `<relation id="${at + 1}">`,
    ...members.map(([type, id, role]) => `  <member type="${type}" ref="${id}" role="${role}"/>`),
    ...tagLines(tags),
    "</relation>",
  ]);
  return ['<?xml version="1.0"?>', '<osm version="0.6">', ...nodeLines, ...wayLines, ...relationLines, "</osm>"].join(
    "\n",
  );
}

export function xmlFile(text) {
  return { name: "town.osm", bytes: new TextEncoder().encode(text) };
}

export function message(write) {
  const writer = new PbfWriter();
  write(writer);
  return writer.finish();
}

export function framed(type, blob) {
  const header = message((pbf) => {
    pbf.writeStringField(1, type);
    pbf.writeVarintField(3, blob.length);
  });
  return Buffer.concat([Uint8Array.of(0, 0, 0, header.length), header, blob]);
}

export function packedBlob(bytes, { statedSize = bytes.length, field = 3 } = {}) {
  return message((pbf) => {
    pbf.writeVarintField(2, statedSize);
    pbf.writeBytesField(field, deflateSync(bytes));
  });
}

export function headerBlock(features = ["OsmSchema-V0.6", "DenseNodes"]) {
  const header = message((pbf) => {
    for (const feature of features) pbf.writeStringField(4, feature);
  });
  return framed("OSMHeader", packedBlob(header));
}

export function pbfFile(...blocks) {
  return { name: "town.osm.pbf", bytes: Buffer.concat(blocks) };
}

export function pbfBlocks({ nodes, ways, relations = [] }, style = {}) {
  const { dense = true, raw = false, placesOnWays = false, granularity = 100, latOffset = 0, lonOffset = 0 } = style;
  const tagged = [...ways, ...relations].map(([, tags]) => tags).concat(nodes.map(([, , , tags = {}]) => tags));
  const roles = relations.flatMap(([members]) => members.map(([, , role]) => role));
  const strings = ["", ...new Set([...tagged.flatMap((tags) => Object.entries(tags).flat()), ...roles])];
  const numberOf = (text) => strings.indexOf(text);
  const writeTags = (pbf, tags = {}) => {
    pbf.writePackedVarint(2, Object.keys(tags).map(numberOf));
    pbf.writePackedVarint(3, Object.values(tags).map(numberOf));
  };
  const differences = (values) => values.map((value, i) => value - (values[i - 1] ?? 0));
  const units = (degrees, offset) => Math.round((degrees * 1e9 - offset) / granularity);
  const stored = nodes.map(([id, lat, lon, tags]) => [id, units(lat, latOffset), units(lon, lonOffset), tags]);
  const writeColumns = (pbf, fields, rows) => {
    for (const [column, field] of fields.entries()) {
      pbf.writePackedSVarint(field, differences(rows.map((row) => row[column])));
    }
  };
  const block = (kind, objects, write) => {
    const bytes = message((pbf) => {
      pbf.writeMessage(1, () => strings.map((text) => pbf.writeStringField(1, text)));
      pbf.writeMessage(2, () => objects.map((object, at) => pbf.writeMessage(kind, () => write(pbf, object, at + 1))));
      pbf.writeVarintField(17, granularity);
      pbf.writeVarintField(19, latOffset);
      pbf.writeVarintField(20, lonOffset);
    });
    return framed("OSMData", raw ? message((pbf) => pbf.writeBytesField(1, bytes)) : packedBlob(bytes));
  };

  const nodeBlock = dense
    ? block(2, [stored], (pbf, rows) => {
        writeColumns(pbf, [1, 8, 9], rows);
        if (!rows.some(([, , , tags]) => tags)) return;
        pbf.writePackedVarint(
          10,
          rows.flatMap(([, , , tags = {}]) => [...Object.entries(tags).flat().map(numberOf), 0]),
        );
      })
    : block(1, stored, (pbf, row) => {
        for (const [column, field] of [1, 8, 9].entries()) pbf.writeSVarintField(field, row[column]);
        writeTags(pbf, row[3]);
      });
  const relationBlocks = (relations.length > 0 ? [relations] : []).map((all) =>
    block(4, all, (pbf, [members, tags]) => {
      writeTags(pbf, tags);
      pbf.writePackedVarint(
        8,
        members.map(([, , role]) => numberOf(role)),
      );
      pbf.writePackedSVarint(9, differences(members.map(([, id]) => id)));
      pbf.writePackedVarint(
        10,
        members.map(([type]) => ["node", "way", "relation"].indexOf(type)),
      );
    }),
  );
  const wayBlock = block(3, ways, (pbf, [ids, tags], id) => {
    pbf.writeVarintField(1, id);
    writeTags(pbf, tags);
    const rows = ids.map((id) => stored.find((row) => row[0] === id) ?? [id, 2 ** 31 - 1, 2 ** 31 - 1]);
    writeColumns(pbf, placesOnWays ? [8, 9, 10] : [8], rows);
  });
  return placesOnWays ? [headerBlock(), wayBlock] : [headerBlock(), nodeBlock, wayBlock, ...relationBlocks];
}

/** Four corners of a square on the equator, 0.001° a side, and a node on no road. */
export const SQUARE = [
  [1, 0, 0],
  [2, 0, 0.001],
  [3, 0.001, 0.001],
  [4, 0.001, 0],
  [5, -33.8567844, -70.2152967],
];

export const SIDE_METRES = 111.19508;

export const TOWN = {
  nodes: SQUARE,
  ways: [
    [[1, 2, 3], { highway: "residential", name: "Rue de l’Église" }],
    [[3, 4, 99], { highway: "primary", oneway: "yes", maxspeed: "30 mph" }],
    [[1, 3, 4, 1], { building: "yes" }],
  ],
};

export function edgesOf({ scene: { world } }) {
  return Array.from(world.from, (from, edge) => `${world.names[from]}>${world.names[world.to[edge]]}`);
}
