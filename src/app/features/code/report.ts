import * as v from "valibot";
import { LIMITS, LONGEST_LINE, MAX_CALLS, MAX_LINES, type Report, type Task } from "./guest/protocol.ts";

const FORGED: Report["ending"] = { kind: "error", text: "The interpreter’s answer made no sense.", line: null };

/** For a run of which nothing is known but how it ended. */
export function bareReport(ending: Report["ending"]): Report {
  return { calls: new Int32Array(), printed: [], ending, spent: true };
}

/** A program that broke out of its interpreter could send anything, so nothing is taken on trust. */
export function reportIn(message: unknown, { source, graph }: Task): Report {
  const whole = (least: number, most: number): v.GenericSchema<number> =>
    v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
  const nodes = (fewest: number): v.GenericSchema<Int32Array> =>
    v.custom<Int32Array>(
      (list) =>
        list instanceof Int32Array &&
        list.length >= fewest &&
        list.length <= MAX_CALLS &&
        list.every((node) => node >= 0 && node < graph.names.length),
    );
  const text = v.pipe(v.string(), v.maxLength(LONGEST_LINE));
  const line = v.fallback(v.nullable(whole(1, source.split("\n").length + 1)), null);
  const schema = v.object({
    calls: nodes(0),
    printed: v.pipe(v.array(v.object({ text, after: whole(0, MAX_CALLS) })), v.maxLength(MAX_LINES)),
    ending: v.variant("kind", [
      v.object({ kind: v.literal("route"), route: nodes(1) }),
      v.object({ kind: v.literal("none") }),
      v.object({ kind: v.literal("error"), text, line }),
      v.object({ kind: v.literal("stopped"), limit: v.picklist(LIMITS), line }),
    ]),
    spent: v.boolean(),
  });
  const parsed = v.safeParse(schema, message, { abortEarly: true });
  return parsed.success ? parsed.output : bareReport(FORGED);
}
