import { ALGORITHMS } from "../../../algorithms/catalogue.ts";
import { BACKWARD, Event } from "../../../algorithms/trace.ts";
import { NO_NODE } from "../../../core/map.ts";
import { type Method, STYLES, type Style } from "../../search/algorithm-styles.ts";
import { matrixAt } from "../../search/matrix.ts";
import { queuesAt } from "../../search/queue-contents.ts";
import { type Direction, isCopy, kindAt, type Recording, reachedAt } from "../../search/recording.ts";
import type { Formatter } from "../formatter.ts";
import { counted } from "../wording.ts";

export interface Sentence {
  /** What happens, with its arithmetic. */
  readonly text: string;
  /** Why, or what follows from it. */
  readonly reason?: string;
  readonly tone?: "good" | "bad";
}

/** One event, with what was known just before it. */
class Step {
  readonly style: Style;
  readonly direction: Direction;
  readonly node: number;
  readonly other: number;
  readonly value: number;
  readonly key: number;
  readonly name: string;

  constructor(
    readonly format: Formatter,
    readonly recording: Recording,
    readonly event: number,
  ) {
    const { kind, node, other, value, key } = recording.trace;
    this.style = STYLES[recording.algorithm];
    this.direction = (kind[event] & BACKWARD) as Direction;
    this.node = node[event];
    this.other = other[event];
    this.value = value[event];
    this.key = (key ?? value)[event];
    this.name = this.node === NO_NODE ? "" : format.name(this.node);
  }

  distanceOf(node: number, direction: Direction = this.direction): number {
    return reachedAt(this.recording, node, this.event, direction)?.distance ?? Infinity;
  }

  /** The distance that the node had. */
  get known(): string {
    return this.format.number(this.distanceOf(this.node));
  }

  /** "6 is at 9; 8 would cost 9 + 6 = 15". */
  get offer(): string {
    const { format, other } = this;
    const paid = this.distanceOf(other);
    const means = this.direction ? format.means(this.node, other) : format.means(other, this.node);
    return `${format.name(other)} is at ${format.number(paid)}; ${this.name}${means} would cost ${format.sum(paid, this.value)}`;
  }

  /** Says so where the gain is lost in the rounding. */
  get lessThanKnown(): string {
    return `${this.format.number(this.value) === this.known ? "a shade " : ""}less than ${this.known}`;
  }

  /** Why it is this node that leaves the queue, which is by the tie rule if the next has the same key. */
  rank(best: string): string {
    const { recording } = this;
    const [, next] = queuesAt(recording, this.event, 2)[this.direction ? 1 : 0].entries;
    if (next?.key !== this.key) return `the ${best} in the queue`;
    return `the ${ALGORITHMS[recording.algorithm].ties} of those that tie for ${best}`;
  }

  get wasSettled(): boolean {
    return reachedAt(this.recording, this.node, this.event, this.direction)?.settled ?? false;
  }

  /** Where the node goes in the queue. */
  get placing(): string {
    return PLACINGS[this.style.method]?.(this) ?? `It waits in the queue at ${this.format.number(this.value)}.`;
  }
}

const PLACINGS: Partial<Record<Method, (step: Step) => string>> = {
  estimated: ({ format, value, key }) => `With its estimate it waits at ${format.sum(value, key)}.`,
  greedy: ({ format, key }) => `It waits at its estimate alone, ${format.number(key)}.`,
  breadth: ({ key }) => `It joins the back of the queue, ${counted(key, "step")} from the start.`,
  depth: () => "It is visited at once, before any other edge is tried.",
  rounds: () => "It has changed, so its edges will be tried.",
  matrix: () => "That is its entry in the start’s row.",
};

const SETTLINGS: Partial<Record<Method, (step: Step) => Sentence>> = {
  estimated: (step) => ({
    text: `Settle ${step.name}: distance + estimate is ${step.format.sum(step.value, step.key)}, ${step.rank("least")}.`,
    reason: finalityOf(step.recording),
  }),
  greedy: (step) => ({
    text: `Settle ${step.name}: its estimate, ${step.format.number(step.key)}, is ${step.rank("least")}.`,
    reason: `The ${step.format.number(step.value)} paid to get here plays no part in the choice.`,
  }),
  breadth: ({ name, format, key, value }) => ({
    text: `Settle ${name}, which has waited longest: ${counted(key, "step")} out, at a cost of ${format.number(value)}.`,
    reason: "No way to it has fewer steps.",
  }),
  depth: ({ name, format, value }) => ({
    text: `Settle ${name} at ${format.number(value)}.`,
    reason: "The first way to a node is the one that it keeps.",
  }),
  matrix: ({ name, format, value }) => ({
    text: `The start’s row gives ${name} the distance ${format.number(value)}.`,
    reason: "Every node has been tried as a stop on the way, so it is final.",
  }),
};

function finalityOf({ doubt, givenEstimates }: Recording): string {
  if (givenEstimates === "inconsistent") return "The estimates are inconsistent, so it may yet be reopened for less.";
  if (doubt) return "A cheaper way to it may exist, which this search can miss.";
  return "The estimate never overshoots, so this distance is final.";
}

function settlingNearest(step: Step): Sentence {
  const { name, format, value, recording, style } = step;
  const text = `Settle ${name} at ${format.number(value)}, ${step.rank("nearest")}.`;
  if (recording.doubt) return { text, reason: "That is taken as final, but a negative edge could still undercut it." };
  if (style.shortcuts) return { text, reason: "Only arcs up to higher ranks may be tried from here." };
  return { text, reason: "That is final: any other way leads through a node that is at least as far." };
}

function settling(step: Step): Sentence {
  const { outcome, searchEvents } = step.recording;
  const sentence = (SETTLINGS[step.style.method] ?? settlingNearest)(step);
  if (step.event < searchEvents - 1 || outcome.status !== "found" || step.style.method === "matrix") return sentence;
  const why = step.style.twoWay
    ? `Both sides have gone too far to beat ${step.format.number(outcome.cost)}`
    : "It is the end";
  return { ...sentence, reason: `${why}, so the search stops.` };
}

function reaching(step: Step): Sentence {
  if (step.other !== NO_NODE)
    return {
      text: `${step.offer}, the first way found.`,
      reason: `It comes from ${step.format.name(step.other)}. ${step.placing}`,
    };
  return { text: `Begin at ${step.name}, whose distance is 0.`, reason: step.placing };
}

function keeping(step: Step): Sentence {
  const { offer, name, known, value } = step;
  const ignoresCost = step.style.method === "breadth" || step.style.method === "depth";
  if (ignoresCost && step.format.gap(value, step.distanceOf(step.node)) < 0) {
    const reason = `But ${name} has been seen, and this search never looks at costs.`;
    return { text: `${offer}, ${step.lessThanKnown}.`, reason, tone: "bad" };
  }
  return { text: `${offer}, no better than ${known}.`, reason: `${name} stays as it is.` };
}

function meeting(step: Step): Sentence {
  const { name, format, value } = step;
  const paid = step.distanceOf(step.node, 0);
  if (paid === Infinity) {
    const text = `No wall is in the way to ${name}, and going straight there costs ${format.number(value)}.`;
    return { text, reason: "No way round a corner can be shorter.", tone: "good" };
  }
  return {
    text: `The searches meet at ${name}: ${format.sum(paid, value)}, the best so far.`,
    reason: "They go on for as long as a cheaper meeting is possible.",
    tone: "good",
  };
}

function improving({ format, recording, event, node, other, value }: Step): Sentence {
  const [from, to] = [format.name(other), format.name(node)];
  const matrix = matrixAt(recording, event);
  if (!matrix || matrix.pivot === NO_NODE) {
    return {
      text: `The edge from ${from} to ${to} costs ${format.number(value)}.`,
      reason: "The matrix begins as the edges.",
    };
  }
  const { size, distance, pivot } = matrix;
  const known = distance[other * size + node];
  const sum = format.sum(distance[other * size + pivot], value);
  const text = `${from} to ${to} through ${format.name(pivot)} costs ${sum}, less than ${format.number(known)}.`;
  if (other !== node) return { text, reason: `Row ${from}, column ${to} takes the new value.` };
  return { text, reason: "A way from a node to itself that costs less than 0 is a negative cycle.", tone: "bad" };
}

const SENTENCES: Record<keyof typeof Event, (step: Step) => Sentence> = {
  reach: reaching,
  lower: (step) => ({
    text: `${step.offer}, ${step.lessThanKnown}, so ${step.wasSettled ? "reopen" : "lower"} it.`,
    reason: `It ${step.wasSettled ? "was settled too soon, and " : ""}now comes from ${step.format.name(step.other)}. ${step.placing}`,
  }),
  settle: settling,
  keep: keeping,
  miss: ({ offer, lessThanKnown, name, known }) => ({
    text: `${offer}, ${lessThanKnown}, but too late.`,
    reason: `${name} is settled, so it stays at ${known}, and whatever was reached from it stays too dear.`,
    tone: "bad",
  }),
  meet: meeting,
  round: ({ value }) => ({
    text: `Round ${value}: try the edges out of every node that has changed.`,
    reason: `After it, no route of up to ${counted(value, "edge")} is cheaper than the table says.`,
  }),
  pivot: ({ name }) => ({
    text: `Try ${name} as a stop on the way between every pair.`,
    reason: `Each entry is set against the way to ${name} plus the way on from ${name}.`,
  }),
  improve: improving,
  unpack: ({ format, name, other, value }) => ({
    text: `The shortcut ${format.name(other)} → ${name} stands for ${format.name(other)} → ${format.name(value)} → ${name}.`,
    reason: "Its two halves add up to the same cost, and may be shortcuts themselves.",
  }),
};

const KINDS = new Map(Object.entries(Event).map(([name, kind]) => [kind as number, name as keyof typeof Event]));

export function sentenceOfEvent(format: Formatter, recording: Recording, event: number): Sentence {
  const step = new Step(format, recording, event);
  const kind = KINDS.get(kindAt(recording.trace, event)) as keyof typeof Event;
  const plain = SENTENCES[kind](step);
  const isAboutCopy = kind === "reach" && isCopy(recording, step.node);
  const why = `${step.name} is a copy of the place, as the lawful way on from it depends on how one came.`;
  const sentence = isAboutCopy ? { ...plain, reason: `${why} ${step.placing}` } : plain;
  if (!step.style.twoWay || Event[kind] >= Event.meet) return sentence;
  return { ...sentence, text: `${step.direction ? "Backward" : "Forward"}: ${sentence.text}` };
}
