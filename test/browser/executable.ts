import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The browser that the environment variable names, or else the first of these names that is on PATH. */
export function findBrowser(variable: string, names: string[]): string {
  const onPath = names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it, or set ${variable} to the browser's full path.`);
  return found;
}
