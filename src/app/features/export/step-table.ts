import { BACKWARD, Event } from "../../../algorithms/trace.ts";
import { NO_NODE } from "../../../core/map.ts";
import type { World } from "../../../scene/scene.ts";
import { beginsTurn, lineOf, type Recording, reachedAt, searchNameOf } from "../../search/recording.ts";
import { Formatter } from "../../state/formatter.ts";
import { counted, labelOf } from "../../state/wording.ts";
import type { TextFile } from "./jobs.ts";

const MOST_ROWS = 100_000;
const MOST_NODE_COLUMNS = 16;
const MOST_NAMED_IN_A_CELL = 40;

/** The events from `first` up to `end`: a settled node, a round or a pivot, with all that it brings about. */
interface Step {
  readonly first: number;
  readonly end: number;
}

interface TableWriter {
  readonly recording: Recording;
  name(node: number): string;
  number(value: number): string;
}

/** The search as a student would write it out, in Markdown: a row for each node settled, round or pivot. */
export function stepTable(world: World, recording: Recording): TextFile {
  const format = new Formatter(world);
  const writer: TableWriter = {
    recording,
    name: (node) => escaped(labelOf(world, node)),
    number: (value) => format.number(value),
  };
  const { steps, total } = stepsOf(recording);
  const nodes = columnNodesOf(recording);
  const header = ["Step", "Action", ...(nodes?.map(writer.name) ?? ["Changes"])];
  const rows = steps.map((step, index) => [
    String(index),
    index === 0 ? "Start" : actionOf(writer, step),
    ...(nodes?.map((node) => entryOf(writer, node, step.end)) ?? [changesOf(writer, step)]),
  ]);
  const [kept, all] = [steps.length, total].map((count) => count.toLocaleString("en-GB"));
  const warnings = total > steps.length ? [`The table stops at ${kept} rows. The whole search has ${all}.`] : [];
  const paragraphs = [
    `# ${escaped(searchNameOf(recording))}, step by step`,
    "An entry is a distance, with the node that it comes from in brackets. A distance in bold is settled.",
    ...warnings,
    [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n"),
    resultOf(writer),
  ];
  return { text: `${paragraphs.join("\n\n")}\n`, warnings };
}

function stepsOf({ trace, searchEvents }: Recording): { steps: Step[]; total: number } {
  const firsts = [0];
  let total = 1;
  for (let event = 0; event < searchEvents; event++) {
    if (beginsTurn(trace.kind[event]) && total++ <= MOST_ROWS) firsts.push(event);
  }
  const steps = firsts.slice(0, MOST_ROWS).map((first, index) => ({ first, end: firsts[index + 1] ?? searchEvents }));
  return { steps, total };
}

/** Null where a column for each node would be too wide, or could not hold two searches or a matrix. */
function columnNodesOf({ size, trace }: Recording): number[] | null {
  if (size.nodes > MOST_NODE_COLUMNS || trace.kind.some((kind) => kind >= BACKWARD || kind === Event.pivot))
    return null;
  return Array.from({ length: size.nodes }, (_, node) => node);
}

function actionOf({ recording: { trace }, name, number }: TableWriter, { first }: Step): string {
  const [kind, node, value] = [trace.kind[first], trace.node[first], trace.value[first]];
  if (kind === Event.round) return `Round ${value}`;
  if (kind === Event.pivot) return `Go through ${name(node)}`;
  return `Settle ${name(node)} at ${number(value)}${kind & BACKWARD ? ", backward" : ""}`;
}

function entryOf({ recording, name, number }: TableWriter, node: number, moment: number): string {
  const reached = reachedAt(recording, node, moment);
  if (!reached) return "∞";
  const distance = reached.settled ? `**${number(reached.distance)}**` : number(reached.distance);
  return reached.parent === NO_NODE ? distance : `${distance} (${name(reached.parent)})`;
}

function changesOf({ recording: { trace }, name, number }: TableWriter, { first, end }: Step): string {
  const changes: string[] = [];
  let count = 0;
  for (let event = first; event < end; event++) {
    const [kind, node, other] = [trace.kind[event] & ~BACKWARD, trace.node[event], trace.other[event]];
    if (kind !== Event.reach && kind !== Event.lower && kind !== Event.improve) continue;
    if (++count > MOST_NAMED_IN_A_CELL) continue;
    const distance = number(trace.value[event]);
    if (kind === Event.improve) changes.push(`${name(other)} to ${name(node)}: ${distance}`);
    else changes.push(`${name(node)}: ${distance}${other === NO_NODE ? "" : ` (${name(other)})`}`);
  }
  if (count > changes.length) changes.push(`and ${count - changes.length} more`);
  return changes.join("; ") || "none";
}

function resultOf({ recording, name, number }: TableWriter): string {
  const { outcome, doubt, own } = recording;
  if (own) return escaped(own.verdict);
  const line = lineOf(recording);
  const names = Array.from(line.subarray(0, MOST_NAMED_IN_A_CELL), name);
  const route = [...names, ...(line.length > names.length ? ["…"] : [])].join(" → ");
  if (outcome.status === "negative-cycle") return `No route is cheapest, because of the negative cycle ${route}.`;
  if (outcome.status === "unreachable") return "There is no route to the end.";
  const result =
    outcome.status === "found"
      ? `The route ${route} costs ${number(outcome.cost)}, in ${counted(line.length - 1, "step")}.`
      : "Every reachable node has its distance.";
  return doubt ? `${result} ${doubt}` : result;
}

/** Markdown takes any ASCII punctuation after a backslash as it stands. A line break would end the row. */
function escaped(text: string): string {
  return text.replace(/[!-+\-./:-@[-`{-~]/g, "\\$&").replace(/[\r\n]+/g, " ");
}
