import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { NO_NODE } from "../../../core/map.ts";
import { usePage } from "../../controls/page.ts";
import { type Matrix, matrixAt } from "../../search/matrix.ts";
import type { Formatter } from "../../state/formatter.ts";
import "./matrix-table.css";
import { Part } from "../../controls/part.tsx";
import { showNode, unlessTouch } from "../../controls/pointing.ts";
import type { ExplainedSearch } from "./explained-search.ts";

/** Floyd–Warshall's matrix, with the pivot's row and column and the entries that it has changed. */
export function MatrixTable({ format, recording, moment: { events } }: ExplainedSearch): JSX.Element {
  const matrix = useMemo(() => matrixAt(recording, events), [recording, events]);
  const { nodes } = recording.size;
  if (!matrix) {
    return (
      <Part title="Matrix">
        <p class="quiet">
          The matrix is shown for up to 30 nodes. This map’s {nodes} make {(nodes ** 2).toLocaleString("en")} entries,
          too many to read, so only the routes from the start are played.
        </p>
      </Part>
    );
  }
  const through = matrix.pivot === NO_NODE ? "" : `, through ${format.name(matrix.pivot)}`;
  return (
    <Part title="Matrix" remark={`from row to column${through}`}>
      <Entries {...{ matrix, format }} />
    </Part>
  );
}

function Entries({ matrix, format }: { readonly matrix: Matrix; readonly format: Formatter }): JSX.Element {
  const { sandbox } = usePage();
  const { pointed } = sandbox;
  const { size, distance, pivot, changed, latest } = matrix;
  const nodes = Array.from({ length: size }, (_, node) => node);
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const cell = frame.current?.querySelector<HTMLElement>(".latest");
    if (cell) frame.current?.scrollTo(cell.offsetLeft - 160, cell.offsetTop - 120);
  }, [latest]);
  const summands =
    latest < 0 || pivot === NO_NODE ? [] : [latest - (latest % size) + pivot, pivot * size + (latest % size)];
  const heading = (node: number, scope: "row" | "col"): JSX.Element => (
    <th
      key={node}
      scope={scope}
      class={`${node === pivot ? "pivot" : ""} ${node === pointed.value ? "pointed" : ""}`}
      onPointerMove={() => showNode(sandbox, node, false)}
      onPointerDown={() => showNode(sandbox, node, false)}
      onPointerLeave={unlessTouch(() => (pointed.value = null))}
    >
      {format.name(node)}
    </th>
  );
  const cell = (from: number, to: number): JSX.Element => {
    const entry = from * size + to;
    const former = changed.get(entry);
    const marks = [
      (from === pivot || to === pivot) && "pivot",
      distance[entry] === Infinity && "unseen",
      former !== undefined && "changed",
      entry === latest && "latest",
      summands.includes(entry) && "summand",
    ];
    return (
      <td
        key={to}
        class={marks.filter(Boolean).join(" ")}
        title={former === undefined ? "" : `was ${format.number(former)}`}
      >
        {format.number(distance[entry])}
      </td>
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach.
    <section class="matrix card" aria-label="All pairs" tabIndex={0} ref={frame}>
      <table aria-label="Matrix">
        <thead>
          <tr>
            <td />
            {nodes.map((node) => heading(node, "col"))}
          </tr>
        </thead>
        <tbody>
          {nodes.map((from) => (
            <tr key={from}>
              {heading(from, "row")}
              {nodes.map((to) => cell(from, to))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
