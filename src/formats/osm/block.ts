import { PbfReader } from "pbf";
import { MAX_EDGES } from "../../core/limits.ts";
import type { Extract } from "../../streets/extract.ts";
import { NumberList } from "../../streets/number-list.ts";
import { ROUTING_KEYS } from "../../streets/profiles/catalogue.ts";
import { Damage, fieldsOf, nextBytes } from "./protobuf.ts";

const BLOCK_FIELD = { strings: 1, group: 2, granularity: 17, latOffset: 19, lonOffset: 20 };
const GROUP_FIELD = { node: 1, denseNodes: 2, way: 3 };
/** Single nodes and dense nodes number these alike. */
const NODE_FIELD = { id: 1, lat: 8, lon: 9 };
const WAY_FIELD = { keys: 2, values: 3, ids: 8, lat: 9, lon: 10 };
const NANODEGREES = 1e9;
/** In bytes. OpenStreetMap allows 255 characters. */
const LONGEST_STRING = 4 * 255;

/** A PBF data block. Its lists are read straight from the bytes, so that no size of block can fill the heap. */
export class Block {
  private readonly granularity: number = 100;
  private readonly latOffset: number = 0;
  private readonly lonOffset: number = 0;
  private waysHavePlaces = false;

  constructor(private readonly bytes: Uint8Array) {
    const reader = new PbfReader(bytes);
    for (let field = reader.nextField(); field; field = reader.nextField()) {
      if (field === BLOCK_FIELD.granularity) this.granularity = reader.readVarint();
      else if (field === BLOCK_FIELD.latOffset) this.latOffset = reader.readVarint(true);
      else if (field === BLOCK_FIELD.lonOffset) this.lonOffset = reader.readVarint(true);
    }
    if (reader.pos !== bytes.length || this.granularity === 0) throw new Damage();
  }

  addWays(extract: Extract): void {
    const stringAt = stringTable(fieldsOf(this.bytes)[BLOCK_FIELD.strings]);
    const tags = new Map<string, string>();
    const ids = new NumberList();
    this.forEachObject((kind, bytes) => {
      if (kind !== GROUP_FIELD.way) return;
      const way = fieldsOf(bytes);
      this.waysHavePlaces ||= way[WAY_FIELD.lat].length > 0;
      const keys = new PbfReader(way[WAY_FIELD.keys]);
      const values = new PbfReader(way[WAY_FIELD.values]);
      tags.clear();
      while (keys.pos < keys.length) {
        const key = stringAt(keys.readVarint());
        const value = values.readVarint();
        if (ROUTING_KEYS.has(key)) tags.set(key, stringAt(value).trim());
      }
      if (values.pos !== values.length) throw new Damage();
      extract.addWay(tags, () => readIds(way[WAY_FIELD.ids], ids));
    });
  }

  /** Follows `addWays` of every block. */
  placeNodes(extract: Extract): void {
    this.forEachObject((kind, bytes) => {
      if (kind === GROUP_FIELD.node || kind === GROUP_FIELD.denseNodes) {
        // A single node's three numbers read as lists of one.
        const nodes = fieldsOf(bytes);
        this.placeList(extract, nodes[NODE_FIELD.id], nodes[NODE_FIELD.lon], nodes[NODE_FIELD.lat]);
      } else if (kind === GROUP_FIELD.way && this.waysHavePlaces) {
        const way = fieldsOf(bytes);
        if (way[WAY_FIELD.lat].length === 0) return;
        this.placeList(extract, way[WAY_FIELD.ids], way[WAY_FIELD.lon], way[WAY_FIELD.lat]);
      }
    });
  }

  /** Each list holds the differences from one number to the next. */
  private placeList(extract: Extract, ...lists: [ids: Uint8Array, lons: Uint8Array, lats: Uint8Array]): void {
    const [ids, lons, lats] = lists.map((list) => new PbfReader(list));
    for (let id = 0, lon = 0, lat = 0; ids.pos < ids.length; ) {
      id += ids.readSVarint();
      lon += lons.readSVarint();
      lat += lats.readSVarint();
      // What osmium writes on a way for a node that the extract lacks.
      if (lat === 2 ** 31 - 1) continue;
      const east = (this.lonOffset + this.granularity * lon) / NANODEGREES;
      extract.placeNode(id, east, (this.latOffset + this.granularity * lat) / NANODEGREES);
    }
    if ([ids, lons, lats].some((list) => list.pos !== list.length)) throw new Damage();
  }

  private forEachObject(visit: (kind: number, bytes: Uint8Array) => void): void {
    const block = new PbfReader(this.bytes);
    for (let field = block.nextField(); field; field = block.nextField()) {
      if (field !== BLOCK_FIELD.group) continue;
      const group = new PbfReader(nextBytes(block));
      for (let kind = group.nextField(); kind; kind = group.nextField()) visit(kind, nextBytes(group));
    }
  }
}

/** Looks strings up by number, decoding only those that are asked for. */
function stringTable(bytes: Uint8Array): (index: number) => string {
  const reader = new PbfReader(bytes);
  const starts = new NumberList();
  while (reader.nextField()) starts.push(reader.pos);
  return (index) => {
    if (index >= starts.length) throw new Damage();
    reader.pos = starts.values[index];
    // No key or value that we read is this long, and a long one named many times would be decoded each time.
    if (reader.readVarint() > LONGEST_STRING) return "";
    reader.pos = starts.values[index];
    return reader.readString();
  };
}

/** Stops once the way alone is past the limit on edges, which the extract then reports. */
function readIds(differences: Uint8Array, ids: NumberList): NumberList {
  const reader = new PbfReader(differences);
  ids.length = 0;
  for (let id = 0; reader.pos < reader.length && ids.length <= MAX_EDGES + 1; ) {
    id += reader.readSVarint();
    if (!Number.isSafeInteger(id)) throw new Damage();
    ids.push(id);
  }
  return ids;
}
