import type { JSX } from "preact";
import { Part } from "../../controls/part.tsx";
import type { Shown } from "./shown.ts";
import { boundOf, workAt } from "./work.ts";

const COUNT = new Intl.NumberFormat("en");

export function WorkDone({ world, recording, moment }: Shown): JSX.Element {
  const { owedTo, formula, letters, value } = boundOf(world, recording);
  return (
    <Part title="Work so far" remark={`${owedTo}: ${formula}`}>
      <dl class="work figures">
        {workAt(recording, moment.events).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{COUNT.format(count)}</dd>
          </div>
        ))}
      </dl>
      <p class="quiet">
        With {letters.map(([letter, count]) => `${letter}\u00a0=\u00a0${COUNT.format(count)}`).join(", ")}, the bound
        comes to {COUNT.format(value)} operations, up to a constant factor.
      </p>
    </Part>
  );
}
