import type { JSX } from "preact";
import { TableHead } from "../../controls/tables.tsx";
import { stateIn } from "./corrections.ts";
import type { Exercise } from "./exercise.ts";
import { RULES } from "./rules.ts";
import type { Table, Turn } from "./working.ts";

const MOST_COLUMNS = 12;
const LONGEST_HEADING = 3;

export interface SheetProps {
  readonly exercise: Exercise;
  readonly answered: boolean;
}

/** Whether a column for each node fits across a page. Otherwise each row lists what changes. */
export function hasColumns({ nodes, names }: Exercise): boolean {
  return nodes.length <= MOST_COLUMNS && names.every((name) => name.length <= LONGEST_HEADING);
}

/** The first row is always filled in, to show how. */
export function WorksheetTable({ exercise, answered }: SheetProps): JSX.Element {
  const { nodes, names, algorithm, answers } = exercise;
  const { turns } = answers;
  const inRounds = turns[0].round > 0;
  const isWide = hasColumns(exercise);
  const headings = isWide ? nodes.map((node) => names[node]) : ["New distances", "Waiting"];
  const rows: readonly Partial<Turn>[] = [{ after: turns[0].before }, ...turns];
  return (
    <table class={isWide ? undefined : "listed"}>
      <TableHead columns={["Step", ...(inRounds ? ["Round"] : []), RULES[algorithm].verb, ...headings]} />
      <tbody>
        {rows.map(({ node = -1, round, before, after }, step) => (
          <tr key={step}>
            <th>{step}</th>
            {inRounds && <th>{answered && round}</th>}
            <th>{answered && names[node]}</th>
            {after && (answered || step === 0)
              ? (isWide ? columnsOf : listsOf)(exercise, after, before)
              : headings.map((heading) => <td key={heading} />)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function columnsOf(exercise: Exercise, table: Table, before: Table = table): JSX.Element[] {
  const { nodes, names, format, algorithm, answers } = exercise;
  return nodes.map((node) => {
    const [distance, state] = [table.distance[node], stateIn(table, node)];
    return (
      <td key={node} data-changed={distance !== before.distance[node] || undefined}>
        <span data-settled={(state === "settled" && RULES[algorithm].done === "settled") || undefined}>
          {format.number(distance)}
          <sub>{names[table.from[node]]}</sub>
        </span>
        {answers.estimates && state === "frontier" && (
          <small>f {format.number(distance + answers.estimates[node])}</small>
        )}
      </td>
    );
  });
}

function listsOf({ nodes, names, format, algorithm, answers }: Exercise, table: Table, before?: Table): JSX.Element[] {
  const { distance } = table;
  const changes = nodes
    .filter((node) => distance[node] !== (before?.distance[node] ?? Infinity))
    .map((node) => `${names[node]}:\u00a0${format.number(distance[node])}`);
  const keyOf = (node: number): number => distance[node] + (answers.estimates?.[node] ?? 0);
  const waiting = RULES[algorithm].isBestFirst
    ? table.waiting
        .toSorted((a, b) => keyOf(a) - keyOf(b))
        .map((node) => `${names[node]}:\u00a0${format.number(keyOf(node))}`)
    : table.waiting.map((node) => names[node]);
  return [changes, waiting].map((list, column) => <td key={column}>{list.join(", ") || "none"}</td>);
}
