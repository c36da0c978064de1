import { untracked, useSignal, useSignalEffect } from "@preact/signals";
import { Crosshair } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useId } from "preact/hooks";
import { InputError } from "../../../core/errors.ts";
import { mapOf, type Scene, traitsOf } from "../../../scene/scene.ts";
import { Button, IconButton } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { showNode } from "../../controls/pointing.ts";
import { mapElement } from "../../controls/visit-heading.tsx";
import { nameOf } from "../../state/wording.ts";
import { MILESTONES, type Milestone, nodeCalled, stopAt } from "./milestones.ts";
import { pickNode } from "./pick-node.ts";

const MOST_SUGGESTIONS = 200;

/** Moves the playhead to where a chosen node is reached, lowered or settled. It begins the search if need be. */
export function RunUntil(): JSX.Element {
  const { sandbox } = usePage();
  const { scene, search, kind } = sandbox;
  const name = useSignal("");
  const what = useSignal<Milestone>("settled");
  const wanted = useSignal<{ scene: Scene; node: number } | null>(null);
  const reply = useSignal<{ scene: Scene; text: string; missed: boolean } | null>(null);
  const stopPicking = useSignal<(() => void) | null>(null);
  const suggestions = useId();
  const refuse = (text: string): void => {
    reply.value = { scene: sandbox.scene, text, missed: true };
  };

  const runTo = (node: number): void => {
    if (!sandbox.document.searching.value) sandbox.step(1);
    if (sandbox.document.searching.value) wanted.value = { scene: sandbox.scene, node };
    else refuse(sandbox.refusal.value?.text ?? "Place the start and the end first.");
  };
  useSignalEffect(() => {
    const [target, answer, recording] = [wanted.value, search.current.value, search.chosen.value];
    if (!target || !answer || !recording) return;
    untracked(() => {
      wanted.value = null;
      if (answer.scene !== target.scene) return;
      const { playback } = search;
      const from = playback.finished.value || playback.step.value <= 1 ? 0 : playback.step.value;
      const { step, text } = stopAt(answer, recording, target.node, what.value, from);
      reply.value = { scene: answer.scene, text, missed: step === null };
      if (step !== null) playback.seek(step);
      showNode(sandbox, target.node);
    });
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      runTo(nodeCalled(scene.world, name.value.trim()));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refuse(error.text);
    }
  };
  const pick = (): void => {
    stopPicking.value = pickNode(sandbox, (node) => {
      stopPicking.value = null;
      if (node === null) return;
      name.value = nameOf(sandbox.scene.world, node);
      runTo(node);
    });
    mapElement()?.focus();
  };
  useEffect(() => () => stopPicking.peek()?.(), [stopPicking]);

  const { lists, axes } = traitsOf(scene.world);
  const shown = reply.value?.scene === scene ? reply.value : null;
  return (
    <details class="run-until" onToggle={() => stopPicking.value?.()}>
      <summary class="eyebrow">Run until…</summary>
      <form onSubmit={submit}>
        <input
          type="text"
          required
          autocomplete="off"
          autocapitalize="off"
          list={suggestions}
          aria-label={`${kind.words.node} to stop at`}
          placeholder={axes ? "x,y" : "name"}
          value={name.value}
          onInput={({ currentTarget }) => (name.value = currentTarget.value)}
        />
        <datalist id={suggestions}>
          {mapOf(scene.world).nodeCount <= MOST_SUGGESTIONS &&
            lists?.names.map((known) => <option key={known} value={known} />)}
        </datalist>
        <IconButton
          label="Pick it on the map"
          icon={Crosshair}
          pressed={!!stopPicking.value}
          onClick={stopPicking.value ?? pick}
        />
        <select
          aria-label="Stop when it is"
          value={what.value}
          onChange={({ currentTarget }) => (what.value = currentTarget.value as Milestone)}
        >
          {Object.keys(MILESTONES).map((milestone) => (
            <option key={milestone} value={milestone}>
              is {milestone}
            </option>
          ))}
        </select>
        <Button type="submit" label="Go" />
      </form>
      <p class={shown?.missed ? "fault" : "quiet"} aria-live="polite">
        {shown?.text}
      </p>
    </details>
  );
}
