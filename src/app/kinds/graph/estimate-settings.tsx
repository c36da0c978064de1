import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { GraphLists } from "../../../graph/lists.ts";
import { Button, Section } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { EstimateField } from "./estimate-field.tsx";
import { findingsOf } from "./estimate-findings.ts";
import "./estimates.css";

const MOST_FIELDS = 100;

/** A field for each node's estimate, and what is amiss with them. */
export function EstimateSettings({ lists }: { readonly lists: GraphLists }): JSX.Element {
  const { sandbox } = usePage();
  const { scene } = sandbox;
  const asked = useSignal(false);
  const remove = (): void => {
    asked.value = false;
    sandbox.editWorld({ ...lists, estimates: undefined });
  };
  if (!lists.estimates && !asked.value)
    return <Button label="Give the nodes estimates" onClick={() => (asked.value = true)} />;
  const { heuristic } = scene.options;
  return (
    <Section title="Estimates">
      <p class="quiet">
        What is left to pay from each node, as A* and greedy search guess it. A blank counts as 0.
        {heuristic !== "auto" && ` They are not in use while Estimate is set to ${heuristic}.`}
      </p>
      {lists.names.length > MOST_FIELDS ? (
        <p class="quiet">There are too many nodes to list. Choose one with the Edit tool to type its estimate.</p>
      ) : (
        // Taking the last estimate away must not take the fields from under the keyboard.
        <div class="estimates" onInput={() => (asked.value = true)}>
          {lists.names.map((name, node) => (
            <EstimateField key={name} {...{ lists, node }} label={name} />
          ))}
        </div>
      )}
      <div class="estimate-findings stack" aria-live="polite">
        {lists.estimates &&
          findingsOf(scene, lists).map(({ tone, text }) => (
            <p key={text} class="callout" data-tone={tone}>
              {text}
            </p>
          ))}
      </div>
      {lists.estimates && <Button label="Remove the estimates" onClick={remove} />}
    </Section>
  );
}
