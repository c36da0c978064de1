import { MAX_EDGES } from "../../core/limits.ts";
import { Extract, FETCH_AGAIN } from "../../streets/extract.ts";
import { NumberList } from "../../streets/number-list.ts";
import type { Tags } from "../../streets/profiles/access.ts";
import { MAX_MEMBERS, type Member } from "../../streets/restrictions.ts";
import { CUT_SMALLER } from "../../streets/roads.ts";
import type { Contents, InputFile, ReadOptions } from "../format.ts";
import { quoted } from "../io/wording.ts";
import { type Literal, Literals } from "../literals/literals.ts";
import { contentsOf } from "./contents.ts";
import { checkRemark, idIn, numberOf, Places } from "./places.ts";

const USED = new Set(["type", "id", "lat", "lon", "nodes", "geometry", "tags", "visible"]);
const MEMBER_FIELDS = new Set(["type", "role", "ref"]);

/** Reads the JSON of Overpass and of OpenStreetMap's own API, with the nodes apart or, after `out geom`, in the ways. */
export function readOverpass(file: InputFile, options: ReadOptions): Contents {
  const source = new Literals(file, options.onProgress).begin();
  const refuse = (reason: string): Error => source.error(reason);
  const extract = new Extract(options);
  const places = new Places(refuse);
  const ids = new NumberList();
  const ways = { all: 0, tagged: 0, stops: 0 };

  const place = (id: number, point: Literal | undefined): void => {
    if (point instanceof Map) places.add(id, textIn(point.get("lon")), textIn(point.get("lat")));
  };
  const addNode = (node: Map<string, Literal>): void => {
    const id = idIn(textIn(node.get("id")), refuse);
    place(id, node);
    if (node.has("tags")) extract.tagNode(id, tagsIn(node.get("tags")));
  };
  const addWay = (way: Map<string, Literal>): void => {
    const [nodes, geometry, tags] = [way.get("nodes"), way.get("geometry"), way.get("tags")];
    if (!Array.isArray(nodes))
      throw refuse('A way has no list of "nodes". End the query with "out geom;" or "out body;".');
    ways.all++;
    ways.stops += nodes.length;
    if (2 * ways.stops > MAX_EDGES) throw refuse(`The ways pass the limit of 16 million edges. ${CUT_SMALLER}`);
    ids.length = 0;
    for (const node of nodes) ids.push(idIn(textIn(node), refuse));
    if (Array.isArray(geometry)) for (let at = 0; at < ids.length; at++) place(ids.values[at], geometry[at]);
    if (!(tags instanceof Map)) return;
    ways.tagged++;
    extract.addWay(numberOf(textIn(way.get("id"))), tagsIn(tags), () => ids);
  };
  const readElement = (): void => {
    const element = new Map<string, Literal>();
    let members: Member[] = [];
    source.eachField((key) => {
      if (key === "members") members = readMembers(source);
      else if (USED.has(key)) element.set(key, source.value());
      else source.skip();
    });
    if (element.get("visible") === "false") return;
    const type = textIn(element.get("type"))?.trim().toLowerCase();
    if (type === "node") addNode(element);
    else if (type === "way") addWay(element);
    else if (type === "relation") extract.addRelation(tagsIn(element.get("tags")), () => members);
  };
  source.eachField((key) => {
    if (key === "elements") source.eachItem(readElement);
    else if (key === "remark") checkRemark(textIn(source.value()) ?? "", refuse);
    else source.skip();
  });
  if (source.end().length > 0) throw refuse(`${quoted(source.ahead())} follows the extract. ${FETCH_AGAIN}`);
  if (ways.all > 0 && ways.tagged === 0)
    throw source.error(
      'The ways have no tags to say which are roads, as after "out skel". End the query with "out geom;".',
      null,
    );
  return contentsOf(places.putIn(extract), file, options);
}

/** A relation's members can be many, and each may bring its geometry, so only what a restriction needs is kept. */
function readMembers(source: Literals): Member[] {
  const members: Member[] = [];
  const readMember = (): void => {
    const fields = new Map<string, string | undefined>();
    source.eachField((key) => (MEMBER_FIELDS.has(key) ? fields.set(key, textIn(source.value())) : source.skip()));
    const type = fields.get("type")?.trim().toLowerCase();
    members.push({ type, role: fields.get("role")?.trim(), id: numberOf(fields.get("ref")) });
  };
  if (source.peek() !== "[") source.skip();
  else source.eachItem(() => (source.peek() === "{" && members.length <= MAX_MEMBERS ? readMember() : source.skip()));
  return members;
}

function tagsIn(tags: Literal | undefined): Tags {
  return new Map(tags instanceof Map ? Array.from(tags, ([key, value]) => [key, textIn(value)?.trim() ?? ""]) : []);
}

function textIn(value: Literal | undefined): string | undefined {
  return typeof value === "string" ? value : undefined;
}
