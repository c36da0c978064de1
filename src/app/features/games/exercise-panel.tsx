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
import { shownDistance } from "./corrections.ts";
import { DistancesForm } from "./distances-form.tsx";
import { exerciseLink } from "./exercise.ts";
import { HIGHEST_NUMBER } from "./open-game.ts";

interface GameProps {
  readonly game: BeTheAlgorithm;
}

export function ExercisePanel(): JSX.Element {
  const game = usePage().sandbox.activity.value as BeTheAlgorithm;
  const { kind, number } = game.exercise;
  const otherKind = kind === "graph" ? "grid" : "graph";
  return (
    <div class="panel-body game exercise stack">
      <VisitHeading kind="game" above="Be the algorithm" title={`Exercise ${number}`}>
        <button type="button" class="worded" title="Print a worksheet and its answers" onClick={() => print()}>
          <Printer size={17} />
          Print
        </button>
      </VisitHeading>
      <Turn game={game} />
      <Table game={game} />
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
    </div>
  );
}

/** What is asked now. When the form goes, the focus returns to the map if it came from there. */
function Turn({ game }: GameProps): JSX.Element {
  const { picked, faults, mistakes, finished, exercise } = game;
  const prompt = useRef<HTMLHeadingElement>(null);
  const cameFromMap = useRef(false);
  const step = `${picked} ${game.table.settled.length}`;
  useEffect(() => {
    if (picked !== null) cameFromMap.current = document.activeElement === mapElement();
    if (picked !== null) document.querySelector<HTMLElement>(".updates input")?.focus();
    else if (document.activeElement === document.body) (cameFromMap.current ? mapElement() : prompt.current)?.focus();
  }, [step]);
  const tally = mistakes.value ? `You made ${counted(mistakes.value, "mistake")}.` : "Not one mistake.";
  if (picked !== null) return <DistancesForm key={step} game={game} source={picked} />;
  return (
    <div
      class={finished ? "game-result callout stack" : "exercise-step card stack"}
      data-tone={finished && !mistakes.value ? "good" : undefined}
    >
      <h3 ref={prompt} tabIndex={-1}>
        {finished ? "Every node is settled" : "Which node is settled next?"}
      </h3>
      <p class={finished ? undefined : "quiet"}>
        {finished
          ? `Your table holds the cheapest way from A to everywhere. ${tally}`
          : "Pick it on the map or in the table. If several tie, any of them is right."}
      </p>
      {[...faults.value.values()].map((fault) => (
        <Fault key={fault}>{fault}</Fault>
      ))}
      {finished && exercise.number < HIGHEST_NUMBER && (
        <LinkButton label="Next exercise" primary href={exerciseLink(exercise.kind, exercise.number + 1)} />
      )}
    </div>
  );
}

function Table({ game }: GameProps): JSX.Element {
  const { pointed } = usePage().sandbox;
  const { table, picked } = game;
  const { nodes, names } = game.exercise;
  const tick = <Check size={17} role="img" aria-label="Yes" />;
  return (
    <table class="working" style={{ "--settled": COLOURS.route, "--waiting": COLOURS.rival }}>
      <TableHead columns={["Node", "Distance", "From", "Settled"]} />
      <tbody>
        {nodes.map((node) => {
          const settled = node === picked || table.settled.includes(node);
          const state = settled ? "settled" : table.distance[node] < Infinity ? "waiting" : undefined;
          const settle = (
            <Button label={`Settle ${names[node]}`} disabled={picked !== null} onClick={() => game.pick(node)} />
          );
          return (
            <TableRow
              key={node}
              heading={<span data-state={state}>{names[node]}</span>}
              cells={[shownDistance(table.distance[node]), names[table.from[node]] ?? "–", settled ? tick : settle]}
              onPointerEnter={() => (pointed.value = node)}
              onPointerLeave={() => (pointed.value = null)}
            />
          );
        })}
      </tbody>
    </table>
  );
}
