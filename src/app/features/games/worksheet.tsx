import { type JSX, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { usePage } from "../../controls/page.ts";
import { TableHead } from "../../controls/tables.tsx";
import type { BeTheAlgorithm } from "./be-the-algorithm.ts";
import { shownDistance } from "./corrections.ts";
import { type DijkstraTable, nearestIn } from "./dijkstra-table.ts";
import type { Exercise } from "./exercise.ts";
import { WorksheetMap } from "./worksheet-map.tsx";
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

interface SheetProps {
  readonly exercise: Exercise;
  readonly answered: boolean;
}

function Sheet({ exercise, answered }: SheetProps): JSX.Element {
  const { kind, number, nodes, names, answers } = exercise;
  const tied = answers.some((table) => nearestIn(table).length > 1);
  return (
    <section>
      <header>
        <h1>Dijkstra's algorithm{answered && ": answers"}</h1>
        <p>
          Pathfront, {kind} exercise {number}
        </p>
      </header>
      {answered ? (
        <p>
          A boxed entry is settled, and a bold one has just changed. The heavy lines are the cheapest routes from A.
          {tied && " Nodes that tie are taken here in alphabetical order. Any order is right, and may change a “from”."}
        </p>
      ) : (
        <>
          <p class="paper-name">Name</p>
          <p>
            Find the cheapest way from A to every other {kind === "grid" ? "cell" : "node"}.
            {kind === "grid" && " Move up, down, left or right. A step costs the number in the cell that it enters."} In
            each row, settle the nearest one that is not yet settled. Then write every distance, with the letter that it
            came from. If several tie, take any of them.
          </p>
        </>
      )}
      <WorksheetMap exercise={exercise} from={answered ? answers[answers.length - 1].from : []} />
      <table>
        <TableHead columns={["Step", "Settle", ...nodes.map((node) => names[node])]} />
        <tbody>
          {answers.map((table, step) => (
            <tr key={table.settled.length}>
              <th>{step}</th>
              <th>{answered && names[table.settled[step - 1]]}</th>
              {nodes.map((node) =>
                answered || step === 0 ? (
                  <Entry key={node} {...{ names, node, table }} before={answers[step - 1] ?? table} />
                ) : (
                  <td key={node} />
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface EntryProps {
  readonly names: readonly string[];
  readonly node: number;
  readonly table: DijkstraTable;
  readonly before: DijkstraTable;
}

function Entry({ names, node, table, before }: EntryProps): JSX.Element {
  const distance = table.distance[node];
  return (
    <td data-changed={distance !== before.distance[node] || undefined}>
      <span data-settled={table.settled.includes(node) || undefined}>
        {shownDistance(distance)}
        <sub>{names[table.from[node]]}</sub>
      </span>
    </td>
  );
}
