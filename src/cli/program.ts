import { Command, CommanderError, Option } from "commander";
import { InputError } from "../core/errors.ts";
import { check } from "./check.ts";
import { convert } from "./convert.ts";
import {
  BUDGET,
  CLOSEST,
  ExitStatus,
  FROM,
  JSON_OUTPUT,
  JUDGE_FLAGS,
  OR_TO,
  port,
  READ_FLAGS,
  SEARCH_FLAGS,
  TO,
} from "./flags.ts";
import { referenceText } from "./help.ts";
import { judge } from "./judge.ts";
import { matrix } from "./matrix.ts";
import { VERSION } from "./package.ts";
import { REACH_FORMATS, reach } from "./reach.ts";
import { serve } from "./serve.ts";
import { DEFAULT_PORT, HOST } from "./server.ts";
import { ROUTE_WRITERS, solve } from "./solve.ts";
import { table } from "./table.ts";
import { type Streams, Terminal } from "./terminal.ts";

const MAP = "a map, - for standard input, or a share link";

/** Runs the command with these arguments, and gives its exit status. */
export async function run(args: readonly string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  let status: number = ExitStatus.answer;
  try {
    const program = programFor(terminal, async (work) => {
      status = await work;
    });
    await program.parseAsync(args, { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? ExitStatus.answer : ExitStatus.badInput;
    if (!(error instanceof InputError)) throw error;
    terminal.note(`pathfront: ${error.message}`);
    return ExitStatus.badInput;
  }
}

function programFor(terminal: Terminal, finish: (work: Promise<number>) => Promise<void>): Command {
  const program = new Command("pathfront")
    .usage("[FILE...] [options]\n       pathfront <command> [options]")
    .description(`A shortest-path sandbox. With no command, serves it on ${HOST}, with FILE open.`)
    .enablePositionalOptions()
    .helpCommand(true)
    .exitOverride()
    .showHelpAfterError("Add --help to see what the command takes.")
    .configureOutput({
      writeOut: (text) => terminal.streams.stdout.write(text),
      writeErr: (text) => terminal.streams.stderr.write(text),
      outputError: (text) =>
        terminal.note(
          `pathfront: ${text
            .replace(/^error: /, "")
            .trim()
            .replaceAll("\n", " ")}`,
        ),
    })
    .addHelpText("afterAll", referenceText);

  withFlags(program, [FROM, TO])
    .argument("[FILE...]", `${MAP}, and then any file that goes with it, such as its .scen`)
    .option("--port <N>", `the port, or 0 for any; ${DEFAULT_PORT} or the next free one unless given`, port)
    .option("--no-open", "do not open a browser")
    .version(VERSION)
    .action((files, flags) => finish(serve(files, flags, terminal)));

  withFlags(program.command("solve"), [FROM, TO, OR_TO, CLOSEST, JSON_OUTPUT])
    .description("find one route")
    .argument("<FILE>", MAP)
    .option("-o, --output <PATH>", "export the route to this file, in the format of its extension")
    .addOption(
      new Option(
        "--format <FORMAT>",
        "export the route in this format, to standard output unless --output is given",
      ).choices(Object.keys(ROUTE_WRITERS)),
    )
    .action((file, _, command) => finish(solve(file, command.optsWithGlobals(), terminal)));

  withFlags(program.command("table"), [FROM, JSON_OUTPUT])
    .description("list the distance, from and next hops of every node")
    .argument("<FILE>", MAP)
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .action((file, _, command) => finish(table(file, command.optsWithGlobals(), terminal)));

  withFlags(program.command("reach"), [FROM, BUDGET, JSON_OUTPUT])
    .description("list what lies within a cost of the start, or outline it on a street map")
    .argument("<FILE>", MAP)
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .addOption(
      new Option("--format <FORMAT>", "geojson gives polygons").choices(REACH_FORMATS).conflicts(["json", "csv"]),
    )
    .option("--bands", "in GeoJSON, add a polygon for each round cost below the budget")
    .option("-o, --output <PATH>", "write to this file, in the format of its extension")
    .action((file, _, command) => finish(reach(file, command.optsWithGlobals(), terminal)));

  withFlags(program.command("matrix"), [JSON_OUTPUT])
    .description("give the costs between all the places in a list, as CSV")
    .argument("<FILE>", MAP)
    .requiredOption("--points <LIST>", "a file of places, one a line, or - for standard input")
    .option("-o, --output <PATH>", "write to this file")
    .action((file, _, command) => finish(matrix(file, command.optsWithGlobals(), terminal)));

  withFlags(program.command("check"), [JSON_OUTPUT])
    .description("run a Moving AI scenario against its published lengths, with jps or astar unless told otherwise")
    .argument("<MAP>", MAP)
    .argument("<SCEN>", "its scenario file, or -")
    .action((map, scenario, _, command) => finish(check(map, scenario, command.optsWithGlobals(), terminal)));

  withFlags(program.command("convert"), [FROM, TO])
    .description("write a map in another format")
    .argument("<IN>", MAP)
    .argument("<OUT>", "the file to write, in the format of its extension, or - for standard output")
    .option("--format <FORMAT>", "the format to write, whatever the extension, or link for a share link")
    .action((input, output, _, command) => finish(convert(input, output, command.optsWithGlobals(), terminal)));

  const judging = program
    .command("judge")
    .description("test someone's own program, shrink its first failure and name its mistake")
    .usage("[options] -- CMD...")
    .argument("<CMD...>", "run once a case: it reads `n m s t` and m lines `u v w`, and prints the cheapest cost or -1")
    .passThroughOptions()
    .action((command, flags) => finish(judge(command, flags, terminal)));
  for (const option of JUDGE_FLAGS) judging.addOption(option);

  return program;
}

/** A command that reads a map takes the options of a search too. */
function withFlags(command: Command, own: readonly Option[]): Command {
  for (const option of [...own, ...SEARCH_FLAGS, ...READ_FLAGS]) command.addOption(option);
  return command;
}
