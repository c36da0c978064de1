import quickJsAddress from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import { PYTHON_FILES, PYTHON_FOLDER, PYTHON_PACKAGE } from "../../../core/python-files.ts";
import type { Language } from "../../../scene/code.ts";
import type { Files } from "./guest/protocol.ts";

export const LANGUAGE_NAMES: Record<Language, string> = { javascript: "JavaScript", python: "Python" };

/** All that a guest is made of. */
export interface Runtime {
  readonly script: string;
  readonly files: Files;
}

interface Sources {
  script(): Promise<{ default: string }>;
  readonly addresses: Readonly<Record<string, string>>;
  /** What to say if the server has no such file. */
  readonly missing: string;
}

const SOURCES: Record<Language, Sources> = {
  javascript: {
    script: () => import("./guest/javascript-worker.ts?bundled"),
    addresses: { "quickjs.wasm": quickJsAddress },
    missing: "This page has changed since it was opened. Reload it.",
  },
  python: {
    script: () => import("./guest/python-worker.ts?bundled"),
    addresses: Object.fromEntries(PYTHON_FILES.map((name) => [name, `${PYTHON_FOLDER}/${name}`])),
    missing:
      `Python is not installed in this copy of Pathfront. Run “npm install ${PYTHON_PACKAGE}” where Pathfront is ` +
      `installed. On a web host, copy that package into a folder “${PYTHON_FOLDER}” beside index.html. ` +
      "JavaScript works without it.",
  },
};

/** From the page's own files. */
export async function fetchRuntime(language: Language): Promise<Runtime> {
  const { script, addresses, missing } = SOURCES[language];
  const offline = (): never => {
    throw new Error(`${LANGUAGE_NAMES[language]} could not be fetched. Check the connection, and try again.`);
  };
  const files = Object.entries(addresses).map(async ([name, address]) => {
    const response = await fetch(address).catch(offline);
    if (response.status >= 500) offline();
    // Some hosts answer any unknown address with the page itself.
    if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error(missing);
    return [name, await response.arrayBuffer().catch(offline)];
  });
  const [bundle, ...entries] = await Promise.all([script().catch(offline), ...files]);
  return { script: bundle.default, files: Object.fromEntries(entries) };
}
