import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import type { Query } from "../../../scene/scene.ts";
import { IconButton, type Option, Section, Select } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { formatNumber, nameOf } from "../../state/wording.ts";
import { pickQuery } from "./scene-edits.ts";

/** A scenario may have far more queries than one list can show. */
const A_LIST = 200;

/** It stands above the tabs, so that it is there to hold against the cost that a search finds. */
export function PublishedLength(): JSX.Element | null {
  const { queries, start, end } = usePage().sandbox.scene;
  const query = queries.find((known) => known.start === start && known.end === end);
  if (!query) return null;
  return (
    <p class="pinned quiet">
      Published length <strong>{query.cost}</strong>, with eight moves and no corners cut.
    </p>
  );
}

export function QueryPicker(): JSX.Element {
  const { sandbox } = usePage();
  const { world, queries, start, end } = sandbox.scene;
  const lastPicked = useSignal(0);
  const isOnShow = (query: Query | undefined): boolean => query?.start === start && query.end === end;
  // A scenario may repeat a query, and stepping must get past the repeat.
  const picked = isOnShow(queries[lastPicked.value]) ? lastPicked.value : queries.findIndex(isOnShow);
  const near = picked < 0 ? Math.min(lastPicked.value, queries.length - 1) : picked;
  const first = near - (near % A_LIST);
  const pick = (index: number | string): void => {
    lastPicked.value = Number(index);
    pickQuery(sandbox, Number(index));
  };

  const lists = Array.from({ length: Math.ceil(queries.length / A_LIST) }, (_, list): Option<string> => {
    const from = list * A_LIST;
    return { value: String(from), label: `${from + 1} to ${Math.min(queries.length, from + A_LIST)}` };
  });
  const options = queries.slice(first, first + A_LIST).map((query, offset): Option<string> => {
    const ends = `${nameOf(world, query.start)} → ${nameOf(world, query.end)}`;
    return { value: String(first + offset), label: `${first + offset + 1}: ${ends} (${formatNumber(query.cost)})` };
  });
  const next = picked < 0 ? near : picked + 1;
  return (
    <Section title="Scenario">
      {lists.length > 1 && (
        <Select label={`Of ${queries.length} queries`} value={String(first)} options={lists} onChange={pick} />
      )}
      <div class="row queries">
        <Select
          label="Query"
          value={String(picked)}
          options={picked < 0 ? [{ value: "-1", label: "Pick one…" }, ...options] : options}
          onChange={pick}
        />
        <IconButton label="Previous query" icon={ChevronLeft} disabled={picked < 1} onClick={() => pick(picked - 1)} />
        <IconButton
          label="Next query"
          icon={ChevronRight}
          disabled={next >= queries.length}
          onClick={() => pick(next)}
        />
      </div>
    </Section>
  );
}
