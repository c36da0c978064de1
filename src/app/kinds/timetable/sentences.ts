import { Event } from "../../../algorithms/trace.ts";
import { NO_NODE } from "../../../core/map.ts";
import { arrivalAt } from "../../../scene/timetable/itinerary.ts";
import { durationOf, secondsOf } from "../../../timetable/clock.ts";
import type { TimetableColumns } from "../../../timetable/feed.ts";
import { layoutOf } from "../../../timetable/layout.ts";
import { quickestStretch, rideOf, type Stretch } from "../../../timetable/legs.ts";
import { metresBetween } from "../../../timetable/walks.ts";
import { type Recording, reachedAt } from "../../search/recording.ts";
import type { Formatter } from "../../state/formatter.ts";
import type { Sentence } from "../../state/narration/event-sentences.ts";
import type { Moment } from "../../state/playback.ts";
import { labelOf, shortened } from "../../state/wording.ts";

const LONGEST_NAME = 32;

/** Null while the route is traced back, which is told as on any map. */
export function sentenceAt(
  world: TimetableColumns,
  format: Formatter,
  recording: Recording,
  moment: Moment,
): Sentence | null {
  if (moment.traced === 1) return endingOf(world, format, recording);
  if (moment.traced > 0) return null;
  if (moment.events > 0) return sentenceOfEvent(world, format, recording, moment.events - 1);
  return {
    text: `It is ${arrivalAt(world.depart)}, and nothing is reached yet.`,
    reason: "A ride costs the wait for it as well, so its cost depends on when one comes to the stop.",
  };
}

function endingOf({ depart }: TimetableColumns, format: Formatter, { outcome, doubt }: Recording): Sentence {
  if (outcome.status === "unreachable")
    return { text: "Nothing is left to try, so no journey comes to the end within a day." };
  if (outcome.status !== "found")
    return { text: "Nothing is left to try: every stop within a day has its earliest time." };
  const end = nameIn(format, outcome.path[outcome.path.length - 1]);
  const text = `Set out at ${arrivalAt(depart)}, and arrive at ${end} at ${arrivalAt(depart + outcome.cost)}.`;
  return doubt ? { text, reason: doubt } : { text, reason: "No journey arrives sooner.", tone: "good" };
}

function sentenceOfEvent(world: TimetableColumns, format: Formatter, recording: Recording, event: number): Sentence {
  const { kind, node, other, value } = recording.trace;
  const { places } = layoutOf(world);
  const [name, time] = [nameIn(format, node[event]), arrivalAt(world.depart + value[event])];
  const isReady = node[event] >= places.count;
  if (kind[event] === Event.settle) {
    return isReady
      ? {
          text: `At ${time} one is ready to board at ${name}.`,
          reason: "Now look up the next departure of each line there.",
        }
      : {
          text: `At ${time} the search arrives at ${name}.`,
          reason: "Nothing still in the queue can get there sooner.",
        };
  }
  if (other[event] === NO_NODE)
    return { text: `Set out from ${name} at ${time}.`, reason: "It is the first in the queue." };
  const text = offerOf(world, format, recording, event);
  const known = reachedAt(recording, node[event], event);
  if (!known) return { text, reason: "That is the first time known for it, so it joins the queue.", tone: "good" };
  const before = arrivalAt(world.depart + known.distance);
  if (kind[event] === Event.lower)
    return { text, reason: `That is sooner than ${before}, so it moves up the queue.`, tone: "good" };
  return {
    text,
    reason:
      kind[event] === Event.keep
        ? `That is no sooner than ${before}, so nothing changes.`
        : `It is settled at ${before} already.`,
  };
}

/** "At 08:12, wait 3 min at A for the 2, and arrive at B at 08:19." */
function offerOf(world: TimetableColumns, format: Formatter, recording: Recording, event: number): string {
  const { node, other, value } = recording.trace;
  const layout = layoutOf(world);
  const { places } = layout;
  const [from, to] = [other[event] % places.count, node[event] % places.count];
  const [here, there] = [nameIn(format, from), nameIn(format, to)];
  const since = world.depart + (reachedAt(recording, other[event], event)?.distance ?? 0);
  const until = world.depart + value[event];
  const [then, arrival, taken] = [arrivalAt(since), arrivalAt(until), durationOf(until - since)];
  if (!places.isStop(from) && node[event] >= places.count) return `At ${then}, go to one of the platforms of ${here}.`;
  if (!places.isStop(to)) return `To be at a platform of ${there} at ${then} is to be at ${there}.`;
  if (node[event] < places.count) {
    if (from === to) return `At ${then}, stay at ${here}: that counts as arriving.`;
    const ride = rideOf(layout, quickestStretch(layout, from, to, since) as Stretch);
    const [wait, line] = [secondsOf(ride.depart) - since, format.marked(shortened(ride.line, LONGEST_NAME))];
    const boarding = wait > 0 ? `wait ${durationOf(wait)} at ${here} for the ${line}` : `board the ${line} at ${here}`;
    return `At ${then}, ${boarding}, and arrive at ${there} at ${arrival}.`;
  }
  if (from !== to && here !== there) {
    return `At ${then}, walk ${Math.round(metresBetween(world.feed, from, to))} m from ${here}, to be at ${there} at ${arrival}.`;
  }
  const change = from === to ? "change" : "change platform";
  return until > since
    ? `At ${then}, take ${taken} to ${change} at ${here}, and be ready at ${arrival}.`
    : `At ${then}, ${change} at ${here}, which takes no time.`;
}

/** Stops need more of their names than other nodes do. */
function nameIn({ world, marked }: Formatter, node: number): string {
  return marked(labelOf(world, node, LONGEST_NAME));
}
