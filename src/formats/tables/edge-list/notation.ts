import { isNumber } from "../../io/numbers.ts";

export const ARROW = /^(<?--?>|--?|<--?|[→←↔–])$/;
const BACKWARD = /^(<--?|←)$/;
const TWO_WAY = /^(<--?>|↔|--)$/;
/** Two names with an arrow between them and no spaces. A bare dash joins only two words, or two short numbers. */
const JOINED =
  /^([\p{L}\p{N}_]+)(<?--?>|--|<--?|[→←↔])([\p{L}\p{N}_]+):?$|^(\p{L}\w*)(-)(\p{L}\w*):?$|^(\d{1,3})(-)(\d{1,3}):?$/u;
const BULLET = /^([-*•]|\d+[.)])$/;

/**
 * From, to and cost out of the ways in which people write an edge: `A -> B 4`, `A-B: 4`, `1. A to B = 4`.
 * A row with none of that is returned itself.
 */
export function plainEdge(row: readonly string[]): readonly string[] & { isTwoWay?: boolean } {
  if (row.length < 2 || (row.length === 3 && row[1] !== "=" && (!ARROW.test(row[1]) || isNumber(row[2])))) return row;
  if (row.length > 3 && isNumber(row[1]) && isNumber(row[2]) && !BULLET.test(row[0])) return row;
  const bare = row.filter((cell, at) => (at === 0 ? row.length < 4 || !BULLET.test(cell) : !/^[=:]$/.test(cell)));
  const joined = bare.length === 2 && isNumber(bare[1]) ? JOINED.exec(bare[0]) : null;
  const [left, arrow, right, ...rest] = joined ? [...joined.slice(1).filter(Boolean), bare[1]] : bare;
  const hasArrow =
    rest.length > 0
      ? ARROW.test(arrow) || arrow === "to"
      : right !== undefined && ARROW.test(arrow) && !isNumber(right);
  if (!hasArrow) return bare.length === 3 ? bare : row;
  const ends = BACKWARD.test(arrow) ? [withoutColon(right), left] : [left, withoutColon(right)];
  return Object.assign([...ends, ...rest], { isTwoWay: TWO_WAY.test(arrow) });
}

export function withoutColon(name: string): string {
  return name.replace(/(?<=[^:]):$/, "");
}
