import { SaxesParser, type SaxesTagPlain } from "saxes";
import type { OnProgress } from "../../core/progress.ts";
import { FileError, type InputFile } from "../format.ts";

const CHUNK_BYTES = 2 ** 16;
/** The parser holds a tag or comment whole until it ends, so its length needs a bound. */
const MAX_TAG_BYTES = 4 * 2 ** 20;
const REMEDY = "Download or export it again.";

export type XmlAttributes = SaxesTagPlain["attributes"];

/** How many tags begin with these two letters. Parsing millions of elements only to refuse them takes many seconds. */
export function countTags(bytes: Uint8Array, letters: string): number {
  const [bracket, first, second] = Array.from(`<${letters}`, (letter) => letter.charCodeAt(0));
  let count = 0;
  for (let at = 0; at < bytes.length - 2; at++)
    if (bytes[at] === bracket && bytes[at + 1] === first && bytes[at + 2] === second) count++;
  return count;
}

/** Streams the elements of an XML file to a reader. Entities that the file defines are refused, never expanded. */
export abstract class XmlReader {
  protected readonly parser = new SaxesParser();
  /** Of the open element, with the root at 1. */
  protected depth = 0;
  private hasRoot = false;
  protected lengthSinceTag = 0;

  constructor(
    protected readonly file: InputFile,
    private readonly root: string,
    maxDepth: number,
  ) {
    this.parser.on("opentag", ({ name, attributes }) => {
      this.lengthSinceTag = 0;
      this.hasRoot = true;
      if (++this.depth > maxDepth) throw this.refusal(`Elements nest deeper than the limit of ${maxDepth}. ${REMEDY}`);
      this.open(name, attributes);
    });
    this.parser.on("closetag", ({ name }) => {
      this.close(name);
      this.depth--;
    });
    this.parser.on("error", ({ message }) => {
      throw this.refusal(`The XML is damaged: ${message.replace(/^\d+:\d+: |\.$/g, "").slice(0, 100)}. ${REMEDY}`);
    });
  }

  protected abstract open(name: string, attributes: XmlAttributes): void;
  protected abstract close(name: string): void;

  protected parse(onProgress?: OnProgress): void {
    const { bytes } = this.file;
    const decoder = new TextDecoder();
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      const text = decoder.decode(bytes.subarray(at, at + CHUNK_BYTES), { stream: true });
      this.lengthSinceTag += text.length;
      if (this.lengthSinceTag > MAX_TAG_BYTES)
        throw this.refusal(`A tag or the text after it is longer than the limit of 4 MB. ${REMEDY}`);
      // A file may be pasted after blank lines, or in a Markdown code fence.
      const opened = at === 0 ? text.replace(/^\s*(```\w*\s*)?(?=<\?)|^\s*```\w*/, "") : text;
      this.write(at + CHUNK_BYTES < bytes.length ? opened : opened.replace(/```\s{0,9}$/, ""));
      onProgress?.(at / bytes.length);
    }
    onProgress?.(1);
    if (this.depth > 0 || !this.hasRoot) throw this.refusal(`The file is cut short before </${this.root}>. ${REMEDY}`);
    this.parser.close();
  }

  protected write(text: string): void {
    this.parser.write(text);
  }

  protected refusal(reason: string): FileError {
    return new FileError(this.file.name, this.parser.line, reason);
  }
}
