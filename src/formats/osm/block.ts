import { PbfReader } from "pbf";
import { MAX_EDGES } from "../../core/limits.ts";
import type { Extract } from "../../streets/extract.ts";
import { NumberList } from "../../streets/number-list.ts";
import { MAX_MEMBERS, type Member } from "../../streets/restrictions.ts";
import { Damage, fieldsOf, nextBytes } from "./protobuf.ts";
import { Strings } from "./strings.ts";

const BLOCK_FIELD = { strings: 1, group: 2, granularity: 17, latOffset: 19, lonOffset: 20 };
const GROUP_FIELD = { node: 1, denseNodes: 2, way: 3, relation: 4 };
/** Single nodes and dense nodes number these alike. */
const NODE_FIELD = { id: 1, lat: 8, lon: 9, denseTags: 10 };
const WAY_FIELD = { id: 1, ids: 8, lat: 9, lon: 10 };
const MEMBER_FIELD = { roles: 8, ids: 9, types: 10 };
const MEMBER_TYPES = ["node", "way", "relation"];
const NANODEGREES = 1e9;
/** The latitude that osmium writes on a way for a node that the extract lacks. */
const NO_PLACE = 2 ** 31 - 1;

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

  addWaysAndRelations(extract: Extract): void {
    const strings = new Strings(fieldsOf(this.bytes)[BLOCK_FIELD.strings]);
    const ids = new NumberList();
    this.forEachObject((kind, bytes) => {
      if (kind !== GROUP_FIELD.way && kind !== GROUP_FIELD.relation) return;
      const fields = fieldsOf(bytes);
      const tags = strings.tagsOf(fields);
      if (kind === GROUP_FIELD.relation) {
        extract.addRelation(tags, () => readMembers(fields, strings));
      } else {
        this.waysHavePlaces ||= fields[WAY_FIELD.lat].length > 0;
        const id = new PbfReader(fields[WAY_FIELD.id]).readVarint(true);
        extract.addWay(id, tags, () => readIds(fields[WAY_FIELD.ids], ids));
      }
    });
  }

  /** Follows `addWaysAndRelations` of every block. */
  placeNodes(extract: Extract): void {
    const strings = new Strings(fieldsOf(this.bytes)[BLOCK_FIELD.strings]);
    this.forEachObject((kind, bytes) => {
      if (kind === GROUP_FIELD.node || kind === GROUP_FIELD.denseNodes) {
        // A single node's three numbers read as lists of one.
        const nodes = fieldsOf(bytes);
        const denseTags = new PbfReader(nodes[NODE_FIELD.denseTags]);
        this.placeList(
          extract,
          [nodes[NODE_FIELD.id], nodes[NODE_FIELD.lon], nodes[NODE_FIELD.lat]],
          (id, isOnRoad) => {
            const tags = kind === GROUP_FIELD.node ? strings.tagsOf(nodes) : strings.nextDenseTags(denseTags);
            extract.tagNode(id, tags, isOnRoad);
          },
        );
      } else if (kind === GROUP_FIELD.way && this.waysHavePlaces) {
        const way = fieldsOf(bytes);
        if (way[WAY_FIELD.lat].length === 0) return;
        this.placeList(extract, [way[WAY_FIELD.ids], way[WAY_FIELD.lon], way[WAY_FIELD.lat]]);
      }
    });
  }

  /** Each list holds the differences from one number to the next. */
  private placeList(
    extract: Extract,
    lists: [ids: Uint8Array, lons: Uint8Array, lats: Uint8Array],
    onNode?: (id: number, isOnRoad: boolean) => void,
  ): void {
    const [ids, lons, lats] = lists.map((list) => new PbfReader(list));
    for (let id = 0, lon = 0, lat = 0; ids.pos < ids.length; ) {
      id += ids.readSVarint();
      lon += lons.readSVarint();
      lat += lats.readSVarint();
      const east = (this.lonOffset + this.granularity * lon) / NANODEGREES;
      const north = (this.latOffset + this.granularity * lat) / NANODEGREES;
      const isOnRoad = lat !== NO_PLACE && extract.placeNode(id, east, north);
      onNode?.(id, isOnRoad);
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

function readMembers(relation: readonly Uint8Array[], strings: Strings): Member[] {
  const [roles, ids, types] = Object.values(MEMBER_FIELD).map((field) => new PbfReader(relation[field]));
  const members: Member[] = [];
  for (let id = 0; [roles, ids, types].every((list) => list.pos < list.length) && members.length <= MAX_MEMBERS; ) {
    id += ids.readSVarint();
    members.push({ type: MEMBER_TYPES[types.readVarint()], role: strings.at(roles.readVarint()).trim(), id });
  }
  return members;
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
