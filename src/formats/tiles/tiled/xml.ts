import type { OnProgress } from "../../../core/progress.ts";
import type { InputFile } from "../../format.ts";
import { lineEndsIn, MAX_DEPTH } from "../../io/text-window.ts";
import { quoted } from "../../io/wording.ts";
import { type XmlAttributes, XmlReader } from "../../io/xml.ts";
import { CellData } from "../cell-data.ts";
import { type Fields, Numbers, SAVE_AGAIN } from "../fields.ts";
import type { Allowance } from "../limits.ts";
import { FIELDS, type Layer, TiledDocument, type TileEntry, type Tileset } from "./document.ts";

/** What an open element does with what is inside it. A child for which it gives nothing is passed whole. */
interface Element {
  child?(name: string, attributes: XmlAttributes): Element | undefined;
  text?(text: string): void;
  close?(): void;
}

export function parseTiledXml(
  file: InputFile,
  root: "map" | "tileset",
  allowance: Allowance,
  onProgress?: OnProgress,
): TiledDocument {
  return new TiledXml(file, root, allowance).read(onProgress);
}

class TiledXml extends XmlReader {
  private readonly document: TiledDocument;
  private readonly elements: (Element | undefined)[];
  /** Set from the tag that opens an element with text, up to the next markup. */
  private takeText: Element["text"];

  constructor(
    file: InputFile,
    root: "map" | "tileset",
    private readonly allowance: Allowance,
  ) {
    super(file, root, MAX_DEPTH);
    this.document = new TiledDocument(allowance);
    const child: Element["child"] = (name, attributes) => {
      if (name !== root) throw this.refusal(`It is no Tiled ${root}: it begins with ${quoted(name)}.`);
      if (root === "tileset") return this.tileset(attributes);
      this.document.fields = this.kept(attributes, FIELDS.map);
      return this.group(undefined);
    };
    this.elements = [{ child }];
    for (const event of ["text", "cdata"] as const) this.parser.on(event, (text) => this.elements.at(-1)?.text?.(text));
  }

  read(onProgress?: OnProgress): TiledDocument {
    this.parse(onProgress);
    return this.document;
  }

  /** A layer's text may run to many megabytes, which the parser would hold whole. So plain text goes round it. */
  protected override write(text: string): void {
    const markup = /[<&]|$/g;
    for (let at = 0, end = 0; at < text.length; at = end) {
      if (this.takeText) {
        markup.lastIndex = at;
        end = markup.exec(text)?.index ?? at;
        this.takeText(text.slice(at, end));
        this.parser.line += lineEndsIn(text, at, end);
        this.lengthSinceTag = 0;
        if (end < text.length) this.takeText = undefined;
      } else {
        end = text.indexOf(">", at) + 1 || text.length;
        super.write(text.slice(at, end));
      }
    }
  }

  protected open(name: string, attributes: XmlAttributes): void {
    const element = this.elements.at(-1)?.child?.(name, attributes);
    this.elements.push(element);
    this.takeText = element?.child && element.text;
  }

  protected close(): void {
    this.takeText = undefined;
    this.elements.pop()?.close?.();
  }

  private group(group: Layer | undefined): Element {
    return {
      child: (name, attributes) => {
        if (name === "tileset") return this.tileset(attributes);
        if (!["layer", "objectgroup", "group"].includes(name)) return undefined;
        const layer = this.document.addLayer(group, this.kept(attributes, FIELDS.layer));
        return name === "group" ? this.group(layer) : this.layer(layer);
      },
    };
  }

  private layer(layer: Layer): Element {
    return {
      child: (name, attributes) => {
        if (name === "object") this.document.addObject(layer, this.kept(attributes, FIELDS.object));
        if (name !== "data") return undefined;
        if (layer.data) throw this.refusal(`A layer has its data twice. ${SAVE_AGAIN}`);
        Object.assign(layer.fields, this.kept(attributes, ["encoding", "compression"]));
        layer.data = new CellData(this.allowance);
        return this.cells(layer, layer.data);
      },
    };
  }

  private cells(layer: Layer, data: CellData): Element {
    const isBase64 = layer.fields.encoding === "base64";
    const cells: Element = {
      text: (text) => (isBase64 ? data.addBase64(text) : data.addCsv(text)),
      child: (name, attributes) => {
        if (name === "chunk") return { ...cells, close: () => this.document.addChunk(layer, attributes) };
        if (name === "tile") data.addNumber(new Numbers(attributes, "A tile").any("gid", 0));
        return undefined;
      },
    };
    return cells;
  }

  private tileset(attributes: XmlAttributes): Element {
    const tileset = this.document.addTileset(this.kept(attributes, FIELDS.tileset));
    return {
      child: (name, attributes) => {
        if (name === "image") this.addImage(tileset.fields, attributes);
        return name === "tile" ? this.tile(tileset, { fields: this.kept(attributes, FIELDS.tile) }) : undefined;
      },
    };
  }

  private tile(tileset: Tileset, tile: TileEntry): Element {
    const property: Element["child"] = (_, attributes) => {
      // A value of several lines is the element's text.
      let { name, value } = this.kept(attributes, ["name", "value"]);
      return {
        text: (text) => {
          value ??= this.allowance.keep(text);
        },
        close: () => this.document.addProperty(tile, name, value),
      };
    };
    return {
      child: (name, attributes) => {
        if (name === "image") this.addImage(tile.fields, attributes);
        return name === "properties" ? { child: property } : undefined;
      },
      close: () => this.document.addTile(tileset, tile),
    };
  }

  private addImage(fields: Fields, attributes: XmlAttributes): void {
    const { source, width } = this.kept(attributes, ["source", "width"]);
    Object.assign(fields, { image: source, imagewidth: width });
  }

  private kept(attributes: XmlAttributes, names: readonly string[]): Fields {
    const fields: Fields = {};
    for (const name of names) if (name in attributes) fields[name] = this.allowance.keep(attributes[name]);
    return fields;
  }
}
