import { batch, signal } from "@preact/signals";
import type { Activity, NodeState, Overlay, Spot, Status, Tool } from "../../state/activity.ts";
import { byDevice } from "../../state/device.ts";
import { UndoStack } from "../../state/undo-stack.ts";
import { counted } from "../../state/wording.ts";
import { faultInDistance, faultInPick } from "./corrections.ts";
import { afterSettling, type DijkstraTable, firstTable, type Offer, offersFrom, waitingIn } from "./dijkstra-table.ts";
import { type Exercise, exerciseLink } from "./exercise.ts";

interface Position {
  readonly table: DijkstraTable;
  /** The node whose neighbours' distances are being asked for. */
  readonly picked: number | null;
}

const LIST = new Intl.ListFormat("en-GB");

/** The player works Dijkstra's table, one settled node at a time. No search ever runs. */
export class BeTheAlgorithm implements Activity {
  readonly id = "be-the-algorithm";
  readonly ownsScene = true;
  readonly history: UndoStack<Position>;
  readonly mistakes = signal(0);
  /** What was wrong with the last answer, by the node that it was about. */
  readonly faults = signal<ReadonlyMap<number, string>>(new Map());
  private readonly first: Position;
  private readonly toolset: readonly Tool[];

  constructor(readonly exercise: Exercise) {
    this.first = { table: firstTable(exercise.network, exercise.nodes[0]), picked: null };
    this.history = new UndoStack(this.first, () => this.escape());
    const click = ({ node }: Spot): unknown => node !== null && this.pick(node);
    this.toolset = [{ id: "pick", name: "Pick a node", click, drag: () => null }];
  }

  get table(): DijkstraTable {
    return this.history.position.table;
  }

  get picked(): number | null {
    return this.history.position.picked;
  }

  get offers(): Offer[] {
    return this.picked === null ? [] : offersFrom(this.exercise.network, this.table, this.picked);
  }

  get finished(): boolean {
    return waitingIn(this.table).length === 0;
  }

  /** Any of the nearest nodes is right. One with no neighbour left to ask about is settled at once. */
  pick(node: number): void {
    const { exercise, table } = this;
    if (this.picked !== null || !exercise.nodes.includes(node) || table.settled.includes(node)) return;
    const fault = faultInPick(exercise, table, node);
    const asks = offersFrom(exercise.network, table, node).length > 0;
    this.judge(fault ? [[node, fault]] : [], asks ? { table, picked: node } : this.settling(node));
  }

  /** Takes a new distance for each of `offers`, in their order. */
  answer(distances: readonly number[]): void {
    const { picked } = this;
    if (picked === null) return;
    const faults = this.offers.flatMap((offer, index): [number, string][] => {
      const fault = faultInDistance(this.exercise, picked, offer, distances[index]);
      return fault ? [[offer.node, fault]] : [];
    });
    this.judge(faults, this.settling(picked));
  }

  tools(): readonly Tool[] {
    return this.toolset;
  }

  canSolve(): boolean {
    return false;
  }

  status(): Status {
    const { picked, mistakes, faults } = this;
    const { names } = this.exercise;
    if (this.finished) {
      return {
        text: `Every node is settled, with ${mistakes.value ? counted(mistakes.value, "mistake") : "no mistakes"}`,
      };
    }
    const wrong = LIST.format([...faults.value.keys()].map((node) => names[node]));
    if (picked === null) {
      const text = wrong ? `Not ${wrong}. Pick another node` : "Pick the node that is settled next";
      return { text, hint: `${byDevice("Click", "Tap")} it on the map or in the table.` };
    }
    const asked = LIST.format(this.offers.map(({ node }) => names[node]));
    const text = wrong ? `Look again at ${wrong}` : `${names[picked]} is settled. Now update ${asked}`;
    return { text, hint: "Type the new distances in the panel." };
  }

  overlay(): Overlay {
    const { table, picked } = this;
    const { nodes, names, kind } = this.exercise;
    const settled = picked === null ? table.settled : [...table.settled, picked];
    const toneOf = (node: number): NodeState => (settled.includes(node) ? "settled" : "frontier");
    const reached = nodes.filter((node) => table.distance[node] < Infinity);
    const captionOf = (node: number): string => {
      const distance = reached.includes(node) ? `${table.distance[node]}${settled.includes(node) ? " ✓" : ""}` : "";
      return kind === "grid" ? [names[node], distance].filter(Boolean).join(": ") : distance;
    };
    const links = reached.slice(1).map((node) => ({ nodes: [table.from[node], node], tone: toneOf(node) }));
    const asked = this.offers.map(({ node }) => ({ nodes: [picked ?? node, node], tone: "focus" as const }));
    return {
      // A line between cells would run through their captions.
      paths: kind === "graph" ? [...links, ...asked] : [],
      states: new Map(reached.map((node) => [node, toneOf(node)])),
      rings: [
        ...this.offers.map(({ node }) => ({ node, tone: "focus" as const })),
        ...[...this.faults.value.keys()].map((node) => ({ node, tone: "warning" as const })),
      ],
      captions: new Map((kind === "grid" ? nodes : reached).map((node) => [node, captionOf(node)])),
    };
  }

  space(): void {}

  escape(): void {
    this.faults.value = new Map();
  }

  reset(): void {
    batch(() => {
      this.judge([], this.first);
      this.mistakes.value = 0;
    });
  }

  link(): string {
    return exerciseLink(this.exercise.kind, this.exercise.number);
  }

  private settling(node: number): Position {
    return { table: afterSettling(this.exercise.network, this.table, node), picked: null };
  }

  private judge(faults: readonly [number, string][], next: Position): void {
    batch(() => {
      this.faults.value = new Map(faults);
      this.mistakes.value += faults.length;
      if (faults.length === 0) this.history.make(next);
    });
  }
}
