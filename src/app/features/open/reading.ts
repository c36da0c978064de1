import { InputError, noteOf } from "../../../core/errors.ts";
import type { OnProgress } from "../../../core/progress.ts";
import { FORMATS } from "../../../formats/catalogue.ts";
import { companionsOf } from "../../../formats/companions.ts";
import {
  type Choice,
  FileError,
  type InputFile,
  type Note,
  type ReaderOptions,
  type ReadOptions,
} from "../../../formats/format.ts";
import { identify } from "../../../formats/identify.ts";
import { unpack } from "../../../formats/io/compression.ts";
import { baseNameOf, stemOf } from "../../../formats/io/file-names.ts";
import { type NamedBoard, queriesOf, readScenario } from "../../../formats/moving-ai/scenario.ts";
import { readFiles } from "../../../formats/read.ts";
import { TILE_FORMATS } from "../../../formats/tiles/formats.ts";
import type { Survey } from "../../../formats/tiles/survey.ts";
import type { Query, Scene } from "../../../scene/scene.ts";
import type { NamedBlob } from "../../worker/messages.ts";
import { withPositions } from "../../worker/positions.ts";

/** A file that has been looked at, and may be one of a pair. */
export interface Part extends NamedBlob {
  readonly format: string | undefined;
  /** The name of a file that it cannot be read without. */
  readonly needs: string | undefined;
}

export interface Request {
  readonly files: readonly NamedBlob[];
  /** The files of the last request, among which the other half of a pair may be. */
  readonly earlier: readonly Part[];
  /** The open board, for a scenario that comes alone. */
  readonly board: NamedBoard | null;
  readonly options: ReadOptions;
}

/** Plain data, as an error loses its class and its fields on the way out of a worker. */
type Verdict =
  | {
      readonly kind: "scene";
      readonly scene: Scene;
      readonly notes: string[];
      readonly warnings: string[];
      readonly offers: Choice[];
    }
  | { readonly kind: "queries"; readonly queries: Query[]; readonly warnings: string[] }
  | { readonly kind: "question"; readonly question: string; readonly choices: readonly Choice[] }
  | { readonly kind: "incomplete" | "fault"; readonly message: string };

export interface Reply {
  readonly verdict: Verdict;
  /** All the files that went into it. */
  readonly parts: readonly Part[];
  /** Set for a tile map, once it is read far enough to have something to pick. */
  readonly survey: Survey | undefined;
}

export async function readRequest(request: Request, onProgress: OnProgress): Promise<Reply> {
  const files = await Promise.all(request.files.map(loaded));
  const given = await Promise.all(files.map((file, index) => partOf(request.files[index], file)));
  const partners =
    restOfTileMap(given, request.earlier) ?? (given.length === 1 ? partnersOf(given[0], request.earlier) : []);
  files.push(...(await Promise.all(partners.map(loaded))));
  const parts = [...given, ...partners];
  let survey: Survey | undefined;
  const onSurvey = (known: Survey): void => {
    survey = known;
  };
  const options = { ...request.options, onSurvey };
  const verdict = await verdictOn(files, parts, { ...request, options }, onProgress).catch(verdictOfError);
  return { parts, verdict, survey };
}

async function loaded({ name, blob }: NamedBlob): Promise<InputFile> {
  const buffer = await blob.arrayBuffer().catch(() => {
    throw new FileError(name, null, "It is a folder, or it has been moved or changed. Choose the file again.");
  });
  return unpack({ name, bytes: new Uint8Array(buffer) });
}

async function partOf({ name, blob }: NamedBlob, file: InputFile): Promise<Part> {
  const needed = (await companionsOf(file)).find(({ required }) => required);
  return { name, blob, format: identify(file)?.id, needs: needed && baseNameOf(needed.path) };
}

/**
 * A tile map and its parts may come one by one, in any order. Parts join the last map, and a map joins parts that came
 * without one. Undefined where neither a tile map nor such a part is given.
 */
function restOfTileMap(given: readonly Part[], earlier: readonly Part[]): Part[] | undefined {
  const isMap = ({ format }: Part): boolean => TILE_FORMATS.some(({ id, reader }) => id === format && reader);
  const isPart = (part: Part): boolean => TILE_FORMATS.some(({ id }) => id === part.format) && !isMap(part);
  if (!given.some((part) => isMap(part) || isPart(part))) return undefined;
  const joins = earlier.some(isMap) ? !given.some(isMap) : earlier.some(isPart);
  return joins ? earlier.filter(({ name }) => !given.some((part) => part.name === name)) : [];
}

/**
 * The earlier files that are the other half of a new one. A scenario goes to the open board, edits and all. Coordinates
 * that came alone need no matching name, as DIMACS has one such file for its graphs of distance and of time.
 */
function partnersOf(given: Part, earlier: readonly Part[]): Part[] {
  if (given.format === "scen") return [];
  return earlier.filter((other) => {
    if (takes(given, other)) return isNamedFor(given, other) || (other.format === "co" && earlier.length === 1);
    return takes(other, given) && (isNamedFor(other, given) || given.format === "co");
  });
}

function takes(main: Part, companion: Part): boolean {
  return FORMATS.some(
    ({ id, companions, choosesWalls }) =>
      id === main.format && !choosesWalls && companions?.includes(companion.format ?? ""),
  );
}

function isNamedFor(main: Part, companion: Part): boolean {
  const name = baseNameOf(companion.name).toLowerCase();
  return main.needs ? name === main.needs.toLowerCase() : name.startsWith(`${stemOf(main.name).toLowerCase()}.`);
}

async function verdictOn(
  files: readonly InputFile[],
  [first]: readonly Part[],
  { board, options }: Request & { options: ReaderOptions },
  onProgress: OnProgress,
): Promise<Verdict> {
  if (files.length === 1 && first.format === "scen" && board) {
    const { queries, warnings } = readScenario(files[0], board);
    return { kind: "queries", queries: queriesOf(queries, board.width), warnings: textsOf(warnings) };
  }
  const missing = files.length === 1 && missingFrom(first);
  if (missing) return { kind: "incomplete", message: `${first.name} goes with ${missing}. Open or drop that next.` };

  const { scene, notes, warnings } = await readFiles(files, { ...options, onProgress });
  const offers = [...warnings, ...notes].flatMap(({ choices }) => choices);
  const placed = await withPositions(scene, onProgress);
  return { kind: "scene", scene: placed, notes: textsOf(notes), warnings: textsOf(warnings), offers };
}

function textsOf(notes: readonly Note[]): string[] {
  return notes.map(({ text }) => text);
}

function missingFrom({ format, needs }: Part): string | undefined {
  const mains = FORMATS.filter(({ companions }) => companions?.includes(format ?? ""));
  const standsAlone = FORMATS.some(({ id, reader }) => id === format && reader);
  return (
    needs ??
    (mains.length > 0 && !standsAlone
      ? `a ${mains.map(({ extensions }) => extensions[0]).join(" or ")} file`
      : undefined)
  );
}

function verdictOfError(error: Error): Verdict {
  const { code, text, choices } = noteOf<ReadOptions>(error.message, error instanceof InputError ? error : {});
  if (code === "missing-file") return { kind: "incomplete", message: text };
  return choices.length > 0 ? { kind: "question", question: text, choices } : { kind: "fault", message: text };
}
