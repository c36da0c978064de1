import { InputError } from "../core/errors.ts";
import { FORMATS, type Format } from "./catalogue.ts";
import type { InputFile } from "./format.ts";
import { extensionOf } from "./io/file-names.ts";

const HEAD_BYTES = 16_384;

/** The format that a file's content shows, or failing that its extension. Undefined for what may be a plain table. */
export function identify(file: InputFile): Format | undefined {
  const named = FORMATS.filter((format) => format.extensions.includes(extensionOf(file.name)));
  if (named[0]?.isHeaderless) return named[0];
  // Runs of blank lines are closed up, so that no signature can take long over them.
  const head = new TextDecoder()
    .decode(file.bytes.subarray(0, HEAD_BYTES))
    .replace(/\s{8,}/g, (run) => (/[\r\n]/.test(run) ? "\n" : " "));
  const bare = head.replace(/^\s*(```\w*|(\/\/.*\s+)+)/, "");
  const signed = FORMATS.find((format) => format.signature?.test(bare));
  if (signed) return signed;
  return named.length === 1 ? named[0] : undefined;
}

/** The format that `--as` names: by its id, another word for it, or an extension that is its alone. */
export function formatNamed(word: string): Format {
  const key = String(word).toLowerCase().replace(/^\./, "");
  const usable = FORMATS.filter((format) => format.reader);
  const byExtension = usable.filter((format) => format.extensions.includes(`.${key}`));
  const format = usable.find(({ id, aliases }) => id === key || aliases?.includes(key));
  if (format || byExtension.length === 1) return format ?? byExtension[0];
  throw new InputError(`There is no format "${word}". Choose one of ${usable.map(({ id }) => id).join(", ")}.`);
}
