import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "../../../src/core/errors.ts";
import { MAX_EDGES, MAX_NODES } from "../../../src/core/limits.ts";
import { readOsmPbf } from "../../../src/formats/osm/pbf.ts";
import { readOsmXml } from "../../../src/formats/osm/xml.ts";
import { framed, headerBlock, message, packedBlob, pbfBlocks, pbfFile, TOWN, xmlFile, xmlText } from "./extracts.ts";

const read = (...blocks) => readOsmPbf(pbfFile(...blocks), {});
const dataBlock = (bytes, options) => framed("OSMData", packedBlob(bytes, options));

/** One road, given as the stored differences between its ids. */
function roadBlock(differences) {
  const block = message((pbf) => {
    pbf.writeMessage(1, () => ["", "highway", "road"].map((text) => pbf.writeStringField(1, text)));
    pbf.writeMessage(2, () =>
      pbf.writeMessage(3, () => {
        pbf.writeVarintField(1, 1);
        pbf.writePackedVarint(2, [1]);
        pbf.writePackedVarint(3, [2]);
        pbf.writeBytesField(8, differences);
      }),
    );
  });
  return dataBlock(block);
}

describe("readOsmPbf", () => {
  const expected = readOsmXml(xmlFile(xmlText(TOWN)), {});

  it.each([
    {},
    { dense: false },
    { raw: true },
    { placesOnWays: true },
    { granularity: 1000, latOffset: 5_000_000_000, lonOffset: -7_000_000_000 },
  ])("reads what the XML holds, written as %j", (style) => {
    expect(read(...pbfBlocks(TOWN, style))).toEqual(expected);
  });

  it("reads ways that come before their nodes", () => {
    const [header, nodes, ways] = pbfBlocks(TOWN);
    expect(read(header, ways, nodes)).toEqual(expected);
  });

  it.each([
    [[headerBlock(), dataBlock(Uint8Array.of(1), { field: 7 })], /compressed with Zstandard.*osmium cat/],
    [[headerBlock(["OsmSchema-V0.6", "HistoricalInformation"])], /HistoricalInformation/],
    [pbfBlocks(TOWN).slice(1), /damaged/],
    [[xmlFile(xmlText(TOWN)).bytes], /not OpenStreetMap PBF/],
    [[headerBlock(), dataBlock(new Uint8Array(2 ** 20), { statedSize: 10 })], /damaged/],
    [[headerBlock(), dataBlock(Uint8Array.of(1), { statedSize: 2 ** 28 })], /limit of 256 MB/],
    [[Buffer.concat(new Array(100_001).fill(headerBlock()))], /limit of 100,000/],
  ])("names the fault in bad extract %#", (blocks, fault) => {
    expect(() => read(...blocks)).toThrow(fault);
  });

  it("refuses roads past the limits on nodes and edges", () => {
    const [up, down] = [2, 1];
    expect(() => read(headerBlock(), roadBlock(Buffer.alloc(MAX_NODES + 1, up)))).toThrow("limit of 4 million");
    const toAndFro = Buffer.alloc(MAX_EDGES / 2 + 2, Uint8Array.of(up, down));
    expect(() => read(headerBlock(), roadBlock(toAndFro))).toThrow("limit of 16 million");
  });

  it("knows an extract is cut short, wherever in a block the cut falls", () => {
    const [header, nodes, ways] = pbfBlocks(TOWN);
    for (let length = 1; length < ways.length; length++) {
      expect(() => read(header, nodes, ways.subarray(0, length))).toThrow("cut short");
    }
    expect(() => read()).toThrow("cut short");
  });

  it("never reads a different map after one flipped bit", () => {
    const { bytes } = pbfFile(...pbfBlocks(TOWN));
    for (let bit = 0; bit < 8 * bytes.length; bit++) {
      const outcome = readOrError(bytes.map((byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit % 8)) : byte)));
      if (!(outcome instanceof InputError)) expect(outcome).toEqual(expected);
    }
  });

  it("gives a sound map or a clear error for damage that no checksum guards", () => {
    const { bytes } = pbfFile(...pbfBlocks(TOWN, { raw: true }));
    const changes = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
    const property = fc.property(changes, (changed) => {
      const damaged = Uint8Array.from(bytes);
      for (const [at, byte] of changed) damaged[at] = byte;
      const outcome = readOrError(damaged);
      return outcome instanceof InputError || outcome.scene.world.weight.every((cost) => cost >= 0 && cost < Infinity);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});

function readOrError(bytes) {
  try {
    return read(bytes);
  } catch (error) {
    return error;
  }
}
