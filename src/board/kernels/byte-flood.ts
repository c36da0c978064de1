import type { Board } from "../board.ts";
import { Flood, UNKNOWN } from "./flood.ts";
import { BLOCK_BITS } from "./padded-board.ts";

/** The flood for whole costs up to 255. A bucket holds one distance, so whichever cell first reaches another is best. */
export class ByteFlood extends Flood {
  constructor(board: Board) {
    super(board, 256);
  }

  protected bucketOf(distance: number): number {
    return distance & 255;
  }

  protected rankOf(slot: number): number {
    return slot + 1;
  }

  protected run(target: number, stop: number): number {
    const { log, next, lastIn, steps } = this;
    const { bytes, isBlockReady } = this.padded;
    const stride = this.padded.stride | 0;
    let logged = this.logged | 0;
    let waiting = this.waiting | 0;
    let bucket = this.bucket | 0;
    let first = logged;
    for (let ready = 1; ready === 1 && waiting > 0 && waiting << 2 <= steps.length; bucket = (bucket + 1) & 255) {
      if (bucket === stop || (stop === UNKNOWN && bytes[target] === 0)) break;
      let count = 0;
      // No processor can guess which neighbours are open, so each is written, and kept by adding 1 or 0 to the count.
      for (let entry = bucket, last = lastIn[bucket]; entry !== last; waiting = (waiting - 1) | 0) {
        entry = next[entry];
        const cell = log[entry] >> 2;
        steps[count] = (cell + 1) << 2;
        count = (count + ((bytes[(cell + 1) | 0] + 255) >> 8)) | 0;
        steps[count] = ((cell + stride) << 2) | 1;
        count = (count + ((bytes[(cell + stride) | 0] + 255) >> 8)) | 0;
        steps[count] = ((cell - 1) << 2) | 2;
        count = (count + ((bytes[(cell - 1) | 0] + 255) >> 8)) | 0;
        steps[count] = ((cell - stride) << 2) | 3;
        count = (count + ((bytes[(cell - stride) | 0] + 255) >> 8)) | 0;
      }
      lastIn[bucket] = bucket;
      first = logged;
      for (let i = 0; i < count; i++) {
        const step = steps[i];
        const cost = bytes[step >> 2];
        if (cost === 0) continue;
        bytes[step >> 2] = 0;
        log[logged] = step;
        const later = (bucket + cost) & 255;
        next[lastIn[later]] = logged;
        lastIn[later] = logged;
        logged = (logged + 1) | 0;
        ready &= isBlockReady[step >> (2 + BLOCK_BITS)];
      }
      waiting = (waiting + logged - first) | 0;
    }
    this.logged = logged;
    this.waiting = waiting;
    this.bucket = bucket;
    return first;
  }
}
