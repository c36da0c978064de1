import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { ALGORITHMS } from "../../../algorithms/catalogue.ts";
import type { Outcome } from "../../../core/outcome.ts";
import { Button } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { exactAlgorithmFor } from "../../search/solve.ts";
import type { ExplainedSearch } from "./explained-search.ts";
import { verdictOf, warningOf } from "./verdict.ts";

/** For a search that may be misled. There from the first step, so that nothing moves when the verdict comes. */
export function TrueCost({
  world,
  recording,
  moment,
  truth,
}: ExplainedSearch & { readonly truth: Outcome }): JSX.Element {
  const { sandbox } = usePage();
  const { wrong, text } = moment.traced === 1 ? verdictOf(world, recording, truth) : warningOf(world, recording);
  const algorithm = exactAlgorithmFor(world);
  const run = (): void =>
    batch(() => {
      const { options, compareWith } = sandbox.scene;
      sandbox.edit({
        options: { ...options, algorithm },
        compareWith: compareWith === algorithm ? options.algorithm : compareWith,
      });
      sandbox.solve();
    });
  return (
    <div class="true-cost callout stack" data-tone={wrong ? "bad" : "warning"}>
      <p>{text}</p>
      <Button label={`Run ${ALGORITHMS[algorithm].name}`} onClick={run} />
    </div>
  );
}
