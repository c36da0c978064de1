import type { ComponentChildren, HTMLAttributes, JSX } from "preact";

/** A column with no name is that of the rows' headings. */
export function TableHead({ columns }: { readonly columns: readonly string[] }): JSX.Element {
  const headings = columns.map((name) =>
    name ? (
      <th key={name} scope="col">
        {name}
      </th>
    ) : (
      <td key={name} />
    ),
  );
  return (
    <thead>
      <tr aria-rowindex={1}>{headings}</tr>
    </thead>
  );
}

interface RowProps extends HTMLAttributes<HTMLTableRowElement> {
  readonly heading: ComponentChildren;
  readonly cells: readonly ComponentChildren[];
}

export function TableRow({ heading, cells, ...attributes }: RowProps): JSX.Element {
  return (
    <tr {...attributes}>
      <th scope="row" title={typeof heading === "string" ? heading : undefined}>
        {heading}
      </th>
      {cells.map((cell, column) => (
        <td key={column}>{cell}</td>
      ))}
    </tr>
  );
}

/** Each term beside its meaning or its figure. */
export function Terms(props: { readonly class: string; readonly pairs: readonly ComponentChildren[][] }): JSX.Element {
  return (
    <dl class={props.class}>
      {props.pairs.map(([term, meaning], index) => (
        <div key={index}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
