import { Event } from "../../../algorithms/trace.ts";
import { NO_NODE } from "../../../core/map.ts";
import { lineOf, type OwnOutcome, type Recording, tracedTo } from "../../search/recording.ts";
import type { Formatter } from "../formatter.ts";
import type { Moment } from "../playback.ts";
import type { Sentence } from "./event-sentences.ts";

/** Says only what a program was seen to do. What it made of an answer is not known. */
export function ownSentenceAt(format: Formatter, recording: Recording, own: OwnOutcome, moment: Moment): Sentence {
  if (moment.traced === 1) return { text: own.verdict, tone: own.isRight ? "good" : "bad" };
  if (moment.traced > 0 && lineOf(recording).length > 1) {
    const place = tracedTo(recording, moment.traced);
    return { text: `Its route has the step ${format.route(lineOf(recording).subarray(place, place + 2))}.` };
  }
  if (moment.events === 0) return { text: "Your code has not begun." };
  const { kind, node, other, value } = recording.trace;
  const event = moment.events - 1;
  const name = format.name(node[event]);
  if (kind[event] === Event.settle) {
    const arrives = moment.events === kind.length && node[event] === lineOf(recording).at(-1);
    return {
      text: arrives ? `Your code returns a route to ${name}.` : `Your code asks for the neighbours of ${name}.`,
    };
  }
  if (other[event] === NO_NODE) return { text: `Your code begins at ${name}.` };
  const way = `by way of ${format.name(other[event])} costs ${format.number(value[event])}`;
  return { text: `It is told of ${name}, which ${way}.` };
}
