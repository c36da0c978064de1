import { Event } from "../../../algorithms/trace.ts";
import type { Outcome } from "../../../core/outcome.ts";
import type { World } from "../../../scene/scene.ts";
import type { Recording } from "../../search/recording.ts";
import { traceIndexOf } from "../../search/trace-index.ts";
import { Formatter } from "../../state/formatter.ts";
import type { Moment } from "../../state/playback.ts";

export const SCORE_COLUMNS = ["Cost", "Steps", "Settled", "Queue operations"] as const;

/** Null where there is no figure, or none yet. */
type Scores = Record<(typeof SCORE_COLUMNS)[number], string | null>;

const NO_COST: Partial<Record<Outcome["status"], string>> = { unreachable: "no route", "negative-cycle": "cycle" };

/** One search's row in the comparison. The counts run with the clock, and the route's figures come when it ends. */
export function scoresAt(world: World, recording: Recording, { events }: Moment): Scores {
  const { outcome, counts, searchEvents } = recording;
  const hasQueue = counts.inserts > 0;
  const uncounted = recording.own ? "not seen" : "no queue";
  if (events < searchEvents) {
    const tally = traceIndexOf(recording).tallyAt(events);
    const operations = hasQueue ? `${tally[Event.reach] + tally[Event.lower] + tally[Event.settle]}` : uncounted;
    return { Cost: null, Steps: null, Settled: `${tally[Event.settle]}`, "Queue operations": operations };
  }
  const found = outcome.status === "found" ? outcome : null;
  const cost = found && new Formatter(world).cost(found.cost);
  return {
    Cost: cost ?? NO_COST[outcome.status] ?? null,
    Steps: found && `${found.path.length - 1}`,
    Settled: "settled" in outcome ? `${outcome.settled}` : null,
    "Queue operations": hasQueue ? `${counts.inserts + counts.decreaseKeys + counts.extractions}` : uncounted,
  };
}
