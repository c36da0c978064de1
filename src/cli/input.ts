import { ALGORITHMS } from "../algorithms/catalogue.ts";
import { DEFAULT_OPTIONS, impliedAlgorithm } from "../algorithms/options.ts";
import { InputError } from "../core/errors.ts";
import type { InputFile } from "../formats/format.ts";
import { GTFS } from "../formats/gtfs/formats.ts";
import { unpack } from "../formats/io/compression.ts";
import { readFiles } from "../formats/read.ts";
import { isLink, sceneFileIn } from "../formats/saved/link.ts";
import { checkUnitSize, type Scene } from "../scene/scene.ts";
import { companionPathsOf, loadNamed, tablesIn } from "./companions.ts";
import { readBytes, readStream } from "./disk.ts";
import { nodeIn, type Role } from "./endpoints.ts";
import type { SceneFlags } from "./flags.ts";
import type { Terminal } from "./terminal.ts";

export interface Input {
  readonly scene: Scene;
  /** Those of `--or-to`. */
  readonly otherEnds: readonly number[];
  /** What it was read from, so that nothing is written over it. */
  readonly paths: readonly string[];
}

/** The end lies on one of the walls that were chosen in a tile map. To `solve`, that is an answer. */
export class WalledEnd extends InputError {}

/** A path, `-` for standard input, or a share link. */
export async function loadFile(source: string, terminal: Terminal): Promise<InputFile> {
  if (isLink(source)) return sceneFileIn(source);
  if (/^https?:\/\//i.test(source)) {
    throw new InputError("The address has no #scene= part. Give a whole share link, or download the file first.");
  }
  if (source !== "-") return { name: source, bytes: await readBytes(source) };
  return { name: "standard input", bytes: await readStream("Standard input", terminal.streams.stdin) };
}

/** Reads one map, with the files that it names, and lays the flags over its own settings. */
export async function loadScene(sources: readonly string[], flags: SceneFlags, terminal: Terminal): Promise<Input> {
  const files: InputFile[] = [];
  const tables = sources.length === 1 ? await tablesIn(sources[0]) : null;
  if (!tables) for (const source of sources) files.push(unpack(await loadFile(source, terminal)));
  const companions = tables ?? (files.length === 1 ? await companionPathsOf(files[0]) : []);
  for (const path of companions) files.push({ name: path, bytes: await readBytes(path) });
  const { format, scene, notes, warnings } = await readFiles(files, {
    ...(tables && { as: GTFS.id }),
    ...flags,
    onProgress: terminal.progress("Reading"),
    async loadNamed(path, map) {
      const file = await loadNamed(path, map);
      if (file) companions.push(file.name);
      return file;
    },
  });
  if (notes.length > 0) terminal.note(`Read: ${notes.map(({ message }) => message).join("; ")}`);
  for (const { message } of warnings) terminal.note(`Warning: ${message}`);
  const paths = [...sources.map((source) => (source === "-" ? "/dev/stdin" : source)), ...companions];
  checkUnitSize(scene.world, flags.size);
  try {
    return { ...withEndpoints(withOptions(scene, flags), flags, terminal), paths };
  } catch (error) {
    const isWalledEnd = error instanceof InputError && error.code === "on-wall" && error.facts.role === "end";
    throw isWalledEnd && format.choosesWalls ? new WalledEnd(error.message, error) : error;
  }
}

function withOptions(scene: Scene, flags: SceneFlags): Scene {
  const given = Object.entries(flags).filter(
    ([name]) => name in DEFAULT_OPTIONS || name === "size" || name === "smooth",
  );
  // A scene's own algorithm stands if it takes an estimate.
  const { algorithm: own } = scene.options;
  const algorithm = ALGORITHMS[own].uses.includes("heuristic") ? own : (impliedAlgorithm(flags) ?? own);
  return { ...scene, options: { ...scene.options, algorithm, ...Object.fromEntries(given) } };
}

function withEndpoints(scene: Scene, flags: SceneFlags, terminal: Terminal): Omit<Input, "paths"> {
  function nodeAt(text: string, role: Role): number {
    const { node, note } = nodeIn(text, scene.world, role, role === "end" && flags.closest);
    if (note) terminal.note(note);
    return node;
  }
  const start = flags.from === undefined ? scene.start : nodeAt(flags.from, "start");
  const end = flags.to === undefined ? scene.end : nodeAt(flags.to, "end");
  const otherEnds = (flags.orTo ?? []).map((text) => nodeAt(text, "end"));
  return { scene: { ...scene, start, end }, otherEnds };
}
