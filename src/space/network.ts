import { withRoom } from "../core/columns.ts";
import type { Edges } from "../core/edges.ts";
import { InputError } from "../core/errors.ts";
import { MAX_EDGES, MAX_NODES } from "../core/limits.ts";
import { type Network, NetworkFull } from "../core/map.ts";
import { NameTable } from "../core/name-table.ts";
import { badStep, shown } from "../core/option-names.ts";
import type { Places } from "../core/places.ts";
import type { SpaceRules } from "./space.ts";

/** Enough for as many keys of 64 characters as there may be states. Keys that grow without end meet this limit first. */
const MAX_KEY_CHARACTERS = 2 ** 28;

/** The states that one query has met, numbered in that order. A test for the end is a node too, which no edge leads to. */
export class SpaceNetwork<State> implements Network<State>, Places<State> {
  readonly noun = "space";
  readonly grows = true;
  readonly takesArrays = true;
  readonly negativeEdge = null;
  readonly maxDegree = 8;
  readonly places = this;
  private readonly states: State[] = [];
  private readonly keys = new NameTable();
  private keyCharacters = 0;
  private expansions = 0;

  constructor(private readonly rules: SpaceRules<State>) {}

  get nodeCount(): number {
    return this.states.length;
  }

  edgesFrom(node: number, edges: Edges): number {
    const state = this.states[node];
    const steps = this.rules.neighbours(state);
    if (typeof steps !== "object" || typeof steps?.[Symbol.iterator] !== "function") {
      throw new InputError(`The neighbours of ${shown(state)} are ${shown(steps)}. Give a list of [next, cost].`);
    }
    this.expansions++;
    let count = 0;
    let given = 0;
    for (const step of steps) {
      if (!Array.isArray(step) || step.length < 2) {
        throw new InputError(`A neighbour of ${shown(state)} is ${shown(step)}. Give each as [next, cost].`);
      }
      const [next, cost] = step;
      if (typeof cost !== "number" || !(cost >= 0)) throw badStep("neighbours", shown(state), shown(next), cost);
      if (++given > MAX_EDGES || this.nodeCount >= MAX_NODES || this.keyCharacters > MAX_KEY_CHARACTERS) {
        throw new NetworkFull(this.expansions);
      }
      if (cost === Infinity) continue;
      edges.neighbour = withRoom(edges.neighbour, count + 1);
      edges.cost = withRoom(edges.cost, count + 1);
      edges.neighbour[count] = this.nodeOf(next);
      edges.cost[count++] = cost;
    }
    return count;
  }

  endsAt(node: number, end: number): boolean {
    const goal = this.states[end];
    if (typeof goal !== "function") return node === end;
    const verdict = goal(this.states[node]);
    // Any promise would count as a yes.
    if (verdict instanceof Promise) throw new InputError("The test for the end gave a promise. Give true or false.");
    return Boolean(verdict);
  }

  costs(): null {
    return null;
  }

  estimate(): null {
    return null;
  }

  nodeOf(state: State, role?: string): number {
    const key = role === "end" && typeof state === "function" ? "test" : this.keyOf(state);
    const node = this.keys.numberOf(key);
    if (node === this.nodeCount) {
      this.states.push(state);
      this.keyCharacters += key.length;
    }
    return node;
  }

  placeOf(node: number): State {
    return this.states[node];
  }

  nameOf(node: number): string {
    return shown(this.states[node]);
  }

  /** Its first character keeps 1 apart from "1". */
  private keyOf(state: State): string {
    const key = this.rules.key ? this.rules.key(state) : state;
    if (typeof key === "string") return `"${key}`;
    if (typeof key === "bigint" || (typeof key === "number" && !Number.isNaN(key))) return `#${key}`;
    throw new InputError(
      this.rules.key
        ? `The key of ${shown(state)} is ${shown(key)}. Give a string or a number.`
        : `The state ${shown(state)} is neither a string nor a number. Give Space.from a key, such as key: JSON.stringify.`,
    );
  }
}
