import { withRoom } from "../core/columns.ts";

/** A growing list of numbers that lies outside the JavaScript heap. */
export class NumberList {
  length = 0;
  values = new Float64Array(64);

  push(value: number): void {
    if (this.length === this.values.length) this.values = withRoom(this.values, this.length + 1);
    this.values[this.length++] = value;
  }

  listed(): Float64Array {
    return this.values.subarray(0, this.length);
  }
}
