import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "../../../src/core/errors.ts";
import { MAX_EDGES, MAX_NODES, MAX_UNPACKED_BYTES } from "../../../src/core/limits.ts";
import { readOsmXml } from "../../../src/formats/osm/xml.ts";
import { edgesOf, TOWN, xmlFile, xmlText } from "./extracts.ts";

const read = (text) => readOsmXml(xmlFile(text), {});
const town = xmlText(TOWN);
const NODES = '<node id="1" lat="0" lon="0"/><node id="2" lat="0" lon="0.001"/>';
const WAY = '<way id="1"><nd ref="1"/><nd ref="2"/><tag k="highway" v="road"/></way>';

describe("readOsmXml", () => {
  it.each([
    ["ways before nodes", `<osm><note>ODbL</note><meta osm_base="x"/>${WAY}${NODES}</osm>`],
    [
      "places on the way itself",
      `<osm><way id="1"><bounds/><nd ref="1" lat="0" lon="0"/><nd ref="2" lat="0" lon="0.001"/><nd ref="3"/>
      <tag k="highway" v="road"/></way><relation><member><nd lat="5" lon="5"/></member></relation></osm>`,
    ],
    ["a way deleted in an editor", `<osm>${NODES}${WAY}${WAY.replace("<way", "<way action='delete'")}</osm>`],
    ["a node that is no longer visible", `<osm>${NODES}${WAY}<node id="2" visible="false" lat="9" lon="9"/></osm>`],
    ["tags on other things", `<osm>${NODES}${WAY}<relation><tag k="access" v="no"/></relation></osm>`],
    ["a harmless remark", `<osm><remark>runtime remark: slow</remark>${NODES}${WAY}</osm>`],
    ["a byte order mark and comments", `\uFEFF<?xml version="1.0"?>\r\n<!-- é --><osm>${NODES}\r\n${WAY}</osm>\r\n`],
    ["names that span chunks", `<osm><note>${"é€".repeat(60_000)}</note>${NODES}${WAY}</osm>`],
  ])("reads an extract with %s", (_, text) => {
    expect(read(text).scene).toEqual(read(`<osm>${NODES}${WAY}</osm>`).scene);
    expect(edgesOf(read(text))).toEqual(["1>2", "2>1"]);
  });

  it.each([
    [town.replace("</way>", "</wax>"), /line 14: The XML is damaged/],
    [town.replace('lat="0.001"', 'lat="0,001"'), /line 5: Node 3 has lat="0,001"/],
    [town.replace('lat="0.001"', 'lat=""'), /line 5: Node 3 has lat=""/],
    [town.replace('ref="2"', 'ref="9007199254740993"'), /line 10: .*9007199254740993/],
    ["<osmChange/>", /starts with <osm>, not <osmChange>/],
    [`<osm>${NODES}${WAY}<remark> runtime error: Query timed out </remark></osm>`, /cut the extract short.*timed out/],
    [`<!DOCTYPE osm [<!ENTITY a "b">]><osm><node id="&a;"/></osm>`, /damaged: undefined entity/],
    [`<osm>${"<a>".repeat(16)}`, /deeper than the limit of 16/],
    [`<osm><node user="${"x".repeat(5_000_000)}"/></osm>`, /limit of 4 MB/],
  ])("names the fault in bad extract %#", (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it("refuses too many nodes, edges or bytes before parsing", () => {
    const crowded = Buffer.alloc(7 * (MAX_NODES + 1), "<node/>");
    expect(() => readOsmXml({ name: "x", bytes: crowded }, {})).toThrow("limit of 4 million");
    const winding = Buffer.alloc(5 * (MAX_EDGES / 2 + 1), "<nd/>");
    expect(() => readOsmXml({ name: "x", bytes: winding }, {})).toThrow("limit of 16 million");
    expect(() => readOsmXml({ name: "x", bytes: new Uint8Array(MAX_UNPACKED_BYTES + 1) }, {})).toThrow("256 MB");
  });

  it("knows an extract is cut short, wherever the cut falls", () => {
    for (let length = 0; length < town.length; length++) expect(() => read(town.slice(0, length))).toThrow("cut short");
  });

  it("gives a sound map or a clear error for any damage", () => {
    const letter = fc.constantFrom(..."<>/\"'&= -.9e\0é");
    const property = fc.property(fc.nat(town.length), fc.nat(8), letter, (at, lost, added) => {
      try {
        const { weight } = read(town.slice(0, at) + added + town.slice(at + lost)).scene.world;
        return weight.every((metres) => metres >= 0 && metres < Infinity);
      } catch (error) {
        return error instanceof InputError;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
