import { withRoom } from "../../core/columns.ts";
import { type Note, noteOf } from "../../core/errors.ts";
import { unlessBlank } from "../../graph/estimates.ts";
import type { GraphLists } from "../../graph/lists.ts";
import { numberIn } from "./numbers.ts";
import { counted, quoted } from "./wording.ts";

/** The text of a node's `h`. Beside a `w` it is the height of a box, and no estimate. */
export function estimateAmong<Value>(attributes: ReadonlyMap<string, Value>): Value | undefined {
  return attributes.has("w") || attributes.has("W") ? undefined : (attributes.get("h") ?? attributes.get("H"));
}

/** Gathers the nodes' `h`. One that is no estimate is left out with a warning, as the graph can be searched without. */
export class NodeEstimates {
  private values: Float64Array = new Float64Array(0);
  private firstBad: { node: number; text: string } | undefined;
  private badCount = 0;

  read(node: number, written: string | undefined): void {
    const text = written?.trim();
    if (text === undefined) return;
    const value = numberIn(text);
    const isEstimate = value >= 0;
    if (!isEstimate && !/^(null|none|)$/i.test(text) && this.badCount++ === 0) this.firstBad = { node, text };
    const known = this.values.length;
    if (node >= known) this.values = withRoom(this.values, node + 1).fill(Number.NaN, known);
    this.values[node] = isEstimate ? value : Number.NaN;
  }

  /** The graph with its estimates, and what there is to say of them. */
  finish(lists: GraphLists): { world: GraphLists; notes: string[]; warnings: Note<never>[] } {
    const { names } = lists;
    const warnings = this.warnings(names);
    if (!unlessBlank(this.values)) return { world: lists, notes: [], warnings };
    const estimates = new Float64Array(names.length).fill(Number.NaN);
    estimates.set(this.values.subarray(0, names.length));
    const missing = estimates.filter(Number.isNaN).length;
    const note = `estimates from h${missing > 0 ? `, and 0 for ${counted(missing, "node")} with none` : ""}`;
    return { world: { ...lists, estimates }, notes: [note], warnings };
  }

  private warnings(names: readonly string[]): Note<never>[] {
    if (!this.firstBad) return [];
    const { node, text } = this.firstBad;
    const others = this.badCount > 1 ? `, with ${this.badCount - 1} more like it` : "";
    const message = `The h of ${quoted(names[node])} is ${quoted(text)}, which is left out${others}. An estimate is a finite number, 0 or more.`;
    return [noteOf(message, { code: "bad-estimate", facts: { node: names[node], value: text, count: this.badCount } })];
  }
}
