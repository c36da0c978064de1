import { Square, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { Part } from "../../controls/part.tsx";
import { useThrottled } from "../../controls/use-throttled.ts";
import { endVisit } from "../../state/visit.ts";
import { counted } from "../../state/wording.ts";
import type { CheckReport } from "./check.ts";
import type { ProgramOutcome } from "./program-search.ts";
import { LANGUAGE_NAMES } from "./runtimes.ts";
import { workbenchOf } from "./workbench.ts";

/** Earlier lines are read by stepping back. */
const MOST_LINES_SHOWN = 500;

export function CheckResult(): JSX.Element {
  const page = usePage();
  const workbench = workbenchOf(page);
  const { checked, programs, isOnCounterexample } = workbench;
  const report = checked.value;
  const isCurrent = report && programs.isShowing(report.code);
  return (
    <>
      {/* Advice stays while the code is being mended on its counterexample. A pass is only of the text that passed. */}
      {report && (report.failure ? isOnCounterexample : isCurrent) && <Diagnosis report={report} />}
      {isOnCounterexample && (
        <div class="beside row">
          <p class="quiet">Your own map is kept.</p>
          <Button label="Back to my map" icon={Undo2} onClick={() => endVisit(page.sandbox)} />
        </div>
      )}
    </>
  );
}

function Diagnosis({ report: { total, failed, failure } }: { readonly report: CheckReport }): JSX.Element {
  if (!failure) {
    return (
      <div class="diagnosis callout stack" data-tone="good">
        <h3>It passed all {total} cases.</h3>
      </div>
    );
  }
  return (
    <div class="diagnosis callout stack" data-tone="bad">
      {failure.mistakes.map(({ id, title, advice }) => (
        <div key={id}>
          <h3>{title}</h3>
          <p>{advice}</p>
        </div>
      ))}
      {failure.mistakes.length === 0 && (
        <div>
          <h3>It goes wrong, in none of the usual ways.</h3>
          <p>{failure.fault}</p>
        </div>
      )}
      <p class="quiet">
        It failed {failed} of {counted(total, "case")}. The map shows a counterexample of{" "}
        {counted(failure.case.nodeCount, "node")}.
      </p>
    </div>
  );
}

export function RunResult(): JSX.Element | null {
  const workbench = workbenchOf(usePage());
  const { doing, checking, outcome, programs, checked } = workbench;
  const [shown, { language }] = [outcome.value, programs.code];
  const progress = { starting: `Starting ${LANGUAGE_NAMES[language]}…`, running: "Running…", checking: "Checking…" };
  return (
    <>
      {doing.value && (
        <div class={shown ? "code-progress row delayed" : "code-progress row"}>
          <p>{progress[doing.value]}</p>
          <progress
            key={doing.value}
            aria-label="Progress"
            {...(doing.value === "checking" ? { value: checking.value ?? 0 } : {})}
          />
          <Button label="Stop" icon={Square} onClick={() => workbench.stop()} />
        </div>
      )}
      {shown && <Verdict outcome={shown} isOutdated={!programs.isShowing(shown.code)} />}
      {shown && shown.printed.length > 0 && <Output key={shown.printedAt} outcome={shown} />}
      {!shown && !doing.value && !checked.value && <Primer />}
    </>
  );
}

function Verdict({
  outcome,
  isOutdated,
}: {
  readonly outcome: ProgramOutcome;
  readonly isOutdated: boolean;
}): JSX.Element {
  const { verdict, isRight, fault, figures } = outcome;
  return (
    <div class="verdict callout stack" data-tone={isOutdated ? "plain" : isRight ? "good" : fault ? "bad" : "warning"}>
      <p>{verdict}</p>
      {!fault && (
        <dl class="figures row">
          {figures.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {isOutdated && <p class="quiet">The text has changed since it ran.</p>}
    </div>
  );
}

/** What had been printed by the step on show. */
function Output({ outcome: { printed, printedAt } }: { readonly outcome: ProgramOutcome }): JSX.Element {
  const { playback } = usePage().sandbox.search;
  const step = useThrottled(() => playback.step.value);
  const count = printedAt.findLastIndex((moment) => moment <= step) + 1;
  const first = Math.max(0, count - MOST_LINES_SHOWN);
  const log = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [count]);
  const range = first > 0 ? `lines ${first + 1} to ${count}` : count;
  return (
    <Part title="Output" remark={`${range} of ${printed.length} by this step`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be within the keyboard's reach. */}
      <pre class="code-output" role="log" aria-label="Output" aria-live="off" tabIndex={0} ref={log}>
        {printed.slice(first, count).join("\n")}
      </pre>
    </Part>
  );
}

function Primer(): JSX.Element {
  return (
    <dl class="code-primer glossary quiet">
      <dt>graph.neighbours(node)</dt>
      <dd>Its (neighbour, cost) pairs</dd>
      <dt>graph.estimate(node)</dt>
      <dd>A guess at the cost left</dd>
      <dt>return</dt>
      <dd>The route’s nodes, if any</dd>
    </dl>
  );
}
