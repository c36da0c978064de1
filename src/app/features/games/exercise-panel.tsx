import { Check, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, Fault, LinkButton, NumberField, Section } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { TableHead, TableRow } from "../../controls/tables.tsx";
import { mapElement, VisitHeading } from "../../controls/visit-heading.tsx";
import { counted } from "../../state/wording.ts";
import { COLOURS } from "../../view/palette.ts";
import type { BeTheAlgorithm } from "./be-the-algorithm.ts";
import { DistancesForm } from "./distances-form.tsx";
import type { Exercise } from "./exercise.ts";
import { exerciseLink } from "./numbered-exercises.ts";
import { HIGHEST_NUMBER } from "./open-game.ts";
import { tieRuleOf } from "./rules.ts";

interface GameProps {
  readonly game: BeTheAlgorithm;
}

export function ExercisePanel(): JSX.Element {
  const game = usePage().sandbox.activity.value as BeTheAlgorithm;
  const { series, scene } = game.exercise;
  return (
    <div class="panel-body game exercise stack">
      <VisitHeading
        kind="game"
        above="Be the algorithm"
        title={series ? scene.name : `${game.rules.title}: ${scene.name}`}
      >
        <button type="button" class="worded" title="Print a worksheet and its answers" onClick={() => print()}>
          <Printer size={17} />
          Print
        </button>
      </VisitHeading>
      <Turn game={game} />
      <Table game={game} />
      {series && <MorePractice {...series} />}
    </div>
  );
}

function MorePractice({ kind, number }: NonNullable<Exercise["series"]>): JSX.Element {
  const otherKind = kind === "graph" ? "grid" : "graph";
  return (
    <Section title="More practice">
      <div class="row">
        <NumberField
          label="Exercise"
          min={1}
          max={HIGHEST_NUMBER}
          value={number}
          onChange={(chosen) => (location.hash = exerciseLink(kind, chosen))}
        />
        <LinkButton label={`On a ${otherKind}`} href={exerciseLink(otherKind, number)} />
      </div>
    </Section>
  );
}

/** What is asked now. When the form goes, the focus returns to the map if it came from there. */
function Turn({ game }: GameProps): JSX.Element {
  const { picked, faults, mistakes, conclusion, rules, exercise } = game;
  const { series, algorithm, ties } = exercise;
  const prompt = useRef<HTMLHeadingElement>(null);
  const cameFromMap = useRef(false);
  const step = `${picked} ${game.history.position.step}`;
  useEffect(() => {
    if (picked !== null) cameFromMap.current = document.activeElement === mapElement();
    if (picked !== null) document.querySelector<HTMLElement>(".updates input")?.focus();
    else if (document.activeElement === document.body) (cameFromMap.current ? mapElement() : prompt.current)?.focus();
  }, [step]);
  const tally = mistakes.value ? `You made ${counted(mistakes.value, "mistake")}.` : "Not one mistake.";
  if (picked !== null) return <DistancesForm key={step} game={game} source={picked} />;
  return (
    <div
      class={conclusion ? "game-result callout stack" : "exercise-step card stack"}
      data-tone={conclusion && !mistakes.value ? "good" : undefined}
    >
      <h3 ref={prompt} tabIndex={-1}>
        {conclusion?.heading ?? `Which node is ${rules.done} next?`}
      </h3>
      <p class={conclusion ? undefined : "quiet"}>
        {conclusion
          ? `${conclusion.text} ${tally}`
          : `Pick it on the map or in the table. ${tieRuleOf(algorithm, ties)}`}
      </p>
      {!conclusion && !series && <p class="quiet">Always {rules.choice}.</p>}
      {[...faults.value.values()].map((fault) => (
        <Fault key={fault}>{fault}</Fault>
      ))}
      {conclusion && series && series.number < HIGHEST_NUMBER && (
        <LinkButton label="Next exercise" primary href={exerciseLink(series.kind, series.number + 1)} />
      )}
    </div>
  );
}

function Table({ game }: GameProps): JSX.Element {
  const { pointed } = usePage().sandbox;
  const { table, picked, turn, rules } = game;
  const { nodes, names, format, answers } = game.exercise;
  const { estimates } = answers;
  const tick = <Check size={17} role="img" aria-label="Yes" />;
  return (
    <table class="working" style={{ "--settled": COLOURS.route, "--waiting": COLOURS.rival }}>
      <TableHead
        columns={[
          "Node",
          "Distance",
          ...(estimates ? ["h"] : []),
          "From",
          rules.done === "settled" ? "Settled" : "Edges",
        ]}
      />
      <tbody>
        {nodes.map((node) => {
          const settle = (
            <Button
              label={rules.verb}
              aria-label={`${rules.verb} ${names[node]}`}
              disabled={picked !== null || !turn}
              onClick={() => game.pick(node)}
            />
          );
          return (
            <TableRow
              key={node}
              heading={
                <span data-state={game.stateOf(node)} title={names[node]}>
                  {names[node]}
                </span>
              }
              cells={[
                format.number(table.distance[node]),
                ...(estimates ? [format.number(estimates[node])] : []),
                names[table.from[node]] ?? "–",
                game.isSettled(node) ? tick : settle,
              ]}
              onPointerEnter={() => (pointed.value = node)}
              onPointerLeave={() => (pointed.value = null)}
            />
          );
        })}
      </tbody>
    </table>
  );
}
