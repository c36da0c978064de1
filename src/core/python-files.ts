/** Where the page looks for Python, beside its index.html. */
export const PYTHON_FOLDER = "python";

/** What that folder holds: these files of the npm package `pyodide`, unchanged. */
export const PYTHON_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

export const PYTHON_PACKAGE = "pyodide@314";
