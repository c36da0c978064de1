import type { loadPyodide, PyodideAPI } from "pyodide";
import harness from "./harness.py?raw";
import type { Files } from "./protocol.ts";
import type { Interpreter, Session } from "./session.ts";

const SIGINT = 2;
/** Long enough for the harness to note where the program was, before one that catches everything is stopped again. */
const MILLISECONDS_BETWEEN_SIGNALS = 200;

/** CPython, from Pyodide's files alone: its own requests for them are answered from memory. */
export async function startPython(files: Files): Promise<Interpreter> {
  const text = (name: string): string => new TextDecoder().decode(files[name]);
  const moduleIn = (name: string): Promise<{ loadPyodide: typeof loadPyodide; default: never }> =>
    import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(text(name))}`);
  const { fetch } = globalThis;
  globalThis.fetch = async (address) =>
    new Response(files[String(address).split("/").pop() ?? ""], { headers: { "Content-Type": "application/wasm" } });
  const pyodide = await (await moduleIn("pyodide.mjs")).loadPyodide({
    indexURL: "https://python.invalid/",
    lockFileContents: text("pyodide-lock.json"),
    createPyodideModule: (await moduleIn("pyodide.asm.mjs")).default,
  });
  globalThis.fetch = fetch;
  return interpreterOf(pyodide);
}

/** Each run gets a new module in the one interpreter, which takes seconds to start. */
export function interpreterOf(pyodide: PyodideAPI): Interpreter {
  const run = pyodide.runPython(harness);
  // JavaScript's objects and files in memory would both lie outside the limit on memory.
  for (const name of ["js", "pyodide_js"]) {
    pyodide.unregisterJsModule(name);
    pyodide.runPython(`__import__("sys").modules.pop("${name}", None)`);
  }
  pyodide.FS.write = () => {
    throw new pyodide.FS.ErrnoError(pyodide.ERRNO_CODES.EROFS);
  };
  pyodide.setStdin({ stdin: () => null });
  return (session) => {
    pyodide.setInterruptBuffer(signalsFor(session));
    return JSON.parse(run(session));
  };
}

/** Python polls this for Ctrl+C. Shared memory is not to be had here, so the cell works out its own value. */
function signalsFor(session: Session): Uint8Array {
  let next: number | undefined;
  const signal = (): number => {
    if (!session.mustStop()) return 0;
    // A MemoryError is already on its way.
    next ??= session.limit === "memory" ? performance.now() + MILLISECONDS_BETWEEN_SIGNALS : 0;
    if (performance.now() < next) return 0;
    next = performance.now() + MILLISECONDS_BETWEEN_SIGNALS;
    return SIGINT;
  };
  return Object.defineProperty({} as Uint8Array, 0, { get: signal, set: () => {} });
}
