import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ALGORITHMS } from "../../../algorithms/catalogue.ts";
import { NO_NODE } from "../../../core/map.ts";
import { Button } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { kindOf } from "../../kinds/catalogue.ts";
import { STYLES } from "../../search/algorithm-styles.ts";
import { chainAt, type Recording } from "../../search/recording.ts";
import type { Moment } from "../../state/playback.ts";
import { narrowLabelOf } from "../../state/wording.ts";
import { distanceTableAt, type Row } from "./distance-table.ts";
import "./distances.css";
import { LongTable, type LongTableRow } from "../../controls/long-table.tsx";
import { Part } from "../../controls/part.tsx";
import { showNode } from "../../controls/pointing.ts";
import type { ExplainedSearch } from "./explained-search.ts";

const ROWS_IN_VIEW = 9;
const LONGEST_CHAIN = 2000;

/** The table of node, distance and from. */
export function Distances({ world, format, recording, moment }: ExplainedSearch): JSX.Element {
  const { sandbox } = usePage();
  const pointed = sandbox.pointed.value ?? NO_NODE;
  const table = distanceTableAt(world, recording, moment);
  const { twoWay } = STYLES[recording.algorithm];
  const isAimed = ALGORITHMS[recording.algorithm].uses.includes("heuristic");
  const chain = useMemo(
    () => new Set(chainAt(recording, pointed, moment.events, LONGEST_CHAIN)),
    [recording, pointed, moment.events],
  );
  const follow = ({ parent }: Row): void => {
    if (parent !== NO_NODE) showNode(sandbox, parent);
  };
  const rowAt = (index: number): LongTableRow => {
    const row = table.rowAt(index);
    const [heading, distance] = [narrowLabelOf(world, row.node), format.number(row.distance)];
    const from = row.parent === NO_NODE ? null : narrowLabelOf(world, row.parent);
    const state = stateOf(row, recording, moment);
    const estimate = row.estimate === null ? null : format.number(row.estimate);
    return {
      heading,
      cells: [
        distance,
        ...(isAimed ? [estimate ?? "–"] : []),
        from === null ? (
          "–"
        ) : (
          <Button label={from} key="from" tabIndex={-1} title={`Follow to ${from}`} onClick={() => follow(row)} />
        ),
        state,
      ],
      marks: [
        row.settled || state === "final" ? "settled" : row.distance < Infinity ? "reached" : "unseen",
        row.backward && "backward",
        row.onRoute && (recording.outcome.status === "found" ? "on-route" : "on-cycle"),
        chain.has(row.node) && "on-chain",
        row.node === table.current && moment.traced < 1 && "current",
      ],
      spoken: `${heading}, distance ${distance}, ${estimate ? `estimate ${estimate}, ` : ""}from ${from ?? "nowhere"}, ${state}`,
    };
  };
  return (
    <Part title="Table" remark={twoWay ? "← is measured from the end" : "follow “from” to the start"}>
      <div class={isAimed ? "distances aimed" : "distances"}>
        <LongTable
          label="Distances"
          columns={[kindOf(world).words.node, "Distance", ...(isAimed ? ["Estimate"] : []), "From", "State"]}
          length={table.length}
          height={Math.min(ROWS_IN_VIEW, recording.size.nodes)}
          pointed={table.indexOf(pointed)}
          followed={table.indexOf(table.current)}
          rowAt={rowAt}
          onPoint={(index, deliberate) => showNode(sandbox, table.rowAt(index).node, deliberate)}
          onLeave={() => (sandbox.pointed.value = null)}
          onEnter={(index) => follow(table.rowAt(index))}
        />
      </div>
    </Part>
  );
}

function stateOf({ distance, settled, backward, onRoute }: Row, recording: Recording, { events }: Moment): string {
  if (onRoute) return "traced";
  if (distance === Infinity) return "unseen";
  if (settled || recording.counts.inserts > 0) return `${settled ? "settled" : "queued"}${backward ? " ←" : ""}`;
  // With no queue nothing is settled on the way, and all is final at the end.
  return events >= recording.searchEvents && recording.outcome.status !== "negative-cycle" ? "final" : "reached";
}
