import type { JSX } from "preact";
import { descriptionOf } from "../../../algorithms/catalogue.ts";
import type { AlgorithmId } from "../../../algorithms/options.ts";
import { usePage } from "../../controls/page.ts";
import { SideChoice } from "../../controls/side-choice.tsx";
import { Terms } from "../../controls/tables.tsx";
import { panelsOf } from "../../kinds/panels.tsx";
import { STYLES } from "../../search/algorithm-styles.ts";
import type { Recording } from "../../search/recording.ts";
import { algorithmsOf, hasEndpoints } from "../../search/solve.ts";
import { Formatter } from "../../state/formatter.ts";
import { sentenceAt } from "../../state/narration/sentence.ts";
import type { Answer } from "../../state/search.ts";
import { Distances } from "./distances.tsx";
import { lineAt, pseudocodeOf } from "./pseudocode.ts";
import "./explain.css";
import { Part } from "../../controls/part.tsx";
import { useThrottled } from "../../controls/use-throttled.ts";
import { MatrixTable } from "./matrix-table.tsx";
import { isolated, Narration } from "./narration.tsx";
import { Queues } from "./queues.tsx";
import { RunUntil } from "./run-until.tsx";
import { TrueCost } from "./true-cost.tsx";
import { WorkDone } from "./work-done.tsx";

const TERMS = {
  Distance: "The cost of the best way to a node found so far. It is ∞ until there is one.",
  From: "The node just before it on that way. Follow these back to read a route.",
  Offer: "A node’s distance plus the cost of an edge. A neighbour takes it if it is less than its own.",
  Queue: "The nodes that have been reached and wait for their turn.",
  Settled: "Taken from the queue, with a distance that is held to be final.",
};

export function ExplainPanel(): JSX.Element {
  const { scene, search, shownSide } = usePage().sandbox;
  const [answer, recording] = [search.answer.value, search.chosen.value];
  const algorithm = algorithmsOf(scene)[shownSide];
  return (
    <div class={answer && !search.current.value ? "explain stack outdated" : "explain stack"}>
      <SideChoice label="Search to explain" />
      <RunUntil />
      {answer && recording ? <Explanation {...{ answer, recording }} /> : <Primer algorithm={algorithm} />}
    </div>
  );
}

function Explanation({ answer, recording }: { readonly answer: Answer; readonly recording: Recording }): JSX.Element {
  const { playback } = usePage().sandbox.search;
  const { world } = answer.scene;
  const moment = useThrottled(() => playback.momentOf(recording));
  const shown = { world, format: new Formatter(world), recording, moment };
  const narration = <Narration {...sentenceAt(new Formatter(world, isolated), recording, moment)} />;
  // A program's queue and table are its own affair.
  if (recording.own) return narration;
  const { explanation } = panelsOf(world);
  return (
    <>
      {narration}
      {explanation}
      {answer.truth && recording.doubt && <TrueCost {...shown} truth={answer.truth} />}
      <Pseudocode
        lines={pseudocodeOf(recording.algorithm, !!recording.givenEstimates)}
        current={lineAt(recording, moment)}
      />
      {STYLES[recording.algorithm].method === "matrix" && <MatrixTable {...shown} />}
      {!explanation && <Queues {...shown} />}
      {!explanation && !!recording.copies?.length && (
        <p class="quiet">
          A prime (′) marks a copy of a junction. There is one for each way of arriving that allows other turns.
        </p>
      )}
      {!explanation && <Distances {...shown} />}
      <WorkDone {...shown} />
    </>
  );
}

/** Before there is a search. */
function Primer({ algorithm }: { readonly algorithm: AlgorithmId }): JSX.Element {
  const ready = hasEndpoints(usePage().sandbox.scene);
  const reason = `${ready ? "Step" : "Place the endpoints, then step"} forward to follow it line by line.`;
  return (
    <>
      <Narration text={descriptionOf(algorithm).summary} reason={reason} />
      <Pseudocode lines={pseudocodeOf(algorithm)} current={-1} />
      <Part title="Words">
        <Terms class="terms" pairs={Object.entries(TERMS)} />
      </Part>
    </>
  );
}

function Pseudocode({ lines, current }: { readonly lines: string[]; readonly current: number }): JSX.Element {
  return (
    <ol class="pseudocode" aria-label="Pseudocode">
      {lines.map((line, index) => (
        <li key={line} aria-current={index === current ? "step" : undefined} style={{ "--indent": line.search(/\S/) }}>
          {line.trim()}
        </li>
      ))}
    </ol>
  );
}
