import { InputError } from "../core/errors.ts";
import { shown } from "../core/option-names.ts";
import { SpaceNetwork } from "./network.ts";

export interface SpaceRules<State> {
  /** The states one step on, each with what that step costs: 0 or more, or `Infinity` for no step. */
  neighbours(state: State): Iterable<readonly [next: State, cost: number]>;
  /** Equal for states that are the same. Needed unless states are strings or numbers. */
  key?(state: State): string | number | bigint;
}

/** A world given by a function: a puzzle, a word ladder, a cell with a heading. It may be endless. */
export class Space<State> {
  /** @internal */
  readonly revision = 0;
  protected readonly rules: SpaceRules<State>;

  private constructor(rules: SpaceRules<State>) {
    if (typeof rules?.neighbours !== "function") {
      throw new InputError("A space needs neighbours. Give Space.from({ neighbours: (state) => [[next, cost], …] }).");
    }
    if (rules.key !== undefined && typeof rules.key !== "function") {
      throw new InputError(`The key is ${shown(rules.key)}. Give a function from a state to a string or a number.`);
    }
    this.rules = rules;
  }

  static from<State>(rules: SpaceRules<State>): Space<State> {
    return new Space(rules);
  }

  /** @internal */
  networkFor(): SpaceNetwork<State> {
    return new SpaceNetwork(this.rules);
  }
}
