import type { OnProgress } from "../../core/progress.ts";
import type { InputFile } from "../format.ts";
import { Literals } from "../literals/literals.ts";
import type { CellData } from "./cell-data.ts";
import { type Fields, SAVE_AGAIN } from "./fields.ts";
import type { Allowance } from "./limits.ts";

const NUMBERS = /[^\]]{1,65536}/y;
const BASE64 = /(?:[\w+/= ]{1,999}|\\u[\da-f]{4}|\\[/nrt]){1,99}/iy;

/** What to do at each field of an object: keep its plain value, or read it. Any other field is passed. */
export type Plan = Readonly<Record<string, true | (() => void)>>;

/** JSON as level editors write it, where one list or string may hold millions of cells. */
export class LevelJson extends Literals {
  constructor(
    file: InputFile,
    readonly allowance: Allowance,
    onProgress?: OnProgress,
  ) {
    super(file, onProgress);
  }

  /** Reads the one object that the file is. */
  root(plan: Plan): Fields {
    const fields = this.begin().object(plan);
    if (this.peek() !== "" && this.peek() !== "`") throw this.error(`More follows the closing bracket. ${SAVE_AGAIN}`);
    return fields;
  }

  /** Gives the values that the plan keeps, in `fields`. One that is null is left out. */
  object(plan: Plan, fields: Fields = {}): Fields {
    this.eachField((key) => {
      const step = Object.hasOwn(plan, key) && plan[key];
      if (step === true) fields[key] = this.plain();
      else if (step && this.peek() !== "n") step();
      else this.skip();
    });
    return fields;
  }

  /** Undefined for null, a list or an object. */
  plain(): string | undefined {
    if (!this.isCollection() && this.peek() !== "n") return this.allowance.keep(String(this.value()));
    this.skip();
    return undefined;
  }

  /** Reads a list of numbers, or a string of base64. */
  cells(data: CellData): void {
    if (this.accept("[")) this.stream(NUMBERS, "]", (text) => data.addCsv(text));
    else if (this.accept('"')) this.stream(BASE64, '"', (text) => data.addBase64(JSON.parse(`"${text}"`)));
    else throw this.error(`A layer's cells are neither a list nor base64. ${SAVE_AGAIN}`);
  }

  private stream(piece: RegExp, closing: string, add: (text: string) => void): void {
    for (let text = this.match(piece); text !== null; text = this.match(piece)) add(text);
    if (!this.accept(closing)) throw this.error(`A layer's cells are cut short or damaged. ${SAVE_AGAIN}`);
  }
}
