import { Board, checkBoardSize, type Terrain } from "../../board/board.ts";
import { MAX_BOARD_SIDE } from "../../core/limits.ts";
import { withRoom } from "../../graph/columns.ts";
import { layersOf, Wall } from "../../scene/board-layers.ts";
import { AmbiguityError, type Contents, FileError, type InputFile, type ReadOptions } from "../format.ts";
import { NamedWalls } from "../io/named-walls.ts";
import { counted } from "../io/wording.ts";

/** Gathers the cells of a cost matrix or a text maze row by row, and then decides which are walls. */
export class Grid {
  width = 0;
  height = 0;
  private readonly fileName: string;
  private readonly named: NamedWalls;
  /** A 0 stays 0 until the end, when it is known whether it is a wall or floor. */
  private values: Terrain = new Uint8Array(0);
  private walls: Uint8Array = new Uint8Array(0);
  private size = 0;
  private line = 0;
  private readonly marks: { start: number | null; end: number | null } = { start: null, end: null };
  private negatives = 0;
  private zeros = 0;
  private markedWalls = 0;
  private ones = 0;
  private others = 0;

  constructor(file: InputFile, options: ReadOptions) {
    this.fileName = file.name;
    this.named = new NamedWalls(options);
  }

  /** Whether `--wall` names this cell's text. */
  isNamedWall(cell: string): boolean {
    return this.named.hasWord(cell);
  }

  beginRow(length: number, line: number): void {
    this.line = line;
    if (this.height === 0) this.width = length;
    if (length > MAX_BOARD_SIDE || this.height === MAX_BOARD_SIDE) {
      throw this.error(
        `The board is larger than the limit of ${MAX_BOARD_SIDE} cells a side. Use a smaller part of it.`,
      );
    }
    if (length !== this.width) {
      const remedy = "Give every row the same number, and leave none empty.";
      throw this.error(`The row has ${counted(length, "cell")}, but the first has ${this.width}. ${remedy}`);
    }
    this.height++;
    this.values = withRoom(this.values, this.size + length);
    this.walls = withRoom(this.walls, this.size + length);
  }

  addNumber(value: number): void {
    const isNamed = this.named.hasValue(value);
    if (isNamed || value < 0) {
      if (!isNamed) this.negatives++;
      this.addWall();
      return;
    }
    if (value === 0) this.zeros++;
    else if (value === 1) this.ones++;
    else this.others++;
    if ((value & 255) !== value && this.values instanceof Uint8Array) this.values = new Float64Array(this.values);
    this.values[this.size++] = value;
  }

  addWall(): void {
    this.markedWalls++;
    this.walls[this.size] = Wall.own;
    this.addFloor();
  }

  /** A cell of cost 1 that was not written as a number. */
  addFloor(): void {
    this.values[this.size++] = 1;
  }

  addMark(mark: "start" | "end"): void {
    if (this.marks[mark] !== null) throw this.error(`The ${mark} is marked a second time. Keep one mark.`);
    this.marks[mark] = this.size;
    this.addFloor();
  }

  finish(notes: Contents["notes"]): Contents {
    const { width, height, size, zeros } = this;
    if (size === 0) throw new FileError(this.fileName, null, "There are no rows of cells.");
    checkBoardSize(width, height);
    if (this.named.words.length === 0 && zeros > 0 && this.others === 0 && !(this.markedWalls > 0 && this.ones > 0)) {
      throw this.whichIsWall();
    }
    const zeroIsWall = this.ones + this.others > 0;
    const values = this.values.slice(0, size);
    const walls = this.walls.slice(0, size);
    for (let node = values.indexOf(0); node >= 0; node = values.indexOf(0, node + 1)) {
      values[node] = 1;
      if (zeroIsWall) walls[node] = Wall.own;
    }
    const wallNotes = this.named.notes();
    if (this.negatives > 0) wallNotes.push("a value below 0 is a wall");
    if (zeros > 0) wallNotes.push(zeroIsWall ? "0 is a wall" : "0 is floor and costs 1");
    const layers = layersOf(new Board(width, height, values, walls, 4));
    return { scene: { world: layers, ...this.marks }, notes: [...notes, ...wallNotes] };
  }

  private whichIsWall(): AmbiguityError {
    const matter = `${this.fileName} holds no number but 0 and 1, and either could be the wall.`;
    return new AmbiguityError(`${matter} Say which with --wall 1 or --wall 0.`, `${matter} Which is it?`, [
      { label: "1 is a wall", options: { wall: 1 } },
      { label: "0 is a wall", options: { wall: 0 } },
    ]);
  }

  private error(reason: string): FileError {
    return new FileError(this.fileName, this.line, reason);
  }
}
