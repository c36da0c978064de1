import { descriptionOf } from "../../../algorithms/catalogue.ts";
import { kindOf } from "../../kinds/catalogue.ts";
import { lineOf, type Recording, reachedAt, tracedTo } from "../../search/recording.ts";
import type { Formatter } from "../formatter.ts";
import type { Moment } from "../playback.ts";
import { counted } from "../wording.ts";
import { type Sentence, sentenceOfEvent } from "./event-sentences.ts";
import { ownSentenceAt } from "./own-sentences.ts";

/** What the latest step did. */
export function sentenceAt(format: Formatter, recording: Recording, moment: Moment): Sentence {
  if (recording.own) return ownSentenceAt(format, recording, recording.own, moment);
  const told = kindOf(format.world).sentenceAt?.(format, recording, moment);
  if (told) return told;
  if (moment.traced === 1) return endingOf(format, recording);
  if (moment.traced > 0) {
    const line = lineOf(recording);
    return line.length > 1
      ? traceBack(format, recording, tracedTo(recording, moment.traced))
      : endingOf(format, recording);
  }
  if (moment.events > 0) return sentenceOfEvent(format, recording, moment.events - 1);
  return { text: "Nothing is known yet: every distance is ∞.", reason: descriptionOf(recording.algorithm).summary };
}

function traceBack(format: Formatter, recording: Recording, place: number): Sentence {
  const [earlier, later] = lineOf(recording).subarray(place);
  const [from, to] = [format.name(earlier) + format.means(earlier, later), format.name(later)];
  // Shortcuts, jumps and a backward search leave steps of the route that the table does not hold.
  const isInTable = reachedAt(recording, later, Infinity)?.parent === earlier;
  const text = isInTable ? `Trace back: ${to} came from ${from}.` : `Trace back: the way to ${to} is from ${from}.`;
  if (recording.outcome.status !== "found")
    return { text, reason: "The way back never ends: it is a loop.", tone: "bad" };
  return {
    text,
    reason: place > 0 ? `${counted(place, "step")} more to the start.` : "That is the start.",
    tone: "good",
  };
}

function endingOf(format: Formatter, recording: Recording): Sentence {
  const { outcome, doubt, trace } = recording;
  if (outcome.status === "negative-cycle") {
    const text = `${format.route(outcome.cycle)} is a negative cycle.`;
    return { text, reason: "Each lap costs less than nothing, so no route through it is cheapest.", tone: "bad" };
  }
  if (outcome.status === "found") {
    const text = `The route ${format.route(outcome.path)} costs ${format.cost(outcome.cost)}.`;
    return doubt ? { text, reason: doubt } : { text, reason: "No route is cheaper.", tone: "good" };
  }
  // With no route to trace, the last event and the end are one step.
  const { text } = sentenceOfEvent(format, recording, trace.kind.length - 1);
  if (outcome.status === "unreachable")
    return { text, reason: "Nothing is left to try, so there is no route to the end." };
  return { text, reason: "Nothing is left to try: every node within reach has its distance." };
}
