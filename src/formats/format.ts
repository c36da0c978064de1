import { type Choice as AnyChoice, type Note as AnyNote, type Details, InputError } from "../core/errors.ts";
import type { OnProgress } from "../core/progress.ts";
import type { ProfileId } from "../graph/lists.ts";
import type { Scene, World } from "../scene/scene.ts";
import type { NamedFiles } from "./io/named-files.ts";
import { flagOf, quoted } from "./io/wording.ts";
import type { Survey } from "./tiles/survey.ts";

export interface InputFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface ReadOptions {
  /** A format's id, where the file alone does not settle it. */
  readonly as?: string;
  /** The value, or the values, that are walls in a matrix, a maze or a picture. On a tile map, tiles or layers. */
  readonly wall?: number | string | readonly (number | string)[];
  readonly undirected?: boolean;
  /** A robot's radius, in metres. */
  readonly radius?: number;
  readonly profile?: ProfileId;
  /** Lets routes on a street map pass barriers and take forbidden turns. */
  readonly ignoreRestrictions?: boolean;
  readonly cost?: "distance" | "time";
  /** On heights, in percent: a steeper step is closed, up or down. */
  readonly maxSlope?: number;
  /** The column, attribute or property that holds the cost of an edge or a tile, or "none" for a cost of 1 on each. */
  readonly costFrom?: string;
  /** Which of an LDtk project's levels to read. */
  readonly level?: string;
  readonly onProgress?: OnProgress;
}

export interface TimetableOptions {
  /** YYYY-MM-DD. Unless given, today if any trip runs today, and otherwise a normal weekday of the feed. */
  readonly date?: string;
  /** HH:MM, for queries that give none. 08:00 unless given. */
  readonly depart?: string;
  /** How many metres apart two stops may be for a walk between them. 400 unless given. */
  readonly walk?: number;
}

/** What a reader is told. The command adds its endpoints as they were typed, since they can show what a file is. */
export interface ReaderOptions extends ReadOptions, TimetableOptions {
  readonly from?: string;
  readonly to?: string;
  /** Fetches a file that the map names and that was not given, by its path from the map's folder. */
  loadNamed?(path: string, map: InputFile): Promise<InputFile | undefined>;
  /** Is told what there is to choose from in a tile map, anew each time that more is known. */
  onSurvey?(survey: Survey): void;
}

/** What a reader makes of a file. A note that offers no choice and has no facts is only its wording. */
export interface Contents {
  /** The map, and whatever else of a scene the file says. */
  readonly scene: Partial<Scene> & Pick<Scene, "world">;
  /** How the file was read, in short phrases for the user. */
  readonly notes: readonly (string | Note)[];
  /** Reasons to doubt that it was read as it was meant, in sentences. */
  readonly warnings?: readonly Note[];
}

export type Choice = AnyChoice<ReadOptions>;
export type Note = AnyNote<ReadOptions>;

/** A file that can be read in more than one way. The message names the flag that settles it. */
export class AmbiguityError extends InputError<ReadOptions> {
  override name = "AmbiguityError";

  constructor(
    message: string,
    /** The same matter put to a person, with no word of flags. */
    readonly question: string,
    choices: readonly Choice[],
  ) {
    super(message, { code: "ambiguous", text: question, choices });
  }
}

/** Puts the matter as a question for the page, and with each choice's flag for the command. */
export function ambiguity(matter: string, choices: readonly Choice[]): AmbiguityError {
  const flags = choices.map(({ options }) => {
    const [name, value] = Object.entries(options)[0];
    return `${flagOf(name)} ${/^[\w.-]+$/.test(value) ? value : quoted(value)}`;
  });
  return new AmbiguityError(`${matter} Say which with ${flags.join(" or ")}.`, `${matter} Which is it?`, choices);
}

/** A fault at a known place in a file. */
export class FileError extends InputError {
  override name = "FileError";

  constructor(
    file: string,
    /** Counted from 1. Null in a file without lines, or for a fault of the whole. */
    readonly line: number | null,
    readonly reason: string,
    details: Details = {},
  ) {
    const place = `${file}${line === null ? "" : `, line ${line}`}: `;
    const { code, facts, choices, text = reason } = details;
    super(place + reason, { code, facts: { ...facts, file, line, cause: text }, choices, text: place + text });
  }
}

/** Gives the file's name to a refusal that names none. */
export function withFileName(error: unknown, name: string): unknown {
  const isNamed = error instanceof FileError || error instanceof AmbiguityError;
  return error instanceof InputError && !isNamed ? new FileError(name, null, error.message, error) : error;
}

export function inFile<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw withFileName(error, name);
  }
}

/** Hands a reader the file that goes with its own: the one of this name if it was given, or else any of the kind. */
export type TakeCompanion = (name: string) => InputFile | undefined;

export type Reader = (
  file: InputFile,
  options: ReaderOptions,
  companion: TakeCompanion,
  named: NamedFiles,
) => Contents | Promise<Contents>;

/** What a format can write beside the cells or the edges. */
export interface Holds {
  /** For a board: the moves that it has when it is read back. */
  readonly moves?: 4 | 8;
  /** For a board, if costs must be whole: the highest. */
  readonly highestCost?: number;
  readonly endpoints?: boolean;
  readonly queries?: boolean;
  readonly resolution?: boolean;
  readonly water?: boolean;
  readonly positions?: boolean;
  readonly estimates?: boolean;
}

export interface Written {
  /** The file asked for, and then any that go with it. */
  readonly files: InputFile[];
  /** Where that depends on the scene, what it holds beyond the format's row in the catalogue. */
  readonly holds?: Holds;
  /** Losses that are particular to the format, in sentences for the user. */
  readonly warnings?: readonly string[];
}

/** Is given only the kind of map that its format holds, with relief added to the ground and closed edges left out. */
export type Writer<Map extends World> = (map: Map, fileName: string, scene: Scene) => Written;
