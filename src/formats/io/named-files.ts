import { InputError } from "../../core/errors.ts";
import type { InputFile, ReaderOptions } from "../format.ts";
import { baseNameOf } from "./file-names.ts";

/** Where `path` leads when it is written in the file `from`. Either may have backslashes. */
export function resolvedPath(from: string, path: string): string {
  const parts = /^([\\/]|\w:)/.test(path) ? partsOf(path) : [...partsOf(from).slice(0, -1), ...partsOf(path)];
  const kept: string[] = [];
  for (const part of parts) {
    if (part === ".." && kept.length > 0 && kept.at(-1) !== "..") kept.pop();
    else if (part !== ".") kept.push(part);
  }
  return kept.join("/");
}

/** Those of the files whose names end most like the path, if that is at least in the name itself. */
export function likeliestFor<File extends { readonly name: string }>(path: string, files: readonly File[]): File[] {
  const fromEnd = (name: string): string[] => partsOf(name.toLowerCase().replace(/\.gz$/, "")).reverse();
  const wanted = fromEnd(path);
  const scores = files.map(({ name }) => {
    const parts = fromEnd(name);
    const differing = parts.findIndex((part, at) => part !== wanted[at]);
    // Of two that agree as far, one that has no more folders is the likelier.
    return differing < 0 ? parts.length + 0.5 : differing;
  });
  const best = Math.max(1, ...scores);
  return files.filter((_, index) => scores[index] === best);
}

function partsOf(path: string): string[] {
  return path.split(/[\\/]/);
}

/** The files that a map names by their paths, where no other file will do in place of one. */
export class NamedFiles {
  private readonly given: readonly InputFile[];

  /** Each file that proves to be the map's own is taken out of `unused`. */
  constructor(
    private readonly map: InputFile,
    private readonly unused: Set<InputFile>,
    private readonly load: ReaderOptions["loadNamed"],
  ) {
    this.given = [...unused];
  }

  /** Marks files as the map's own, though they are not read. */
  expect(paths: readonly string[]): void {
    const names = new Set(paths.map((path) => baseNameOf(path).toLowerCase()));
    for (const file of this.given) if (names.has(baseNameOf(file.name).toLowerCase())) this.unused.delete(file);
  }

  /** All the given files that pass the test, as the map's own. */
  takeAll(test: (file: InputFile) => boolean): InputFile[] {
    const taken = this.given.filter(test);
    for (const file of taken) this.unused.delete(file);
    return taken;
  }

  /** A file for each path. Throws, naming them, if any are missing. */
  async need(paths: readonly string[], noun: string): Promise<InputFile[]> {
    const found = new Map<string, InputFile | undefined>();
    const pathOf = new Map<string, string>();
    for (const path of new Set(paths)) {
      const whole = resolvedPath(this.map.name, path);
      const likeliest = likeliestFor(whole, this.given);
      const file = likeliest[0] ?? (await this.load?.(path, this.map));
      if (likeliest.length > 1 || (file && (pathOf.get(file.name) ?? whole) !== whole)) {
        const fault = `More than one ${noun} is called ${inQuotes(baseNameOf(path))}, and they cannot be told apart.`;
        throw new InputError(`${fault} Give each with its folder, or rename one in the editor.`);
      }
      found.set(path, file);
      if (!file) continue;
      pathOf.set(file.name, whole);
      this.unused.delete(file);
    }
    const missing = [...found.keys()].filter((path) => !found.get(path));
    if (missing.length === 0) return paths.flatMap((path) => found.get(path) ?? []);
    const names = missing.slice(0, 10).map(inQuotes).join(", ");
    const [fault, them] = missing.length > 1 ? [`${noun}s ${names} are`, "them"] : [`${noun} ${names} is`, "it"];
    const details = {
      code: "missing-file",
      facts: { paths: missing },
      text: `The ${fault} missing. Open or drop ${them} next.`,
    };
    throw new InputError(`The ${fault} missing. Give ${them} together with the map.`, details);
  }
}

/** Unlike `quoted`, it keeps the end, where the file's name is. */
function inQuotes(path: string): string {
  return `"${path.replace(/^.+(?=.{120}$)/s, "…").replace(/\p{Cc}/gu, "\ufffd")}"`;
}
