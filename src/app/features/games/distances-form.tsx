import type { JSX } from "preact";
import { Button, Fault } from "../../controls/controls.tsx";
import type { BeTheAlgorithm } from "./be-the-algorithm.ts";

interface DistancesProps {
  readonly game: BeTheAlgorithm;
  readonly source: number;
}

/** Asks for the new distance of each neighbour that could change. The browser refuses a blank, so that is no mistake. */
export function DistancesForm({ game, source }: DistancesProps): JSX.Element {
  const { offers, table, faults, rules } = game;
  const { names, format, hasCells, algorithm } = game.exercise;
  const check = (form: HTMLFormElement): void => {
    const inputs = [...form.querySelectorAll("input")];
    game.answer(inputs.map((input) => input.valueAsNumber));
    const firstWrong = inputs[offers.findIndex(({ node }) => faults.value.has(node))];
    firstWrong?.focus();
    firstWrong?.select();
  };
  return (
    <form
      class="exercise-step updates card stack"
      onSubmit={(event) => {
        event.preventDefault();
        check(event.currentTarget);
      }}
    >
      <h3>
        {names[source]} is {rules.done} at {format.number(table.distance[source])}
      </h3>
      <p class="quiet">
        What is each neighbour's distance now{algorithm === "bfs" && ", in steps"}? It may stay as it was.
      </p>
      {offers.map(({ node, cost }) => (
        <div key={node}>
          <label class="row">
            <strong>{names[node]}</strong>{" "}
            <span class="quiet">
              was {format.number(table.distance[node])}
              {algorithm !== "bfs" && `, ${hasCells ? "costs" : "edge"} ${format.number(cost)}`}
            </span>
            <input
              type="number"
              // A phone's pad of digits has no minus sign.
              inputMode={table.distance[source] + cost < 0 || table.distance[node] < 0 ? undefined : "decimal"}
              required
              step="any"
              aria-invalid={faults.value.has(node)}
              onKeyDown={onToBlank}
            />
          </label>
          {faults.value.has(node) && <Fault>{faults.value.get(node)}</Fault>}
        </div>
      ))}
      <Button type="submit" label="Check" class="primary" />
    </form>
  );
}

/** Enter goes on to a field that is still blank, and checks the answers once there is none. */
function onToBlank(event: KeyboardEvent & { readonly currentTarget: HTMLInputElement }): void {
  const blank = event.currentTarget.form?.querySelector<HTMLElement>("input:invalid");
  if (event.key !== "Enter" || !blank || !event.currentTarget.validity.valid) return;
  event.preventDefault();
  blank.focus();
}
