import type { Format } from "./catalogue.ts";

export const UNREAD = "unread";

const AS_GRAPHML = "Save it as GraphML, which Gephi, igraph and NetworkX all write.";
const AS_PNG = "Save it as PNG.";
const AS_CSV = "Save the sheet as CSV.";
const UNPACK = "Unpack it first, or compress it with gzip.";

/** Bytes beyond ASCII reach a signature as U+FFFD. */
const KNOWN: readonly (readonly [name: string, signature: RegExp, remedy: string])[] = [
  ["a GEXF graph", /^\s*(<[?!].*)?<gexf[\s>]/is, AS_GRAPHML],
  ["a GML graph", /^\s*((Creator|Version|#).*[\r\n]\s*)*graph\s*\[\s*[a-z]+\s/i, AS_GRAPHML],
  ["a Pajek network", /^\s*((%|\*network).*[\r\n]\s*)*\*vertices\s+\d/i, AS_GRAPHML],
  ["a multiline adjacency list", /^# GMT .*\s+#.*\s+(\S+ \d+\s+){1,99}\S+ \{/m, AS_GRAPHML],
  ["an SVG drawing", /^\s*(<[?!].*)?<svg[\s>]/s, AS_PNG],
  ["a web page", /^\s*<(!doctype html|html[\s>])/i, "Download the file itself, not the page that shows it."],
  ["a JPEG picture", /^\ufffd{3}.{0,16}\0/s, AS_PNG],
  ["a BMP picture", /^BM.{0,4}\0\0\0\0/s, AS_PNG],
  ["a GIF picture", /^GIF8[79]a/, AS_PNG],
  ["a WebP picture", /^RIFF.{1,4}WEBP/s, AS_PNG],
  ["an Excel workbook (.xlsx)", /^PK\p{Cc}{2}.*xl\/(workbook|worksheets|_rels|theme|styles|drawings)/su, AS_CSV],
  ["an OpenDocument spreadsheet (.ods)", /^PK\p{Cc}{2}.*opendocument\.spreadsheet/su, AS_CSV],
  ["an old Excel workbook (.xls)", /^\ufffd{2}\p{Cc}\u0871/u, AS_CSV],
  ["a NumPy array (.npy)", /^\ufffdNUMPY/, "Save it as text, with numpy.savetxt."],
  ["a Parquet table", /^PAR1\p{Cc}{2}/u, "Save it as CSV."],
  ["compressed with bzip2 (.bz2)", /^BZh[1-9](1AY&SY|\p{Cc})/u, UNPACK],
  ["compressed with xz", /^\ufffd7zXZ/, UNPACK],
  ["compressed with Zstandard", /^\(\ufffd\/\ufffd/, UNPACK],
];

/** Formats that are only named, with what to save them as. They go by content alone, as a name can be wrong. */
export const UNREAD_FORMATS: readonly Format[] = KNOWN.map(([name, signature, remedy]) => ({
  id: UNREAD,
  name,
  extensions: [],
  signature,
  alone: `This is ${name}, which Pathfront does not read. ${remedy}`,
}));
