import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { InputError } from "../../../core/errors.ts";
import { checkDate, dateInWords, datesCovered, tripCountOn } from "../../../timetable/calendar.ts";
import type { TimetableColumns } from "../../../timetable/feed.ts";
import { layoutOf } from "../../../timetable/layout.ts";
import { MAX_WALK_METRES } from "../../../timetable/limits.ts";
import { Button, Fault, NumberField, Section } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { counted } from "../../state/wording.ts";
import { Badge } from "./badge.tsx";
import { closedStationsOf, toggleLines, toggleStation } from "./edits.ts";
import { stationsOf } from "./stations.ts";

const MOST_LISTED = 60;

interface Props {
  readonly world: TimetableColumns;
}

export function TimetableSettings({ world }: Props): JSX.Element {
  return (
    <>
      <Day world={world} />
      <Lines world={world} />
      <ClosedStations world={world} />
    </>
  );
}

function Day({ world }: Props): JSX.Element {
  const { sandbox } = usePage();
  const { feed, date, walk } = world;
  const id = useId();
  const { first, last } = useMemo(() => datesCovered(feed), [feed]);
  const trips = useMemo(() => tripCountOn(feed, date), [feed, date]);
  /** A date passes through many that the feed lacks as it is typed, so the field keeps what it is given. */
  const [refused, setRefused] = useState<{ world: TimetableColumns; date: string; text: string } | null>(null);
  const fault = refused?.world === world ? refused : null;
  const change = (changed: TimetableColumns): void => {
    try {
      checkDate(feed, changed.date);
      layoutOf(changed);
      sandbox.editWorld(changed);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setRefused({
        world,
        date: changed.date,
        text: changed.date ? error.text : `Give a date from ${first} to ${last}.`,
      });
    }
  };
  return (
    <Section title="Timetable">
      <div class="row">
        <div class="field">
          <label for={id}>Date</label>
          <input
            id={id}
            type="date"
            required
            min={first}
            max={last}
            value={fault?.date ?? date}
            aria-invalid={!!fault && fault.date !== date}
            onChange={({ currentTarget }) => change({ ...world, date: currentTarget.value })}
          />
        </div>
        <NumberField
          label="Longest walk, m"
          min={0}
          max={MAX_WALK_METRES}
          value={walk}
          onChange={(walk) => change({ ...world, walk })}
        />
      </div>
      {fault ? (
        <Fault>{fault.text}</Fault>
      ) : (
        <p class="quiet">{`${dateInWords(date)} has ${counted(trips, "trip")}. The feed covers ${first} to ${last}.`}</p>
      )}
    </Section>
  );
}

function Lines({ world }: Props): JSX.Element {
  const { sandbox } = usePage();
  const { feed, closedLines } = world;
  const { name, longName } = feed.lines;
  const [wanted, setWanted] = useState("");
  const all = useMemo(() => [...new Set(feed.patterns.line)].sort((one, other) => one - other), [feed]);
  const filter = all.length > MOST_LISTED ? wanted.trim().toLowerCase() : "";
  const lines = all.filter((line) => `${name[line]} ${longName[line]}`.toLowerCase().includes(filter));
  return (
    <Section title="Lines">
      {all.length > MOST_LISTED && (
        <input
          type="text"
          aria-label="Find a line"
          placeholder="Find a line"
          value={wanted}
          onInput={({ currentTarget }) => setWanted(currentTarget.value)}
        />
      )}
      <div class="line-list">
        {lines.slice(0, MOST_LISTED).map((line) => (
          <button
            type="button"
            key={line}
            aria-label={`Close line ${name[line]}`}
            aria-pressed={!!closedLines[line]}
            title={longName[line]}
            onClick={() => toggleLines(sandbox, world, [line])}
          >
            <Badge feed={feed} line={line} />
          </button>
        ))}
      </div>
      <p class="quiet">
        {lines.length > MOST_LISTED && `There are ${lines.length - MOST_LISTED} more. `}Choose a line to close it, or to
        open it again.
      </p>
    </Section>
  );
}

function ClosedStations({ world }: Props): JSX.Element | null {
  const { sandbox } = usePage();
  const stations = stationsOf(world.feed);
  const closed = closedStationsOf(world);
  if (closed.length === 0) return null;
  return (
    <Section title="Closed stops">
      {closed.slice(0, MOST_LISTED).map((station) => (
        <div class="closed-stop row" key={station}>
          <bdi>{stations.nameOf(station)}</bdi>
          <Button
            label="Open"
            aria-label={`Open ${stations.nameOf(station)}`}
            onClick={() => toggleStation(sandbox, world, station)}
          />
        </div>
      ))}
    </Section>
  );
}
