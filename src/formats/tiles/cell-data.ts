import { strToU8 } from "fflate";
import { withRoom } from "../../core/columns.ts";
import { InputError } from "../../core/errors.ts";
import { quoted } from "../io/wording.ts";
import { SAVE_AGAIN } from "./fields.ts";
import type { Allowance } from "./limits.ts";

const [ZERO, COMMA, SPACE] = Array.from("0, ", (character) => character.charCodeAt(0));
const NO_NUMBER = -1;

/** Gathers a layer's cells as its text arrives in pieces, which may be cut anywhere: numbers, or bytes in base64. */
export class CellData {
  numbers = new Uint32Array(0);
  bytes = new Uint8Array(0);
  /** How much of `numbers` or of `bytes` is filled. A layer uses only one. */
  length = 0;
  isBase64 = false;
  private number = NO_NUMBER;
  private letters = "";

  constructor(private readonly allowance: Allowance) {}

  addNumber(value: number): void {
    if (value >>> 0 !== value) throw new InputError(`${value} is no tile's number. ${SAVE_AGAIN}`);
    if (this.length === this.numbers.length) {
      this.allowance.check("cells", this.length + 1);
      this.numbers = withRoom(this.numbers, this.length + 1);
    }
    this.numbers[this.length++] = value;
  }

  addCsv(text: string): void {
    let { number } = this;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code >= ZERO && code <= ZERO + 9) number = 10 * Math.max(number, 0) + code - ZERO;
      else if (code !== COMMA && code > SPACE) {
        throw new InputError(
          `A layer has ${quoted(text.slice(at, at + 10))} in place of a tile's number. ${SAVE_AGAIN}`,
        );
      } else if (number !== NO_NUMBER) {
        this.addNumber(number);
        number = NO_NUMBER;
      }
    }
    this.number = number;
  }

  addBase64(text: string): void {
    this.isBase64 = true;
    const letters = this.letters + text.replace(/\s+/g, "");
    const whole = letters.length - (letters.length % 4);
    this.addBytes(letters.slice(0, whole));
    this.letters = letters.slice(whole);
  }

  /** Ends the text of a layer or a chunk, and gives `length`. */
  flush(): number {
    this.addCsv(" ");
    if (this.letters) this.addBytes(this.letters);
    this.letters = "";
    return this.length;
  }

  private addBytes(base64: string): void {
    let bytes: Uint8Array;
    try {
      bytes = strToU8(atob(base64), true);
    } catch {
      throw new InputError(`A layer's base64 is damaged. ${SAVE_AGAIN}`);
    }
    this.bytes = withRoom(this.bytes, this.length + bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }
}
