import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);

export const VERSION: string = require("pathfront/package.json").version;
export const PAGE_FOLDER: string = join(dirname(require.resolve("pathfront/package.json")), "dist", "page");
