import { batch, signal } from "@preact/signals";
import { NO_NODE } from "../../../core/map.ts";
import type { Activity, NodeState, Overlay, Spot, Status, Tool } from "../../state/activity.ts";
import { byDevice } from "../../state/device.ts";
import { UndoStack } from "../../state/undo-stack.ts";
import { counted } from "../../state/wording.ts";
import { conclusionOf, faultInDistance, faultInPick, stateIn } from "./corrections.ts";
import type { Exercise } from "./exercise.ts";
import { RULES, type Rules } from "./rules.ts";
import { type Offer, type Table, type Turn, type Working, workThrough } from "./working.ts";

interface Position {
  /** The search that breaks ties as the player has so far. */
  readonly working: Working;
  /** How many of its turns are over. */
  readonly step: number;
  /** Whether the next turn's node is picked, and its neighbours' distances are being asked for. */
  readonly isPicked: boolean;
}

const LIST = new Intl.ListFormat("en-GB");

/** The player works an algorithm's table, one node at a time, and is held to the engine's own run of it. */
export class BeTheAlgorithm implements Activity {
  readonly id = "be-the-algorithm";
  readonly ownsScene = true;
  readonly rules: Rules;
  readonly history: UndoStack<Position>;
  readonly mistakes = signal(0);
  /** What was wrong with the last answer, by the node that it was about. */
  readonly faults = signal<ReadonlyMap<number, string>>(new Map());
  private readonly first: Position;
  private readonly toolset: readonly Tool[];

  constructor(readonly exercise: Exercise) {
    this.rules = RULES[exercise.algorithm];
    this.first = { working: exercise.answers, step: 0, isPicked: false };
    this.history = new UndoStack(this.first, () => this.escape());
    const click = ({ node }: Spot): unknown => node !== null && this.pick(node);
    this.toolset = [{ id: "pick", name: "Pick a node", click, drag: () => null }];
  }

  /** Undefined once the exercise is finished. */
  get turn(): Turn | undefined {
    const { working, step } = this.history.position;
    return working.turns[step];
  }

  get table(): Table {
    const { working, step } = this.history.position;
    return this.turn?.before ?? working.turns[step - 1].after;
  }

  get picked(): number | null {
    return this.history.position.isPicked ? (this.turn?.node ?? null) : null;
  }

  get offers(): readonly Offer[] {
    return (this.picked !== null && this.turn?.offers) || [];
  }

  get conclusion(): ReturnType<typeof conclusionOf> | null {
    return this.turn ? null : conclusionOf(this.exercise, this.history.position.working);
  }

  stateOf(node: number): NodeState | null {
    return node === this.picked ? "settled" : stateIn(this.table, node);
  }

  /** Whether picking it would be no answer at all, right or wrong. */
  isSettled(node: number): boolean {
    return this.rules.done === "settled" && this.stateOf(node) === "settled";
  }

  /** A node with no neighbour to ask about is done with at once. */
  pick(node: number): void {
    const { exercise, turn } = this;
    if (!turn || this.picked !== null || !exercise.nodes.includes(node) || this.isSettled(node)) return;
    const fault = faultInPick(exercise, turn, node);
    this.judge(fault ? [[node, fault]] : [], ({ working: { turns }, step }) => {
      const working = workThrough(exercise, [...turns.slice(0, step).map((past) => past.node), node]);
      const isPicked = working.turns[step].offers.length > 0;
      return { working, step: isPicked ? step : step + 1, isPicked };
    });
  }

  /** Takes a new distance for each of `offers`, in their order. */
  answer(distances: readonly number[]): void {
    const { turn } = this;
    if (!turn || this.picked === null) return;
    const faults = turn.offers.flatMap((offer, index): [number, string][] => {
      const fault = faultInDistance(this.exercise, turn, offer, distances[index]);
      return fault ? [[offer.node, fault]] : [];
    });
    this.judge(faults, ({ working, step }) => ({ working, step: step + 1, isPicked: false }));
  }

  tools(): readonly Tool[] {
    return this.toolset;
  }

  canSolve(): boolean {
    return false;
  }

  status(): Status {
    const { picked, mistakes, faults, conclusion, rules } = this;
    const { names } = this.exercise;
    if (conclusion) {
      return {
        text: `${conclusion.heading}, with ${mistakes.value ? counted(mistakes.value, "mistake") : "no mistakes"}`,
      };
    }
    const wrong = LIST.format([...faults.value.keys()].map((node) => names[node]));
    if (picked === null) {
      const text = wrong ? `Not ${wrong}. Pick another node` : `Pick the node that is ${rules.done} next`;
      return { text, hint: `${byDevice("Click", "Tap")} it on the map or in the table.` };
    }
    const asked = LIST.format(this.offers.map(({ node }) => names[node]));
    const text = wrong ? `Look again at ${wrong}` : `${names[picked]} is ${rules.done}. Now update ${asked}`;
    return { text, hint: "Type the new distances in the panel." };
  }

  overlay(): Overlay {
    const { table, picked, offers } = this;
    const { nodes, hasCells } = this.exercise;
    const states = new Map(nodes.flatMap((node) => [this.stateOf(node) ?? []].flat().map((state) => [node, state])));
    const links = [...states]
      .filter(([node]) => table.from[node] !== NO_NODE)
      .map(([node, tone]) => ({ nodes: [table.from[node], node], tone }));
    const asked = offers.map(({ node }) => ({ nodes: [picked ?? node, node], tone: "focus" as const }));
    return {
      // A line between cells would run through their captions.
      paths: hasCells ? [] : [...links, ...asked],
      states,
      rings: [
        ...offers.map(({ node }) => ({ node, tone: "focus" as const })),
        ...[...this.faults.value.keys()].map((node) => ({ node, tone: "warning" as const })),
      ],
      captions: new Map(nodes.map((node) => [node, this.captionOf(node)])),
    };
  }

  space(): void {}

  escape(): void {
    this.faults.value = new Map();
  }

  reset(): void {
    batch(() => {
      this.judge([], () => this.first);
      this.mistakes.value = 0;
    });
  }

  link(): string {
    return this.exercise.link;
  }

  private captionOf(node: number): string {
    const { names, format, hasCells, answers } = this.exercise;
    const tick = this.isSettled(node) ? " ✓" : "";
    const distance = this.stateOf(node) ? format.number(this.table.distance[node]) : "";
    if (hasCells) return [names[node], distance].filter(Boolean).join(": ") + tick;
    const estimate = answers.estimates && format.number(answers.estimates[node]);
    return estimate ? `${distance ? `${distance} +` : "h"} ${estimate}${tick}` : distance + tick;
  }

  private judge(faults: readonly [number, string][], next: (position: Position) => Position): void {
    batch(() => {
      this.faults.value = new Map(faults);
      this.mistakes.value += faults.length;
      if (faults.length === 0) this.history.make(next(this.history.position));
    });
  }
}
