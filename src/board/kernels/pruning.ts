import type { BoardNetwork } from "../network.ts";
import { ACROSS, DOWN } from "../topology.ts";

/** In place of the direction by which the start was entered. */
export const FROM_NOWHERE = 8;

type Rule = (entered: number, leaving: number, exits: number) => boolean;

/** Whatever the costs, the parent gets to itself, and to a cell straight beside it, for less. */
const leadsAway: Rule = (entered, leaving) =>
  Math.abs(ACROSS[entered] + ACROSS[leaving]) + Math.abs(DOWN[entered] + DOWN[leaving]) > 1;

/** On even ground some cheapest route takes its diagonals first, and otherwise turns only round the end of a wall. */
const isCanonical: Rule = (entered, leaving, exits) => {
  const alignment = ACROSS[entered] * ACROSS[leaving] + DOWN[entered] * DOWN[leaving];
  if (entered >= 4 || entered === leaving) return alignment > 0;
  if (alignment < 0) return false;
  const across = ACROSS[entered] === 0 ? ACROSS[leaving] : -ACROSS[entered];
  const down = DOWN[entered] === 0 ? DOWN[leaving] : -DOWN[entered];
  const besideParent = ACROSS.findIndex((x, direction) => x === across && DOWN[direction] === down);
  return (exits & (1 << besideParent)) === 0;
};

const tables = new Map<Rule, Uint8Array>();

/** The exits of a cell that are worth trying, at 256 × the direction that entered it + all its exits. */
export function usefulExits(network: BoardNetwork, routes: "one" | "every"): Uint8Array {
  const { moves, cutCorners } = network.grid;
  const rule = routes === "one" && moves === 8 && !cutCorners && network.costs().uniform ? isCanonical : leadsAway;
  const table = tables.get(rule) ?? tableOf(rule);
  tables.set(rule, table);
  return table;
}

function tableOf(isWorthTrying: Rule): Uint8Array {
  return Uint8Array.from({ length: (FROM_NOWHERE + 1) * 256 }, (_, index) => {
    const entered = index >> 8;
    const exits = index & 255;
    if (entered === FROM_NOWHERE) return exits;
    return exits & ACROSS.reduce((kept, _, leaving) => kept | (+isWorthTrying(entered, leaving, exits) << leaving), 0);
  });
}
