import { Footprints } from "lucide-preact";
import type { JSX } from "preact";
import { NO_NODE } from "../../../core/map.ts";
import { destinationOn } from "../../../scene/timetable/itinerary.ts";
import { durationOf } from "../../../timetable/clock.ts";
import { NONE, type TimetableColumns } from "../../../timetable/feed.ts";
import { layoutOf, placesIn } from "../../../timetable/layout.ts";
import { quickestStretch } from "../../../timetable/legs.ts";
import { usePage } from "../../controls/page.ts";
import { Part } from "../../controls/part.tsx";
import { showNode } from "../../controls/pointing.ts";
import { useThrottled } from "../../controls/use-throttled.ts";
import { queuesAt } from "../../search/queue-contents.ts";
import { type Recording, reachedAt } from "../../search/recording.ts";
import { counted } from "../../state/wording.ts";
import { Badge } from "./badge.tsx";
import { coloursOf } from "./colours.ts";
import { type Stage, stagesOf } from "./journey.ts";
import { stationsOf } from "./stations.ts";
import { changesOf, minuteOf, minutesBetween } from "./words.ts";
import "./itinerary.css";

const ROWS_DUE = 6;
/** Several entries of the queue may be for one station. */
const ENTRIES_READ = 60;

interface Props {
  readonly world: TimetableColumns;
  readonly recording: Recording;
}

/** The queue, as a board of arrivals, while the search runs. Then the journey that it found. */
export function Explanation({ world }: Pick<Props, "world">): JSX.Element | null {
  const { chosen, playback } = usePage().sandbox.search;
  const recording = chosen.value;
  const moment = useThrottled(() => recording && playback.momentOf(recording));
  if (!recording || !moment) return null;
  if (moment.traced === 0) return <Due {...{ world, recording }} events={moment.events} />;
  return recording.legs?.length ? <Itinerary {...{ world, recording }} /> : null;
}

function Due({ world, recording, events }: Props & { readonly events: number }): JSX.Element {
  const { feed, depart } = world;
  const [layout, stations] = [layoutOf(world), stationsOf(feed)];
  const { count } = layout.places;
  const [{ entries, more }] = queuesAt(recording, events, ENTRIES_READ);
  const firsts = entries.filter(
    ({ node }, row) => entries.findIndex((other) => stations.at(other.node) === stations.at(node)) === row,
  );
  const rows = firsts.slice(0, ROWS_DUE).map(({ node }) => {
    const { distance = 0, parent = NO_NODE } = reachedAt(recording, node, events) ?? {};
    const isRide = node < count && parent >= count && parent !== node + count;
    const since = depart + (reachedAt(recording, parent, events)?.distance ?? 0);
    const stretch = isRide && quickestStretch(layout, parent - count, node, since);
    const line = stretch ? feed.patterns.line[feed.trips.pattern[layout.schedule.trip[stretch.run]]] : NONE;
    return (
      <li key={node}>
        <time>{minuteOf(depart + distance)}</time>
        <StopName world={world} node={node % count} />
        {line === NONE ? <Footprints size={15} aria-label="on foot" /> : <Badge feed={feed} line={line} />}
      </li>
    );
  });
  return (
    <Part title="Due next" remark={`${entries.length + (more ?? 0)} in the queue`}>
      <ol class="due" aria-label="Due next" style={{ "--rows": ROWS_DUE }}>
        {rows}
      </ol>
    </Part>
  );
}

function Itinerary({ world, recording }: Props): JSX.Element {
  const stages = stagesOf(world.feed, recording);
  const { to, arrive } = stages[stages.length - 1];
  return (
    <Part title="Itinerary" remark={`${minutesBetween(world.depart, arrive)}, ${changesOf(recording.legs ?? [])}`}>
      <ol class="itinerary" aria-label="Itinerary">
        {stages.map((stage, index) => (
          <Leg key={index} world={world} stage={stage} since={stages[index - 1]?.arrive ?? world.depart} />
        ))}
        <li>
          <time>{minuteOf(arrive)}</time>
          <StopName world={world} node={to} />
        </li>
      </ol>
    </Part>
  );
}

function Leg({
  world,
  stage,
  since,
}: Pick<Props, "world"> & { readonly stage: Stage; readonly since: number }): JSX.Element {
  const { leg, line, from, depart, arrive } = stage;
  const wait = depart - since >= 60 ? `Wait ${minutesBetween(since, depart)} · ` : "";
  return (
    <li data-leg={leg.kind} style={{ "--colour": coloursOf(world.feed)[line] }}>
      <time>{minuteOf(depart)}</time>
      <StopName world={world} node={from} />
      {leg.kind === "ride" ? (
        <>
          <p>
            <Badge feed={world.feed} line={line} /> to <bdi>{destinationOn(leg.headsign)}</bdi>
          </p>
          <p class="quiet">{`${wait}${counted(leg.stops.length - 1, "stop")} · off at ${minuteOf(arrive)}`}</p>
        </>
      ) : (
        <p class="quiet">{`${leg.metres > 0 ? `Walk ${leg.metres} m` : "Change platform"} · ${durationOf(arrive - depart)}`}</p>
      )}
    </li>
  );
}

function StopName({ world, node }: Pick<Props, "world"> & { readonly node: number }): JSX.Element {
  const { sandbox } = usePage();
  return (
    <button type="button" class="stop-name" title="Show it on the map" onClick={() => showNode(sandbox, node)}>
      <bdi>{placesIn(world.feed).nameOf(node)}</bdi>
    </button>
  );
}
