import type { Point } from "../../../board/board.ts";
import { MOST_CROWD_POINTS } from "../../../scene/simulations.ts";
import type { Spot, Stroke, Tool } from "../../state/activity.ts";
import { byDevice } from "../../state/device.ts";
import { Loop } from "../../state/explore/loop.ts";
import { distance } from "../../state/plane.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { editingStroke, panTool } from "../../state/tools.ts";
import { cellsOf, editCrowd, pointsOn, settingsOf } from "./settings.ts";

type List = "goals" | "spawns";

const NOUNS = { goals: "goal", spawns: "spawn point" };

/** The board's own wall and eraser, and a tool each for goals and spawn points. */
export function crowdTools(sandbox: Sandbox): Tool[] {
  const loop = new CrowdLoop(sandbox);
  const boards = sandbox.kind.tools(sandbox, loop);
  const borrowed = (id: string, prompt?: string): Tool[] =>
    boards.filter((tool) => tool.id === id).map((tool) => ({ ...tool, prompt: prompt ?? tool.prompt }));
  const placing = (id: "goal" | "spawn", name: string, list: List): Tool => ({
    id,
    name,
    prompt: `${byDevice("Click", "Tap")} to place or remove a ${NOUNS[list]}, and drag to move one`,
    click: (spot) => toggle(sandbox, list, spot),
    drag: (from) => moving(sandbox, list, from),
  });
  return [
    ...borrowed("wall", "Drag a wall across a stream, or from a wall to erase it"),
    placing("goal", "Goal", "goals"),
    placing("spawn", "Spawn point", "spawns"),
    ...borrowed("eraser"),
    ...borrowed("portal"),
    panTool((spot) => loop.click(spot, {})),
  ];
}

/** As clicks place a search's start and end, they place a crowd's first goal and spawn point. */
class CrowdLoop extends Loop {
  constructor(private readonly owner: Sandbox) {
    super(owner);
  }

  override click(spot: Spot, { always, beforeSolving }: Parameters<Loop["click"]>[1]): void {
    const lacking = (["goals", "spawns"] as const).find((list) => placed(this.owner, list).length === 0);
    if (lacking) toggle(this.owner, lacking, spot);
    else (always ?? beforeSolving)?.();
  }
}

function toggle(sandbox: Sandbox, list: List, spot: Spot): void {
  const points = placed(sandbox, list);
  const [index, point] = [indexAt(sandbox, list, spot), openPointAt(sandbox, spot)];
  const refuse = (text: string): void => sandbox.notices.show({ tone: "info", text });
  if (index >= 0) editCrowd(sandbox, { [list]: points.toSpliced(index, 1) });
  else if (!point) refuse(`A ${NOUNS[list]} needs open ground.`);
  else if (points.length < MOST_CROWD_POINTS) editCrowd(sandbox, { [list]: [...points, point] });
  else refuse(`A crowd has at most ${MOST_CROWD_POINTS} ${NOUNS[list]}s. Remove one first.`);
}

function moving(sandbox: Sandbox, list: List, from: Spot): Stroke | null {
  const index = indexAt(sandbox, list, from);
  if (index < 0) return null;
  return editingStroke(sandbox, from, (last, to, gesture) => {
    const point = to.node !== last.node && openPointAt(sandbox, to);
    if (point) editCrowd(sandbox, { [list]: placed(sandbox, list).with(index, point) }, gesture);
  });
}

function placed({ scene, kind: { cells } }: Sandbox, list: List): Point[] {
  return cells ? pointsOn(cells, settingsOf(scene)[list]) : [];
}

/** Of the nearest that the spot may mean, or -1. */
function indexAt(sandbox: Sandbox, list: List, { node, point, reach }: Spot): number {
  const { kind } = sandbox;
  const cells = kind.cells ? cellsOf(kind.cells, placed(sandbox, list)) : [];
  const gaps = cells.map((cell) => (cell === node ? 0 : distance(point, kind.centreOf(cell))));
  return gaps.indexOf(Math.min(reach, ...gaps));
}

function openPointAt({ kind: { cells } }: Sandbox, { node }: Spot): Point | null {
  if (!cells || node === null || cells.walls[node]) return null;
  return { x: node % cells.width, y: Math.floor(node / cells.width) };
}
