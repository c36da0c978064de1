import type { ComponentChildren, JSX } from "preact";
import "./part.css";

interface PartProps {
  readonly title: string;
  readonly remark?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A part of a panel, whose heading has a quiet remark at the other end of its line. */
export function Part({ title, remark, children }: PartProps): JSX.Element {
  return (
    <section class="part stack">
      <header class="row">
        <h2 class="eyebrow">{title}</h2>
        <p>{remark}</p>
      </header>
      {children}
    </section>
  );
}
