import { InputError } from "../../../core/errors.ts";
import { AmbiguityError, inFile, type Reader } from "../../format.ts";
import { shown } from "../../io/cost-choice.ts";
import { stemOf } from "../../io/file-names.ts";
import type { NamedFiles } from "../../io/named-files.ts";
import { counted, quoted } from "../../io/wording.ts";
import { boardOf } from "../board.ts";
import { type Fields, SAVE_AGAIN } from "../fields.ts";
import { LevelJson } from "../level-json.ts";
import { Allowance } from "../limits.ts";
import type { Survey } from "../survey.ts";
import { listed } from "../walls.ts";
import { tileMapOf } from "./level.ts";
import { type LayerInstance, type Level, parseLevel, parseProject } from "./project.ts";

/** One level of an LDtk project. */
export const readLdtk: Reader = async (file, options, _, files) => {
  const allowance = new Allowance();
  const asked = options.level === undefined ? undefined : String(options.level).trim();
  const project = parseProject(new LevelJson(file, allowance, options.onProgress), (fields, index) =>
    asked === undefined ? index === 0 : mayBe(fields, asked),
  );
  const { levels } = project;
  const hasWorlds = levels.some(({ world }) => world.identifier !== levels[0].world.identifier);
  const nameOf = (level: Level): string => (hasWorlds ? fullNameOf(level) : (level.fields.identifier ?? ""));
  const tell = (survey: Survey): void => options.onSurvey?.({ levels: levels.map(nameOf), ...survey });
  tell({});
  const level = levelAskedFor(levels, asked, nameOf);
  const name = nameOf(level);
  tell({ level: name });
  files.expect(levels.flatMap(({ fields }) => fields.externalRelPath ?? []));
  const map = tileMapOf(level.layers ?? (await layersApart(level, files, allowance)), project, allowance);
  const onSurvey = options.onSurvey && ((survey: Survey): void => tell({ ...survey, level: name }));
  const { scene, notes, warnings } = boardOf(map, allowance, { ...options, onSurvey });
  const title = levels.length > 1 ? `${stemOf(file.name)} ${level.fields.identifier}` : stemOf(file.name);
  return { scene: { ...scene, name: title }, notes: [`level ${shown(name)}`, ...notes], warnings };
};

/** Goes by the fields that have been read so far. */
function mayBe({ identifier, iid }: Fields, asked: string): boolean {
  return (
    identifier === undefined || iid === asked || `/${asked.toLowerCase()}`.endsWith(`/${identifier.toLowerCase()}`)
  );
}

function fullNameOf({ world, fields }: Level): string {
  return `${world.identifier ?? ""}/${fields.identifier}`;
}

function levelAskedFor(levels: readonly Level[], asked: string | undefined, nameOf: (level: Level) => string): Level {
  if (levels.length === 0) throw new InputError(`The project has no levels. ${SAVE_AGAIN}`);
  const called = (spell: (name?: string) => string | undefined): Level[] =>
    levels.filter((level) =>
      [level.fields.identifier, level.fields.iid, fullNameOf(level)].some((name) => spell(name) === spell(asked)),
    );
  const matches =
    asked === undefined
      ? levels
      : ([called((name) => name), called((name) => name?.toLowerCase())].find(({ length }) => length > 0) ?? []);
  if (matches.length === 1) return matches[0];
  const names = (matches.length > 0 ? matches : levels).map(nameOf);
  const choices = names.map((level) => ({ label: level, options: { level } }));
  const remedy = `Say which with --level: ${listed(names.map(shown))}.`;
  if (matches.length === 0) {
    const text = `The project has no level called ${quoted(asked ?? "")}.`;
    throw new InputError(`${text} ${remedy}`, { code: "no-such-level", facts: { level: asked }, text, choices });
  }
  const matter = `The project has ${counted(matches.length, "level")}${asked === undefined ? "" : " of that name"}.`;
  throw new AmbiguityError(`${matter} ${remedy}`, `${matter} Which is it?`, choices);
}

async function layersApart({ fields }: Level, files: NamedFiles, allowance: Allowance): Promise<LayerInstance[]> {
  if (!fields.externalRelPath) return [];
  const [file] = await files.need([fields.externalRelPath], "level's file");
  return inFile(file.name, () => parseLevel(new LevelJson(file, allowance)));
}
