import { type AddHelpTextContext, Help } from "commander";
import { descriptionOf } from "../algorithms/catalogue.ts";
import { ALGORITHM_IDS } from "../algorithms/options.ts";
import { FORMATS } from "../formats/catalogue.ts";

const EXIT_STATUSES = [
  ["0", "an answer"],
  ["1", "no route, a negative cycle or a failed check"],
  ["2", "bad input"],
];

/** The end of every help page. */
export function referenceText({ command }: AddHelpTextContext): string {
  const algorithms = ALGORITHM_IDS.map((id) => [id, descriptionOf(id).summary]);
  const formats = FORMATS.filter(({ reader, writer }) => reader || writer).map(({ id, name, extensions, writer }) => [
    id,
    `${name}: ${extensions.join(" ")}${writer ? "" : " (read only)"}`,
  ]);
  const help = new Help();
  const width = help.padWidth(command, help);
  const section = (title: string, rows: string[][]): string =>
    ["", title, ...rows.map(([term, text]) => help.formatItem(term, width, text, help))].join("\n");
  return [
    section("Algorithms:", algorithms),
    section("Formats, each of which may be gzipped:", formats),
    section("Exit status:", EXIT_STATUSES),
  ].join("\n");
}
