import { SaxesParser, type SaxesTagPlain } from "saxes";
import { MAX_EDGES, MAX_NODES, MAX_UNPACKED_BYTES } from "../../core/limits.ts";
import { CUT_SMALLER, Extract, FETCH_AGAIN, isOnEarth } from "../../streets/extract.ts";
import { NumberList } from "../../streets/number-list.ts";
import { ROUTING_KEYS } from "../../streets/profiles/catalogue.ts";
import { type Contents, FileError, type InputFile, type ReadOptions } from "../format.ts";
import { quoted } from "../io/wording.ts";
import { contentsOf } from "./contents.ts";

const CHUNK_BYTES = 2 ** 16;
/** Real extracts go four deep. */
const MAX_DEPTH = 16;
/** The parser holds a tag or comment whole until it ends, so its length needs a bound. */
const MAX_TAG_BYTES = 4 * 2 ** 20;

type Attributes = SaxesTagPlain["attributes"];

/** Reads OpenStreetMap XML, as the website, Overpass, JOSM and osmium write it. */
export function readOsmXml(file: InputFile, options: ReadOptions): Contents {
  const { name, bytes } = file;
  const excess = limitPassedBy(bytes);
  if (excess) throw new FileError(name, null, `The extract has ${excess}. ${CUT_SMALLER}`);
  const reader = new OsmXmlReader(name, options);
  const decoder = new TextDecoder();
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    reader.write(decoder.decode(bytes.subarray(at, at + CHUNK_BYTES), { stream: true }));
    options.onProgress?.(at / bytes.length);
  }
  options.onProgress?.(1);
  return contentsOf(reader.finish(), file);
}

/** Counts `<no` and `<nd` in the bytes, because parsing millions of elements only to refuse them takes many seconds. */
function limitPassedBy(bytes: Uint8Array): string | null {
  if (bytes.length > MAX_UNPACKED_BYTES) return "more bytes than the limit of 256 MB unpacked";
  if (bytes.length < MAX_NODES * "<node/>".length) return null;
  const [bracket, n, o, d] = [..."<nod"].map((letter) => letter.charCodeAt(0));
  let nodes = 0;
  let references = 0;
  for (let at = 0; at < bytes.length - 2; at++) {
    if (bytes[at] !== bracket || bytes[at + 1] !== n) continue;
    if (bytes[at + 2] === o) nodes++;
    else if (bytes[at + 2] === d) references++;
  }
  if (nodes > MAX_NODES) return "more nodes than the limit of 4 million";
  return 2 * references > MAX_EDGES ? "ways whose segments, two edges each, pass the limit of 16 million edges" : null;
}

class OsmXmlReader {
  private readonly extract: Extract;
  private readonly parser = new SaxesParser();
  /** Id, longitude and latitude of each node. Ways may come before or after, so these wait until the end. */
  private readonly places = new NumberList();
  private readonly wayIds = new NumberList();
  private readonly wayTags = new Map<string, string>();
  private inWay = false;
  private depth = 0;
  private started = false;
  private lengthSinceTag = 0;

  constructor(
    private readonly fileName: string,
    options: ReadOptions,
  ) {
    this.extract = new Extract(options);
    this.parser.on("opentag", (tag) => this.open(tag));
    this.parser.on("closetag", () => this.close());
    this.parser.on("error", ({ message }) => {
      throw this.refusal(`The XML is damaged: ${message.replace(/^\d+:\d+: |\.$/g, "").slice(0, 100)}. ${FETCH_AGAIN}`);
    });
  }

  write(text: string): void {
    this.lengthSinceTag += text.length;
    if (this.lengthSinceTag > MAX_TAG_BYTES) {
      throw this.refusal(`A tag or the text after it is longer than the limit of 4 MB. ${FETCH_AGAIN}`);
    }
    this.parser.write(text);
  }

  finish(): Extract {
    if (this.depth > 0 || !this.started) throw this.refusal(`The extract is cut short before </osm>. ${FETCH_AGAIN}`);
    this.parser.close();
    const { values, length } = this.places;
    for (let at = 0; at < length; at += 3) this.extract.placeNode(values[at], values[at + 1], values[at + 2]);
    return this.extract;
  }

  private open({ name, attributes }: SaxesTagPlain): void {
    this.lengthSinceTag = 0;
    const depth = ++this.depth;
    if (depth > MAX_DEPTH) throw this.refusal(`Elements nest deeper than the limit of ${MAX_DEPTH}. ${FETCH_AGAIN}`);
    if (depth === 1) this.openRoot(name);
    else if (depth === 2) this.openObject(name, attributes);
    else if (depth === 3 && this.inWay) this.openWayPart(name, attributes);
  }

  private close(): void {
    if (this.depth-- !== 2) return;
    if (this.inWay) this.extract.addWay(this.wayTags, () => this.wayIds);
    this.inWay = false;
    this.parser.off("text");
  }

  private openRoot(name: string): void {
    this.started = true;
    if (name === "osm") return;
    throw this.refusal(`An OpenStreetMap extract starts with <osm>, not <${name.slice(0, 40)}>. ${FETCH_AGAIN}`);
  }

  private openObject(name: string, attributes: Attributes): void {
    if (attributes.action === "delete" || attributes.visible === "false") return;
    if (name === "node") {
      this.place(this.idOf(attributes.id), attributes);
    } else if (name === "way") {
      this.inWay = true;
      this.wayIds.length = 0;
      this.wayTags.clear();
    } else if (name === "remark") {
      // A query that runs out of time or memory still ends in well-formed XML, with only this to show for it.
      this.parser.on("text", (text) => {
        if (!text.includes("runtime error")) return;
        throw this.refusal(`Overpass cut the extract short: ${quoted(text.trim())}. Ask for a smaller area.`);
      });
    }
  }

  private openWayPart(name: string, attributes: Attributes): void {
    if (name === "nd") {
      const id = this.idOf(attributes.ref);
      this.wayIds.push(id);
      this.place(id, attributes);
    } else if (name === "tag" && ROUTING_KEYS.has(attributes.k)) {
      this.wayTags.set(attributes.k, attributes.v?.trim() ?? "");
    }
  }

  private place(id: number, { lon, lat }: Attributes): void {
    if (lon === undefined && lat === undefined) return;
    const [x, y] = [numberOf(lon), numberOf(lat)];
    if (!isOnEarth(x, y)) {
      const given = `lat=${quoted(lat ?? "")} lon=${quoted(lon ?? "")}`;
      throw this.refusal(`Node ${id} has ${given}. Give degrees, up to 90 and 180 either way, such as 43.73.`);
    }
    this.places.push(id);
    this.places.push(x);
    this.places.push(y);
  }

  private idOf(text: string | undefined): number {
    const id = numberOf(text);
    if (Number.isSafeInteger(id)) return id;
    throw this.refusal(`A node's id is ${quoted(text ?? "")}. Export the extract with ids: whole numbers below 2^53.`);
  }

  private refusal(reason: string): FileError {
    return new FileError(this.fileName, this.parser.line, reason);
  }
}

function numberOf(text: string | undefined): number {
  return text?.trim() ? Number(text) : Number.NaN;
}
