import type { Reader, Writer } from "./format.ts";

export interface Format {
  /** What `--as` takes. */
  readonly id: string;
  readonly name: string;
  /** Other words that `--as` takes for it. */
  readonly aliases?: readonly string[];
  /** In lower case, the usual one first. */
  readonly extensions: readonly string[];
  /** Matches the start of such a file. Plain tables have none, and are told apart by their shape. */
  readonly signature?: RegExp;
  /** The ids of the formats that may come with it. */
  readonly companions?: readonly string[];
  /** For a file that is no map by itself: what to say when it comes alone. */
  readonly alone?: string;
  readonly reader?: () => Promise<Reader>;
  readonly writer?: () => Promise<Writer>;
}

/** Every format, in the order in which signatures are tried. Readers and writers load when first needed. */
export const FORMATS: readonly Format[] = [
  {
    id: "movingai",
    name: "Moving AI map",
    extensions: [".map"],
    signature: /^\s*(type[ \t]+octile|(height|width)[ \t]+\d+\s+(height|width)[ \t]+\d+\s+map)\b/im,
    companions: ["scen"],
    reader: async () => (await import("./moving-ai.ts")).readMovingAi,
  },
  {
    id: "scen",
    name: "Moving AI scenario",
    extensions: [".scen"],
    signature: /^\s*version[ \t]+[\d.]+\s+\d+[ \t].*[ \t]\d+[ \t]+\d+[ \t]/i,
    alone: "A scenario holds only queries. Add the .map file that it was made for, and open both together.",
  },
  {
    id: "edges",
    name: "edge list",
    aliases: ["edge-list", "edgelist", "graph"],
    extensions: [".csv", ".tsv", ".txt", ".edges", ".edgelist"],
    reader: async () => (await import("./edge-list.ts")).readEdgeList,
  },
];
