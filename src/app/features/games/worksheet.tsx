import { type JSX, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { traitsOf } from "../../../scene/scene.ts";
import { usePage } from "../../controls/page.ts";
import { kindOf } from "../../kinds/catalogue.ts";
import { illustratorOf } from "../../kinds/illustrators.ts";
import { svgOf } from "../../view/figure/svg.ts";
import type { BeTheAlgorithm } from "./be-the-algorithm.ts";
import { conclusionOf } from "./corrections.ts";
import type { Exercise } from "./exercise.ts";
import { RULES, tieRuleOf } from "./rules.ts";
import { hasColumns, type SheetProps, WorksheetTable } from "./worksheet-tables.tsx";
import "./worksheet.css";

/** While this is rendered, printing the page prints the exercise. The answers exist only meanwhile. */
export function Worksheets(): null {
  const { exercise } = usePage().sandbox.activity.value as BeTheAlgorithm;
  useLayoutEffect(() => printWorksheets(exercise), [exercise]);
  return null;
}

function printWorksheets(exercise: Exercise): () => void {
  const paper = Object.assign(document.createElement("div"), { className: "paper" });
  const listening = new AbortController();
  const lay = (): void =>
    render(
      [false, true].map((answered) => <Sheet key={answered} {...{ exercise, answered }} />),
      document.body.appendChild(paper),
    );
  addEventListener("beforeprint", lay, { signal: listening.signal });
  addEventListener("afterprint", () => paper.remove(), { signal: listening.signal });
  return () => {
    listening.abort();
    paper.remove();
  };
}

function Sheet({ exercise, answered }: SheetProps): JSX.Element {
  const { series, scene, algorithm } = exercise;
  return (
    <section class={hasColumns(exercise) ? undefined : "large"}>
      <header>
        <h1>
          {RULES[algorithm].title}
          {answered && ": answers"}
        </h1>
        <p>Pathfront, {series ? `${series.kind} exercise ${series.number}` : scene.name}</p>
      </header>
      {!answered && <p class="paper-name">Name</p>}
      <p>{(answered ? keyTo : instructionsFor)(exercise).filter(Boolean).join(" ")}</p>
      <figure ref={(figure) => figure?.replaceChildren(mapOn({ exercise, answered }))} />
      <WorksheetTable {...{ exercise, answered }} />
    </section>
  );
}

function instructionsFor(exercise: Exercise): (string | false)[] {
  const { scene, names, algorithm, ties, hasCells, answers } = exercise;
  const [start, end] = [scene.start, scene.end].map((node) => (node === null ? null : names[node]));
  const goal = end ?? `every other ${hasCells ? "cell" : "node"}`;
  return [
    `Find the ${algorithm === "bfs" ? "way of fewest steps" : "cheapest way"} from ${start} to ${goal}.`,
    hasCells && movesOf(exercise),
    !!kindOf(scene.world).cells?.portals &&
      `A dashed arrow is a portal: one step, one way${algorithm === "bfs" ? "" : ", that costs just the number on it"}.`,
    `In each row, ${RULES[algorithm].choice}.`,
    hasColumns(exercise)
      ? "Then write every distance, with where it came from."
      : "Then write each distance that changes, and list those that wait.",
    answers.reopens && "A settled one that is offered less waits again.",
    tieRuleOf(algorithm, ties),
    RULES[algorithm].done === "taken"
      ? "A round takes all that waited when it began. Stop when none waits, or the “from” links form a loop."
      : end !== null && `Stop when ${end} is settled.`,
  ];
}

function movesOf({ scene, algorithm }: Exercise): string {
  const { moves = 4 } = traitsOf(scene.world);
  const corners = scene.options.cutCorners ? "between two walls" : "past the corner of a wall";
  const ways = {
    4: "up, down, left or right",
    6: "to any cell that touches",
    8: `straight or diagonally, but not ${corners}`,
  };
  const cost = `A step costs the number in the cell that it enters${moves === 8 ? ", times √2 on a diagonal" : ""}.`;
  return `Move ${ways[moves]}. ${algorithm === "bfs" ? "" : cost}`;
}

function keyTo(exercise: Exercise): (string | false)[] {
  const { algorithm, ties, hasCells, answers } = exercise;
  const isWide = hasColumns(exercise);
  return [
    conclusionOf(exercise, answers).text,
    isWide &&
      `A bold entry has just changed${RULES[algorithm].done === "settled" ? ", and a boxed one is settled" : ""}.`,
    !!answers.estimates && (isWide ? "f is distance + h." : "Those that wait are listed with distance + h."),
    `The ${hasCells ? "arrows" : "heavy lines"} show where each distance came from.`,
    ties !== "any"
      ? tieRuleOf(algorithm, ties)
      : answers.turns.some(({ tied }) => tied.length > 1) &&
        "Nodes that tie are taken here in alphabetical order. Any order is right, and may change the later rows.",
  ];
}

function mapOn({ exercise: { scene, names, format, answers }, answered }: SheetProps): Element {
  const { outcome, turns, estimates } = answers;
  const { from } = turns[turns.length - 1].after;
  const figure = illustratorOf(scene.world).draw({
    start: scene.start,
    end: scene.end,
    route: answered && outcome.status === "found" ? [...outcome.path] : [],
    knownOf: (node) => (answered ? { parent: from[node] } : null),
    nameOf: (node) => names[node],
    estimateOf: (node) => (estimates ? format.number(estimates[node]) : undefined),
  });
  return new DOMParser().parseFromString(svgOf(figure, "The map"), "image/svg+xml").documentElement;
}
