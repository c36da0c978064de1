import type { JSX } from "preact";
import { Part } from "../../controls/part.tsx";
import { Terms } from "../../controls/tables.tsx";
import type { ExplainedSearch } from "./explained-search.ts";
import { boundOf, workAt } from "./work.ts";

const COUNT = new Intl.NumberFormat("en");

export function WorkDone({ world, recording, moment }: ExplainedSearch): JSX.Element {
  const { owedTo, formula, letters, value } = boundOf(world, recording);
  return (
    <Part title="Work so far" remark={`${owedTo}: ${formula}`}>
      <Terms
        class="work figures"
        pairs={workAt(recording, moment.events).map(([name, count]) => [name, COUNT.format(count)])}
      />
      <p class="quiet">
        With {letters.map(([letter, count]) => `${letter}\u00a0=\u00a0${COUNT.format(count)}`).join(", ")}, the bound
        comes to {COUNT.format(value)} operations, up to a constant factor.
      </p>
    </Part>
  );
}
