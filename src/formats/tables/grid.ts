import { Board, type Terrain } from "../../board/board.ts";
import { checkBoardSize } from "../../board/checks.ts";
import { withRoom } from "../../core/columns.ts";
import { InputError } from "../../core/errors.ts";
import { MAX_BOARD_SIDE } from "../../core/limits.ts";
import { layersOf, Wall } from "../../scene/board/layers.ts";
import { ambiguity, type Contents, FileError, type InputFile, type ReadOptions } from "../format.ts";
import { NamedWalls } from "../io/named-walls.ts";
import { counted } from "../io/wording.ts";

/** What a cell that is no number stands for. */
export type Meaning = "wall" | "floor" | "start" | "end";

export const TOO_LARGE = `The board is larger than the limit of ${MAX_BOARD_SIDE} cells a side. Use a smaller part of it.`;

/** Gathers the cells of a cost matrix or a text maze row by row, and then decides which are walls. */
export class Grid {
  width = 0;
  height = 0;
  readonly named: NamedWalls;
  private readonly fileName: string;
  /** A 0 stays 0 until the end, when it is known whether it is a wall or floor. */
  private values: Terrain = new Uint8Array(0);
  private walls: Uint8Array = new Uint8Array(0);
  private size = 0;
  private line = 0;
  private readonly marks: { start?: number; end?: number } = {};
  private readonly has = { negative: false, zero: false, one: false, other: false };

  constructor(file: InputFile, options: ReadOptions) {
    this.fileName = file.name;
    this.named = new NamedWalls(options);
  }

  beginRow(length: number, line: number): void {
    this.line = line;
    if (this.height === 0) this.width = length;
    if (length > MAX_BOARD_SIDE || ++this.height > MAX_BOARD_SIDE) throw this.error(TOO_LARGE);
    if (length !== this.width) {
      const remedy = "Give every row the same number, and leave none empty.";
      throw this.error(`The row has ${counted(length, "cell")}, but the first has ${this.width}. ${remedy}`);
    }
    this.values = withRoom(this.values, this.size + length);
    this.walls = withRoom(this.walls, this.size + length);
  }

  addNumber(value: number): void {
    const isNamed = this.named.hasValue(value);
    if (isNamed || value < 0) {
      this.has.negative ||= !isNamed;
      this.add("wall");
      return;
    }
    if (value === 0) this.has.zero = true;
    else if (value === 1) this.has.one = true;
    else this.has.other = true;
    if ((value & 255) !== value && this.values instanceof Uint8Array) this.values = new Float64Array(this.values);
    this.values[this.size++] = value;
  }

  add(meaning: Meaning): void {
    if (meaning === "wall") this.walls[this.size] = Wall.own;
    else if (meaning !== "floor") {
      if (meaning in this.marks) throw this.error(`The ${meaning} is marked a second time. Keep one mark.`);
      this.marks[meaning] = this.size;
    }
    this.values[this.size++] = 1;
  }

  finish(notes: Contents["notes"]): Contents {
    const { width, height, size, has } = this;
    if (size === 0) throw new InputError("There are no rows of cells.");
    checkBoardSize(width, height);
    const [values, walls] = [this.values.slice(0, size), this.walls.slice(0, size)];
    if (this.named.words.length === 0 && has.zero && !has.other && !(has.one && walls.includes(Wall.own))) {
      const choices = [1, 0].map((wall) => ({ label: `${wall} is a wall`, options: { wall } }));
      throw ambiguity(`${this.fileName} holds no number but 0 and 1, and either could be the wall.`, choices);
    }
    const zeroIsWall = has.one || has.other;
    for (let node = values.indexOf(0); node >= 0; node = values.indexOf(0, node + 1)) {
      values[node] = 1;
      if (zeroIsWall) walls[node] = Wall.own;
    }
    const wallNotes = this.named.notes();
    if (has.negative) wallNotes.push("a value below 0 is a wall");
    if (has.zero) wallNotes.push(zeroIsWall ? "0 is a wall" : "0 is floor and costs 1");
    const world = layersOf(new Board(width, height, values, walls, 4));
    return { scene: { world, ...this.marks }, notes: [...notes, ...wallNotes] };
  }

  private error(reason: string): FileError {
    return new FileError(this.fileName, this.line, reason);
  }
}
