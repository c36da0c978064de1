import { InputError } from "../../core/errors.ts";
import type { Scene } from "../../scene/scene.ts";
import type { InputFile } from "../format.ts";
import { linkIn } from "../io/links.ts";
import { packBase64Url, unpackBase64Url } from "./base64.ts";
import { loadSceneFile, readSceneFile, writeSceneFile } from "./scene-file.ts";

const MARK = "#scene=";
const SHORTEST_WRAPPED_LINE = 20;
const MAX_WRAPPED_LINES = 1_000_000;

/** What follows the page's address in a share link: the gzipped scene file, in base64url. */
export function linkFragmentOf(scene: Scene): string {
  return MARK + packBase64Url(writeSceneFile(scene));
}

/** Whether the text is a share link or the fragment of one, alone or in a sentence. It may still be damaged. */
export function isLink(text: string): boolean {
  return linkIn(text)?.isScene ?? false;
}

export function readLink({ bytes }: InputFile): ReturnType<typeof readSceneFile> {
  return readSceneFile(sceneFileIn(new TextDecoder().decode(bytes)));
}

export async function loadLink({ bytes }: InputFile): Promise<ReturnType<typeof readLink>> {
  return loadSceneFile(sceneFileIn(new TextDecoder().decode(bytes)));
}

/** The scene file in a link. Where mail has wrapped the link, gzip's checksum tells which of the words are its own. */
export function sceneFileIn(text: string): InputFile {
  const link = linkIn(text);
  if (!link?.isScene) throw new InputError(`This is not a share link, which has ${MARK} after the page's address.`);
  const [run] = text.slice(link.index + MARK.length).split(/[^\w\s>-]/, 1);
  const words = run.split(/[\s>]+/, MAX_WRAPPED_LINES);
  const short = words.findIndex((word, at) => at > 0 && word.length < SHORTEST_WRAPPED_LINE);
  for (const count of new Set([1, short, short + 1, words.length])) {
    const bytes = unpackBase64Url("The link", words.slice(0, count).join(""));
    if (bytes) return { name: "share link", bytes };
  }
  throw new InputError("The link is cut short or damaged. Copy the whole of it, or ask for a scene file.");
}
