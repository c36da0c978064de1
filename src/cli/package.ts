import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);

export const VERSION: string = require("pathfront/package.json").version;
export const PAGE_FOLDER: string = join(dirname(require.resolve("pathfront/package.json")), "dist", "page");

/** Undefined unless someone has installed it beside this package, which does not depend on it. */
export function pythonPackageFolder(): string | undefined {
  try {
    return dirname(require.resolve("pyodide/package.json"));
  } catch {}
}
