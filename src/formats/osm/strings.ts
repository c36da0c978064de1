import { PbfReader } from "pbf";
import { NumberList } from "../../streets/number-list.ts";
import type { Tags } from "../../streets/profiles/access.ts";
import { ROUTING_KEYS } from "../../streets/profiles/catalogue.ts";
import { Damage } from "./protobuf.ts";

/** Single nodes, ways and relations number these alike. */
const TAG_FIELD = { keys: 2, values: 3 };
/** In bytes. OpenStreetMap allows 255 characters. */
const LONGEST_STRING = 4 * 255;

/** A PBF block's table of strings, of which only those asked for are decoded. Tags hold until the next are read. */
export class Strings {
  private readonly reader: PbfReader;
  private readonly starts = new NumberList();
  private readonly tags = new Map<string, string>();

  constructor(bytes: Uint8Array) {
    this.reader = new PbfReader(bytes);
    while (this.reader.nextField()) this.starts.push(this.reader.pos);
  }

  at(index: number): string {
    const { reader, starts } = this;
    if (index >= starts.length) throw new Damage();
    reader.pos = starts.values[index];
    // No key or value that we read is this long, and a long one named many times would be decoded each time.
    if (reader.readVarint() > LONGEST_STRING) return "";
    reader.pos = starts.values[index];
    return reader.readString();
  }

  tagsOf(fields: readonly Uint8Array[]): Tags {
    const keys = new PbfReader(fields[TAG_FIELD.keys]);
    const values = new PbfReader(fields[TAG_FIELD.values]);
    this.forget();
    while (keys.pos < keys.length) this.keep(keys.readVarint(), values.readVarint());
    if (values.pos !== values.length) throw new Damage();
    return this.tags;
  }

  /** Dense nodes share one list of keys and values, in which a 0 ends each node's. It is empty if none has a tag. */
  nextDenseTags(list: PbfReader): Tags {
    this.forget();
    while (list.pos < list.length) {
      const key = list.readVarint();
      if (key === 0) break;
      this.keep(key, list.readVarint());
    }
    return this.tags;
  }

  /** Clearing even an empty map allocates, and most nodes have no tags. */
  private forget(): void {
    if (this.tags.size > 0) this.tags.clear();
  }

  private keep(key: number, value: number): void {
    const text = this.at(key);
    if (ROUTING_KEYS.has(text)) this.tags.set(text, this.at(value).trim());
  }
}
