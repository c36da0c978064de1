import type { TextWindow } from "../io/text-window.ts";

const COMMENT = String.raw`(?:#|//)[^\r\n]*[\r\n]|/\*(?:[^*]|\*(?!/))*\*/`;
const DOCSTRING = `"""(?:[^"]|"(?!""))*"""|'''(?:[^']|'(?!''))*'''|["']use strict["'];?`;
/** A code fence, an import, a line typed at Python's prompt, or a constant such as `INF = float("inf")`. */
const OTHER_LINE = String.raw`(?:(?:${"```"}|import |from \S+ import |>>> |In \[)[^\r\n]*|(?!import |from )[a-z_][\w ]{0,60}= ?(?!(?:\w+\()?dict\()[\w"'-][^\r\n[{]*)[\r\n]`;
const NAMING = String.raw`[a-z_$][\w$. :,<>[\]|]{0,100}=\s*|export default\s+|(?:Out\[\d+\]|edges): ?|\w+\.add_\w+_from\(`;

/** What may stand before a value in Python, JavaScript, TypeScript, Java or C. No text matches it in two ways. */
export const PREAMBLE = String.raw`(?:\s|${COMMENT}|${DOCSTRING}|${OTHER_LINE})*(?:${NAMING})?`;

/** What Python prints around a collection: `defaultdict(<class 'list'>, ` or NetworkX's `EdgeDataView(`. */
export const WRAPPER = String.raw`(?:\w*(?:View|dict)\((?!\s*\w+\s*=)(?:(?:<[^<>]*>|\w+),\s*)?)`;

/** What may follow a value: the end of its statement, exports that hold no other map, comments and a code fence. */
const ENDING =
  /[\s);]+|as const\b|(?:#|\/\/|```)[^\r\n]*|export\s*\{[^{}[\]]*\}|export const \w+ = (?:\[[^{}[\]]*\]|\{[^{}[\]]*\}|[\w."']+)|(?:export\s+default\b|(?:module\.)?exports(?:\.\w+)?\s*=)\s*(?:\{[^{}[\]]*\}|[\w$]+)/iy;

/** Passes what may follow a value, and says whether the file ends there. */
export function isEnding(window: TextWindow): boolean {
  while (window.match(ENDING));
  return window.at === window.text.length;
}

const KEY = String.raw`(?:\s|${COMMENT})*(?:"[^"\r\n]*"|'[^'\r\n]*'|[\p{L}\p{N}_$.-]+(?:\([^()]*\))?|\([^()]*\))\s*:`;

/** A dictionary, or a list of records. Neither is an array of rows. */
export const KEYED = new RegExp(String.raw`^${PREAMBLE}${WRAPPER}?(?:\[\s*)?\{${KEY}`, "iu");

/** Python's `dict(A=…)`, by itself or handed to a call. */
export const WITH_KEYWORDS = new RegExp(String.raw`^${PREAMBLE}(?:\w+\(\s*)?dict\(\s*\w+\s*=`, "i");

/** Edges as a loop prints them: a tuple or a record to a line. */
export const EDGE_TO_A_LINE =
  /^\s*(?:\((?:(?:'[^'\r\n]*'|"[^"\r\n]*"|\w+|\([\d, ]+\)), ?){1,2}(?:[^\s,()]+|np\.\w+\([^()]*\)|\{.*\})\),? *[\r\n]\s*\(|\{[^{}\r\n]*\}\s*[\r\n]\{)/;

/** A list of tuples that hold more than plain values, or of lists of pairs. */
export const NESTED_LIST = new RegExp(
  String.raw`^${PREAMBLE}(?:${WRAPPER}\[|\[\s*(?:\[\],\s*)*[[(](?:\s*[[({]|[^[\]()]*(?:\{|np\.\w+\(|dict\()))`,
  "i",
);
