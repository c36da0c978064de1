import { InputError } from "../../core/errors.ts";
import type { Scene } from "../../scene/scene.ts";
import type { InputFile, Reading } from "../format.ts";
import { packBase64, unpackBase64 } from "./base64.ts";
import { readSceneFile, writeSceneFile } from "./scene-file.ts";

const MARK = "#scene=";
const LINK_START = /^\s*<?(?:(?:https?|file):\/\/[^\s#]*)?#scene=/i;

/** What follows the page's address in a share link: the gzipped scene file, in base64url. */
export function linkFragmentOf(scene: Scene): string {
  const base64 = packBase64(writeSceneFile(scene), "small");
  return MARK + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Whether the text begins as a share link, or as the fragment of one. It may still be damaged. */
export function isLink(text: string): boolean {
  return LINK_START.test(text);
}

/** Reads a whole link or its fragment. */
export function readLink(text: string): Reading {
  return readSceneFile(sceneFileIn(text));
}

/** The scene file in a link, also in one that an email has wrapped or a sentence has closed with punctuation. */
export function sceneFileIn(link: string): InputFile {
  if (!isLink(link)) throw new InputError(`This is not a share link, which has ${MARK} after the page's address.`);
  const base64url = link.replace(LINK_START, "").replace(/[\s>).,]/g, "");
  const bytes = unpackBase64("The link", base64url.replaceAll("-", "+").replaceAll("_", "/"));
  if (bytes) return { name: "share link", bytes };
  throw new InputError("The link is cut short or damaged. Copy the whole of it, or ask for a scene file.");
}
