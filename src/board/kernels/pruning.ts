import type { BoardNetwork } from "../network.ts";
import { ACROSS, DOWN } from "../topology.ts";

/** In place of the direction by which the start was entered. */
export const FROM_NOWHERE = 8;

/** Whether a step is worth trying, given the step that came before it and all the cell's exits. */
type Rule = (entered: number, leaving: number, exits: number) => boolean;

const alignmentOf = (one: number, other: number): number => ACROSS[one] * ACROSS[other] + DOWN[one] * DOWN[other];

/** Anywhere but back. */
const leadsOn: Rule = (entered, leaving) => ACROSS[entered] !== -ACROSS[leaving] || DOWN[entered] !== -DOWN[leaving];

/** Among squares, whatever the costs, the parent gets to itself, and to a cell straight beside it, for less. */
const leadsAway: Rule = (entered, leaving) =>
  Math.abs(ACROSS[entered] + ACROSS[leaving]) + Math.abs(DOWN[entered] + DOWN[leaving]) > 1;

/** At a smooth cell with no wall around it, a right angle is a detour. */
const turnsGently: Rule = (entered, leaving) => alignmentOf(entered, leaving) > 0;

/** On even ground some cheapest route takes its diagonals first, and otherwise turns only round the end of a wall. */
const isCanonical: Rule = (entered, leaving, exits) => {
  const alignment = alignmentOf(entered, leaving);
  if (entered >= 4 || entered === leaving) return alignment > 0;
  if (alignment < 0) return false;
  const across = ACROSS[entered] === 0 ? ACROSS[leaving] : -ACROSS[entered];
  const down = DOWN[entered] === 0 ? DOWN[leaving] : -DOWN[entered];
  const besideParent = ACROSS.findIndex((x, direction) => x === across && DOWN[direction] === down);
  return (exits & (1 << besideParent)) === 0;
};

/** A cell is smooth if no cell straight beside it costs more than this many times as much. It must be below √2. */
const SMOOTH_RATIO = 1.4;
const SMOOTH = 256;

/** Leaves out the steps that another route makes for no more. */
export class Pruning {
  /** Each cell's exits, plus `SMOOTH` where it is. Kept between searches, and 0 until learnt. */
  readonly known: Uint16Array | Uint8Array;
  /** The exits worth trying, at 512 × the direction that entered a cell + what is known of it. */
  readonly useful: Uint8Array;
  private readonly smooths: boolean;
  /** How much of the edit log `known` has taken in. */
  private seen: number;

  constructor(
    private readonly network: BoardNetwork,
    routes: "one" | "every",
  ) {
    const { moves, cutCorners } = network.grid;
    const isEven = routes === "one" && moves === 8 && !cutCorners && network.grid.costs().uniform;
    const rule = moves === 6 ? leadsOn : isEven ? isCanonical : leadsAway;
    this.smooths = routes === "one" && moves === 8 && rule === leadsAway;
    this.known = new (this.smooths ? Uint16Array : Uint8Array)(network.nodeCount);
    this.useful = tables.get(rule) ?? tableOf(rule);
    tables.set(rule, this.useful);
    this.seen = network.grid.edits.count;
  }

  forgetEdited(): void {
    const { known, network } = this;
    const { edits } = network.grid;
    if (this.seen === edits.count) return;
    const edited = edits.since(this.seen);
    if (!edited) known.fill(0);
    for (const cell of edited ?? []) {
      known[cell] = 0;
      // At the board's edge this forgets a cell too many, or writes nowhere.
      for (const stride of network.strides) known[cell + stride] = 0;
    }
    this.seen = edits.count;
  }

  learn(cell: number): void {
    const { terrain: at, width } = this.network.places;
    const exits = this.network.exitsOf(cell);
    const isSmooth =
      this.smooths &&
      exits === 255 &&
      Math.max(at[cell + 1], at[cell - 1], at[cell + width], at[cell - width]) <= SMOOTH_RATIO * at[cell];
    this.known[cell] = isSmooth ? exits | SMOOTH : exits;
  }
}

const tables = new Map<Rule, Uint8Array>();

function tableOf(rule: Rule): Uint8Array {
  return new Uint8Array((FROM_NOWHERE + 1) * 512).map((_, index) => {
    const [entered, exits] = [index >> 9, index & 255];
    const isUseful = index & SMOOTH ? turnsGently : rule;
    if (entered === FROM_NOWHERE) return exits;
    return exits & ACROSS.reduce((kept, _, leaving) => kept | (+isUseful(entered, leaving, exits) << leaving), 0);
  });
}
