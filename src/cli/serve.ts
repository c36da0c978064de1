import { existsSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { InputError } from "../core/errors.ts";
import { writeSceneFile } from "../formats/saved/scene-file.ts";
import { ExitStatus, type SceneFlags } from "./flags.ts";
import { loadScene } from "./input.ts";
import { PAGE_FOLDER } from "./package.ts";
import { DEFAULT_PORT, HOST, startServer } from "./server.ts";
import type { Terminal } from "./terminal.ts";

interface ServeFlags extends SceneFlags {
  readonly port?: number;
  readonly open: boolean;
}

/** Returns once the server listens. It then keeps the process alive. */
export async function serve(sources: readonly string[], flags: ServeFlags, terminal: Terminal): Promise<number> {
  const { port, open, ...sceneFlags } = flags;
  const server = await startServer(PAGE_FOLDER, await sceneFileOf(sources, sceneFlags, terminal), port);
  const listening = (server.address() as AddressInfo).port;
  if (port === undefined && listening !== DEFAULT_PORT) {
    terminal.note(`Port ${DEFAULT_PORT} is busy. Work that was autosaved there does not show on another port.`);
  }
  const address = `http://${HOST}:${listening}/`;
  await terminal.print([address]);
  terminal.note("Pathfront is at that address until you press Ctrl+C.");
  if (open) await openBrowser(address).catch(() => terminal.note("No browser opened, so open the address yourself."));
  return ExitStatus.answer;
}

async function sceneFileOf(
  sources: readonly string[],
  flags: SceneFlags,
  terminal: Terminal,
): Promise<Uint8Array | null> {
  const [first] = sources;
  if (first === undefined) {
    if (Object.keys(flags).length === 0) return null;
    throw new InputError("Only --port and --no-open work without a map. Give a FILE for the other flags to apply to.");
  }
  if (/^[a-z]+$/i.test(first) && !existsSync(first)) {
    throw new InputError(
      `"${first}" is neither a command nor a file. The commands are solve, table, reach, matrix, check, convert and judge.`,
    );
  }
  return writeSceneFile((await loadScene(sources, flags, terminal)).scene);
}

async function openBrowser(address: string): Promise<void> {
  const { default: open } = await import("open");
  await open(address);
}
