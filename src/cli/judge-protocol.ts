import { quoted } from "../formats/io/wording.ts";
import type { Answer, Case } from "../judge/case.ts";
import { decimalIn } from "./flags.ts";
import type { Run } from "./judge-process.ts";

export const NO_ROUTE = -1;

/** What may stand between a route's nodes, so that a printed list reads too. */
const BETWEEN_NODES = /(?:->|[\s,[\]()→])+/;

export function inputOf({ nodeCount, edges, start, end }: Case): string {
  return [[nodeCount, edges.length, start, end], ...edges].map((line) => `${line.join(" ")}\n`).join("");
}

export function answerIn({ stopped, status, signal, stdout }: Run, seconds: number): Answer {
  const error = (message: string): Answer => ({ status: "error", message });
  if (stopped === "time") return { status: "timeout", message: `It was still running after ${seconds} s.` };
  if (stopped === "flood") return error("It printed far more than an answer, and was stopped.");
  if (status !== 0) return error(signal ? `It was killed by ${signal}.` : `It ended with exit status ${status}.`);
  const [first, second, third] = stdout.split("\n").flatMap((line) => line.trim() || []);
  if (first === undefined) return error("It printed nothing.");
  if (third !== undefined) return error("It printed more than two lines. Print anything else to standard error.");
  const cost = decimalIn(first);
  if (!Number.isFinite(cost)) return error(`It printed ${quoted(first)} in place of a cost, or of -1 for no route.`);
  if (cost === NO_ROUTE) return { status: "unreachable" };
  if (second === undefined) return { status: "found", cost };
  const route = second.split(BETWEEN_NODES).filter(Boolean).map(decimalIn);
  if (!route.every(Number.isInteger)) return error(`Its second line, ${quoted(second)}, is not a list of nodes.`);
  return { status: "found", cost, route };
}
