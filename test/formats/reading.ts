import { readFiles } from "../../src/formats/read.ts";
import { mapOf } from "../../src/scene/scene.ts";

export const X = Infinity;

export function file(content, name = "pasted text") {
  return { name, bytes: typeof content === "string" ? new TextEncoder().encode(content) : Uint8Array.from(content) };
}

export async function read(content, options = {}) {
  const reading = await readFiles([file(content)], options);
  return { ...reading, notes: reading.notes.map(({ message }) => message) };
}

/** A board's costs, row by row. */
export function costsOf({ scene }) {
  const board = mapOf(scene.world);
  return Array.from({ length: board.height }, (_, y) =>
    Array.from({ length: board.width }, (_, x) => board.costAt({ x, y })),
  );
}

export function edgesOf({ scene }) {
  const { names, from, to, weight } = scene.world;
  return Array.from(from, (_, edge) => [names[from[edge]], names[to[edge]], weight[edge]]);
}

/** The ways in which editors and other systems save the same text. */
export const RESAVINGS = {
  "as it is": (text) => text,
  "with a byte-order mark": (text) => `\ufeff${text}`,
  "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "with CR": (text) => text.replaceAll("\n", "\r"),
  "with no final line end": (text) => text.trimEnd(),
  "with blank lines": (text) => `\n${text.replace("\n", "\n  \n")}\n\n`,
  "with trailing spaces": (text) => text.replaceAll("\n", " \n"),
  "in a code fence": (text) => `\`\`\`\n${text}\`\`\`\n`,
};
