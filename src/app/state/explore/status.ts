import { ALGORITHMS } from "../../../algorithms/catalogue.ts";
import type { AlgorithmId } from "../../../algorithms/options.ts";
import { jumpsAlong } from "../../../scene/routes.ts";
import { mapOf, type Scene, traitsOf } from "../../../scene/scene.ts";
import { kindOf } from "../../kinds/catalogue.ts";
import { aimNoteFor, exactAlgorithmFor, hasEndpoints, refusalFor } from "../../search/solve.ts";
import type { Status } from "../activity.ts";
import { byDevice } from "../device.ts";
import { Formatter } from "../formatter.ts";
import { sentenceAt } from "../narration/sentence.ts";
import { remedyFor, withChoice } from "../remedy.ts";
import type { Sandbox } from "../sandbox.ts";
import type { Answer } from "../search.ts";
import { counted, formatCost, formatNumber } from "../wording.ts";

export function exploringStatus(sandbox: Sandbox): Status {
  const { scene } = sandbox;
  const refused = sandbox.sides.value.find(({ refusal }) => refusal)?.algorithm;
  if (!refused) return withAimNote(scene, progressOf(sandbox));
  const { text, action } = refusalStatus(sandbox, refused);
  if (!sandbox.refusal.value) return withAimNote(scene, { ...progressOf(sandbox), hint: text, action });
  return { text: hasEndpoints(scene) ? text : `${text} ${progressOf(sandbox).text}`, action };
}

function withAimNote(scene: Scene, status: Status): Status {
  const note = aimNoteFor(scene);
  return note ? { ...status, hint: `${note.text} ${status.hint ?? ""}`.trim() } : status;
}

/** Why the algorithm cannot run, with the edit that would let it, if there is one. */
function refusalStatus(sandbox: Sandbox, algorithm: AlgorithmId): Status {
  const { scene } = sandbox;
  const remedy = remedyFor(scene, algorithm);
  if (remedy) {
    const action = { label: "Make the change", run: () => sandbox.edit(remedy.scene) };
    return { text: `${ALGORITHMS[algorithm].name} needs ${remedy.needs}.`, action };
  }
  const { text = "", choices: [choice] = [] } = refusalFor(scene, algorithm) ?? {};
  const run = (): void => sandbox.edit(withChoice(scene, algorithm, choice.options));
  return { text, action: choice && { label: choice.label, run } };
}

function progressOf(sandbox: Sandbox): Status {
  const { scene, search, document, workers } = sandbox;
  const { id: tool, prompt } = sandbox.tool.value;
  const click = byDevice("Click", "Tap");
  const ofTool = sandbox.tool.value.status?.();
  if (!document.searching.value) {
    if (ofTool) return ofTool;
    if (tool === "edit")
      return {
        text: byDevice(
          "Click empty space to add a node, or two nodes to join them",
          "Tap an empty spot to add a node, or two nodes to join them",
        ),
        hint: `Drag a node to move it. ${click} a node or an edge to change it.`,
      };
    if (mapOf(scene.world).nodeCount === 0) return { text: "This graph has no nodes. Add some with the Edit tool." };
    if (scene.start === null) return { text: `${click} to place the start` };
    if (scene.end === null && !scene.toEveryNode) return { text: `${click} to place the end` };
    if (!prompt) return { text: byDevice("Press space to solve", "Tap Solve") };
    return { text: `${prompt}, then ${byDevice("press space to solve", "tap Solve")}` };
  }
  const answer = search.current.value;
  if (!answer || workers.maps.busy.value) return { text: "Solving…", waiting: true };
  if (search.playback.playing.value)
    return {
      text: "Searching…",
      hint: byDevice("Space pauses. A click skips to the end.", "A tap skips to the end."),
    };
  if (!search.playback.finished.value) {
    const recording = search.chosen.value ?? answer.recordings[0];
    const sentence = sentenceAt(new Formatter(scene.world), recording, search.playback.momentOf(recording));
    return { text: byDevice("Paused: space resumes", "Paused: tap the map to read it"), hint: sentence.text };
  }
  const next =
    tool === "wall" || tool === "route"
      ? byDevice("Space replays. A click resets.", "Solve replays. A tap resets.")
      : byDevice("Space replays.", "Solve replays.");
  const [{ algorithm, doubt, own, givenEstimates }] = answer.recordings;
  if (own) return { text: own.summary, hint: `This is your code’s search. ${next}` };
  if (ofTool) return { text: outcomeOf(answer), hint: `${ofTool.text}.` };
  const whose = scene.compareWith ? `The figures are for ${ALGORITHMS[algorithm].name}. ` : "";
  return { text: outcomeOf(answer), hint: whose + (answer.truth && !givenEstimates ? next : (doubt ?? next)) };
}

function outcomeOf({ scene: { world }, recordings, obstacle, truth }: Answer): string {
  const [{ outcome, counts, doubt, waypoints }] = recordings;
  if (outcome.status === "unreachable") return `No route: ${obstacle}`;
  if (outcome.status === "negative-cycle") {
    const cycle = new Formatter(world).route(outcome.cycle);
    return `No route: the negative cycle ${cycle} makes each lap cheaper than the last`;
  }
  const parts =
    kindOf(world).summaryOf?.(recordings[0]) ??
    (outcome.status === "found"
      ? [`Cost ${formatCost(world, outcome.cost)}`, counted(outcome.path.length - 1, "step")]
      : ["Every reachable node has its distance"]);
  parts.push(`${outcome.settled} settled`);
  const jumps = outcome.status === "found" ? jumpsAlong(world, outcome.path) : 0;
  if (jumps > 0) parts.push(counted(jumps, "portal"));
  if (waypoints) parts.push(counted(waypoints.length, "waypoint"));
  if (counts.scanned > 0) parts.push(`${counts.scanned} scanned`);
  const { metresAlong } = traitsOf(world);
  if (outcome.status === "found" && metresAlong) parts.push(`${formatNumber(metresAlong(outcome.path))} m`);
  if (truth?.status === "negative-cycle") parts.push("but a negative cycle leaves no cheapest route");
  else if (truth?.status === "found" && outcome.status === "found" && truth.cost < outcome.cost) {
    parts.push(
      `wrong: ${ALGORITHMS[exactAlgorithmFor(world)].name} finds the true cost of ${formatCost(world, truth.cost)}`,
    );
  } else if (doubt) parts.push("not guaranteed cheapest");
  return parts.join(" · ");
}
