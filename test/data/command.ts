import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

const BUILT_COMMAND = fileURLToPath(new URL("../../dist/lib/cli/main.js", import.meta.url));

export const DATA = process.env.PATHFRONT_DATA;

/** Runs the built command in the folder of public maps. */
export function pathfront(args, input = "") {
  return new Promise((resolve) => {
    const options = { cwd: DATA, maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, [BUILT_COMMAND, ...args], options, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}
