import { ArrowUpDown } from "lucide-preact";
import type { JSX, TargetedKeyboardEvent } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { NONE, type TimetableColumns } from "../../../timetable/feed.ts";
import { nearestNames } from "../../../timetable/find-stops.ts";
import { layoutOf, placesIn } from "../../../timetable/layout.ts";
import { IconButton } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { mapElement } from "../../controls/visit-heading.tsx";
import { hasEndpoints } from "../../search/solve.ts";
import { Badge } from "./badge.tsx";
import { isClosed } from "./edits.ts";
import { stationsOf } from "./stations.ts";
import "./stop-finder.css";

const MOST_OFFERED = 8;
const MOST_BADGES = 5;

export function Endpoints({ world }: { readonly world: TimetableColumns }): JSX.Element {
  const { sandbox } = usePage();
  const { start, end, toEveryNode } = sandbox.scene;
  const swap = (): void => sandbox.edit({ start: end, end: start });
  return (
    <div class="pinned endpoints">
      <StopFinder world={world} end="start" label="From" />
      {!toEveryNode && <StopFinder world={world} end="end" label="To" />}
      <IconButton
        label="Swap the stops"
        icon={ArrowUpDown}
        disabled={start === null || end === null || toEveryNode}
        onClick={swap}
      />
    </div>
  );
}

/** The open stations whose names are most like the text. Those of one name are told apart by their lines. */
export function stationsCalled(world: TimetableColumns, text: string): number[] {
  const [stations, layout] = [stationsOf(world.feed), layoutOf(world)];
  const byId = layout.places.find(text.trim());
  const places = [...(byId === undefined ? [] : [byId]), ...nearestNames(layout, text, MOST_OFFERED)];
  const found = new Set(places.flatMap((place) => layout.places.stopsOf(place)).map((stop) => stations.at(stop)));
  return [...found].filter((station) => station !== NONE && !isClosed(world, station)).slice(0, MOST_OFFERED);
}

interface FinderProps {
  readonly world: TimetableColumns;
  readonly end: "start" | "end";
  readonly label: string;
}

function StopFinder({ world, end, label }: FinderProps): JSX.Element {
  const { sandbox } = usePage();
  const { feed } = world;
  const stations = stationsOf(feed);
  const node = sandbox.scene[end];
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const [active, setActive] = useState(0);
  const offered = useMemo(() => (typed?.trim() ? stationsCalled(world, typed) : null), [world, typed]);
  const list = useRef<HTMLDivElement>(null);
  // A later effect could follow a quick Enter, and scroll the map away again.
  useLayoutEffect(() => {
    if (offered) list.current?.scrollIntoView({ block: "nearest" });
  }, [offered]);
  const choose = (station: number): void => {
    setTyped(null);
    sandbox.edit({ [end]: stations.place[station] });
    sandbox.camera.reveal(stations.point[station]);
    if (!hasEndpoints(sandbox.scene)) return;
    // In a field, space would only type. On a phone this also puts the keyboard away and the map in view.
    document.querySelector<HTMLElement>(".transport .primary")?.focus({ preventScroll: true });
    mapElement()?.scrollIntoView({ block: "nearest" });
  };
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLInputElement>): void => {
    if (event.key === "Escape") setTyped(null);
    if (!offered?.length || event.isComposing) return;
    const by = { ArrowDown: 1, ArrowUp: offered.length - 1 }[event.key];
    if (by !== undefined) {
      setActive((active + by) % offered.length);
    } else if (event.key === "Enter") choose(offered[active]);
    else return;
    event.preventDefault();
  };
  return (
    <div class="stop-finder" data-end={end}>
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        role="combobox"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        placeholder="Find a stop by name"
        aria-autocomplete="list"
        aria-expanded={!!offered}
        aria-controls={`${id}-list`}
        aria-activedescendant={offered?.length ? `${id}-${active}` : undefined}
        value={typed ?? (node === null ? "" : placesIn(feed).nameOf(node))}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onBlur={() => setTyped(null)}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
      />
      {/* The field keeps the focus through a click on the list. */}
      <div
        id={`${id}-list`}
        ref={list}
        role="listbox"
        class="card"
        aria-label="Stops"
        hidden={!offered}
        onMouseDown={(event) => event.preventDefault()}
      >
        {offered?.map((station, row) => (
          <button
            type="button"
            role="option"
            tabIndex={-1}
            key={station}
            id={`${id}-${row}`}
            aria-selected={row === active}
            onClick={() => choose(station)}
          >
            <bdi>{stations.nameOf(station)}</bdi>
            {stations.lines[station].slice(0, MOST_BADGES).map((line) => (
              <Badge key={line} feed={feed} line={line} />
            ))}
          </button>
        ))}
        {offered?.length === 0 && <p class="quiet">No open stop has a name like that.</p>}
      </div>
    </div>
  );
}
