import { ALGORITHMS } from "../../algorithms/catalogue.ts";
import type { World } from "../../scene/scene.ts";
import type { Status, ToolId } from "../activity.ts";
import { Formatter } from "../explain/formatter.ts";
import { sentenceAt } from "../explain/sentence.ts";
import { centreOf, kindOf, type MapKind, nodeCountOf } from "../geometry.ts";
import { distance } from "../plane.ts";
import type { Sandbox } from "../sandbox.ts";
import type { Answer } from "../search.ts";
import { counted, formatCost, formatNumber, nameOf } from "../wording.ts";

const READY: Record<MapKind, string> = {
  board: "Drag to draw walls, then press space to solve",
  graph: "Press space to solve",
  streets: "Drag across streets to close them, then press space to solve",
};

const TOOL_READY: Partial<Record<ToolId, string>> = {
  raise: "Drag to raise the terrain, then press space to solve",
  lower: "Drag to lower the terrain, then press space to solve",
  eraser: "Drag to erase, then press space to solve",
  pan: "Drag to move the view, then press space to solve",
};

const EDITING = "Click empty space to add a node, or two nodes to join them";

export function exploringStatus(sandbox: Sandbox): Status {
  const { scene, search, document, refusal, lanes } = sandbox;
  const tool = sandbox.tool.value.id;
  if (refusal.value) return { text: refusal.value };
  if (!document.searching.value) {
    if (tool === "edit")
      return { text: EDITING, hint: "Drag a node to move it. Click a node or an edge to change it." };
    if (nodeCountOf(scene.world) === 0) return { text: "This graph has no nodes. Add some with the Edit tool." };
    if (scene.start === null) return { text: "Click to place the start" };
    if (scene.end === null && !scene.toEveryNode) return { text: "Click to place the end" };
    return { text: TOOL_READY[tool] ?? READY[kindOf(scene.world)] };
  }
  const answer = search.current.value;
  if (!answer || lanes.maps.busy.value) return { text: "Solving…", waiting: true };
  if (search.playback.playing.value) return { text: "Searching…", hint: "Space pauses. A click skips to the end." };
  if (!search.playback.finished.value) {
    const [recording] = answer.recordings;
    const sentence = sentenceAt(new Formatter(scene.world), recording, search.playback.momentOf(recording));
    return { text: "Paused: space resumes", hint: sentence.text };
  }
  const next = tool === "wall" || tool === "route" ? "Space replays. A click resets." : "Space replays.";
  return { text: outcomeOf(answer), hint: answer.truth ? next : (answer.recordings[0].doubt ?? next) };
}

function outcomeOf({ scene: { world }, recordings, obstacle, truth }: Answer): string {
  const [{ outcome, counts, doubt }] = recordings;
  if (outcome.status === "unreachable") return `No route: ${obstacle}`;
  if (outcome.status === "negative-cycle") {
    const names = Array.from(outcome.cycle.subarray(0, 9), (node) => nameOf(world, node));
    const cycle = [...names, ...(outcome.cycle.length > names.length ? ["…"] : [])].join(" → ");
    return `No route: the negative cycle ${cycle} makes each lap cheaper than the last`;
  }
  const parts =
    outcome.status === "found"
      ? [`Cost ${formatCost(world, outcome.cost)}`, counted(outcome.path.length - 1, "step")]
      : ["Every reachable node has its distance"];
  parts.push(`${outcome.settled} settled`);
  if (counts.scanned > 0) parts.push(`${counts.scanned} scanned`);
  if (outcome.status === "found" && world.kind === "board" && world.robot) {
    parts.push(`${formatNumber(lengthOf(world, outcome.path) * world.robot.resolution)} m`);
  }
  if (truth?.status === "negative-cycle") parts.push("but a negative cycle leaves no cheapest route");
  else if (truth?.status === "found" && outcome.status === "found" && truth.cost < outcome.cost) {
    parts.push(`wrong: ${ALGORITHMS["bellman-ford"].name} finds the true cost of ${formatCost(world, truth.cost)}`);
  } else if (doubt) parts.push("not guaranteed cheapest");
  return parts.join(" · ");
}

function lengthOf(world: World, path: Int32Array): number {
  return path.reduce(
    (sum, node, i) => (i ? sum + distance(centreOf(world, path[i - 1]), centreOf(world, node)) : 0),
    0,
  );
}
