import { existsSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { InputError, noteOf } from "../core/errors.ts";
import { type Writing, writeFiles } from "../formats/write.ts";
import type { Scene } from "../scene/scene.ts";
import { outdatedBy, scenarioPathOf } from "./companions.ts";
import { writeSafely } from "./disk.ts";
import { ExitStatus, type SceneFlags } from "./flags.ts";
import { loadScene } from "./input.ts";
import { linkTo } from "./server.ts";
import type { Terminal } from "./terminal.ts";

interface ConvertFlags extends SceneFlags {
  readonly format?: string;
}

export async function convert(input: string, output: string, flags: ConvertFlags, terminal: Terminal): Promise<number> {
  if (output === "" || output.endsWith(sep)) throw new InputError(`OUT is "${output}". Give the name of a file.`);
  const { scene, paths } = await loadScene([input], flags, terminal);
  const format = flags.format ?? (output === "-" ? "scene" : undefined);
  const name = basename(output);
  const { files, warnings } = format === "link" ? writeLink(scene, name) : await writeFiles(scene, format, name);
  if (output === "-") {
    if (files.length > 1) throw new InputError(`In this format the map is ${files.length} files. Give a path for OUT.`);
    await terminal.printFile([files[0].bytes]);
  } else {
    const placed = files.map(({ name, bytes }) => ({ name: join(dirname(output), name), bytes }));
    const written = placed.map(({ name }) => name);
    const outdated = await outdatedBy(placed, paths);
    await writeSafely(
      placed.map(({ name, bytes }) => ({ path: name, parts: [bytes] })),
      paths,
      outdated,
    );
    terminal.note(`Wrote ${written.join(" and ")}`);
    for (const path of outdated) terminal.note(`Removed ${path}, which belonged to the map that was replaced`);
    const scenario = scenarioPathOf(written[0]);
    if (!written.includes(scenario) && existsSync(scenario))
      terminal.note(`Warning: ${scenario} is for an earlier map.`);
  }
  for (const { message } of warnings) terminal.note(`Warning: ${message}`);
  return ExitStatus.answer;
}

function writeLink(scene: Scene, name: string): Writing {
  return {
    files: [{ name, bytes: Buffer.from(`${linkTo(scene)}\n`) }],
    warnings: [noteOf("The link points at this machine. To share it, put the address of a hosted page before the #.")],
  };
}
