import { InputError } from "../core/errors.ts";
import { counted } from "../formats/io/wording.ts";
import type { Answer } from "../judge/case.ts";
import { type Failure, judge as judgeRuns, type Report, type Runner } from "../judge/judge.ts";
import { ExitStatus } from "./flags.ts";
import { type Run, runOnce } from "./judge-process.ts";
import { answerIn, inputOf, NO_ROUTE } from "./judge-protocol.ts";
import { linkTo } from "./server.ts";
import type { Terminal } from "./terminal.ts";

interface JudgeFlags {
  readonly cases?: number;
  readonly seed?: number;
  readonly timeLimit: number;
  readonly json?: boolean;
}

type Printed = Answer & { readonly run: Run };

/** What a shell, or `env`, ends with when it cannot start a command. */
const NOT_STARTED = [126, 127];
const SHOWN_LINES = 12;
const SHOWN_WIDTH = 200;

export async function judge(command: readonly string[], flags: JudgeFlags, terminal: Terminal): Promise<number> {
  const { cases, seed, timeLimit } = flags;
  let isFirst = true;
  const runner: Runner<Printed> = async (graph) => {
    const run = await runOnce(command, inputOf(graph), timeLimit);
    if (isFirst && NOT_STARTED.includes(run.status ?? 0)) {
      const said = linesOf(run.stderr).at(-1) ?? `exit status ${run.status}`;
      throw new InputError(`"${command[0]}" could not start the program: ${said}`);
    }
    isFirst = false;
    return { ...answerIn(run, timeLimit), run };
  };
  const report = await judgeRuns(runner, { cases, seed, onProgress: terminal.progress("Judging") });
  await terminal.print(flags.json ? [JSON.stringify(dataOf(report))] : textOf(report));
  if (report.failure && !flags.json) terminal.note("To open the link, first run pathfront to serve the page.");
  return report.failure ? ExitStatus.noAnswer : ExitStatus.answer;
}

function dataOf({ total, failed, skipped, failure }: Report<Printed>): object {
  if (!failure) return { total, failed };
  const { mistakes, fault, answer } = failure;
  const [got, stderr] = [shownOutput(answer.run), shownErrors(answer.run)].map((lines) => lines.join("\n"));
  return {
    total,
    failed,
    skipped,
    counterexample: { input: inputOf(failure.case), expected: expectedOf(failure), got, fault, stderr },
    diagnosis: mistakes.map(({ title, advice }) => `${title} ${advice}`).join(" ") || null,
    mistakes: mistakes.map(({ id }) => id),
    link: linkTo(failure.scene),
  };
}

function textOf({ total, failed, skipped, failure }: Report<Printed>): string[] {
  if (!failure) return [`Passed ${total} of ${counted(total, "case")}.`];
  const { mistakes, fault, answer } = failure;
  const block = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : [];
  const unrun =
    skipped > 0 ? ` Of those, ${skipped} went unrun, since it kept running out of time (--time-limit).` : "";
  return [
    `Failed ${failed} of ${counted(total, "case")}.${unrun}`,
    "",
    ...block("Input", linesOf(inputOf(failure.case))),
    ...block("Expected", [String(expectedOf(failure))]),
    ...block("Got", shownOutput(answer.run)),
    ...block("Standard error", shownErrors(answer.run)),
    fault,
    "",
    ...mistakes.flatMap(({ title, advice }) => block(title, [advice])),
    ...(mistakes.length > 0 ? [] : ["None of the usual mistakes fits its answers."]),
    "",
    linkTo(failure.scene),
  ];
}

function expectedOf({ cheapest }: Failure): number {
  return cheapest === Infinity ? NO_ROUTE : cheapest;
}

function shownOutput({ stdout }: Run): string[] {
  return linesOf(stdout).slice(0, SHOWN_LINES);
}

function shownErrors({ stderr }: Run): string[] {
  return linesOf(stderr).slice(-2 * SHOWN_LINES);
}

function linesOf(text: string): string[] {
  const lines = text.split("\n").flatMap((line) => line.trimEnd().replaceAll("\t", "    ") || []);
  return lines.map((line) => (line.length > SHOWN_WIDTH ? `${line.slice(0, SHOWN_WIDTH)}…` : line));
}
