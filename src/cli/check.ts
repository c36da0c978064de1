import { ALGORITHMS } from "../algorithms/catalogue.ts";
import type { AlgorithmId, SearchOptions } from "../algorithms/options.ts";
import { InputError } from "../core/errors.ts";
import type { FiniteMap } from "../core/map.ts";
import { readScenario, type ScenarioQuery } from "../formats/moving-ai/scenario.ts";
import { noHierarchyNoteOf, prepared } from "../queries/preparation.ts";
import { refusalOf } from "../queries/refusal.ts";
import { Router } from "../queries/router.ts";
import { mapOf } from "../scene/scene.ts";
import type { Place } from "../scene/traits.ts";
import { textOf } from "./endpoints.ts";
import { ExitStatus, type SceneFlags } from "./flags.ts";
import { loadFile, loadScene } from "./input.ts";
import { shown } from "./summary.ts";
import type { Terminal } from "./terminal.ts";
import { warnOfUnused } from "./unused-flags.ts";

/** Some scenarios keep only two decimals. The rest is room for the rounding of the subtraction. */
const TOLERANCE = 0.01 + 1e-9;
const MAX_FAILURES_SHOWN = 20;

interface CheckFlags extends SceneFlags {
  readonly json?: boolean;
}

export async function check(map: string, scenario: string, flags: CheckFlags, terminal: Terminal): Promise<number> {
  const { scene } = await loadScene([map], flags, terminal);
  const board = mapOf(scene.world);
  const { grid, noun } = board.networkFor({});
  if (!grid) throw new InputError(`A scenario needs a board, and this map is a ${noun}. Give its .map.`);
  const file = await loadFile(scenario, terminal);
  const name = map === "-" ? undefined : scene.name;
  const { queries, warnings } = readScenario(file, { name, width: grid.width, height: grid.height });
  for (const { message } of warnings) terminal.note(`Warning: ${message}`);
  const algorithm = flags.algorithm ?? quickestFor(board, scene.options);
  const options = { ...scene.options, algorithm };
  warnOfUnused(flags, { ...scene, options }, "costs", terminal);
  const router = new Router(board, { ...options, onProgress: terminal.progress("Preparing") }, prepared);
  const lack = noHierarchyNoteOf(router.preparedProblem());
  if (lack) terminal.note(lack.message);

  const onProgress = terminal.progress("Checking");
  const total = queries.length;
  let failed = 0;
  queries.forEach((query, index) => {
    onProgress?.(index / total);
    const fault = faultIn(query, board, router);
    if (!fault || ++failed > MAX_FAILURES_SHOWN) return;
    const asked = `${textOf(query.start)} to ${textOf(query.end)} should cost ${query.cost}`;
    terminal.note(`${file.name}, line ${query.line}: ${asked}, but ${fault}.`);
  });
  if (failed > MAX_FAILURES_SHOWN) terminal.note(`… and ${failed - MAX_FAILURES_SHOWN} more.`);

  const verdict = `${total - failed} of ${total} passed with ${ALGORITHMS[algorithm].name}, ${failed} failed`;
  await terminal.print([flags.json ? JSON.stringify({ total, failed }) : verdict]);
  return failed === 0 ? ExitStatus.answer : ExitStatus.noAnswer;
}

function quickestFor(board: FiniteMap, options: SearchOptions): AlgorithmId {
  return refusalOf(board, { ...options, algorithm: "jps" }) ? "astar" : "jps";
}

function faultIn({ start, end, cost }: ScenarioQuery, board: FiniteMap, router: Router<Place>): string | null {
  const wall = [start, end].find((point) => !board.isOpen(board.nodeOf(point)));
  if (wall) return `${textOf(wall)} is a wall`;
  const result = router.findNodes(start, end);
  if (result.status !== "found") return "there is no route";
  return Math.abs(result.cost - cost) <= TOLERANCE ? null : `the route found costs ${shown(result.cost)}`;
}
