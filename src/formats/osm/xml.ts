import { MAX_EDGES, MAX_NODES, MAX_UNPACKED_BYTES } from "../../core/limits.ts";
import { Extract } from "../../streets/extract.ts";
import { NumberList } from "../../streets/number-list.ts";
import { ROUTING_KEYS } from "../../streets/profiles/catalogue.ts";
import { MAX_MEMBERS, type Member } from "../../streets/restrictions.ts";
import { CUT_SMALLER } from "../../streets/roads.ts";
import { type Contents, FileError, type InputFile, type ReadOptions } from "../format.ts";
import { countTags, type XmlAttributes, XmlReader } from "../io/xml.ts";
import { contentsOf } from "./contents.ts";
import { checkRemark, idIn, numberOf, Places } from "./places.ts";

/** Real extracts go four deep. */
const MAX_DEPTH = 16;

/** Reads OpenStreetMap XML, as the website, Overpass, JOSM and osmium write it. */
export function readOsmXml(file: InputFile, options: ReadOptions): Contents {
  const { name, bytes } = file;
  const excess = limitPassedBy(bytes);
  if (excess) throw new FileError(name, null, `The extract has ${excess}. ${CUT_SMALLER}`);
  return contentsOf(new OsmXmlReader(file, options).read(), file, options);
}

function limitPassedBy(bytes: Uint8Array): string | null {
  if (bytes.length > MAX_UNPACKED_BYTES) return "more bytes than the limit of 256 MB unpacked";
  if (bytes.length < MAX_NODES * "<node/>".length) return null;
  if (countTags(bytes, "no") > MAX_NODES) return "more nodes than the limit of 4 million";
  const references = countTags(bytes, "nd");
  return 2 * references > MAX_EDGES ? "ways whose segments, two edges each, pass the limit of 16 million edges" : null;
}

class OsmXmlReader extends XmlReader {
  private readonly extract: Extract;
  private readonly refuse = (reason: string): Error => this.refusal(reason);
  private readonly places = new Places(this.refuse);
  private readonly wayIds = new NumberList();
  private readonly members: Member[] = [];
  private readonly tags = new Map<string, string>();
  /** The node, way or relation that is open, unless it is a deleted one. */
  private object: { readonly type: string; readonly id: number } | null = null;

  constructor(
    file: InputFile,
    private readonly options: ReadOptions,
  ) {
    super(file, "osm", MAX_DEPTH);
    this.extract = new Extract(options);
  }

  read(): Extract {
    this.parse(this.options.onProgress);
    return this.places.putIn(this.extract);
  }

  protected open(name: string, attributes: XmlAttributes): void {
    const { depth } = this;
    if (depth === 1) this.openRoot(name);
    else if (depth === 2) this.openObject(name, attributes);
    else if (depth === 3 && this.object) this.openPart(name, attributes);
  }

  protected close(): void {
    if (this.depth !== 2) return;
    const { extract, object, tags } = this;
    if (object?.type === "node") extract.tagNode(object.id, tags);
    else if (object?.type === "way") extract.addWay(object.id, tags, () => this.wayIds);
    else if (object?.type === "relation") extract.addRelation(tags, () => this.members);
    this.object = null;
    if (tags.size > 0) tags.clear();
    this.parser.off("text");
  }

  private openRoot(name: string): void {
    if (name === "osm") return;
    const known = "The XML that Pathfront reads is GraphML, or OpenStreetMap's, which starts with <osm>";
    throw this.refusal(`${known}, not <${name.slice(0, 40)}>. Export the map as one of those.`);
  }

  private openObject(name: string, attributes: XmlAttributes): void {
    if (attributes.action === "delete" || attributes.visible === "false") return;
    const id = name === "node" ? idIn(attributes.id, this.refuse) : numberOf(attributes.id);
    this.object = { type: name, id };
    if (name === "node") {
      this.places.add(id, attributes.lon, attributes.lat);
    } else if (name === "way") {
      this.wayIds.length = 0;
    } else if (name === "relation") {
      this.members.length = 0;
    } else if (name === "remark") {
      this.parser.on("text", (text) => checkRemark(text, this.refuse));
    }
  }

  private openPart(name: string, attributes: XmlAttributes): void {
    if (name === "nd" && this.object?.type === "way") {
      const id = idIn(attributes.ref, this.refuse);
      this.wayIds.push(id);
      this.places.add(id, attributes.lon, attributes.lat);
    } else if (name === "member" && this.members.length <= MAX_MEMBERS) {
      this.members.push({ type: attributes.type, role: attributes.role?.trim(), id: numberOf(attributes.ref) });
    } else if (name === "tag" && ROUTING_KEYS.has(attributes.k)) {
      this.tags.set(attributes.k, attributes.v?.trim() ?? "");
    }
  }
}
