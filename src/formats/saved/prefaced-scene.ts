import { strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { type Scene, traitsOf } from "../../scene/scene.ts";
import { packBase64Url, unpackBase64Url } from "./base64.ts";
import { loadSceneFile, writeSceneFile } from "./scene-file.ts";

const VERSION = 1;
const LONGEST_PREFACE = 1_000_000;
const NEWLINE = 10;
const Versioned = v.object({ version: v.number() });

/** For the link to a lesson or an exercise: a line of JSON and then the scene file, gzipped, in base64url. */
export function packPrefaced(preface: object, scene: Scene): string {
  const [line, file] = [strToU8(`${JSON.stringify({ version: VERSION, ...preface })}\n`), writeSceneFile(scene)];
  const bytes = new Uint8Array(line.length + file.length);
  bytes.set(line);
  bytes.set(file, line.length);
  return packBase64Url(bytes);
}

/** The scene comes ready to draw. */
export async function unpackPrefaced<Preface>(
  text: string,
  schema: v.GenericSchema<unknown, Preface>,
): Promise<{ preface: Preface; scene: Scene }> {
  const bytes = unpackBase64Url("The link", /^[\w-]*/.exec(text)?.[0] ?? "") ?? new Uint8Array();
  const lineEnd = bytes.subarray(0, LONGEST_PREFACE).indexOf(NEWLINE);
  const json = v.safeParse(
    v.pipe(v.string(), v.parseJson()),
    strFromU8(bytes.subarray(0, Math.max(0, lineEnd))),
  ).output;
  if (v.is(Versioned, json) && json.version > VERSION) {
    throw new InputError("The link was made by a later Pathfront. Update Pathfront.");
  }
  const parsed = v.safeParse(schema, json);
  if (!parsed.success) throw new InputError("The link is cut short or damaged. Copy the whole of it.");
  const { scene } = await loadSceneFile({ name: "The link", bytes: bytes.slice(lineEnd + 1) });
  const world = (await traitsOf(scene.world).laidOut?.()) ?? scene.world;
  return { preface: parsed.output, scene: { ...scene, world } };
}
