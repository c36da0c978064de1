import { type Ending, type Limit, MAX_CALLS, MAX_CHARACTERS, MAX_LINES, MAX_MEMORY_BYTES } from "./guest/protocol.ts";

/** Why a program gave no answer. */
export interface Fault {
  readonly text: string;
  readonly line: number | null;
}

const grouped = (count: number): string => count.toLocaleString("en-GB");

const STOPS: Record<Limit, string> = {
  time: "It ran past its time limit. Look for a loop that never ends.",
  memory: `It ran out of memory, at ${MAX_MEMORY_BYTES / 2 ** 20} MB. Look for a list or a queue that grows without end.`,
  output: `It printed too much output: the limit is ${grouped(MAX_LINES)} lines or ${grouped(MAX_CHARACTERS)} characters.`,
  calls: `It called neighbours over ${grouped(MAX_CALLS)} times. Look for a loop that never ends.`,
};

export function faultOf(ending: Ending): Fault | null {
  if (ending.kind === "route" || ending.kind === "none") return null;
  const { line } = ending;
  const place = line ? ` on line ${line}` : "";
  if (ending.kind === "stopped") return { text: `Stopped${place}: ${STOPS[ending.limit]}`, line };
  return { text: `Error${place}: ${ending.text}`, line };
}
