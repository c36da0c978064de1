import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { NO_NODE } from "../../core/map.ts";
import { distanceTableAt, type Row } from "../../sandbox/explain/distance-table.ts";
import { Formatter } from "../../sandbox/explain/formatter.ts";
import { STYLES } from "../../sandbox/explain/styles.ts";
import { chainAt } from "../../sandbox/recording.ts";
import { nameOf } from "../../sandbox/wording.ts";
import { usePage } from "../page.ts";
import "./distances.css";
import { LongTable, type TableRow } from "./long-table.tsx";
import { Part } from "./part.tsx";
import { showNode } from "./pointing.ts";
import type { Shown } from "./shown.ts";

const ROWS_IN_VIEW = 9;
const LONGEST_CHAIN = 2000;

/** The table of node, distance and from. */
export function Distances({ world, recording, moment }: Shown): JSX.Element {
  const { sandbox } = usePage();
  const pointed = sandbox.pointed.value ?? NO_NODE;
  const format = new Formatter(world);
  const table = distanceTableAt(world, recording, moment);
  const isTwoWay = STYLES[recording.algorithm] === "two-way";
  const chain = useMemo(
    () => new Set(chainAt(recording, pointed, moment.events, LONGEST_CHAIN)),
    [recording, pointed, moment.events],
  );
  const follow = ({ from }: Row): void => {
    if (from !== NO_NODE) showNode(sandbox, from);
  };
  const rowAt = (index: number): TableRow => {
    const row = table.rowAt(index);
    const [heading, distance] = [nameOf(world, row.node), format.number(row.distance)];
    const from = row.from === NO_NODE ? null : nameOf(world, row.from);
    const state = stateOf(row, recording.counts.inserts > 0);
    return {
      heading,
      cells: [
        distance,
        from === null ? (
          "–"
        ) : (
          <button key="from" type="button" tabIndex={-1} title={`Follow to ${from}`} onClick={() => follow(row)}>
            {from}
          </button>
        ),
        state,
      ],
      marks: [
        row.settled ? "settled" : row.distance < Infinity ? "reached" : "unseen",
        row.backward && "backward",
        row.onRoute && (recording.outcome.status === "found" ? "on-route" : "on-cycle"),
        chain.has(row.node) && "on-chain",
        row.node === table.current && moment.traced < 1 && "current",
      ],
      spoken: `${heading}, distance ${distance}, from ${from ?? "nowhere"}, ${state}`,
    };
  };
  return (
    <Part title="Table" remark={isTwoWay ? "← is measured from the end" : "follow “from” to the start"}>
      <div class="distances">
        <LongTable
          label="Distances"
          columns={[world.kind === "board" ? "Cell" : "Node", "Distance", "From", "State"]}
          length={table.length}
          height={Math.min(ROWS_IN_VIEW, recording.size.nodes)}
          pointed={table.indexOf(pointed)}
          followed={table.indexOf(table.current)}
          rowAt={rowAt}
          onPoint={(index, deliberate) => {
            const { node } = table.rowAt(index);
            if (deliberate) showNode(sandbox, node);
            else sandbox.pointed.value = node;
          }}
          onLeave={() => (sandbox.pointed.value = null)}
          onEnter={(index) => follow(table.rowAt(index))}
        />
      </div>
    </Part>
  );
}

function stateOf({ distance, settled, backward, onRoute }: Row, hasQueue: boolean): string {
  if (onRoute) return "traced";
  if (distance === Infinity) return "unseen";
  return `${settled ? "settled" : hasQueue ? "queued" : "reached"}${backward ? " ←" : ""}`;
}
