import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { mapOf } from "../../../scene/scene.ts";
import { Switch } from "../../controls/controls.tsx";
import { LongTable, type LongTableRow } from "../../controls/long-table.tsx";
import { usePage } from "../../controls/page.ts";
import { Part } from "../../controls/part.tsx";
import { showNode } from "../../controls/pointing.ts";
import { byDevice } from "../../state/device.ts";
import { Formatter } from "../../state/formatter.ts";
import type { Entry, Forwarding } from "./forwarding.ts";

const ROWS_IN_VIEW = 10;

/** The cost and next hops of each destination, with the old values where a failed link has changed them. */
export function Destinations({ forwarding }: { readonly forwarding: Forwarding }): JSX.Element {
  const { sandbox } = usePage();
  const { lists, cycle, destinations, changed } = forwarding;
  const onlyChanged = useSignal(false);
  const format = new Formatter(lists);
  if (cycle) {
    return (
      <p class="callout" data-tone="warning">
        There is no table: {format.route(cycle)} is a negative cycle, so a packet would gain by going round it for ever.
        Fail one of its links to break it.
      </p>
    );
  }
  const nodes = onlyChanged.value ? changed : destinations;
  const pointed = nodes.indexOf(sandbox.pointed.value ?? -1);
  const wordsOf = ({ cost, hops }: Entry): string[] => [
    format.number(cost),
    Array.from(hops, (hop) => lists.names[hop]).join(", ") || "no route",
  ];
  const rowAt = (index: number): LongTableRow => {
    const heading = lists.names[nodes[index]];
    const formerEntry = forwarding.formerEntryOf(nodes[index]);
    const [now, former] = [wordsOf(forwarding.entryOf(nodes[index])), formerEntry && wordsOf(formerEntry)];
    return {
      heading,
      cells: now.map((words, column) => <Change key={column} now={words} former={former?.[column] ?? words} />),
      marks: [former !== null && "changed"],
      spoken: `${heading}: cost ${now.join(", by ")}${former ? `; it was ${former.join(", by ")}` : ""}`,
    };
  };
  return (
    <Part
      title="Destinations"
      remark={changed.length > 0 ? `${changed.length} changed` : `${byDevice("point at", "tap")} one to see its routes`}
    >
      <LongTable
        label="Routes"
        columns={["To", "Cost", "Next hops"]}
        length={nodes.length}
        height={Math.min(ROWS_IN_VIEW, destinations.length)}
        {...{ pointed, rowAt }}
        followed={nodes.indexOf(changed[0])}
        onPoint={(index, deliberate) => showNode(sandbox, nodes[index], deliberate)}
        onLeave={() => (sandbox.pointed.value = null)}
        onEnter={(index) => sandbox.edit({ start: nodes[index] })}
      />
      <p class="quiet whole-row">{pointed >= 0 && rowAt(pointed).spoken}</p>
      {(destinations.length > ROWS_IN_VIEW || onlyChanged.value) && (
        <Switch
          label="Only rows that changed"
          checked={onlyChanged.value}
          onChange={(on) => (onlyChanged.value = on)}
        />
      )}
      {mapOf(lists).costRange().cheapest < 0 && (
        <p class="callout" data-tone="warning">
          A link here has a negative cost, which no routing protocol allows. Dijkstra could go wrong, so this table
          comes from Bellman–Ford.
        </p>
      )}
    </Part>
  );
}

function Change({ now, former }: { readonly now: string; readonly former: string }): JSX.Element {
  return (
    <>
      {now}
      {former !== now && (
        <>
          <span class="spoken">, was</span> <del>{former}</del>
        </>
      )}
    </>
  );
}
