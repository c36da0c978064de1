import { isNumber } from "../../io/numbers.ts";
import type { Row } from "../sample.ts";

const ARROW = /^(<?--?>|--?|<--?|[→←↔–])$/;
const BACKWARD = /^(<--?|←)$/;
const TWO_WAY = /^(<--?>|↔|--)$/;
/** Two names with an arrow between them and no spaces. A bare dash joins only two words, or two short numbers. */
const JOINED = [
  /^([\p{L}\p{N}_]+)(<?--?>|--|<--?|[→←↔])([\p{L}\p{N}_]+):?$/u,
  /^(\p{L}\w*)(-)(\p{L}\w*):?$/u,
  /^(\d{1,3})(-)(\d{1,3}):?$/,
];
const BULLET = /^([-*•]|\d+[.)])$/;

/**
 * From, to and cost out of the ways in which people write an edge: `A -> B 4`, `A-B: 4`, `1. A to B = 4`, and
 * NetworkX's `A B {'weight': 4}`. A row with none of that is returned itself.
 */
export function plainEdge(row: readonly string[]): readonly string[] {
  if (row.length === 2) return joinedEdge(row);
  if (row.length < 3) return row;
  if (row[2].charCodeAt(0) === 123 && /^\{(['"]|\}$)/.test(row[2])) {
    const weight = /['"]weight['"]:\s*(?:np\.\w+\()?([^,})]+)/.exec(row.slice(2).join(" "));
    return [row[0], row[1], weight?.[1] ?? "1"];
  }
  if (row.length === 3) {
    if (row[1] === "=" && joinedEdge([row[0], row[2]]).length === 3) return joinedEdge([row[0], row[2]]);
    if (ARROW.test(row[1]) && !isNumber(row[2])) return inOrder(row[0], row[1], row[2]);
    return row;
  }
  if (isNumber(row[1]) && isNumber(row[2]) && !BULLET.test(row[0])) return row;
  const cells = row.filter((cell, at) => (at === 0 ? !BULLET.test(cell) : !/^[=:]$/.test(cell)));
  if (cells.length > 3 && (ARROW.test(cells[1]) || cells[1] === "to"))
    return [...inOrder(cells[0], cells[1], cells[2]), ...cells.slice(3)];
  return cells.length === 3 ? plainEdge(cells) : row;
}

/** For a row that `plainEdge` has changed, whether its arrow has two heads, or is DOT's `--`. */
export function isTwoWay(row: readonly string[]): boolean {
  const isJoined = row.length === 2 || row[1] === "=";
  const arrows = isJoined ? [JOINED[0].exec(row[0])?.[2] ?? ""] : row.slice(1, 3);
  return arrows.some((arrow) => TWO_WAY.test(arrow));
}

/** Whether the edges are written as `A B: 4`. One such row among others may as well hold a name with a colon. */
export function putsColonBeforeCost(rows: readonly Row[]): boolean {
  const edges = rows.filter(({ cells }) => cells.length === 3 && isNumber(cells[2]));
  return edges.length > 1 && edges.every(({ cells }) => cells[1].endsWith(":") && !cells[0].endsWith(":"));
}

/** In `1 -> 2` the arrow could be a node and 2 the cost. Where every row is so, it is not. */
export function rowWithArrowAsName(rows: readonly Row[]): Row | undefined {
  const edges = rows.filter(({ cells }) => cells.length === 3 && isNumber(cells[2]));
  return edges.length > 1 && edges.every(({ cells }) => ARROW.test(cells[1])) ? edges[0] : undefined;
}

export function beforeColon(row: readonly string[]): readonly string[] {
  return row.length === 3 ? row.with(1, withoutColon(row[1])) : row;
}

function joinedEdge(row: readonly string[]): readonly string[] {
  const ends = JOINED.find((pattern) => pattern.test(row[0]))?.exec(row[0]);
  return ends && isNumber(row[1]) ? [...inOrder(ends[1], ends[2], ends[3]), row[1]] : row;
}

function inOrder(left: string, arrow: string, right: string): string[] {
  return BACKWARD.test(arrow) ? [withoutColon(right), left] : [left, withoutColon(right)];
}

function withoutColon(name: string): string {
  return name.replace(/(?<=[^:]):$/, "");
}
