import { InputError } from "../core/errors.ts";
import { MAX_BOARD_SIDE } from "../core/limits.ts";
import { MOVES, type Moves } from "../core/map.ts";
import { shown } from "../core/option-names.ts";

export function checkBoardSize(width: number, height: number): void {
  if ([width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_BOARD_SIDE)) return;
  throw new InputError(
    `A board cannot be ${shown(width)} × ${shown(height)}. Each side is a whole number from 1 to the limit of ${MAX_BOARD_SIDE} cells.`,
  );
}

/** Checks the arguments of `Board.fromCosts`, all but each cost. */
export function checkBoardShape(width: number, height: number, costs: ArrayLike<number>, moves: Moves): void {
  if (typeof width !== "number") {
    throw new InputError(
      `The width cannot be ${shown(width)}. Call Board.fromCosts(width, height, costs), with one flat list of costs.`,
    );
  }
  checkBoardSize(width, height);
  if (!MOVES.includes(moves)) throw new InputError(`moves is ${shown(moves)}, but must be 4, 6 or 8.`);
  if (typeof costs?.[0] === "object" && costs[0] !== null && "length" in costs[0]) {
    throw new InputError("The costs are a list of rows. Give one flat list, row by row: rows.flat().");
  }
  if (costs?.length !== width * height) {
    throw new InputError(
      `A ${width} × ${height} board needs ${width * height} costs, row by row, but got ${shown(costs?.length ?? costs)}.`,
    );
  }
}

export function badCost(cell: string, cost: unknown): InputError {
  const given = Array.isArray(cost) ? "a list" : `${typeof cost === "string" ? "the text " : ""}${shown(cost)}`;
  return new InputError(`The cost at ${cell} is ${given}. Give a number above 0, or Infinity for a wall.`);
}
