import { useSignal } from "@preact/signals";
import { PencilRuler } from "lucide-preact";
import type { JSX } from "preact";
import { ALGORITHMS } from "../../../algorithms/catalogue.ts";
import { Button, Select } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { refusalToWork, sceneToWork } from "./exercise.ts";
import { ownExerciseLink } from "./open-game.ts";
import { isWorked, RULES, TIES, type Ties, tiesFor, type WorkedId } from "./rules.ts";

/** Sets the scene on show as an exercise. */
export function ExerciseMaker(): JSX.Element {
  const { sandbox } = usePage();
  const chosen = useSignal<WorkedId | null>(null);
  const chosenTies = useSignal<Ties>("any");
  const inUse = sandbox.scene.options.algorithm;
  const algorithm = chosen.value ?? (isWorked(inUse) ? inUse : "dijkstra");
  const rules = tiesFor(algorithm);
  const ties = rules.includes(chosenTies.value) ? chosenTies.value : rules[0];
  const scene = sceneToWork(sandbox.scene, algorithm);
  const refusal = refusalToWork(scene);
  const { size = 1 } = sandbox.scene.options;
  const open = async (): Promise<void> => {
    const link = await ownExerciseLink(sandbox, scene, ties);
    if (link) location.hash = link;
  };
  return (
    <div class="offer card">
      <PencilRuler size={22} />
      <h3>Your own exercise</h3>
      <p class="quiet">{refusal ?? "Set this map to be worked by hand, on screen or as a worksheet."}</p>
      <div class="exercise-maker">
        <Select
          label="Search to work"
          value={algorithm}
          options={(Object.keys(RULES) as WorkedId[]).map((value) => ({ value, label: ALGORITHMS[value].name }))}
          onChange={(value) => (chosen.value = value)}
        />
        <Select
          label="Ties"
          value={ties}
          options={rules.map((value) => ({ value, label: TIES[value].label }))}
          onChange={(value) => (chosenTies.value = value)}
        />
        {!refusal && size > 1 && (
          <p class="callout" data-tone="warning">
            The exercise is for a unit of size 1, not {size}, so its route may differ.
          </p>
        )}
        <Button
          label="Make the exercise"
          disabled={!!refusal}
          onClick={() => open().catch((error) => sandbox.report(error))}
        />
      </div>
    </div>
  );
}
