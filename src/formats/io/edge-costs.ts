import { withRoom } from "../../core/columns.ts";
import { noteOf } from "../../core/errors.ts";
import { ambiguity, type Contents, FileError, type Note } from "../format.ts";
import { costChoices, isAskedFor, NO_COSTS, noSuchCost, otherCostNotes, shown } from "./cost-choice.ts";
import { costRank, isNoCost } from "./headings.ts";
import { Numbers } from "./numbers.ts";
import { counted, quoted } from "./wording.ts";

/** The name for a cost that stands by itself, as in `{"B": 4}`. */
export const BARE = "";
/** Lower is likelier. The usual names of costs lie between `usual` and `label`. */
const Rank = { asked: -2, bare: -1, preferred: 0, usual: 10, label: 1000, unknown: 1001, never: Infinity };
/** An edge notes which attribute gave its cost in one byte. Room is kept for likely names that come late. */
const MOST_ATTRIBUTES = { unknown: 100, all: 250 };
/** The units that are known without a space before them. */
export const UNIT = "(?:[kcm]?m|mi|mile|met(?:er|re)|min|minute|h|hr|hour|m?s|sec|second|day|ft|yd|kg)s?";
/** "4 km", "4km" or "$4", but not "2nd" or "5 Main Street". */
const WITH_UNIT = new RegExp(
  String.raw`^(\p{Sc}?) ?([-−+]?[\d.,]+)(?:\s([\p{L}/]{1,12})\.?|\s?(${UNIT}|[\p{Sc}%]))?$`,
  "iu",
);

/** What is known of one attribute over all the edges. */
export interface Attribute {
  readonly name: string;
  /** Counted from 1, in the order of arrival. */
  readonly id: number;
  readonly rank: number;
  readonly numbers: Numbers;
  hasNumber: boolean;
  /** Whether on some edge it says otherwise than another attribute. */
  disagrees: boolean;
  unit?: string;
  /** Why it cannot be the cost. */
  fault?: FileError;
}

/**
 * Finds the cost among the attributes of edges in one pass. Each edge keeps only the value of its likeliest attribute,
 * so memory does not grow with their number.
 */
export class EdgeCosts {
  private readonly attributes = new Map<string, Attribute>();
  private readonly byId: Attribute[] = [];
  /** The first label that is no cost, though it has a figure in it. */
  private caption: string | undefined;
  private sources: Uint8Array = new Uint8Array(0);
  private values: Float64Array = new Float64Array(0);

  /** With `fallbacks`, as in DOT, each edge takes the first of those that it has, and unknown names are only offered. */
  constructor(
    private readonly fileName: string,
    private readonly costFrom: string | undefined,
    private readonly fallbacks: readonly string[] = [],
  ) {}

  read(edge: number, name: string, text: string, line: number): void {
    const attribute = this.attribute(name);
    if (attribute && text !== "") this.set(edge, attribute, this.valueOf(attribute, text, line));
  }

  /** Undefined past the most that are followed. */
  attribute(name: string): Attribute | undefined {
    const known = this.attributes.get(name);
    if (known) return known;
    const [id, rank] = [this.attributes.size + 1, this.rankOf(name)];
    if (id > (rank < Rank.unknown ? MOST_ATTRIBUTES.all + Number(rank < 0) * 5 : MOST_ATTRIBUTES.unknown)) return;
    this.byId[id] = { name, id, rank, numbers: new Numbers(this.fileName), hasNumber: false, disagrees: false };
    this.attributes.set(name, this.byId[id]);
    return this.byId[id];
  }

  /** NaN if the text is no number, with or without a unit. */
  valueOf(attribute: Attribute, text: string, line: number): number {
    let value = attribute.numbers.read(text, line);
    if (!Number.isNaN(value)) {
      attribute.hasNumber = true;
      return value;
    }
    const parts = text.length < 50 ? WITH_UNIT.exec(text) : null;
    if (parts) value = attribute.numbers.read(parts[2], line);
    const name = attribute.name === BARE ? "cost" : attribute.name;
    if (Number.isNaN(value)) {
      // In a drawing, a label is often only a caption.
      const isCaption = this.fallbacks.length > 0 && /label$/.test(name);
      if (isCaption && /\d/.test(text)) this.caption ??= text;
      if (attribute.fault || isCaption) return value;
      const reason = `The ${shown(name)} ${quoted(text)} is not a finite number. Give one such as 4 or 2.5.`;
      attribute.fault = new FileError(this.fileName, line, reason);
      return value;
    }
    attribute.hasNumber = true;
    const unit = parts && (parts[3] ?? parts[4] ?? parts[1]).toLowerCase().replace(/(?<=..)s$/, "");
    if (unit) attribute.unit ??= unit;
    if (unit && unit !== attribute.unit && !attribute.fault) {
      const reason = `The ${shown(name)} ${quoted(text)} is not in ${attribute.unit}, as an earlier one is. Use one unit.`;
      attribute.fault = new FileError(this.fileName, line, reason);
    }
    return value;
  }

  set(edge: number, attribute: Attribute, value: number): void {
    if (edge >= this.sources.length) {
      this.sources = withRoom(this.sources, edge + 1);
      this.values = withRoom(this.values, edge + 1);
    }
    const holder: Attribute | undefined = this.byId[this.sources[edge]];
    if (Number.isNaN(value)) {
      if (holder === attribute) this.sources[edge] = 0;
      return;
    }
    if (holder && holder !== attribute && value !== this.values[edge]) holder.disagrees = attribute.disagrees = true;
    if (holder && byRank(holder, attribute) < 0) return;
    this.sources[edge] = attribute.id;
    this.values[edge] = value;
  }

  /** Fills in the costs, with 1 for an edge that has none. Asks where several attributes are equally likely. */
  finish(weight: Float64Array): Required<Pick<Contents, "notes" | "warnings">> {
    const all = [...this.attributes.values()].sort(byRank);
    const numeric = all.filter(({ name, hasNumber }) => hasNumber && name !== BARE && !isNoCost(name));
    const chosen = this.choose(all, numeric);
    const isChosen = this.byId.map((attribute) => chosen.includes(attribute));
    const tally = new Int32Array(this.byId.length + 1);
    for (let edge = 0; edge < weight.length; edge++) {
      const source = isChosen[this.sources[edge]] ? this.sources[edge] : 0;
      weight[edge] = source ? this.values[edge] : 1;
      tally[source]++;
    }
    const used = chosen.filter(({ id }) => tally[id] > 0);
    const { fault } = chosen.find((one) => one.fault && (used.includes(one) || isPlainlyCost(one))) ?? {};
    if (fault) throw fault;

    const named = used.filter(({ name }) => name !== BARE);
    const sources = named.map(({ name, unit }) => shown(name) + (unit ? ` in ${unit}` : ""));
    const others = numeric.filter((one) => !one.fault && one !== used[0] && (one.disagrees || !chosen.includes(one)));
    const notes = [
      ...(named.length > 0 ? [`cost from ${sources.join(", or else ")}`] : []),
      ...otherCostNotes(others.map(({ name }) => name)),
      ...used.flatMap(({ numbers }) => numbers.finish()),
    ];
    if (tally[0] === 0) return { notes, warnings: [] };
    const edges = counted(tally[0], "edge");
    if (this.fallbacks.length > 0 && this.costFrom === undefined) {
      const doubt = (label: string): Note =>
        noteOf(`The label ${quoted(label)} is not read as a cost. Write one as 4 or "4 km", or give a weight.`);
      const warnings = this.caption === undefined ? [] : [doubt(this.caption)];
      return { notes: [...notes, `cost 1 for ${edges} with neither a weight nor a number as label`], warnings };
    }
    if (used.length === 0) return { notes: ["every edge costs 1", ...notes], warnings: [] };
    const lack = `A cost of 1 is taken for ${edges} with no ${shown(named[0]?.name ?? "cost")}.`;
    return { notes, warnings: [noteOf(lack, { code: "missing-costs", facts: { edges: tally[0] } })] };
  }

  private choose(all: readonly Attribute[], numeric: readonly Attribute[]): Attribute[] {
    const { costFrom } = this;
    const usable = all.filter((one) => one.rank < Rank.never && (one.hasNumber || (one.fault && isPlainlyCost(one))));
    const names = numeric.map(({ name }) => name);
    if (usable[0]?.rank === Rank.asked) return [usable[0]];
    if (isAskedFor(NO_COSTS, costFrom)) return [];
    if (costFrom !== undefined) throw noSuchCost(costFrom, names);
    if (this.fallbacks.length > 0) return usable;
    const [best, next] = usable.filter(({ name }) => name !== BARE);
    if (best?.rank >= Rank.label && (next || best.fault)) {
      const matter = `The edges of ${this.fileName} have numbers as ${names.slice(0, 6).map(quoted).join(" and ")}`;
      throw ambiguity(`${matter}, and none is plainly the cost.`, [...costChoices(names), ...costChoices([NO_COSTS])]);
    }
    return usable.filter((one) => one === best || one.name === BARE);
  }

  private rankOf(name: string): number {
    if (name === BARE) return Rank.bare;
    if (isAskedFor(name, this.costFrom)) return Rank.asked;
    if (this.fallbacks.includes(name)) return Rank.preferred + this.fallbacks.indexOf(name);
    if (costRank(name) < Infinity) return Rank.usual + costRank(name);
    if (this.fallbacks.length > 0 || isNoCost(name)) return Rank.never;
    return /^label$/i.test(name) ? Rank.label : Rank.unknown;
  }
}

function byRank(a: Attribute, b: Attribute): number {
  return a.rank - b.rank || a.id - b.id;
}

/** Text in one of these is a slip. Under another name, such as `time`, it shows that the attribute is no cost. */
function isPlainlyCost({ name, rank }: Attribute): boolean {
  return rank <= Rank.preferred || /^(weight|cost|distance|length)$/i.test(name);
}
