import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GraphLists } from "../../../graph/lists.ts";
import { linkOf } from "../../../scene/graph/edits.ts";
import { Button } from "../../controls/controls.tsx";
import { LongTable, type LongTableRow } from "../../controls/long-table.tsx";
import { usePage } from "../../controls/page.ts";
import { Part } from "../../controls/part.tsx";
import { kindOf } from "../../kinds/catalogue.ts";
import { Formatter } from "../../state/formatter.ts";
import { networkOf } from "./network.ts";

const ROWS_IN_VIEW = 9;

/** Every link, to be failed or mended without aiming at the map. */
export function Links({ lists }: { readonly lists: GraphLists }): JSX.Element {
  const { sandbox } = usePage();
  const network = networkOf(sandbox);
  const { names, from, to, weight, closed, directed } = lists;
  const failed = useMemo(() => closed.reduce((sum, one) => sum + one, 0), [closed]);
  const format = new Formatter(lists);
  const rowAt = (edge: number): LongTableRow => {
    const heading = `${names[from[edge]]} ${directed ? "→" : "–"} ${names[to[edge]]}`;
    const [state, action] = closed[edge] ? ["down", "Mend"] : ["up", "Fail"];
    // A cable fails whole, so an edge takes with it any that runs the other way.
    const both = linkOf(lists, edge).length > 1 ? " both ways" : "";
    return {
      heading,
      cells: [
        format.number(weight[edge]),
        state,
        <Button
          label={action + both}
          key="toggle"
          tabIndex={-1}
          aria-label={`${action} ${heading}${both}`}
          onClick={() => network.toggle(edge)}
        />,
      ],
      marks: [closed[edge] === 1 && "failed"],
      spoken: `${heading}, cost ${format.number(weight[edge])}, ${state}. Enter to ${action.toLowerCase()} it${both}.`,
    };
  };
  const pointed = network.pointedLink.value ?? -1;
  return (
    <Part title="Links" remark={failed > 0 ? `${failed} down` : "all up"}>
      <div class="links">
        <LongTable
          label="Links"
          columns={["Link", "Cost", "State", "Action"]}
          length={from.length}
          height={Math.min(ROWS_IN_VIEW, from.length)}
          pointed={pointed < from.length ? pointed : -1}
          rowAt={rowAt}
          onPoint={(edge, deliberate) => {
            network.pointedLink.value = edge;
            if (deliberate) sandbox.camera.reveal(kindOf(lists).centreOf(from[edge]));
          }}
          onLeave={() => (network.pointedLink.value = null)}
          onEnter={(edge) => network.toggle(edge)}
        />
      </div>
    </Part>
  );
}
