import { batch } from "@preact/signals";
import type { JSX } from "preact";
import type { Outcome } from "../../../core/outcome.ts";
import { Button } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import type { ExplainedSearch } from "./explained-search.ts";
import { verdictOf } from "./verdict.ts";

const WARNING = { wrong: false, text: "This graph has a negative edge, so a settled node may yet be offered less." };

/** There from the first step, so that nothing moves when the verdict comes. */
export function NegativeEdge({
  world,
  recording,
  moment,
  truth,
}: ExplainedSearch & { readonly truth: Outcome }): JSX.Element {
  const { sandbox } = usePage();
  const { wrong, text } = moment.traced === 1 ? verdictOf(world, recording, truth) : WARNING;
  const run = (): void =>
    batch(() => {
      const { options, compareWith } = sandbox.scene;
      sandbox.edit({
        options: { ...options, algorithm: "bellman-ford" },
        compareWith: compareWith === "bellman-ford" ? options.algorithm : compareWith,
      });
      sandbox.solve();
    });
  return (
    <div class="true-cost callout stack" data-tone={wrong ? "bad" : "warning"}>
      <p>{text}</p>
      <Button label="Run Bellman–Ford" onClick={run} />
    </div>
  );
}
